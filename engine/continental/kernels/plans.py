"""Finding melds in a hand, greedily."""

from engine.continental.kernels.position import (
    ANY,
    HALF,
    HAND,
    JOKER_LIMIT,
    JOKERS,
    MORE_MELDS,
    PLAN,
    RANK,
    RUNS,
    SETS,
    SIZE,
    SPARE,
    SUIT,
    Position,
    down,
    give,
    remove,
    up,
)
from engine.wasm.bits import ones

_NEVER = 1000


def _best_run(a: int) -> int:
    """The four cards in a row of which most are held."""
    b = down(a)
    c = down(b)
    d = down(c)
    starts = a & b & c & d
    if starts & ~up(a):
        starts &= ~up(a)
    if not starts:
        starts = a & (b & c | b & d | c & d)
    if not starts:
        starts = a & b
    if not starts:
        starts = a & (c | d)
    if not starts:
        starts = a
    span = starts & -starts
    span |= up(span)
    return span | up(up(span))


def _best_set(p: Position, hand: int) -> int:
    """The rank of which most are held, up to three."""
    one = two = three = 0
    for copy in range(hand, hand + 3):
        for suit in range(0, 64, 16):
            ranks = p[copy] >> suit & SUIT
            three |= two & ranks
            two |= one & ranks
            one |= ranks
    ranks = three if three else two if two else one
    return RANK * (ranks & -ranks)


def is_set(span: int) -> bool:
    return span & 0xFFFF != 0 and span >> 48 != 0


def fill(p: Position, hand: int, span: int) -> int:
    """Takes a shortest meld's natural cards from the hand, and tells how many it lacks."""
    if not is_set(span):
        held = p[hand] & span
        remove(p, hand, held)
        return 4 - ones(held)
    gaps = 3
    while gaps and p[hand] & span:
        held = p[hand] & span
        remove(p, hand, held & -held)
        gaps -= 1
    return gaps


def most_gaps(p: Position, span: int) -> int:
    """That jokers may fill in a shortest meld."""
    if p[JOKER_LIMIT] == ANY:
        return 4
    return 2 if p[JOKER_LIMIT] == HALF and not is_set(span) else 1


def _copy_to_spare(p: Position, hand: int, extra: int) -> None:
    for cell in range(HAND):
        p[SPARE + cell] = p[hand + cell]
    if extra >= 0:
        give(p, SPARE, extra)


def _plan_in_order(p: Position, hand: int, extra: int, sets_first: bool) -> int:
    _copy_to_spare(p, hand, extra)
    short, past_the_limit = -p[SPARE + JOKERS], 0
    for meld in range(p[SETS] + p[RUNS]):
        is_set = meld < p[SETS] if sets_first else meld >= p[RUNS]
        span = _best_set(p, SPARE) if is_set else _best_run(p[SPARE])
        p[PLAN + meld] = span
        gaps = fill(p, SPARE, span) if span else 0
        short += gaps if span else 20
        past_the_limit += max(0, gaps - most_gaps(p, span))
    return max(short, past_the_limit) if past_the_limit else short


def plan(p: Position, hand: int, extra: int) -> int:
    """How short of the contract the hand is, with a card more unless `extra` is negative.
    Leaves the melds in `PLAN`, and the other cards in `SPARE`."""
    other = _plan_in_order(p, hand, extra, p[SETS] > 0) if p[SETS] and p[RUNS] else _NEVER
    short = _plan_in_order(p, hand, extra, p[RUNS] == 0)
    return _plan_in_order(p, hand, extra, p[SETS] > 0) if other < short else short


def further(p: Position, hand: int, extra: int) -> int:
    """The span of a further meld that leaves a card to discard, or 0."""
    for size in range(4, 2, -1):
        if p[MORE_MELDS] and p[hand + SIZE] + (extra >= 0) > size:
            _copy_to_spare(p, hand, extra)
            span = _best_run(p[SPARE]) if size == 4 else _best_set(p, SPARE)
            if span and fill(p, SPARE, span) <= min(p[SPARE + JOKERS], most_gaps(p, span)):
                return span
    return 0
