"""The moves of a round. Nothing here judges one, and a test holds every step to the engine."""

from engine.continental.kernels.melding import lay, shed
from engine.continental.kernels.plans import plan
from engine.continental.kernels.position import (
    BONUS,
    DICE,
    GET,
    HAND,
    HANDS,
    HEAP,
    HOLDS,
    HOLDS_BACK,
    JUST_LAID,
    LAID,
    MOVER,
    NO_CARD,
    OFFER,
    OVER,
    PENALISED,
    PILE,
    PILE_SIZE,
    PLAN,
    PLAY,
    PLAYERS,
    RESHUFFLES,
    RUNS,
    SETS,
    SIZE,
    STAGE,
    STOCK,
    STOCK_SIZE,
    TAKES,
    THREW,
    TURN,
    TURNS,
    WILD,
    Position,
    drop,
    empty,
    give,
    points_in,
)
from engine.continental.state import MOST_RESHUFFLES

NO, YES = 0, 1
"""The answers to the discard on offer."""


def _from_stock(p: Position, seat: int) -> bool:
    if not p[STOCK_SIZE]:
        size = p[PILE_SIZE] - 1
        if p[RESHUFFLES] == MOST_RESHUFFLES or size < 1:
            p[STAGE] = OVER
            return False
        for place in range(size):
            p[DICE] = (p[DICE] * 1103515245 + 12345) & 0x7FFFFFFF
            other = (p[DICE] >> 8) % (place + 1)
            p[STOCK + place] = p[STOCK + other]
            p[STOCK + other] = p[PILE + place]
        p[PILE] = p[PILE + size]
        p[STOCK_SIZE], p[PILE_SIZE] = size, 1
        p[RESHUFFLES] += 1
        empty(p, HEAP)
        give(p, HEAP, p[PILE])
    p[STOCK_SIZE] -= 1
    give(p, HANDS + HAND * seat, p[STOCK + p[STOCK_SIZE]])
    return True


def _answer(p: Position, yes: bool) -> None:
    seat = p[MOVER]
    if yes:
        p[PILE_SIZE] -= 1
        card = p[PILE + p[PILE_SIZE]]
        drop(p, HEAP, card)
        give(p, HANDS + HAND * seat, card)
        if not p[LAID] >> seat & 1:
            give(p, HOLDS + HAND * seat, card)
        if p[STAGE] == GET:
            p[STAGE] = PLAY
            p[TAKES] += 1
            return
        if not _from_stock(p, seat):
            return
        p[PENALISED] |= 1 << seat
    p[TAKES] = 0
    p[MOVER] = p[TURN] if yes else (seat + 1) % p[PLAYERS]
    if p[MOVER] != p[TURN]:
        p[STAGE] = OFFER
    elif _from_stock(p, p[TURN]):
        p[STAGE] = PLAY


def put_down(p: Position) -> bool:
    """Lay the contract or shed something, if the mover can."""
    seat = p[MOVER]
    hand, held_back = HANDS + HAND * seat, p[HOLDS_BACK] & p[PENALISED] >> seat
    if p[LAID] >> seat & 1:
        return not held_back and p[hand + SIZE] > 1 and shed(p, hand)
    if plan(p, hand, NO_CARD) > 0 or p[hand + SIZE] - 3 * p[SETS] - 4 * p[RUNS] <= held_back:
        return False
    for meld in range(PLAN, PLAN + p[SETS] + p[RUNS]):
        lay(p, hand, p[meld])
    p[LAID] |= 1 << seat
    p[JUST_LAID] = 1
    empty(p, HOLDS + HAND * seat)
    return True


def _discard(p: Position, card: int) -> None:
    seat = p[MOVER]
    drop(p, HANDS + HAND * seat, card)
    if not p[HANDS + HAND * seat + SIZE]:
        p[STAGE] = OVER
        return
    drop(p, HOLDS + HAND * seat, card)
    give(p, HEAP, card)
    p[THREW + seat] |= 0 if card == WILD else 1 << card
    p[PILE + p[PILE_SIZE]] = card
    p[PILE_SIZE] += 1
    p[PENALISED] &= ~(1 << seat)
    p[JUST_LAID], p[STAGE] = 0, GET
    p[TURN] = p[MOVER] = (seat + 1) % p[PLAYERS]
    p[TURNS] += 1


def make(p: Position, move: int) -> None:
    """Discard a card, or answer to the one on offer."""
    if p[STAGE] == PLAY:
        _discard(p, move)
    else:
        _answer(p, move == YES)


def score(p: Position, seat: int) -> int:
    hand = HANDS + HAND * seat
    return points_in(p, hand) if p[hand + SIZE] else p[BONUS] * p[JUST_LAID]


def lead(p: Position, seat: int) -> float:
    """The others' mean score less the seat's."""
    own, total = score(p, seat), 0
    for other in range(p[PLAYERS]):
        total += score(p, other)
    return (total - own) / (p[PLAYERS] - 1) - own
