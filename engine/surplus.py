"""Cards that have been put on a table more often than the pack allows."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.cards import Card, Cards
from engine.facts import Fact, fact


def surplus(pack: Cards, placed: Iterable[Card]) -> Iterator[Fact]:
    supply = Counter(pack)
    for card, times in Counter(placed).items():
        if times > supply[card]:
            yield fact("placed-too-often", card=card, times=times, supply=supply[card])
