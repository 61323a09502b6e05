"""Why one move is better than another: what happens after one of them, on the same sampled deals,
that does not after the other."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import sqrt
from statistics import fmean
from typing import Any, ClassVar, NamedTuple

from engine.facts import Fact, Facts, fact
from engine.game import Game
from engine.moves import Move, Pass
from engine.weighing import Loss, Weighing

CLEARLY = 2
"""Times a slight loss, for a move to be clearly worse."""
_LEAST_RISE = 0.04
"""In the share of deals, for an event to be worth a sentence."""
_SURE = 2.5
"""Standard errors. Many events are looked at, so some would pass a lower bar by chance."""
_STEP = 5
"""Per cent, above ten. A finer figure would only show the luck of the sample."""


class Event(NamedTuple):
    """Something that may happen as a deal is played out."""

    kind: str
    is_bad: bool
    """For the mover."""
    about: Any = None


Events = Mapping[Event, Hashable]
"""Those of one deal, each with the way in which it came about."""


class Cause(NamedTuple):
    event: Event
    deals: tuple[int, ...]
    """Those on which it sets the two moves apart."""
    chances: tuple[float, float]
    """After the move that brings it about, and after the other."""
    way: Hashable
    """The commonest on those deals."""
    share_of_way: float
    """Of those deals or of all with the event, whichever is less."""


class Grade(StrEnum):
    AS_GOOD = "as-good"
    A_LITTLE_WORSE = "a-little-worse"
    WORSE = "worse"


class Trial(ABC):
    """Deals that fit one seat's view, on which any of its moves can be played out."""

    slight: ClassVar[float]
    """A loss under this is as good as none."""

    @abstractmethod
    def outcomes(self, move: Move) -> tuple[float, ...]:
        """On each deal, as in a `Weighing`."""

    @abstractmethod
    def events(self, move: Move) -> Sequence[Events]: ...

    @abstractmethod
    def weight(self, event: Event, better: Move, worse: Move) -> float:
        """How much an event is worth telling of, were it certain. 0 leaves it out."""

    @abstractmethod
    def supposing(self, move: Move) -> Fact:
        """A clause such as "if you pass"."""

    @abstractmethod
    def what(self, event: Event) -> Fact:
        """A clause."""

    @abstractmethod
    def how(self, cause: Cause, worse: Move) -> Facts:
        """The end of a sentence, on what brings the event about, if that can be told."""

    @abstractmethod
    def why_alike(self, one: Move, other: Move) -> Facts:
        """Of two moves that come to about the same."""

    @abstractmethod
    def in_the_end(self, better: Move, worse: Move) -> Facts:
        """What the two moves come to, in figures that bear out which is better."""

    @abstractmethod
    def start(self, deal: int) -> Game:
        """The position on one of the deals, with no history."""

    @abstractmethod
    def played_out(self, move: Move, deal: int) -> Game:
        """The same playout, through the engine."""

    def difference(self, better: Move, worse: Move) -> Facts:
        """What one move does for the hand and the other does not, if that is plain."""
        return ()

    def costs_a_little(self, better: Move, worse: Move) -> bool:
        """By a finer measure than the outcomes, if the game has one."""
        return False

    def can_show(self, move: Move, deal: int) -> bool:
        return True


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    trial: Trial
    better: Move
    worse: Move
    """Or so it is supposed: see the `grade`."""

    @cached_property
    def _weighing(self) -> Weighing:
        return Weighing({move: self.trial.outcomes(move) for move in (self.better, self.worse)})

    @cached_property
    def gaps(self) -> list[float]:
        return self._weighing.gaps(self.worse, self.better)

    @cached_property
    def loss(self) -> Loss:
        return self._weighing.loss(self.worse, self.better)

    @cached_property
    def grade(self) -> Grade:
        if self.loss.exceeds(CLEARLY * self.trial.slight):
            return Grade.WORSE
        is_behind = self.loss.size > 0 and self.trial.costs_a_little(self.better, self.worse)
        is_sure = is_behind or self.loss.exceeds(self.trial.slight / 4)
        return Grade.A_LITTLE_WORSE if is_sure else Grade.AS_GOOD

    @cached_property
    def cause(self) -> Cause | None:
        """The weightiest event without which the gap between the moves shrinks."""
        if self.grade is Grade.AS_GOOD:
            return None
        better, worse = self.trial.events(self.better), self.trial.events(self.worse)
        apart: dict[Event, list[int]] = {}
        against: Counter[Event] = Counter()
        for deal, (good, bad) in enumerate(zip(better, worse, strict=True)):
            for event in good.keys() ^ bad.keys():
                if (event in bad) == event.is_bad:
                    apart.setdefault(event, []).append(deal)
                else:
                    against[event] += 1

        def merit(event: Event) -> float:
            rise, both = len(apart[event]) - against[event], len(apart[event]) + against[event]
            is_clear = rise >= max(_LEAST_RISE * len(better), _SURE * sqrt(both))
            is_cause = fmean(self.gaps[deal] for deal in apart[event]) >= self.loss.size - 1e-9
            return is_clear * is_cause * rise * self.trial.weight(event, self.better, self.worse)

        # Sorted, since the order of a set differs from one process to the next.
        merits = {event: merit(event) for event in sorted(apart, key=repr)}
        if max(merits.values(), default=0) <= 0:
            return None
        event = max(merits, key=merits.__getitem__)
        led_to, other = (worse, better) if event.is_bad else (better, worse)
        ((way, count),) = Counter(led_to[deal][event] for deal in apart[event]).most_common(1)
        chances = fmean(event in each for each in led_to), fmean(event in each for each in other)
        everywhere = fmean(each[event] == way for each in led_to if event in each)
        share = min(count / len(apart[event]), everywhere)
        return Cause(event, tuple(apart[event]), chances, way, share)

    def why(self) -> Facts:
        """The cause, or if no one event stands out, what the moves come to."""
        told = self._cause_told(self.cause) if self.cause else self.in_the_end()
        return (*self.trial.difference(self.better, self.worse), *told)

    def with_its_cost(self) -> Facts:
        return (*self.why(), *(self.in_the_end() if self.cause else ()))

    def in_the_end(self) -> Facts:
        return self.trial.in_the_end(self.better, self.worse)

    def in_full(self, reasons: Facts = ()) -> Facts:
        """`reasons` speak for the better move alone."""
        trial = self.trial
        if -self.loss.size > max(self.loss.doubt, trial.slight):
            return fact("why-yours-is-better"), *Comparison(trial, self.worse, self.better).why()
        if self.grade is Grade.AS_GOOD:
            one, other = trial.supposing(self.worse), trial.supposing(self.better)
            told = fact("why-as-good", one=one, other=other)
            return told, *trial.why_alike(self.better, self.worse)
        verdict = fact("why-worse" if self.grade is Grade.WORSE else "why-a-little-worse")
        return (verdict, *reasons, *self.why())

    def _cause_told(self, cause: Cause) -> Iterator[Fact]:
        trial, moves = self.trial, (self.worse, self.better)
        brings, avoids = map(trial.supposing, moves if cause.event.is_bad else moves[::-1])
        high, low = map(per_cent, cause.chances)
        if high == low:
            high, low = (int(100 * chance) for chance in cause.chances)
        what, how = trial.what(cause.event), trial.how(cause, self.worse)
        message = "why-sure" if cause.chances[0] == 1 else "why-chance"
        yield fact(message, move=brings, what=what, chance=high, how=how)
        if low > 1:
            yield fact("why-otherwise", move=avoids, what=what, chance=low)
        # That a pass avoids what a call brings goes without saying.
        elif not isinstance(self.better if cause.event.is_bad else self.worse, Pass):
            seldom = "why-otherwise-seldom" if cause.chances[1] else "why-otherwise-never"
            yield fact(seldom, move=avoids)

    @cached_property
    def typical_deal(self) -> int | None:
        """One on which the moves part as described, by a middling gap that overstates nothing."""
        if self.grade is Grade.AS_GOOD:
            return None
        deals: Sequence[int] = range(len(self.gaps))
        if cause := self.cause:
            events = self.trial.events(self.worse if cause.event.is_bad else self.better)
            deals = [deal for deal in cause.deals if events[deal][cause.event] == cause.way]
        moves = self.worse, self.better
        deals = [
            n for n in deals if self.gaps[n] > 0 and all(self.trial.can_show(m, n) for m in moves)
        ]
        if not (deals := [n for n in deals if self.gaps[n] >= self.trial.slight] or deals):
            return None
        return sorted(deals, key=self.gaps.__getitem__)[len(deals) // 2]

    def example(self) -> tuple[Game, Game] | None:
        """The typical deal, played out after the worse move and after the better."""
        if (deal := self.typical_deal) is None:
            return None
        return self.trial.played_out(self.worse, deal), self.trial.played_out(self.better, deal)


def first_with_a_cause(comparisons: Iterable[Comparison]) -> Comparison | None:
    """Or failing that, the first that has anything to tell."""
    unexplained = None
    for comparison in comparisons:
        if comparison.cause:
            return comparison
        if comparison.grade is not Grade.AS_GOOD and comparison.in_the_end():
            unexplained = unexplained or comparison
    return unexplained


def per_cent(chance: float) -> int:
    """Never 100, which would be a promise."""
    step = _STEP if chance > 0.1 else 1
    return min(step * round(100 * chance / step), 100 - _STEP)


def because(clause: Fact, cause: Cause) -> Facts:
    """The way in which the event comes about, if it is a common one."""
    if (share := cause.share_of_way) < 0.25:
        return ()
    often = "always" if share > 0.95 else "usually" if share > 0.5 else "often"
    # What is only likely must not sound like something that the coach has seen.
    is_sure = share == cause.chances[0] == 1
    return (fact("why-because" if is_sure else "why-when", how=clause, often=often),)
