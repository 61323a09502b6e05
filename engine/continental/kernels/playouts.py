"""Playouts of a round. Each seat plays by the trained `policy`, or as a `likeness` of `club`."""

from engine.continental.kernels import flow, likeness, policy
from engine.continental.kernels.position import (
    DICE,
    HAND,
    HANDS,
    MELD,
    MELD_COUNT,
    MELDS,
    MOVER,
    OVER,
    PLAY,
    PLAYERS,
    STAGE,
    STOCK,
    STOCK_SIZE,
    Position,
    give,
)
from engine.wasm.network import Network, best

FREE = -1
"""In place of an answer to the discard on offer: the seat decides."""


def choice(p: Position, net: Network) -> int:
    """The policy's discard or answer."""
    return best(net) if policy.list_moves(p, net) else policy.sure_move(p)


def step(p: Position, net: Network, trained: int, answer: int) -> None:
    """One move of the game. `trained` has a bit for each seat that plays by the policy."""
    if p[STAGE] != PLAY or not flow.put_down(p):
        if answer == FREE:
            answer = choice(p, net) if trained >> p[MOVER] & 1 else likeness.choice(p)
        flow.make(p, answer)


def deal_out(
    start: Position, deals: list[int], first: int, end: int, hidden: list[int], p: Position
) -> None:
    """A deal lists the cards that each seat has `hidden`, and then the stock, bottom first."""
    for cell in range(MELDS + MELD * start[MELD_COUNT]):
        p[cell] = start[cell]
    for other in range(p[PLAYERS]):
        for _ in range(hidden[other]):
            give(p, HANDS + HAND * other, deals[first])
            first += 1
    p[STOCK_SIZE] = end - first
    for place in range(p[STOCK_SIZE]):
        p[STOCK + place] = deals[first + place]


def play_out(
    start: Position,
    answer: int,
    deals: list[int],
    hidden: list[int],
    seat: int,
    net: Network,
    trained: int,
    p: Position,
    own: list[int],
    leads: list[float],
) -> int:
    """For each deal the seat's score, and the others' mean less that. Counts the moves made."""
    moves, length = 0, len(deals) // len(own)
    for row in range(len(own)):
        deal_out(start, deals, row * length, (row + 1) * length, hidden, p)
        p[DICE], given = row, answer
        while p[STAGE] != OVER:
            step(p, net, trained, given)
            given = FREE
            moves += 1
        own[row], leads[row] = flow.score(p, seat), flow.lead(p, seat)
    return moves
