"""Judgement: what each game's adviser supplies to the opponents, the coach and the review."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from statistics import fmean
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engine.cards import Cards
from engine.comparing import Comparison, Trial
from engine.facts import Fact, Facts
from engine.game import Game
from engine.moves import Move
from engine.pictures import picture
from engine.views import SeatView
from engine.weighing import Weighing
from engine.words import Voice

ViewT = TypeVar("ViewT", bound=SeatView)

_COMPARING = 2


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reasons: Facts
    """A few sentences about these cards, which name the move."""
    chances: tuple[tuple[int, float], ...] = ()
    """In an auction: each bid, with the chance of making it."""
    plan: Facts = ()
    """How the hand stands, and where its points are to come from."""
    comparison: Comparison | None = field(default=None, compare=False, repr=False)
    """With the move that was asked about, or else with a tempting one that the reasons name."""

    def text(self, lang: str = "en") -> str:
        return Voice(lang, self.move.seat).tell((*self.plan, *self.reasons))

    def _repr_html_(self) -> str:
        return picture((*self.plan, *self.reasons), viewer=self.move.seat)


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
    Only the methods that look back on a finished hand are given a game."""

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

    def full_reasons(self, view: ViewT, move: Move) -> Facts:
        """For a move that has been found best. It may search."""
        return self.reasons(view, move)

    @abstractmethod
    def supposing(self, view: ViewT, move: Move) -> Fact:
        """A clause such as "if you pass"."""

    @abstractmethod
    def decision(self, view: ViewT) -> str:
        """What kind of choice the seat has, as the themes of puzzles name it, or else `move`."""

    @abstractmethod
    def weigh(
        self, view: ViewT, dice: Random, moves: Iterable[Move] = (), effort: float = 1
    ) -> Weighing:
        """Exactly these legal, canonical moves; with none given, every one worth a thought.
        The deals sampled grow with `effort`; at 1 it takes about as long as `strong`."""

    @abstractmethod
    def trial(self, view: ViewT, dice: Random, effort: float = 1) -> Trial:
        """At an effort of 1 it has about as many deals as `weigh` would."""

    def compare(self, view: ViewT, better: Move, worse: Move) -> Comparison:
        """On deals of its own, so that `better` gains nothing from having been picked."""
        return Comparison(self.trial(view, dice_for(view, "why"), _COMPARING), better, worse)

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
    def sequel(self, before: Game, end: Game, comparison: Comparison) -> Facts:
        """What really came of the worse move, which was made in `before` on the way to `end`."""

    @abstractmethod
    def ill_luck(self, before: Game, move: Move, luckier: Move) -> Facts:
        """The hidden card that made the other move do better."""

    @abstractmethod
    def prospects(self, game: Game, seat: int) -> Prospects: ...


def dice_for(view: SeatView, seed: int | str = 0) -> Random:
    return Random(f"{seed}/{view!r}")


def adviser_of(view: SeatView) -> Adviser[Any]:
    """It lies in the game's `players`, and is imported late because few commands need it."""
    package = type(view).__module__.rpartition(".")[0]
    adviser: Adviser[Any] = import_module(f"{package}.players.adviser").ADVISER
    return adviser
