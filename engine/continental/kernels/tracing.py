"""A move's playouts, with what happened in each noted so that they can be explained."""

from engine.continental.kernels import flow
from engine.continental.kernels.playouts import FREE, deal_out, step
from engine.continental.kernels.position import (
    DICE,
    GET,
    HAND,
    HANDS,
    JOKERS,
    LAID,
    MOVER,
    OVER,
    PILE_SIZE,
    PLAY,
    PLAYERS,
    RESHUFFLES,
    SIZE,
    STAGE,
    TURN,
    Position,
)
from engine.wasm.network import Network

OWN, OTHERS, CLOSER, TAKER, TURNS, DOWN_AFTER, LEFT, JOKERS_LEFT, RESHUFFLED, ROW = range(10)
NEVER = -1


def trace(
    start: Position,
    answer: int,
    deals: list[int],
    hidden: list[int],
    seat: int,
    net: Network,
    p: Position,
    found: list[int],
) -> None:
    """A row for each deal: the seat's score and the sum of the others'; who closed; who picked up
    the discard on offer; how many more turns it had, and after how many it was down; the cards
    that it was left with; and whether the pile was reshuffled."""
    count = len(found) // ROW
    length, hand = len(deals) // count, HANDS + HAND * seat
    for number in range(count):
        deal_out(start, deals, number * length, (number + 1) * length, hidden, p)
        p[DICE], given, row, is_on_offer = number, answer, number * ROW, True
        found[row + CLOSER] = found[row + TAKER] = NEVER
        found[row + DOWN_AFTER] = 0 if p[LAID] >> seat & 1 else NEVER
        while p[STAGE] != OVER:
            mover, stage, size = p[MOVER], p[STAGE], p[PILE_SIZE]
            found[row + TURNS] += mover == seat and stage == GET and given == FREE
            step(p, net, 1 << seat, given)
            given, is_on_offer = FREE, is_on_offer and stage != PLAY
            if is_on_offer and p[PILE_SIZE] == size - 1:
                found[row + TAKER] = mover
            if found[row + DOWN_AFTER] == NEVER and p[LAID] >> seat & 1:
                found[row + DOWN_AFTER] = found[row + TURNS]
        for other in range(p[PLAYERS]):
            found[row + (OWN if other == seat else OTHERS)] += flow.score(p, other)
        if not p[HANDS + HAND * p[TURN] + SIZE]:
            found[row + CLOSER] = p[TURN]
        found[row + LEFT], found[row + JOKERS_LEFT] = p[hand], p[hand + JOKERS]
        found[row + RESHUFFLED] = p[RESHUFFLES] != start[RESHUFFLES]
