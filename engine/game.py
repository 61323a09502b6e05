"""A game: an immutable position that remembers how it came about."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

import tomli_w

from engine.cards import Cards
from engine.facts import Fact, Facts, Row, Who, fact, seen_by
from engine.fields import Fields
from engine.house_rules import HouseRules
from engine.moves import Move, Pass
from engine.pictures import Hand, picture
from engine.questions import Reader
from engine.results import Score
from engine.rulebook import RuleId
from engine.verdicts import IllegalMove, Unreadable, Verdict
from engine.views import SeatView

# A game makes its own prover, and a prover plays the game, so their types name each other.
if TYPE_CHECKING:
    from engine.goals import Goal
    from engine.provers import Prover

FORMAT = 1

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=SeatView)


@dataclass(frozen=True, eq=False, repr=False)
class BaseGame(ABC, Generic[StateT, ViewT]):
    state: StateT
    previous: Self | None = None
    last_move: Move | None = None
    _views: dict[int, ViewT] = field(default_factory=dict, init=False)
    """Each is made once: listing the moves, judging one and drawing the table all need it."""

    name: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    rule_ids: ClassVar[type[RuleId]]
    house_rules: ClassVar[type[HouseRules]]
    table_sizes: ClassVar[range]
    """How many can play under the default rules."""
    verbs: ClassVar[tuple[str, ...]]
    offers: ClassVar[tuple[str, ...]]
    """The verbs that seats are asked about in turn, and whose passes a file may leave out."""
    goals: ClassVar[Mapping[str, Callable[..., bool | None]]]
    questions: ClassVar[Mapping[str, Reader]]

    # What each game supplies.

    @classmethod
    @abstractmethod
    def set_up(cls, fields: Fields, options: Fields, seed: int) -> Self:
        """The start that a scenario describes. Sound only if `fields` noted no defect."""

    @staticmethod
    @abstractmethod
    def read_move(text: str) -> Move: ...

    @property
    @abstractmethod
    def _hands(self) -> tuple[Cards, ...]: ...

    @property
    @abstractmethod
    def to_move(self) -> int | None: ...

    @property
    @abstractmethod
    def result(self) -> Score | None: ...

    @property
    @abstractmethod
    def totals(self) -> tuple[int, ...]:
        """The score so far, this hand included once it is over: one figure for each side."""

    @property
    @abstractmethod
    def sheet_entry(self) -> tuple[int, ...]:
        """What this hand added to each of the `totals`. Empty until it is over."""

    @property
    @abstractmethod
    def ends_the_match(self) -> bool:
        """Whether this hand is over, and the match with it."""

    @property
    @abstractmethod
    def on_offer(self) -> str | None:
        """Which of `offers` the seat to move is being asked about."""

    @abstractmethod
    def heading(self) -> Fact:
        """The part of the hand that the next move belongs to, or else that it is over."""

    @abstractmethod
    def _make_view(self, seat: int) -> ViewT: ...

    @abstractmethod
    def _after(self, move: Move) -> StateT: ...

    @abstractmethod
    def _narrate(self, before: StateT, move: Move) -> Facts: ...

    @abstractmethod
    def _next_deal(self) -> StateT: ...

    @abstractmethod
    def scenario_keys(self) -> dict[str, object]:
        """The keys of a file that starts at this position, which has had no move."""

    @abstractmethod
    def prover(self, goal_text: str, goal: "Goal", open_hands: bool) -> "Prover":
        """For a puzzle that starts here. Raises `Unsolvable`."""

    def open_view(self, seat: int) -> ViewT:
        """One seat's place at a table where nothing is hidden, if the game has such puzzles."""
        return self.view(seat)

    def canonical(self, move: Move) -> Move:
        """A legal move as it is written back."""
        return move

    def lays(self) -> Iterator[Move]:
        """Every legal `lay`, lazily. A game without melds has none."""
        return iter(())

    # What every game does the same way.

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(map(Hand, self._hands))

    @property
    def players(self) -> int:
        return len(self._hands)

    def view(self, seat: int) -> ViewT:
        if seat not in range(1, self.players + 1):
            raise ValueError(f"seat must be from 1 to {self.players}, not {seat!r}")
        return self._view(seat)

    def _view(self, seat: int) -> ViewT:
        if not (view := self._views.get(seat)):
            view = self._views[seat] = self._make_view(int(seat))
        return view

    def describe(self) -> Facts:
        """The position with every hand open."""
        hands, public = enumerate(self._hands, 1), self._view(1)
        held = (fact("hand-of", seat=Who(seat), cards=Row(hand)) for seat, hand in hands)
        return (*held, *public.on_the_table(), public.awaited)

    def legal_moves(self) -> tuple[Move, ...]:
        return self._view(seat).legal_moves() if (seat := self.to_move) else ()

    def check(self, move: Move | str) -> Verdict:
        try:
            move = self._read(move)
        except IllegalMove as error:
            return error.verdict
        return self._judge_of(move).verdict(move)

    def play(self, move: Move | str) -> Self:
        move = self._read(move)
        if refusal := self._judge_of(move).refusal(move):
            raise IllegalMove(Verdict(False, (refusal,), move.seat))
        move = self.canonical(move)
        if self.previous:
            self.previous._views.clear()  # A long history need not keep them.
        return type(self)(self._after(move), self, move)

    def passed_up_to(self, move: Move) -> Self:
        """The position once the seats waiting before `move` have passed."""
        game = self
        while (offer := game.on_offer) and (seat := game.to_move):
            if move.seat == seat and move.verb in (offer, Pass.verb):
                return game
            game = game.play(Pass(seat))
        # A call that no passing leads to is refused where it was made.
        return self if move.verb in self.offers else game

    def next_hand(self) -> Self:
        if self.result is None:
            raise IllegalMove(Verdict(False, (fact("hand-not-over"),)))
        return type(self)(self._next_deal())

    def events(self, viewer: int | None = None) -> Facts:
        """What the last move brought about, as one seat learns it."""
        if self.previous is None or self.last_move is None:
            return ()
        return seen_by(self._narrate(self.previous.state, self.last_move), viewer)

    def history(self) -> list[Self]:
        """Every position from the start to this one."""
        line = [self]
        while earlier := line[-1].previous:
            line.append(earlier)
        return line[::-1]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(game.last_move for game in self.history() if game.last_move)

    def to_toml(self) -> str:
        """A scenario file that loads as an equal game."""
        keys = {"format": FORMAT, "game": self.name} | self.history()[0].scenario_keys()
        return tomli_w.dumps(keys | {"moves": [str(move) for move in self.moves]})

    def _read(self, move: Move | str) -> Move:
        try:
            return move if isinstance(move, Move) else self.read_move(str(move))
        except Unreadable as error:
            raise IllegalMove(Verdict(False, (error.reason,))) from None

    def _judge_of(self, move: Move) -> ViewT:
        # Any view will do for a seat that is not at the table: it is refused as out of turn.
        return self._views.get(move.seat) or self._view(min(max(move.seat, 1), self.players))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BaseGame):
            return NotImplemented
        return self.state == other.state and self.moves == other.moves

    def __hash__(self) -> int:
        return hash(self.state)

    def __repr__(self) -> str:
        return f"<{self.name}: {len(self.moves)} moves made, to_move={self.to_move}>"

    def _repr_html_(self) -> str:
        score = self.result.lines if self.result else ()
        return picture((*self.describe(), *score))

    def __reduce__(self) -> tuple[Any, ...]:
        # Copying or pickling position by position would recurse once for each move.
        return _replayed, (type(self), self.history()[0].state, self.moves)


Game = BaseGame[Any, Any]


def _replayed(kind: type[Game], start: object, moves: tuple[Move, ...]) -> Game:
    game = kind(start)
    for move in moves:
        game = game.play(move)
    return game
