"""The tricks before an ending, in suits alone: who led, what suit each played, and who won.

Ranks can wait, because the winner can always be given the best card of their suit in a trick.
The search runs backwards, where following suit is simple: a seat may throw another suit only
if it neither holds nor later plays the suit led.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from itertools import product
from random import Random
from typing import NamedTuple

from engine.cards import SUITS, Suit
from engine.twenty_nine.teams import PLAYERS, SEATS, team_of

Counts = tuple[int, ...]
"""A number of cards for each of `SUITS`."""
NO_CARDS = (0,) * len(SUITS)
_MOMENTS_IN_A_TRY = 40
_MOST_CHANCE = 9


class Outline(NamedTuple):
    leader: int
    suits: tuple[Suit, ...]
    """By seat."""
    winner: int
    asker: int


class Moment(NamedTuple):
    """Between two tricks."""

    gone: Counts
    """Played before it."""
    won: Counts
    """Taken after it by team 1."""
    held: tuple[frozenset[Suit], ...]
    leader: int
    shown: bool


@dataclass
class Effort:
    """Counted in steps rather than seconds, so that every machine gives the same answer."""

    left: int


@dataclass
class Outliner:
    trump: Suit
    first_players: Collection[int]
    need_a_trump: Collection[int]
    """Seats of which one must have been dealt a trump, if any."""
    shares: Collection[Counts] | None
    """What team 1 may have taken in all, if that matters."""
    dice: Random
    effort: Effort
    is_open: bool = False
    """Whether the trump is shown before the first trick, so that nobody asks."""
    _dead_ends: set[Moment] = field(default_factory=set)
    _patience: int = 0
    _chance: int = 1

    def before(self, now: Moment) -> list[Outline] | None:
        """The tricks from the first on, or None if there are none or the effort is spent."""
        # A bad choice of last trick can take long to refute, so a slow search starts again,
        # with more chance in its choices. The dead ends that it has proved are kept.
        self._chance = 1
        while now not in self._dead_ends and self.effort.left > 0:
            self._patience = _MOMENTS_IN_A_TRY
            if (found := self._search(now, self.shares)) is not None:
                return found
            self._chance = min(self._chance + 2, _MOST_CHANCE)
        return None

    def _search(self, now: Moment, shares: Collection[Counts] | None) -> list[Outline] | None:
        if now in self._dead_ends:
            return None
        self.effort.left -= 1
        if shares is not None:
            self.effort.left -= len(shares) // 20
            shares = [share for share in shares if _within_reach(share, now)]
        if shares != [] and self._may_have_a_past(now):
            if not any(now.gone):
                return []
            self._patience -= 1
            for trick, earlier in self._last_tricks(now):
                if self._patience <= 0 or self.effort.left <= 0:
                    return None
                if (found := self._search(earlier, shares)) is not None:
                    return [*found, trick]
                if earlier not in self._dead_ends:
                    return None  # It gave up, which proves nothing.
        self._dead_ends.add(now)
        return None

    def _may_have_a_past(self, now: Moment) -> bool:
        gone = {suit for suit, count in zip(SUITS, now.gone, strict=True) if count}
        had_one = (self.trump in gone | now.held[seat - 1] for seat in self.need_a_trump)
        if self.need_a_trump and not any(had_one):
            return False
        if not gone:
            return now.shown == self.is_open and now.leader in self.first_players
        if now.shown and not self.is_open:
            return any(
                self._may_ask(led, played, seat, now)
                for seat, held in enumerate(now.held, 1)
                for led, played in product(gone - held, gone)
            )
        someone_threw = any(count % PLAYERS for count in now.gone)
        return not someone_threw or any(gone - held for held in now.held)

    def _last_tricks(self, now: Moment) -> Iterator[tuple[Outline, Moment]]:
        counts_for_team = self.shares is not None and team_of(now.leader) == 1
        for led, suits in sorted(self._plays(now), key=self._oddness(now)):
            played = [suits.count(suit) for suit in SUITS]
            gone = tuple(a - b for a, b in zip(now.gone, played, strict=True))
            won = tuple(a + b * counts_for_team for a, b in zip(now.won, played, strict=True))
            held = tuple(later | {suit} for later, suit in zip(now.held, suits, strict=True))
            leaders = [seat for seat in SEATS if suits[seat - 1] is led]
            self.dice.shuffle(leaders)
            askers = [s for s in SEATS if now.shown and self._may_ask(led, suits[s - 1], s, now)]
            for asker, leader in product([*askers[:1], 0], leaders):
                earlier = Moment(gone, won, held, leader, now.shown and not asker)
                yield Outline(leader, suits, now.leader, asker), earlier

    def _plays(self, now: Moment) -> Iterator[tuple[Suit, tuple[Suit, ...]]]:
        """Each suit led, with a suit for every seat, by which `now.leader` can have won."""
        supply = {suit: count for suit, count in zip(SUITS, now.gone, strict=True) if count}
        for led in supply:
            for suits in product(*([led] if led in held else supply for held in now.held)):
                self.effort.left -= 1
                best = self.trump if now.shown and self.trump in suits else led
                is_won = led in suits and suits[now.leader - 1] is best
                if is_won and all(suits.count(suit) <= supply[suit] for suit in suits):
                    yield led, suits

    def _oddness(self, now: Moment) -> Callable[[tuple[Suit, tuple[Suit, ...]]], float]:
        """Least for a trick that leaves whole tricks of one suit to be played before it."""

        def oddness(play: tuple[Suit, tuple[Suit, ...]]) -> float:
            left = (n - play[1].count(suit) for suit, n in zip(SUITS, now.gone, strict=True))
            thrown = PLAYERS - play[1].count(play[0])
            spare = sum(count % PLAYERS for count in left)
            needs_an_asker = now.shown and not self.is_open
            return spare + (thrown or PLAYERS * needs_an_asker) + self._chance * self.dice.random()

        return oddness

    def _may_ask(self, led: Suit, played: Suit, seat: int, now: Moment) -> bool:
        if self.is_open:
            return False
        return played is not led and (played is self.trump or self.trump not in now.held[seat - 1])


def _within_reach(share: Counts, now: Moment) -> bool:
    return all(0 <= a - b <= c for a, b, c in zip(share, now.won, now.gone, strict=True))
