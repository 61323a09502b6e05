"""A move's playouts, written down trick by trick so that they can be explained."""

from engine.twenty_nine.kernels import policy
from engine.twenty_nine.kernels.bitboard import (
    ASK,
    NOBODY,
    Model,
    held_single_pips,
    pips,
    play,
    team_points,
)
from engine.twenty_nine.kernels.masks import suit_of
from engine.twenty_nine.kernels.playouts import PLAY, make
from engine.wasm.network import Network

PIPS, DECLARER, POINTS, TRUMP, TRICKS = range(5)
LED, TAKER, TRICK = 4, 5, 6
"""A trick is the card of each seat, the suit led and the seat that took it."""
ROW = TRICKS + 8 * TRICK


def trace(
    deals: list[Model], kind: int, number: int, net: Network, spare: list[Model], found: list[int]
) -> None:
    """A row for each deal: the declarer's pips, the declarer, the points of the mover's team, the
    trump, and the tricks from the one in progress on. A hand that does not count has no pips."""
    for place in range(len(deals)):
        spare[0] = deals[place]
        t, row, mover = spare[0], place * ROW, deals[place].seat
        if kind != PLAY and not make(t, kind, number):
            continue
        found[row + DECLARER] = t.bidder if t.single == NOBODY else t.single
        if t.single != NOBODY and not t.single_played:
            found[row + PIPS] = held_single_pips(t)
            continue
        card, at = number if kind == PLAY else policy.card(t, net), row + TRICKS
        while t.left:
            for seat in range(4):
                found[at + seat] = card if seat == t.seat else t.on_trick[seat]
            found[at + LED] = t.led or suit_of(card)
            play(t, card)
            if card != ASK and not t.trick:
                found[at + TAKER], at = t.winner, at + TRICK
            card = policy.card(t, net) if t.left else 0
        found[row + PIPS], found[row + TRUMP] = pips(t), t.trump
        found[row + POINTS] = team_points(t, mover)
