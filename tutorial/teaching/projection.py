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
        return self.seat or self.turn

    @property
    def turn(self) -> int:
        """The last seat to have had a move that was not the answer to an offer."""
        game: Game | None = self.walk.stop.game
        while game and (game.on_offer or not game.to_move):
            game = game.previous
        return game.to_move or 1 if game else 1

    @property
    def viewer(self) -> int | None:
        """Whose secrets may be told."""
        return None if self.sight == ALL else self.sight

    def shows(self, seat: int | None) -> bool:
        return self.sight in (ALL, seat)
