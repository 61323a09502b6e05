"""Cards that have been put on a table more often than the pack allows."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.cards import Card, Cards
from engine.facts import Fact, fact


def overused(pack: Cards, placed: Iterable[Card]) -> Iterator[tuple[Card, int, int]]:
    """Each such card, how often it was placed, and how many the pack has."""
    supply = Counter(pack)
    for card, times in Counter(placed).items():
        if times > supply[card]:
            yield card, times, supply[card]


def surplus(pack: Cards, placed: Iterable[Card]) -> Iterator[Fact]:
    for card, times, supply in overused(pack, placed):
        yield fact("placed-too-often", card=card, times=times, supply=supply)
