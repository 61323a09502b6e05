"""The coach's advice: a plan, the move, and what speaks against a tempting other."""

from collections.abc import Sequence
from random import Random

from engine.advice import Advice
from engine.comparing import Comparison, first_with_a_cause
from engine.facts import fact
from engine.moves import Move
from engine.twenty_nine.clauses import supposing
from engine.twenty_nine.moves import Bid
from engine.twenty_nine.players import reasons, strong
from engine.twenty_nine.players.plan import plan
from engine.twenty_nine.players.trial import HandTrial
from engine.twenty_nine.state import Stage
from engine.twenty_nine.view import View
from engine.weighing import Weighing

_MOST_FOILS = 3


def advice(view: View, dice: Random, moves: Sequence[Move]) -> Advice:
    """The first of the moves is the rule of thumb's."""
    table = view.table
    chances = strong.chances(view) if table.stage is Stage.AUCTION else ()
    move, tried = strong.choice(view, dice, moves) if moves[1:] else (moves[0], Weighing({}))
    told = reasons.after_trying(view, move, dict(chances))
    # A bid speaks for itself by its chance.
    if isinstance(move, Bid) or not (moves[1:] or table.stage is Stage.PLAY):
        return Advice(move, told, chances)
    trial = HandTrial(view, dice, 1)
    state = plan(trial, move) if table.stage is Stage.PLAY and not table.single else ()
    others = [other for other in moves if other != move]
    # The next best move that is behind at all, since that is the one to tempt a player.
    behind = [other for other in others if tried.loss(other, move).size > trial.slight / 4]
    behind.sort(key=lambda other: (other != moves[0], -tried.worth(other)))
    foils = dict.fromkeys((*behind[: _MOST_FOILS - 1], *sorted(others, key=tried.worth)[:1]))
    if comparison := first_with_a_cause(Comparison(trial, move, other) for other in foils):
        # A learner who would have made the usual card should hear that it is no mistake.
        is_as_good = table.stage is Stage.PLAY and moves[0] not in (move, comparison.worse, *behind)
        also = (fact("why-also", other=supposing(moves[0])),) if is_as_good else ()
        return Advice(move, (*told, *comparison.why(), *also), chances, state, comparison)
    if others and table.stage in (Stage.PLAY, Stage.DOUBLE):
        other = max(others, key=tried.worth)
        told += (fact("why-little-in-it", other=supposing(other)), *trial.why_alike(move, other))
    return Advice(move, told, chances, state)
