"""An exact search for four hands that meet demands, card by card, each suit from the top."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.twenty_nine.pack import HAND_SIZE, ORDER, PACK, strongest_first
from engine.twenty_nine.teams import PLAYERS, SEATS, opponents_of

CARDS = strongest_first(PACK)
Hands = tuple[Cards, ...]


class Fate(StrEnum):
    """Of a single."""

    MADE = "made"
    CAUGHT = "caught"
    BARRED = "barred"


class Count(NamedTuple):
    """The weights of a seat's cards, listed as in `CARDS`, add up to between two numbers."""

    seat: int
    weights: tuple[int, ...]
    low: int
    high: int


class Call(NamedTuple):
    seat: int
    fate: Fate


Demand = Count | Call


class OutOfStepsError(Exception):
    """The search stopped before it had settled anything."""


class _Progress(NamedTuple):
    """Of one seat, after some of the cards have been given out."""

    size: int
    sums: tuple[int, ...]
    above: int = 0
    """Who has a higher card of this suit: 0 nobody, 1 only the partner, 2 an opponent."""
    worst: int = 0
    """The most that `above` has been when the seat took a card."""


_WORST = {Fate.BARRED: 0, Fate.MADE: 1, Fate.CAUGHT: 2}


@dataclass
class _Seat:
    number: int
    counts: tuple[Count, ...]
    worst: frozenset[int]
    known: dict[tuple[int, _Progress], bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.rivals = opponents_of(self.number)
        places = range(len(CARDS) + 1)
        self.to_come = [[sum(count.weights[place:]) for count in self.counts] for place in places]

    def after(self, place: int, now: _Progress, taker: int) -> _Progress:
        size, sums, above, worst = now
        if taker == self.number:
            sums = tuple(n + c.weights[place] for n, c in zip(sums, self.counts, strict=True))
            size, worst = size + 1, max(worst, above)
        elif self.worst:
            above = max(above, 2 if taker in self.rivals else 1)
        return _Progress(size, sums, above if (place + 1) % len(ORDER) else 0, worst)

    def can_finish(self, place: int, now: _Progress) -> bool:
        """If the other seats take whatever suits this one."""
        if (answer := self.known.get((place, now))) is None:
            answer = self.known[place, now] = self._can_finish(place, now)
        return answer

    def _can_finish(self, place: int, now: _Progress) -> bool:
        if not 0 <= HAND_SIZE - now.size <= len(CARDS) - place:
            return False
        for total, count, more in zip(now.sums, self.counts, self.to_come[place], strict=True):
            if total > count.high or total + more < count.low:
                return False
        if any(now.worst > worst for worst in self.worst):
            return False
        if place == len(CARDS):
            return self.worst <= {now.worst}
        takers = SEATS if self.worst else (self.number, 0)
        return any(self.can_finish(place + 1, self.after(place, now, taker)) for taker in takers)


@lru_cache(maxsize=32)
def _seat(number: int, demands: tuple[Demand, ...]) -> _Seat:
    """Kept, because what it has worked out serves every search with these demands."""
    counts = tuple(demand for demand in demands if isinstance(demand, Count))
    worst = frozenset(_WORST[demand.fate] for demand in demands if isinstance(demand, Call))
    return _Seat(number, counts, worst)


def find_hands(demands: Sequence[Demand], dice: Random, steps: int) -> Hands | None:
    """None if there are no such hands. Raises `OutOfStepsError`."""
    seats = [_seat(n, tuple(demand for demand in demands if demand.seat == n)) for n in SEATS]
    has_single = any(seat.worst for seat in seats)
    # Seats of which nothing is asked can stand in for each other.
    named = [bool(seat.counts or has_single) for seat in seats]
    turns = [dice.sample(SEATS, PLAYERS) for _ in CARDS]
    if has_single and dice.random() < 0.5:
        # Beside a strong hand, a single may need one long suit from the top.
        turns = [turns[place - place % len(ORDER)] for place in range(len(CARDS))]
    dead: set[tuple[object, ...]] = set()

    def takers_from(place: int, now: Sequence[_Progress]) -> list[int] | None:
        key = (place, *(part for part, matters in zip(now, named, strict=True) if matters))
        pairs = list(zip(seats, now, strict=True))
        if key in dead or not all(seat.can_finish(place, part) for seat, part in pairs):
            return None
        if place == len(CARDS):
            return []
        if _enough_left(place, pairs):
            for taker in turns[place]:
                later = [seat.after(place, part, taker) for seat, part in pairs]
                if (rest := takers_from(place + 1, later)) is not None:
                    return [taker, *rest]
        dead.add(key)
        if len(dead) > steps:
            raise OutOfStepsError
        return None

    takers = takers_from(0, [_Progress(0, (0,) * len(seat.counts)) for seat in seats])
    if takers is None:
        return None
    return tuple(tuple(c for c, t in zip(CARDS, takers, strict=True) if t == n) for n in SEATS)


def _enough_left(place: int, seats: Iterable[tuple[_Seat, _Progress]]) -> bool:
    """For seats that want the same kind of card."""
    wanted: dict[tuple[int, ...], dict[int, int]] = {}
    for seat, now in seats:
        for count, total in zip(seat.counts, now.sums, strict=True):
            wanted.setdefault(count.weights, {})[seat.number] = max(0, count.low - total)
    return all(sum(needs.values()) <= sum(weights[place:]) for weights, needs in wanted.items())


_PLACES = {card: place for place, card in enumerate(CARDS)}


def weight(count: Count, cards: Iterable[Card]) -> int:
    return sum(count.weights[_PLACES[card]] for card in cards)
