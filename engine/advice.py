"""Judgement: what each game's adviser supplies to the opponents, the coach and the review."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engine.cards import Cards
from engine.facts import Fact, Facts
from engine.game import Game
from engine.moves import Move
from engine.pictures import picture
from engine.views import SeatView
from engine.words import Voice

ViewT = TypeVar("ViewT", bound=SeatView)

_SURE = 1.96
"""Standard errors, for a 95% interval."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reasons: Facts
    """One or two sentences about these cards, which name the move."""
    chances: tuple[tuple[int, float], ...] = ()
    """In an auction: each bid, with the chance of making it."""

    def text(self, lang: str = "en") -> str:
        return Voice(lang, self.move.seat).tell(self.reasons)

    def _repr_html_(self) -> str:
        return picture(self.reasons, viewer=self.move.seat)


@dataclass(frozen=True, slots=True)
class Simulation:
    """How a hand ended for one seat, on each of many deals."""

    scores: tuple[int, ...]
    """Its team's card points in Twenty-Nine, and its own score for the round in Continental."""
    leads: tuple[float, ...]
    """What it gained on the others: pips, or the others' mean score less its own."""
    moves: int
    """How many were made in all."""

    def __repr__(self) -> str:
        return f"<Simulation: {len(self.scores)} deals, mean score {fmean(self.scores):.1f}>"


class Loss(NamedTuple):
    """How much worse one move is than another, and the half-width of its 95% interval."""

    size: float
    doubt: float

    def exceeds(self, least: float) -> bool:
        return self.size >= least and self.size > self.doubt


@dataclass(frozen=True, slots=True)
class Weighing:
    """What each move came to on the same sampled deals. More is better for the mover."""

    outcomes: Mapping[Move, tuple[float, ...]]

    def worth(self, move: Move) -> float:
        return fmean(self.outcomes[move])

    @property
    def best(self) -> Move:
        """Of equals, the first."""
        return max(self.outcomes, key=self.worth)

    def loss(self, move: Move, against: Move | None = None) -> Loss:
        pairs = zip(self.outcomes[against or self.best], self.outcomes[move], strict=True)
        gaps = [better - worse for better, worse in pairs]
        mean, count = fmean(gaps), len(gaps)
        spread = sum((gap - mean) ** 2 for gap in gaps) / max(count - 1, 1)
        return Loss(mean, _SURE * sqrt(spread / count))


class Recalled(NamedTuple):
    """A line of the memory aid."""

    label: Fact
    cards: Cards = ()


class Prospects(NamedTuple):
    """How a hand stood for one seat at each position of its history. Up is better."""

    title: Fact
    values: tuple[float | None, ...]
    """None where nothing can be said."""
    low: int
    high: int
    mark: int
    mark_label: Fact
    """What reaching `mark` means."""


class Adviser(ABC, Generic[ViewT]):
    """Whatever takes a view is for the seat to move, and depends on the view and the dice alone.
    Only the two methods that look back on a finished hand are given a game."""

    slight: ClassVar[float]
    """A loss under this is as good as none."""
    serious: ClassVar[float]
    """A loss of this much, if it is sure, is a mistake."""

    @abstractmethod
    def beginner(self, view: ViewT, dice: Random) -> Move: ...

    @abstractmethod
    def club(self, view: ViewT, dice: Random) -> Advice:
        """A move by rule of thumb, with the rule as its reason. Searches nothing."""

    @abstractmethod
    def strong(self, view: ViewT, dice: Random) -> Move: ...

    @abstractmethod
    def advise(self, view: ViewT, dice: Random) -> Advice:
        """What `strong` does with the same dice, and why."""

    @abstractmethod
    def reasons(self, view: ViewT, move: Move) -> Facts:
        """What speaks for any legal move. Searches nothing.

        It is shown beside a verdict that was reached some other way, so it must be true under the
        house rules in force, and never argue against this move or for another.
        """

    @abstractmethod
    def weigh(
        self, view: ViewT, dice: Random, moves: Iterable[Move] = (), effort: float = 1
    ) -> Weighing:
        """Exactly these legal, canonical moves; with none given, every one worth a thought.
        The deals sampled grow with `effort`; at 1 it takes about as long as `strong`."""

    @abstractmethod
    def play_out(self, view: ViewT, dice: Random, deals: int) -> Simulation:
        """For any seat at any time. A hand that is over ends as it did on every deal."""

    @abstractmethod
    def cost(self, view: ViewT, loss: float) -> Fact:
        """A sentence that tells a learner how much an average loss is."""

    @abstractmethod
    def worth_asking(self, view: ViewT) -> bool:
        """Whether a player might say yes to what is on offer. It searches nothing."""

    @abstractmethod
    def memory(self, view: ViewT) -> tuple[Recalled, ...]:
        """What an attentive player would remember, for any seat at any time. Quick."""

    @abstractmethod
    def hindsight(self, game: Game, moves: Iterable[Move]) -> Mapping[Move, float]:
        """What these moves were worth as the cards really lay, in the units of `weigh`."""

    @abstractmethod
    def prospects(self, game: Game, seat: int) -> Prospects: ...


def dice_for(view: SeatView, seed: int | str = 0) -> Random:
    return Random(f"{seed}/{view!r}")


def adviser_of(view: SeatView) -> Adviser[Any]:
    """It lies in the game's `players`, and is imported late because few commands need it."""
    package = type(view).__module__.rpartition(".")[0]
    adviser: Adviser[Any] = import_module(f"{package}.players.adviser").ADVISER
    return adviser
