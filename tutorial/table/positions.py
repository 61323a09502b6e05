"""The parts of a screen that any table has, whatever is being done at it."""

from collections.abc import Sequence
from dataclasses import replace

from engine import Game
from tutorial.table.layouts.base import Json
from tutorial.table.scenes import Painter
from tutorial.table.sitting import Control
from tutorial.table.vocabulary import vocabulary

STEPPING_KEYS = {
    **dict.fromkeys(("ArrowLeft", "PageUp"), "back"),
    **dict.fromkeys(("ArrowRight", "PageDown"), "forward"),
}
"""A presenter's clicker sends one pair or the other."""


def finished(paint: Painter, parts: Json, controls: Sequence[Control]) -> Json:
    """A whole screen, with nothing in each part that is not given. Call it last."""
    blank: Json = {
        "lang": paint.words.lang,
        "words": vocabulary(paint.words.lang),
        "explained": paint.layout.explained,
        "controls": [{"do": do, "label": paint.words.say(label)} for do, label in controls],
        "progress": 0,
        "step": "",
        "aim": "",
        "question": None,
        "opening": None,
        "ending": None,
        **{part: [] for part in ("frames", "log", "notes", "look", "sheet", "buttons")},
        "mayMove": False,
        "mayLay": False,
        "places": {},
    }
    return blank | parts | {"rules": paint.rules()}


def deal_of(game: Game) -> str:
    return str(id(game.history()[0]))


def position(game: Game, paint: Painter, may_move: bool) -> Json:
    """The cards as they lie, and all that the painter's seat can try with them."""
    view, layout = game.view(paint.seat), paint.layout
    held = view.hand if paint.own_hand else ()
    hidden = [part for part, rule in layout.taught_by.items() if rule in paint.later]
    score = game.result and replace(game.result, lines=paint.taught(game.result.lines))
    return {
        "hidden": hidden,
        "game": game.name,
        "scene": paint.scene(game, swept=may_move),
        "sheet": score.rows(paint.words) if score and "score" not in hidden else [],
        "ending": paint.ending(view),
        "mayMove": may_move,
        "mayLay": may_move and layout.may_lay(view) and "contract" not in hidden,
        "buttons": [
            paint.button(view, move) | {"note": paint.verdict(view.verdict(move))}
            for move in (layout.buttons(view) if may_move else ())
            if paint.offers(view, move)
        ],
        "places": {
            at: str(move)
            for at, move in layout.place_moves(view).items()
            if may_move and paint.offers(view, move)
        },
        "cards": {str(card): paint.card(view, card, may_move) for card in held},
    }
