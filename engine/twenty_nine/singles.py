"""The single hand: who may call it, and what catches it."""

from collections.abc import Iterable

from engine.cards import Card, Cards, without
from engine.twenty_nine.pack import PACK, outranks, strongest_first
from engine.twenty_nine.teams import opponents_of


def _outranked(hand: Cards, others: Iterable[Card]) -> list[tuple[Card, Card]]:
    rivals = strongest_first(others)
    return [(card, rival) for card in hand for rival in rivals if outranks(rival, card)]


def catchable(hand: Cards) -> Cards:
    return tuple(dict.fromkeys(card for card, _ in _outranked(hand, without(PACK, hand))))


def catch(hands: tuple[Cards, ...], caller: int) -> tuple[Card, int, Card] | None:
    """A card of the caller's, an opponent, and that opponent's higher card."""
    for opponent in opponents_of(caller):
        for card, higher in _outranked(strongest_first(hands[caller - 1]), hands[opponent - 1]):
            return card, opponent, higher
    return None
