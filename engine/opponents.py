"""The computer's moves, made from one seat's view and nothing else."""

from random import Random

from engine.moves import Move
from engine.views import SeatView

LEVELS = ("beginner",)


def choose(view: SeatView, level: str = "beginner", seed: int = 0) -> Move:
    """A legal move. The same view, level and seed give the same move."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    if view.to_move != view.seat:
        raise ValueError(f"it is not seat {view.seat}'s move")
    return view.beginner_move(Random(f"{seed}/{view!r}"))
