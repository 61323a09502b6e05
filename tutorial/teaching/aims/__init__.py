"""What a pupil can be asked to do at a position, in plain words."""

from engine import Game
from engine.facts import fact
from tutorial.table.layouts import LAYOUTS
from tutorial.teaching.aims.base import Aim, OwnAims
from tutorial.teaching.aims.continental import ContinentalAims
from tutorial.teaching.aims.twenty_nine import TwentyNineAims

__all__ = ["Aim", "aims_at", "own_aims"]

_OWN_AIMS = {"twenty-nine": TwentyNineAims(), "continental": ContinentalAims()}


def own_aims(game: Game) -> OwnAims:
    return _OWN_AIMS.get(game.name, OwnAims())


def aims_at(game: Game) -> list[Aim]:
    """For the seat to move; none once the hand is over."""
    if not (seat := game.to_move):
        return []
    view, layout = game.view(seat), LAYOUTS[game.name]
    # Naming one lay would mark its equals wrong, so laying down is a goal of its own.
    legal = tuple(move for move in view.legal_moves() if move.verb != "lay")
    tries = (layout.card_moves(view, card)[0] for card in view.hand)
    tried = tuple(dict.fromkeys((*tries, *layout.place_moves(view).values(), *legal)))
    return [
        *own_aims(game).at(game, seat),
        Aim("move", fact("aim-move"), "move", lambda _: fact("aim-move-said"), moves=legal),
        Aim("allowed", fact("aim-allowed"), moves=tried),
    ]
