"""The computer's moves and advice, made from one seat's view and nothing else."""

from engine.advice import Advice, adviser_of, dice_for
from engine.moves import Move
from engine.views import SeatView

LEVELS = ("beginner", "club", "strong")


def choose(view: SeatView, level: str = "beginner", seed: int = 0) -> Move:
    """A legal move. The same view, level and seed give the same move."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    _must_have_the_move(view)
    adviser, dice = adviser_of(view), dice_for(view, seed)
    if level == "beginner":
        return adviser.beginner(view, dice)
    return adviser.club(view, dice).move if level == "club" else adviser.strong(view, dice)


def advise(view: SeatView, seed: int = 0) -> Advice:
    """The move that `strong` would make, and why."""
    _must_have_the_move(view)
    return adviser_of(view).advise(view, dice_for(view, seed))


def _must_have_the_move(view: SeatView) -> None:
    if view.to_move != view.seat:
        raise ValueError(f"it is not seat {view.seat}'s move")
