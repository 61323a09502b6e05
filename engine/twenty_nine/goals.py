"""Goals of Twenty-Nine. Each is met, missed, or None while it is open."""

from collections.abc import Callable
from dataclasses import replace

from engine.facts import Fact, fact
from engine.game import BaseGame
from engine.twenty_nine.pairs import all_points, target
from engine.twenty_nine.state import Outcome, Stage, State, Table
from engine.twenty_nine.teams import team_of
from engine.twenty_nine.view import View

_Game = BaseGame[State, View]


def declares(table: Table, seat: int) -> bool:
    """Whether the seat's team is the one with a bid or a single to make."""
    return team_of(table.single or table.bidder) == team_of(seat)


def points_to_make(table: Table, pair: int) -> int:
    """The target if the pair is at this seat, except that taking every point makes any bid."""
    return min(target(replace(table, pair=pair)), all_points(table))


def most_within_reach(table: Table, seat: int) -> int:
    """The points that the seat's team would end with if it took every trick that is left."""
    return all_points(table) - table.points[2 - team_of(seat)]


def winning_the_hand(table: Table, seat: int) -> Fact:
    """What `win-hand` asks of this seat."""
    if table.single:
        return fact("prove-t-make-single" if declares(table, seat) else "prove-t-catch-single")
    return fact("prove-t-make" if declares(table, seat) else "prove-t-defeat")


def _win_auction(start: _Game, game: _Game, seat: int) -> bool | None:
    table = game.state.table
    return None if table.stage is Stage.AUCTION else table.bidder == seat


def _win_trick(start: _Game, game: _Game, seat: int, least: int = 0) -> bool | None:
    """The seat's team takes the trick in progress, with at least so many points."""
    for trick in game.state.table.tricks[len(start.state.table.tricks) :]:
        return team_of(trick.best.seat) == team_of(seat) and trick.points >= least
    return False if game.result else None


def _take(start: _Game, game: _Game, seat: int, least: int) -> bool | None:
    """The seat's team comes to hold at least so many points in this hand."""
    table = game.state.table
    if table.points[team_of(seat) - 1] >= least:
        return True
    return False if game.result or most_within_reach(table, seat) < least else None


def _win_hand(start: _Game, game: _Game, seat: int) -> bool | None:
    """The seat's team makes its own bid or single, or defeats the opponents'."""
    if not (result := game.state.table.result):
        return None
    ours = declares(game.state.table, seat)
    return result.outcome is (Outcome.MADE if ours else Outcome.FAILED)


GOALS: dict[str, Callable[..., bool | None]] = {
    "win-auction": _win_auction,
    "win-trick": _win_trick,
    "win-trick N": _win_trick,
    "take N": _take,
    "win-hand": _win_hand,
}
