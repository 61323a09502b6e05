"""A round with every hand open: what moves came to, and how the prospects went."""

from collections.abc import Iterable
from math import ceil
from statistics import fmean

from engine.advice import Prospects
from engine.continental.kernels.encoding import codes, encoded
from engine.continental.kernels.sampling import Deals, Stocks
from engine.continental.players.strong import Start, lead, start_of
from engine.continental.state import State
from engine.continental.view import view_of
from engine.facts import fact
from engine.moves import Move
from engine.wasm.calls import whole

_PLAYOUTS_A_ROUND = 24_000
_MOST_PLAYOUTS = 400
_GRID = 25


def hindsight(state: State, moves: Iterable[Move]) -> dict[Move, float]:
    seat = state.table.to_move
    view = view_of(state, seat)
    deal = Deals(codes(reversed(state.stock)), 1, whole(len(state.hands)))
    return {move: start_of(view, state, move).played(deal, seat).leads[0] for move in moves}


def prospects(states: list[State], seat: int) -> Prospects:
    """The hands are the true ones and the stock is shuffled, so a lucky draw shows as a jump."""
    # Leaving a discard moves no card, so it keeps the value of the position before it.
    firsts = {state.hands: state for state in reversed(states) if not state.table.result}
    count = min(_MOST_PLAYOUTS, ceil(_PLAYOUTS_A_ROUND / max(len(firsts), 1)))
    # One set of shuffles for the whole round keeps the curve from trembling.
    stocks = Stocks(states[0].table, count)
    leads = {
        hands: fmean(Start(encoded(state)).played(stocks.of(state), seat, as_club=True).leads)
        for hands, state in firsts.items()
    }
    values = tuple(
        lead(state.table.result.scores, seat) if state.table.result else leads[state.hands]
        for state in states
    )
    reach = _GRID * max(2, ceil(max(map(abs, values)) / _GRID))
    return Prospects(fact("advice-c-prospects"), values, -reach, reach, 0, fact("advice-c-level"))
