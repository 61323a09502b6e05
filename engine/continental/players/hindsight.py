"""A round with every hand open: what moves came to, and how the prospects went."""

from collections.abc import Iterable
from math import ceil

import numpy as np

from engine.advice import Prospects
from engine.continental.kernels.encoding import codes, encoded
from engine.continental.pack import pack
from engine.continental.players.strong import Start, start_of
from engine.continental.state import State
from engine.continental.view import view_of
from engine.facts import fact
from engine.moves import Move

_PLAYOUTS_A_ROUND = 24_000
_MOST_PLAYOUTS = 400
_GRID = 25


def hindsight(state: State, moves: Iterable[Move]) -> dict[Move, float]:
    seat, hidden = state.table.to_move, np.zeros(state.table.players, dtype=np.int64)
    view, deal = view_of(state, seat), codes(reversed(state.stock))[None, :]
    return {m: float(start_of(view, state, m).leads(deal, hidden, seat)[0][0]) for m in moves}


def prospects(states: list[State], seat: int) -> Prospects:
    """The hands are the true ones and the stock is shuffled, so a lucky draw shows as a jump."""
    # Leaving a discard moves no card, so it keeps the value of the position before it.
    firsts = {state.hands: state for state in reversed(states) if not state.table.result}
    count = min(_MOST_PLAYOUTS, ceil(_PLAYOUTS_A_ROUND / max(len(firsts), 1)))
    # One set of shuffles for the whole round keeps the curve from trembling.
    keys = np.random.default_rng(0).random((count, len(pack(states[0].table.options))))
    orders, hidden = keys.argsort(), np.zeros(states[0].table.players, dtype=np.int64)

    def expected(state: State) -> float:
        size = len(state.stock)
        deals = codes(reversed(state.stock))[orders[orders < size].reshape(count, size)]
        return float(Start(encoded(state)).leads(deals, hidden, seat)[0].mean())

    leads = {hands: expected(state) for hands, state in firsts.items()}
    values = tuple(
        _lead(state.table.result.scores, seat) if state.table.result else leads[state.hands]
        for state in states
    )
    reach = _GRID * max(2, ceil(max(map(abs, values)) / _GRID))
    return Prospects(fact("advice-c-prospects"), values, -reach, reach, 0, fact("advice-c-level"))


def _lead(scores: tuple[int, ...], seat: int) -> float:
    mine = scores[seat - 1]
    return (sum(scores) - mine) / (len(scores) - 1) - mine
