"""Points that can be counted without searching."""

from engine.twenty_nine.kernels.masks import ACES_AND_TENS, JACKS, NINES, worth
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


def _cash(m: Memory, seat: int, left: int, taken: int, suit: int) -> int:
    """Adds the cards that the seat's top cards of one suit capture, while nobody can ruff."""
    given = taken & hand_of(m, seat + 2, left)
    trumps, tops = m[TRUMP_SUIT], _top_run(left & ~given & suit, hand_of(m, seat, left)) & ~taken
    while tops:
        rest = left & ~taken
        second, fourth = hand_of(m, seat + 1, rest), hand_of(m, seat + 3, rest)
        one, other, partners = second & suit, fourth & suit, hand_of(m, seat + 2, rest)
        if (not one and second & trumps) or (not other and fourth & trumps):
            break
        gift = partners & suit or _dearest(partners & ~trumps)
        if not gift:
            break
        top = 1 << highest_place(tops)
        taken |= top | 1 << highest_place(gift) | one & -one | other & -other
        tops ^= top
    return taken


def _dearest(cards: int) -> int:
    return cards & JACKS or cards & NINES or cards & ACES_AND_TENS or cards


def cashed(m: Memory, seat: int, left: int) -> int:
    """The cards that the leader's team is sure to capture by playing top cards, trumps first:
    the leader's own, and then the partner's if the leader has a card to reach them with."""
    taken = 0
    for step in range(4):
        taken = _cash(m, seat, left, taken, SUIT << 8 * step)
    for step in range(4):
        entry = hand_of(m, seat, left & ~taken) & SUIT << 8 * step
        more = _cash(m, seat + 2, left, taken, SUIT << 8 * step) if entry else taken
        if more != taken:
            for other in range(4):
                more = _cash(m, seat + 2, left, more, SUIT << 8 * other)
            return more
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
