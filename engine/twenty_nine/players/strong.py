"""Judgement by simulation: moves tried on sampled deals, or on the real one."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from engine.advice import Simulation, dice_for
from engine.moves import Move
from engine.twenty_nine.kernels import compiled, playouts
from engine.twenty_nine.kernels.bitboard import NOBODY
from engine.twenty_nine.kernels.encoding import as_dealt, before_play, evidence, mask, trump_number
from engine.twenty_nine.moves import Bid, Double, Redouble, SetCall, Single, Trump
from engine.twenty_nine.players.standing import worths
from engine.twenty_nine.scoring import DOUBLED, REDOUBLED, SET_CALLED, stake
from engine.twenty_nine.state import Stage, State, Table
from engine.twenty_nine.teams import team_of
from engine.twenty_nine.view import View
from engine.weighing import Weighing

SLIGHT = 0.05
"""A loss of fewer pips is as good as none."""
_DEALS_IN_PLAY = 400
_DEALS_FOR_A_CALL = 1200
_CALLS_IN_FULL = 3
"""More than so many, as in a choice of trump, share the same work."""
_FEWEST_DEALS = 20
_ENDING = 24
"""The cards left when the open-hands search takes over."""
_TRUST = 0.5
_CAUTION = 0.04
"""Pips that a bid or a raised stake must gain, because real opponents judge better than `club`."""
_BARS = 7

_KINDS = {
    Stage.AUCTION: playouts.SPEAK,
    Stage.TRUMP: playouts.TRUMP,
    Stage.DOUBLE: playouts.STAKE,
    Stage.REDOUBLE: playouts.STAKE,
    Stage.SET_CALL: playouts.STAKE,
    Stage.SINGLE: playouts.SINGLE,
    Stage.PLAY: playouts.PLAY,
}


def kind_of(table: Table) -> int:
    return _KINDS[table.stage]


def number_of(table: Table, move: Move) -> int:
    match move:
        case Bid(points=points):
            return points
        case Trump(suit=suit, reverse=reverse):
            return trump_number(suit, reverse)
        case Double():
            return DOUBLED
        case Redouble():
            return REDOUBLED
        case SetCall():
            return SET_CALLED
        case Single():
            return move.seat - 1
    declined = {playouts.STAKE: stake(table), playouts.SINGLE: NOBODY}
    return declined.get(_KINDS[table.stage], mask(move.cards))


def sampled(view: View, dice: Random, count: int, as_club: bool = False) -> compiled.Deals:
    seen = evidence(view, dice.getrandbits(48))
    return compiled.sample(seen, before_play(view.table), count, as_club)


def _worths(table: Table) -> list[float]:
    """To the seat that is to move."""
    team = team_of(table.to_move) - 1
    return worths(table.sixes[team], table.sixes[1 - team])


def sampled_for(view: View, dice: Random, effort: float) -> compiled.Deals:
    full = _DEALS_IN_PLAY if view.table.stage is Stage.PLAY else _DEALS_FOR_A_CALL
    return sampled(view, dice, max(round(effort * full), _FEWEST_DEALS))


def weigh(view: View, dice: Random, moves: Sequence[Move], effort: float) -> Weighing:
    return weigh_on(sampled_for(view, dice, effort), view.table, moves)


def weigh_on(deals: compiled.Deals, table: Table, moves: Sequence[Move]) -> Weighing:
    numbers = [number_of(table, move) for move in moves]
    trust = _TRUST if table.stage is Stage.PLAY else 0.0
    rows = compiled.try_moves(deals, _KINDS[table.stage], numbers, _ENDING, trust, _worths(table))
    outcomes = {}
    for move, row in zip(moves, rows, strict=True):
        caution = _CAUTION if isinstance(move, Bid | Double | Redouble | SetCall) else 0
        outcomes[move] = tuple(pips - caution for pips in row)
    return Weighing(outcomes)


def choice(view: View, dice: Random, moves: Sequence[Move]) -> tuple[Move, Weighing]:
    """The first move is the rule of thumb's. If the policy plays it too, it gives way only to a
    card that does better by a standard error, so that chance alone teaches no odd habit."""
    if view.table.stage is not Stage.PLAY:
        tried = weigh(view, dice, moves, min(1, _CALLS_IN_FULL / len(moves)))
        return tried.best, tried
    usual, tried = moves[0], weigh(view, dice, moves, 1)
    is_agreed = compiled.trained_card(sampled(view, dice, 1)) == mask(usual.cards)
    loss = tried.loss(usual)
    return usual if is_agreed and loss.size < loss.doubt / 2 else tried.best, tried


def play_out(view: View, dice: Random, count: int) -> Simulation:
    if result := view.table.result:
        team = team_of(view.seat) - 1
        lead = result.change[team] - result.change[1 - team]
        return Simulation((result.points[team],) * count, (lead,) * count, 0)
    deals = sampled(view, dice, count, as_club=True)
    ends = compiled.play_out(deals, _KINDS[view.table.stage], view.seat - 1)
    points, pips, moves = zip(*ends, strict=True)
    return Simulation(points, pips, sum(moves))


def chances(view: View) -> tuple[tuple[int, float], ...]:
    """Of making each of the next bids, should it win the auction.

    The dice come from the view alone, so that a position always has the same chart.
    """
    bids = [move.points for move in view.legal_moves() if isinstance(move, Bid)][:_BARS]
    found = compiled.try_bids(sampled(view, dice_for(view), 2 * _DEALS_FOR_A_CALL), bids)
    # A higher bid is left standing on other deals than a lower one, but is never easier.
    return tuple(zip(bids, accumulate(found, min), strict=True))


def hindsight(state: State, moves: Sequence[Move]) -> dict[Move, float]:
    table, deal = state.table, compiled.only(as_dealt(state))
    numbers = [number_of(table, move) for move in moves]
    rows = compiled.try_moves(
        deal, _KINDS[table.stage], numbers, playouts.OPEN_HANDS, 1.0, _worths(table)
    )
    return {move: row[0] for move, row in zip(moves, rows, strict=True)}
