"""Holding a task in judgement to a simulation, made from what the learner can see."""

from collections.abc import Iterator

from engine.advice import adviser_of, dice_for
from engine.facts import Fact, fact
from engine.odds import misjudged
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
