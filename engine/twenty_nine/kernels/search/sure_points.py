"""Points that can be counted without searching."""

from engine.twenty_nine.kernels.masks import worth
from engine.twenty_nine.kernels.search.memory import (
    HANDS,
    LAST_POINT,
    PAIR_GAIN,
    PAIR_WAITS,
    SHOWN,
    SUIT,
    TRUMP_SUIT,
    UNSHOWN,
    Memory,
)
from engine.twenty_nine.kernels.search.tricks import hand_of, ranked
from engine.wasm.bits import highest_place


def _top_run(cards: int, own: int) -> int:
    """Those cards of one suit that are `own`, and higher than any that is not."""
    others = cards & ~own
    return cards & -(2 << highest_place(others)) if others else cards


def cashed(m: Memory, seat: int, left: int) -> int:
    """The cards that the leader is sure to capture by playing top cards, trumps first."""
    mine, partners = hand_of(m, seat, left), hand_of(m, seat + 2, left)
    second, fourth = hand_of(m, seat + 1, left), hand_of(m, seat + 3, left)
    taken, trumps = 0, m[TRUMP_SUIT]
    for step in range(4):
        suit = SUIT << 8 * step
        tops = _top_run(left & suit, mine)
        while tops:
            one, other, gift = second & suit, fourth & suit, partners & suit
            if (not one and second & trumps) or (not other and fourth & trumps):
                break
            if gift:
                gift = 1 << highest_place(gift)
            elif partners & trumps:
                spare = partners & ~trumps
                if not spare:
                    return taken
                gift = spare & -spare
            trick = 1 << highest_place(tops) | gift | one & -one | other & -other
            taken |= trick
            tops, partners = tops & ~trick, partners & ~trick
            second, fourth = second & ~trick, fourth & ~trick
    return taken


def limits(m: Memory, left: int, flags: int, won: int, lost: int) -> tuple[int, int]:
    """The least and the most still to come, given cards that are sure to be won or lost."""
    trumps = ranked(m, left & m[TRUMP_SUIT]) if flags & SHOWN else 0
    ours = ranked(m, (m[HANDS] | m[HANDS + 2]) & SUIT)
    won |= ranked(m, _top_run(trumps, ours))
    lost |= ranked(m, _top_run(trumps, ~ours))
    pair = m[PAIR_GAIN] if flags & PAIR_WAITS else 0
    low = worth(won) + min(pair, 0) + (0 if flags & SHOWN else m[UNSHOWN])
    return low, worth(left & ~lost) + max(pair, 0) + m[LAST_POINT]
