"""Cards as HTML, for the pages that are not a table."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from engine.card_questions import card_name
from engine.cards import SUITS, Card, Cards, Suit, of_suit
from engine.facts import Fact, Row
from engine.words import Voice
from tutorial.web.markup import AS_TEXT, tag
from tutorial.web.tappable import tap_button

_CARDS_GO_HERE = "\ue000"


def face(card: Card, spoken: str) -> str:
    return (
        f'<span class="face" data-card="{card}" data-suit="{card.suit}" role="img"'
        f' aria-label="{spoken}">{card.rank.code}<br>{card.suit.symbol or "★"}{AS_TEXT}</span>'
    )


def faces(cards: Iterable[Card], words: Voice) -> str:
    return "".join(face(card, words.say(card_name(card))) for card in cards)


def drawn(item: Fact, words: Voice) -> str:
    """A sentence, or a label over its row of cards."""
    details = dict(item.details)
    if not isinstance(row := details.get("cards"), Row):
        return tag("p", words.say(item))
    label = replace(item, details=tuple((details | {"cards": (_CARDS_GO_HERE,)}).items()))
    said = words.say(label).replace(_CARDS_GO_HERE, "").strip(": ")
    return f'<div>{tag("p", said)}<div class="cards">{faces(row.cards, words)}</div></div>'


def pack(supply: Cards, is_free: Callable[[Card], bool], words: Voice) -> str:
    """One of each card, a suit to a row, for `tappable`. A tap on one is `put` and the card."""

    def key(card: Card) -> str:
        name = card_name(card)
        if is_free(card):
            return tap_button(f"put {card}", face(card, words.say(name)))
        return tap_button(f"put {card}", face(card, words.word("pack-used", card=name)), "used")

    rows = ("".join(map(key, dict.fromkeys(of_suit(supply, suit)))) for suit in (*SUITS, Suit.NONE))
    inside = "".join(f"<div>{row}</div>" for row in rows if row)
    return f'<div class="pack" role="toolbar" aria-label="{words.word("pack-name")}">{inside}</div>'
