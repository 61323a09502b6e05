"""Goals of Continental, each to be reached by the end of the seat's turn."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.continental.moves import Discard
from engine.continental.pack import total_value

if TYPE_CHECKING:
    from engine.continental.game import Continental


def _turn_is_over(start: "Continental", game: "Continental", seat: int) -> bool:
    made = game.moves[len(start.moves) :]
    return bool(game.result) or any(isinstance(m, Discard) and m.seat == seat for m in made)


def _lay_down(start: "Continental", game: "Continental", seat: int) -> bool | None:
    if game.state.table.has_laid(seat):
        return True
    return False if _turn_is_over(start, game, seat) else None


def _close(start: "Continental", game: "Continental", seat: int) -> bool | None:
    if game.result:
        return game.result.closer == seat
    return False if _turn_is_over(start, game, seat) else None


def _keep_at_most(start: "Continental", game: "Continental", seat: int, most: int) -> bool | None:
    """End the turn holding no more than so many points."""
    return total_value(game.hands[seat - 1]) <= most if _turn_is_over(start, game, seat) else None


GOALS: dict[str, Callable[..., bool | None]] = {
    "lay-down": _lay_down,
    "close": _close,
    "keep-at-most N": _keep_at_most,
}
