"""Goals of Continental, each to be reached by the end of the seat's turn."""

from collections.abc import Callable

from engine.continental.moves import Discard
from engine.continental.state import State
from engine.continental.view import View
from engine.game import BaseGame

_Game = BaseGame[State, View]


def _turn_is_over(start: _Game, game: _Game, seat: int) -> bool:
    made = game.moves[len(start.moves) :]
    return bool(game.result) or any(isinstance(m, Discard) and m.seat == seat for m in made)


def _lay_down(start: _Game, game: _Game, seat: int) -> bool | None:
    if game.state.table.has_laid(seat):
        return True
    return False if _turn_is_over(start, game, seat) else None


def _close(start: _Game, game: _Game, seat: int) -> bool | None:
    if result := game.state.table.result:
        return result.closer == seat
    return False if _turn_is_over(start, game, seat) else None


def _keep_at_most(start: _Game, game: _Game, seat: int, most: int) -> bool | None:
    """End the turn holding no more than so many points."""
    held = game.state.table.total_value(game.hands[seat - 1])
    return held <= most if _turn_is_over(start, game, seat) else None


GOALS: dict[str, Callable[..., bool | None]] = {
    "lay-down": _lay_down,
    "close": _close,
    "keep-at-most N": _keep_at_most,
}
