"""What the views of every game share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse
from typing import Self

from engine.cards import Cards
from engine.facts import Fact, Facts, Row, Who, fact
from engine.house_rules import HouseRules
from engine.moves import Move
from engine.pictures import picture
from engine.verdicts import Verdict


@dataclass(frozen=True, slots=True)
class SeatView(ABC):
    """All that one seat may know. Moves are judged from it, so no verdict can leak a card."""

    seat: int
    hand: Cards

    @property
    @abstractmethod
    def to_move(self) -> int | None: ...

    @property
    @abstractmethod
    def visible_cards(self) -> Cards:
        """The cards that this seat can see now."""

    @property
    @abstractmethod
    def awaited(self) -> Fact:
        """Whose move it is, and of what kind."""

    @property
    @abstractmethod
    def house_rules(self) -> HouseRules: ...

    @abstractmethod
    def on_the_table(self) -> Facts:
        """What everyone can see."""

    @abstractmethod
    def refusal(self, move: Move) -> Fact | None:
        """The one judge: why the move is illegal, or None."""

    @abstractmethod
    def preview(self, move: Move) -> Facts:
        """What a legal move would do, as far as this seat can tell."""

    @abstractmethod
    def candidates(self) -> list[Move]:
        """Canonical moves that a player might try, every legal one among them."""

    @abstractmethod
    def shortlist(self) -> Sequence[Move]:
        """`candidates`, less any that are sure to be refused: a refusal is slow to build."""

    def onlooker(self) -> Self:
        """What someone with no cards sees from behind this seat."""
        return replace(self, hand=())

    def _repr_html_(self) -> str:
        held = fact("hand-of", seat=Who(self.seat), cards=Row(self.hand))
        return picture((held, *self.on_the_table(), self.awaited), viewer=self.seat)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.seat != self.to_move:
            return ()
        return tuple(filterfalse(self.refusal, self.shortlist()))

    def verdict(self, move: Move) -> Verdict:
        if refusal := self.refusal(move):
            return Verdict(False, (refusal,), move.seat)
        return Verdict(True, self.preview(move), move.seat)
