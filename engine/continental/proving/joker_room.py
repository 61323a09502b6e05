"""How many jokers the melds of a turn can take, and in what order, under the house rules."""

from collections.abc import Iterable
from functools import lru_cache

from engine.cards import JOKER, Card, Cards
from engine.continental.melds import LONGEST_RUN, Kind, jokers_allowed
from engine.continental.options import Options

Count = tuple[int, int]
"""A meld's natural cards, and its jokers."""
Sets = tuple[Count, ...]
"""Those of one rank, sorted."""
Growth = tuple[tuple[Card, bool], ...]
"""Cards in the order that they are added to a run, each with whether it goes low."""


def counted(cards: Cards) -> Count:
    return len(cards) - cards.count(JOKER), cards.count(JOKER)


def spare(count: Count, longest: int, options: Options) -> int:
    """The jokers that a meld can still take. Negative if it is over the limit."""
    real, jokers = count
    return min(longest - real, jokers_allowed(real, options)) - jokers


def set_to_join(sets: Sets, options: Options) -> int | None:
    """The place of the set in which another natural card leaves most room for jokers."""
    longest = Kind.SET.longest(options)

    def gain(place: int) -> int:
        real, jokers = sets[place]
        return spare((real + 1, jokers), longest, options) - spare(sets[place], longest, options)

    with_room = (place for place, count in enumerate(sets) if sum(count) < longest)
    return max(with_room, key=gain, default=None)


def growth(run: Count, high: Cards, low: Cards, options: Options) -> Growth | None:
    """An order that keeps to the limit at every step. Each row goes from the run outward."""
    if options.joker_limit == "any":
        return (*((card, False) for card in high), *((card, True) for card in low))
    return _growth_under_a_limit(run, high, low, options)


@lru_cache(maxsize=4096)
def _growth_under_a_limit(run: Count, high: Cards, low: Cards, options: Options) -> Growth | None:
    if spare(run, LONGEST_RUN, options) < 0:
        return None
    for row, rows_left in ((high, (high[1:], low)), (low, (high, low[1:]))):
        if row:
            real, jokers = counted(row[:1])
            rest = _growth_under_a_limit((run[0] + real, run[1] + jokers), *rows_left, options)
            if rest is not None:
                return ((row[0], rows_left[0] == high), *rest)
    return None if high or low else ()


def core(cards: Cards, options: Options) -> tuple[Cards, Growth] | None:
    """The part of a new run to lay first, with the fewest jokers, and how the rest is added."""
    shortest = Kind.RUN.shortest
    sizes = range(shortest, len(cards) + 1) if options.joker_limit == "half" else [shortest]
    spans = ((at, at + size) for size in sizes for at in range(len(cards) - size + 1))
    for start, end in sorted(spans, key=lambda span: cards[span[0] : span[1]].count(JOKER)):
        first = cards[start:end]
        if (rest := growth(counted(first), cards[end:], cards[:start][::-1], options)) is not None:
            return first, rest
    return None


class Rooms:
    """The sets of one rank as a number, which with no limit on jokers is their free places."""

    def __init__(self, options: Options) -> None:
        self.options, self.longest = options, Kind.SET.longest(options)

    def with_set(self, room: int, cards: Cards) -> int:
        return room + self.longest - len(cards)

    def joined(self, room: int) -> int | None:
        """After a natural card is added, if any can be."""
        return room - 1 if room else None

    def for_jokers(self, room: int) -> int:
        return room


class LimitedRooms(Rooms):
    """Under a limit it matters what each set holds, so the number stands for a list of them."""

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.known: list[Sets] = [()]

    def _number(self, sets: Iterable[Count]) -> int:
        if (key := tuple(sorted(sets))) not in self.known:
            self.known.append(key)
        return self.known.index(key)

    def with_set(self, room: int, cards: Cards) -> int:
        return self._number((*self.known[room], counted(cards)))

    def joined(self, room: int) -> int | None:
        sets = self.known[room]
        if (place := set_to_join(sets, self.options)) is None:
            return None
        real, jokers = sets[place]
        return self._number((*sets[:place], (real + 1, jokers), *sets[place + 1 :]))

    def for_jokers(self, room: int) -> int:
        return sum(spare(count, self.longest, self.options) for count in self.known[room])
