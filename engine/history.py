"""Reading the positions that a game has passed through."""

from engine.game import Game
from engine.moves import Pass


def since(earlier: Game, game: Game) -> list[Game]:
    """The positions after `earlier`, up to `game`."""
    return game.history()[len(earlier.history()) :]


def declined_an_offer(game: Game) -> bool:
    return isinstance(game.last_move, Pass) and bool(game.previous and game.previous.on_offer)
