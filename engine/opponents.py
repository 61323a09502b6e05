"""The computer's moves and advice, made from one seat's view and nothing else."""

from random import Random

from engine.advice import Advice, adviser_of, dice_for
from engine.facts import Facts, fact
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


def advise(view: SeatView, seed: int = 0, instead: Move | str | None = None) -> Advice:
    """The move that `strong` would make, and why; or how a legal move `instead` compares."""
    _must_have_the_move(view)
    adviser, dice = adviser_of(view), dice_for(view, seed)
    if instead is None:
        return adviser.advise(view, dice)
    other = adviser.trial(view, Random(0), 0).start(0).play(instead).moves[0]
    return why_not(view, adviser.strong(view, dice), other)


def why_not(view: SeatView, advised: Move, other: Move) -> Advice:
    """Both moves are legal and canonical."""
    if other.is_like(advised):
        return Advice(advised, (fact("why-same"),))
    adviser = adviser_of(view)
    comparison = adviser.compare(view, advised, other)
    reasons = adviser.full_reasons(view, advised)
    # A rule of thumb that the other move keeps as well does not set the two apart.
    if advised.cards and _messages(reasons) == _messages(adviser.reasons(view, other)):
        reasons = ()
    return Advice(advised, comparison.in_full(reasons), comparison=comparison)


def _messages(facts: Facts) -> list[str]:
    return [item.message for item in facts]


def _must_have_the_move(view: SeatView) -> None:
    if view.to_move != view.seat:
        raise ValueError(f"it is not seat {view.seat}'s move")
