"""Holding a task in judgement to a simulation, made from what the learner can see."""

from collections.abc import Iterator, Sequence

from engine.advice import adviser_of, dice_for
from engine.comparing import CLEARLY
from engine.facts import Fact, fact
from engine.moves import Move
from engine.weighing import Weighing
from tutorial.learning.runner import Run

EFFORT = 6


def judgement_problems(run: Run) -> Iterator[Fact]:
    """No accepted move may be clearly worse than the best, and every other must be behind."""
    start, view, goal = run.start, run.view, run.step.goal
    scripted = start.canonical(run.script[0])
    moves = dict.fromkeys((scripted, *start.legal_moves()))
    met = {move: goal and goal(start, start.play(move), view.seat) for move in moves}
    if None in met.values() or all(met.values()):
        yield fact("check-judgement-goal")
        return
    adviser = adviser_of(view)
    weighing = adviser.weigh(view, dice_for(view, "check"), moves, EFFORT)
    # Between the two thresholds either will do, or a move on the line could be neither.
    accepted = [move for move in moves if met[move]]
    yield from misjudged(weighing, accepted, scripted, adviser.slight, adviser.slight)


def misjudged(
    weighing: Weighing, accepted: Sequence[Move], best: Move, slight: float, margin: float
) -> Iterator[Fact]:
    """The accepted moves that are clearly worse, and the others that are within the margin."""
    for move in weighing.outcomes:
        if move in accepted and weighing.loss(move).exceeds(CLEARLY * slight):
            yield fact("check-judgement-worse", move=str(move), best=str(weighing.best))
        if move not in accepted and not weighing.loss(move, best).exceeds(margin):
            yield fact("check-judgement-as-good", move=str(move), best=str(best))
