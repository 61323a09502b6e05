"""The pieces of a picture's alt text."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.card_questions import card_name
from engine.notation import cards_in
from engine.words import Voice
from tutorial.table.vocabulary import vocabulary

Felt = Mapping[str, Any]
"""As a layout makes it."""


def label(name: str, words: Voice) -> str:
    labels: Any = vocabulary(words.lang)["ui"]
    return str(labels[name])


def listed(name: str, codes: Iterable[str], words: Voice) -> str:
    """Cards by their names, which a screen reader says better than their symbols."""
    names = ", ".join(words.say(card_name(card)) for card in cards_in(" ".join(codes)))
    name = name.rstrip(f":{words.word('full-stop')}")
    return f"{name}: {names}" if name and names else names


def seat_in_words(seat: Felt, words: Voice) -> str:
    held = listed("", seat["open"], words) or seat["count"]
    return f"{seat['name']}: {', '.join((*seat['tags'], held))}"
