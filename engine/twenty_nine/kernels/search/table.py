"""The table of bounds, for positions at the start of a trick."""

from engine.twenty_nine.kernels.masks import ALL
from engine.twenty_nine.kernels.search.memory import (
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
from engine.twenty_nine.kernels.search.tricks import worth_at
from engine.wasm.bits import ones

BIAS = 128


def key_of(m: Memory, left: int, seat: int, flags: int) -> int:
    key = flags << 2 | seat
    for suit in range(4):
        key = key << 8 | m[SHAPES + 256 * suit + (left >> 8 * suit & SUIT)]
    return key


def index(m: Memory) -> None:
    """Note each card's owner, and give one name to remainders of a suit that play alike."""
    for seat in range(4):
        for card in range(32):
            if m[HANDS + seat] >> card & 1:
                m[OWNERS + card] = seat
    special = m[SEVENTH] | m[PAIR]
    for suit in range(4):
        shapes = SHAPES + 256 * suit
        for cards in range(256):
            m[shapes + cards] = cards
            # A card may stand in for a missing one below it that has the same owner and worth.
            for high in range(1, 8):
                low, base = high - 1, 8 * suit
                while cards >> high & 1 and low >= 0 and not cards >> low & 1:
                    moved = 1 << high | 1 << low
                    if (
                        worth_at(low) == worth_at(high)
                        and m[OWNERS + base + low] == m[OWNERS + base + high]
                        and not special >> base & moved
                    ):
                        m[shapes + cards] = m[shapes + (cards ^ moved)]
                    low -= 1


def _bucket(m: Memory, key: int) -> int:
    return int(TABLE + 2 * (key * 0x2545F4914F6CDD1D >> 40 & (m[BUCKETS] - 1)))


def recalled(m: Memory, key: int) -> int:
    """A position's entry in the table (key, lower bound, upper bound, best lead), or 0."""
    slot = _bucket(m, key)
    entry = m[slot + (m[slot] >> 24 != key)]
    return entry if entry >> 24 == key else 0


def remember(m: Memory, key: int, low: int, high: int, lead: int) -> None:
    """Of a bucket's two slots, the first keeps the position with more cards."""
    slot = _bucket(m, key)
    if m[slot] >> 24 != key:
        if ones(m[slot] >> 24 & ALL) > ones(key & ALL):
            slot += 1
        else:
            m[slot + 1] = m[slot]
    m[slot] = key << 24 | (low + BIAS) << 16 | (high + BIAS) << 8 | lead & 0xFF
