"""One array holds the deal and all working space, which keeps the recursive call cheap."""

from typing import TypeAlias

Memory: TypeAlias = list[int]
# Flags of a position: the trump is shown, a pair may yet count, the mover must trump.
SHOWN = 1
PAIR_WAITS = 2
JUST_ASKED = 4
ASK = 32
"""In place of a card."""
SUIT = 0xFF
NEVER = 100
"""Beyond any score."""

HANDS, SEVENTH, PAIR, PAIR_GAIN, LAST_POINT, UNSHOWN, BUCKETS = 0, 4, 5, 6, 7, 8, 9
TRUMP_SUIT, REVERSE, NODES = 10, 11, 12
OWNERS = 16
RANKED = OWNERS + 32
MERITS = RANKED + 256
MOVES = MERITS + 1280  # A list of up to nine for each depth, before and after asking.
SHAPES = MOVES + 2 * 33 * 9
TABLE = SHAPES + 4 * 256
BUCKET = 8
"""Four entries of two cells."""


def cells_for(cards: int) -> int:
    """How many to search with, when so many cards are left."""
    return TABLE + (BUCKET << min(13, max(0, 2 * ((cards + 3) // 4) - 3)))
