"""Where a demonstration stands, and what the teacher lets the class see of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from engine import Game, Move, Verdict
from lessons.demos.model import Demo
from tutorial.table.layouts import LAYOUTS
from tutorial.teaching.walk import Walk

ALL, NONE = -1, 0
"""Whose hands are open, if it is not one seat's."""


class Switch(StrEnum):
    GUESS = "guess"
    BOTH = "both"
    VALUES = "values"


@dataclass(frozen=True)
class Projection:
    demo: Demo
    walk: Walk
    sight: int
    locked: bool = False
    switches: frozenset[Switch] = frozenset()
    seat: int = 0
    """One that the teacher has turned the table to."""
    tried: Move | None = None
    """An illegal move of the teacher's own."""
    remark: Verdict | None = None
    revealed: bool = True
    other_rule: tuple[str, Any] | None = None

    @property
    def is_held_back(self) -> bool:
        return Switch.GUESS in self.switches and not self.revealed

    @property
    def bottom(self) -> int:
        """The seat whose hand lies nearest."""
        game = self.walk.stop.game
        if self.sight != ALL or not LAYOUTS[game.name].turns_to_the_mover:
            return max(self.sight, 1)
        return self.seat or game.to_move or (game.last_move.seat if game.last_move else 1)

    @property
    def viewer(self) -> int | None:
        """Whose secrets may be told."""
        return None if self.sight == ALL else self.sight

    @property
    def shows_the_notes(self) -> bool:
        """An author's words may name any card, so they need the sight they were written for."""
        return self.sight in (ALL, self.demo.seat or ALL)

    @property
    def tries(self) -> tuple[tuple[Game, Move], ...]:
        """The refused moves of this line with their positions. This stop's comes first."""
        stops = self.walk.stop, *self.walk.stops
        return tuple((stop.game, stop.tried) for stop in stops if stop.tried)

    def shows(self, seat: int | None) -> bool:
        return self.sight in (ALL, seat)
