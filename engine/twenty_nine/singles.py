"""The single hand: who may call it, and what catches it."""

from collections.abc import Iterator

from engine.cards import Card, Cards
from engine.twenty_nine.pack import PACK, outranks, strongest_first
from engine.twenty_nine.teams import opponents_of

_ABOVE = {card: [c for c in strongest_first(PACK) if outranks(c, card)] for card in PACK}


def at_risk(hand: Cards) -> Iterator[Card]:
    """Each card that one outside the hand outranks."""
    return (card for card in hand for higher in _ABOVE[card] if higher not in hand)


def catchable(hand: Cards) -> Cards:
    return tuple(dict.fromkeys(at_risk(hand)))


def catch(hands: tuple[Cards, ...], caller: int) -> tuple[Card, int, Card] | None:
    """A card of the caller's, an opponent, and that opponent's higher card."""
    for opponent in opponents_of(caller):
        for card in strongest_first(hands[caller - 1]):
            for higher in _ABOVE[card]:
                if higher in hands[opponent - 1]:
                    return card, opponent, higher
    return None
