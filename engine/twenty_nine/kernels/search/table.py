"""The table of bounds, for positions at the start of a trick.

Positions are of one class when the owners of each suit's cards come in the same order. Any plan
for one can be followed in another, and gains or loses at most the points by which their cards
differ. So a bound for one position is a bound for its whole class.
"""

from engine.twenty_nine.kernels.masks import ALL
from engine.twenty_nine.kernels.search.memory import (
    BUCKET,
    BUCKETS,
    HANDS,
    OWNERS,
    PAIR,
    SEVENTH,
    SHAPES,
    SUIT,
    TABLE,
    Memory,
)
from engine.wasm.bits import highest_place, lowest_place, ones

_BIAS = 128


def index(m: Memory) -> None:
    """Note each card's owner, and the shape of each remainder of a suit: the lowest cards with
    owners in that order, and above those a tally of the cards worth 1, 2 and 3 or more."""
    for seat in range(4):
        for card in range(32):
            if m[HANDS + seat] >> card & 1:
                m[OWNERS + card] = seat
    special = m[SEVENTH] | m[PAIR]
    for suit in range(4):
        shapes = SHAPES + 256 * suit
        for top in range(8):
            card = 8 * suit + top
            is_special = special >> card & 1
            alike = 0 if is_special else (m[HANDS + m[OWNERS + card]] & ~special) >> 8 * suit
            for cards in range(1 << top, 2 << top):
                rest = m[shapes + cards - (1 << top)] & SUIT
                lowest = lowest_place((alike | 1 << top) & -(1 << highest_place(2 * rest + 1)))
                tally = _tally(cards >> 4) | _tally(cards >> 6) << 4 | cards >> 7 << 6
                m[shapes + cards] = tally << 32 | rest | 1 << lowest


def _tally(cards: int) -> int:
    return (1 << ones(cards)) - 1


def shape_of(m: Memory, left: int) -> int:
    shape = 0
    for suit in range(4):
        shape |= m[SHAPES + 256 * suit + (left >> 8 * suit & SUIT)] << 8 * suit
    return shape


def class_of(shape: int, seat: int, flags: int) -> int:
    return (shape & ALL) << 5 | flags << 2 | seat


def _bucket(m: Memory, kind: int) -> int:
    return TABLE + BUCKET * (kind * 0x2545F4914F6CDD1D >> 40 & (m[BUCKETS] - 1))


def recalled(m: Memory, kind: int, tally: int, low: int, high: int) -> tuple[int, int, int]:
    """The bounds, narrowed by all that is known of the class, and its best lead or -1."""
    first, favourite = _bucket(m, kind), -1
    for slot in range(first, first + BUCKET, 2):
        if m[slot] == kind:
            entry = m[slot + 1]
            other = entry >> 24
            low = max(low, (entry >> 16 & 0xFF) - _BIAS - ones(other & ~tally))
            high = min(high, (entry >> 8 & 0xFF) - _BIAS + ones(tally & ~other))
            if other == tally or favourite < 0:
                favourite = entry & 0xFF
    return low, high, favourite


def remember(m: Memory, kind: int, tally: int, low: int, high: int, lead: int) -> None:
    """In place of the same position, or else of the one with fewest cards."""
    first = _bucket(m, kind)
    chosen = first
    for slot in range(first, first + BUCKET, 2):
        if m[slot] == kind and m[slot + 1] >> 24 == tally:
            chosen = slot
            break
        if ones(m[slot] >> 5) < ones(m[chosen] >> 5):
            chosen = slot
    m[chosen] = kind
    m[chosen + 1] = tally << 24 | (low + _BIAS) << 16 | (high + _BIAS) << 8 | lead & 0xFF
