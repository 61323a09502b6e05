"""Calls and claims that go round the table, which should not keep a learner saying no."""

from collections.abc import Set

from engine import Game, Move
from engine.advice import adviser_of
from engine.facts import Fact, Facts, cited, fact
from engine.moves import Pass
from engine.views import SeatView

_NEEDED = ("pass", "play", "draw", "discard")
"""The verbs without which a hand could not go on."""


def passes_by_itself(game: Game, asks_always: bool = False) -> Move | None:
    """The pass of the seat to move, if it has no other answer or none worth a thought."""
    if game.to_move is None:
        return None
    view, passing = game.view(game.to_move), Pass(game.to_move)
    if view.refusal(passing):
        return None
    idle = game.on_offer and not asks_always and not adviser_of(view).worth_asking(view)
    return passing if idle or view.legal_moves() == (passing,) else None


def going_round(game: Game) -> dict[int, Game]:
    """Each seat that the offer may reach, with the position if all before it pass."""
    offer, asked = game.on_offer, {}
    while offer and game.on_offer == offer and (seat := game.to_move):
        asked[seat] = game
        game = game.play(Pass(seat))
    return asked


def offer_to_all(game: Game) -> Fact:
    """What is on offer, in words that name nobody."""
    return fact("offer-to-all", offer=game.on_offer or "")


def what_is_asked(game: Game, seat: int) -> Facts:
    """Whose move it is, and what saying yes would do if that is a call or a claim."""
    view = game.view(seat)
    offers = (move for move in view.legal_moves() if move.verb == game.on_offer)
    return (view.awaited, *(item for move in offers for item in view.preview(move)))


def is_put_off(view: SeatView, move: Move, later: Set[str]) -> bool:
    """Whether a legal move is one that a learner can do without, under a rule not yet taught."""
    if not later or move.verb in _NEEDED:
        return False
    return not later.isdisjoint(cited(view.preview(move))[:1])
