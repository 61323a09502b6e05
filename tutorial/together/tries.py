"""What a pupil's move at a table shows of the rules that they know."""

from engine import Game, Move
from engine.facts import cited
from tutorial.classroom.rows import Attempt

_STEPS_A_DEAL = 100_000
_ROUTINE = ("play", "discard")


def deal_of_step(step: int) -> int:
    return step // _STEPS_A_DEAL


def attempt_at(task: int, deal: int, game: Game, move: Move) -> Attempt | None:
    """A refused move is a wrong try at its rule. A legal one is a right try at each rule that the
    pupil could have broken with another card, or the grid would show nothing but failures.
    """
    view, step = game.view(move.seat), deal * _STEPS_A_DEAL + len(game.moves)
    if refusal := view.refusal(move):
        rule = " ".join(refusal.rules[:1])
        return Attempt(0, task, step, str(move), False, rule, game.to_toml(), len(game.moves))
    if not move.cards:
        return None
    refusals = (view.refusal(other) for other in view.candidates() if other.verb == move.verb)
    kept = {rule for refusal in refusals if refusal for rule in refusal.rules[:1]}
    if move.verb not in _ROUTINE:
        kept.update(cited(view.preview(move)))
    return Attempt(0, task, step, str(move), True, " ".join(sorted(kept))) if kept else None
