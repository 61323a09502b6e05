"""Decisions in which some moves are about as good as the best, and the rest are far behind."""

from collections.abc import Hashable
from functools import partial
from operator import sub

from engine import Game, Move, choose
from engine.advice import adviser_of, dice_for
from engine.goals import read_goal
from engine.odds import OddsProver, every_move
from engine.solving import Unsolvable
from lessons.puzzles.mining.finds import Find, Wanted, moves_to

# Each look is on deals of its own: its effort, then in slight losses the most that an accepted
# move may lose and the least that any other must. A check's line lies between, at 2.
_LOOKS = ((0.25, 2.2, 2.2), (2, 1.5, 2.6), (10, 1.2, 2.8))
_HOPELESS = 10
"""Slight losses, at which a move needs no second look."""
_PLAIN_CAUSE = 0.1
"""By how much a cause's chance must differ between the two moves."""


def find(game: Game, keys: dict[str, object], wanted: Wanted, shape: Hashable) -> Find | None:
    """`keys` are those of the deal."""
    view = game.view(1)
    theme = adviser_of(view).decision(view)
    try:
        judged = wanted(theme) and _judged(game, partial(wanted, theme))
    except Unsolvable:
        return None
    if not judged:
        return None
    right, wrong, sort = judged
    goal = " or ".join(dict.fromkeys(map(_named, right)))
    prover = OddsProver(game, read_goal(type(game), goal))
    tempting = prover.tempting_moves(wrong[:1] if _is_easy(prover) else ())[0]
    cause = prover.against(tempting).cause
    if not cause or sub(*cause.chances) < _PLAIN_CAUSE or not prover.is_advised:
        return None
    if any(prover.problems()):
        return None
    found = {"goal": goal, "tempting": str(tempting), "scenario": keys | {"moves": moves_to(game)}}
    return Find(theme, prover, dict(found), (theme, shape), sort)


def _judged(game: Game, wanted: Wanted) -> tuple[list[Move], list[Move], str] | None:
    """The right moves and the wrong, the best of each first, and the sort of puzzle."""
    view, every = game.view(1), every_move(game)
    adviser, moves = adviser_of(view), every
    for look, (effort, near, far) in enumerate(_LOOKS):
        weighing = adviser.weigh(view, dice_for(view, f"mining {look}"), moves, effort)
        moves = sorted(moves, key=weighing.worth, reverse=True)
        losses = {move: weighing.loss(move).size / adviser.slight for move in moves}
        right = [move for move in moves if losses[move] <= near]
        wrong = [move for move in dict.fromkeys((*moves, *every)) if move not in right]
        sort = _sort(game, right)
        is_clear = wrong and all(losses.get(move, far) >= far for move in wrong)
        if not (is_clear and _is_one_answer(right, wrong) and wanted(sort)):
            return None
        moves = [move for move in moves if losses[move] < _HOPELESS]
    return right, wrong, sort


def _is_one_answer(right: list[Move], wrong: list[Move]) -> bool:
    """With most moves right, or both a yes and a no, there is little to find."""
    accepted, refused = set(map(_named, right)), set(map(_named, wrong))
    is_one_kind = len({move.verb for move in right}) == 1
    return is_one_kind and len(accepted) <= len(refused) and not accepted & refused


def _named(move: Move) -> str:
    """One lay stands for all, since the choice among them is another kind of puzzle."""
    return "move lay" if move.verb == "lay" else f"move {str(move).partition(' ')[2]}"


def _sort(game: Game, right: list[Move]) -> str:
    """The answer, if the choice is between kinds of move; or else whether it is the plain one."""
    if len({move.verb for move in game.legal_moves()}) > 1:
        return right[0].verb
    is_plain = all(choose(game.view(1), level) in right for level in ("beginner", "club"))
    return "plain" if is_plain else "subtle"


def _is_easy(prover: OddsProver) -> bool:
    """Neither a beginner nor a club player goes wrong."""
    return not any(prover.misleads(level) for level in ("beginner", "club"))
