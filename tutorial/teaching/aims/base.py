"""What the aims of every game share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from engine import Move
from engine.facts import Fact


@dataclass(frozen=True)
class Aim:
    name: str
    label: Fact
    goal: str = ""
    """As a file writes it, without its number or moves. Without one, `name` is a question."""
    wording: Callable[[int], Fact] | None = None
    """The goal as the pupil reads it, given the number."""
    numbers: tuple[int, ...] = ()
    """One of these completes it. The hardest comes first."""
    moves: tuple[Move, ...] = ()
    """Some of these complete a goal, and one of them a question."""
    provable: bool = False
    """Whether it can be a puzzle's goal here."""
    quick: bool = True
    """If not, a proof may take many seconds, and only a puzzle waits for one."""

    @classmethod
    def plain(cls, goal: str, label: Fact, provable: bool, quick: bool = True) -> "Aim":
        """A goal that needs no number, and whose label is also what the pupil reads."""
        return cls(goal, label, goal, lambda _: label, provable=provable, quick=quick)


class OwnAims:
    """What a game adds to the aims that suit every game. It need add nothing."""

    def at(self, game: Any, seat: int) -> Iterable[Aim]:
        return ()

    def background(self, game: Any) -> Iterable[Fact]:
        """What bears on the choice of an aim, besides what `describe` tells."""
        return ()
