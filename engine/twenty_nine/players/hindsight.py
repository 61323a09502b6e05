"""How a hand stood at each position of its history, with all the cards open."""

from engine.advice import Prospects
from engine.facts import fact
from engine.game import Game
from engine.twenty_nine import solver
from engine.twenty_nine.goals import declares
from engine.twenty_nine.kernels.bitboard import needed
from engine.twenty_nine.kernels.encoding import as_dealt
from engine.twenty_nine.pairs import all_points
from engine.twenty_nine.state import Outcome, Stage, Table
from engine.twenty_nine.teams import side, team_of


def prospects(game: Game, seat: int) -> Prospects:
    table: Table = game.state.table
    if table.single:
        return _of_a_single(game, seat)
    total, team = all_points(table), side(seat)
    values = tuple(_points(position, seat) for position in game.history())
    title = fact("advice-t-prospects", team=team)
    if table.stage in (Stage.AUCTION, Stage.TRUMP) or not table.bids:
        return Prospects(title, values, 0, total, total // 2, fact("advice-t-mark-half"))
    deal = as_dealt(game.state)
    target = needed(deal, deal.pair)
    if declares(table, seat):
        return Prospects(title, values, 0, total, target, fact("advice-t-mark-make", points=target))
    mark = total - target + 1
    return Prospects(title, values, 0, total, mark, fact("advice-t-mark-beat", points=mark))


def _points(game: Game, seat: int) -> float | None:
    table: Table = game.state.table
    if table.stage is not Stage.PLAY:
        return table.points[team_of(seat) - 1] if table.tricks else None
    best = max(solver.values(game).values())
    return best if team_of(table.to_move) == team_of(seat) else all_points(table) - best


def _of_a_single(game: Game, seat: int) -> Prospects:
    calling = declares(game.state.table, seat)

    def winning(position: Game) -> float | None:
        table: Table = position.state.table
        if not table.single:
            return None
        made = table.result.outcome is Outcome.MADE if table.result else solver.can_force(position)
        return float(made == calling)

    values = tuple(map(winning, game.history()))
    title = fact("advice-t-prospects-single", team=side(seat))
    mark = fact("advice-t-mark-single-made" if calling else "advice-t-mark-single-beaten")
    return Prospects(title, values, 0, 1, 1, mark)
