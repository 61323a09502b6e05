"""Calls and claims that go round the table, which should not keep a learner saying no."""

from engine import Game, Move
from engine.advice import adviser_of
from engine.facts import Facts
from engine.moves import Pass


def passes_by_itself(game: Game, asks_always: bool = False) -> Move | None:
    """The pass of the seat to move, if it has no other answer or none worth a thought."""
    if game.to_move is None:
        return None
    view, passing = game.view(game.to_move), Pass(game.to_move)
    if view.refusal(passing):
        return None
    idle = game.on_offer and not asks_always and not adviser_of(view).worth_asking(view)
    return passing if idle or view.legal_moves() == (passing,) else None


def what_is_asked(game: Game, seat: int) -> Facts:
    """Whose move it is, and what saying yes would do if that is a call or a claim."""
    view = game.view(seat)
    offers = (move for move in view.legal_moves() if move.verb == game.on_offer)
    return (view.awaited, *(item for move in offers for item in view.preview(move)))
