"""The words that the table puts on its own controls, and speaks for cards."""

from functools import cache

from engine.cards import RANKS, SUITS
from engine.facts import fact
from tutorial.table.layouts.base import Json
from tutorial.voices import voice


@cache
def vocabulary(lang: str) -> Json:
    """Card names travel as their parts, so that no list of cards is ever sent."""
    words = voice(lang)

    def labels(message: str) -> Json:
        return {key.removeprefix("-"): text for key, text in words.forms(fact(message)).items()}

    return {
        "ui": labels("table-controls"),
        "settings": labels("settings"),
        "digits": words.word("digits"),
        "joker": words.word("joker"),
        "ranks": {rank.code: words.forms(rank)[""] for rank in RANKS},
        "suits": {suit.value: words.word("card-of-suit", suit=suit, rank="%") for suit in SUITS},
        "suitNames": {suit.value: words.forms(suit)[""] for suit in SUITS},
    }
