"""What the screens that step through a finished hand have in common."""

from collections.abc import Iterable

from engine import Game
from engine.facts import Facts, fact
from engine.history import declined_an_offer

STEPS = (("back", fact("control-back")), ("forward", fact("control-forward")))
"""Both are on every screen, so that neither moves from under a finger."""


def stop_after(stops: Iterable[int], at: int) -> int:
    return min((stop for stop in stops if stop > at), default=at)


def stop_before(stops: Iterable[int], at: int) -> int:
    return max((stop for stop in stops if stop < at), default=0)


def news(game: Game, seat: int | None = None) -> Facts:
    """What the last move brought, leaving out that an offer was declined."""
    return game.events(seat)[declined_an_offer(game) :]
