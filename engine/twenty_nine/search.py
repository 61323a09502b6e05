"""The compiled open-hands search. Importing it compiles it, or loads it from Numba's cache.

A card is a bit, `8 * suit + strength`, and a set of cards is a mask. Seats run from 0, and every
score is that of seats 0 and 2. All compiled code is in this one file, because Numba's cache does
not notice a change to any other.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numba import njit
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numpy.typing import NDArray

Memory: TypeAlias = NDArray[np.int64]
F = TypeVar("F", bound=Callable[..., Any])

# Flags of a position.
SHOWN = 1
PAIR_WAITS = 2
JUST_ASKED = 4

# One array holds the deal and all working space, which keeps the recursive call cheap.
_HANDS, _TRUMPS, _SEVENTH, _PAIR, _PAIR_GAIN, _LAST_POINT, _UNSHOWN, _SLOTS = 0, *range(4, 11)
_NODES = 11
_OWNERS = 16
_KILLERS = _OWNERS + 32
_MOVES = _KILLERS + 64
_SHAPES = _MOVES + 66 * 9
_W = _SHAPES + 4 * 256
_TABLE = _W + 64
WEIGHTS = np.array([40,8,2,10,10,6,20,20,10,8,  60,8,1,14,8,1,6,6,4,4,  70,-20,-10,30,0,0,0,0,0,0,0,0], np.int64)

_ASK = 32
_NEVER = 100
_VOID = -64
_SUIT = 0xFF
# K Q 8 7 count the same, and so do A 10: the cards that count as much as the next one up.
_LIKE_NEXT = 0x17171717


def _compiled(signature: str) -> Callable[[F], F]:
    def compile_now(function: F) -> F:
        # Nothing here allocates, so reference counting is turned off.
        options: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy"}
        try:
            return cast(F, njit(signature, cache=True, **options)(function))
        except (RuntimeError, OSError):  # Neither the package nor the user's cache is writable.
            return cast(F, njit(signature, **options)(function))

    return compile_now


def _helper(function: F) -> F:
    """Compiled into its callers, and cached with them."""
    options: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "forceinline": True}
    return cast(F, njit(no_cfunc_wrapper=True, **options)(function))


@_helper
def _top(cards: int) -> int:
    return 63 - int(leading_zeros(cards))


@_helper
def _bottom(cards: int) -> int:
    return int(trailing_zeros(cards))


@_helper
def _count(cards: int) -> int:
    cards -= cards >> 1 & 0x55555555
    cards = (cards & 0x33333333) + (cards >> 2 & 0x33333333)
    return ((cards + (cards >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24 & 0xFF


@_helper
def _worth(card: int) -> int:
    return 0x32110000 >> 4 * (card & 7) & 3


@_helper
def _points(cards: int) -> int:
    ones = 0x01010101
    by_suit = (cards >> 4 & ones) + (cards >> 5 & ones) + (cards >> 7 & ones)
    return (by_suit + (cards >> 6 & ones) * 2 + (cards >> 6 & ones * 2)) * ones >> 24 & 0xFF


@_helper
def _suit_of(card: int) -> int:
    return _SUIT << (card & 24)


@_helper
def _hand(m: Memory, seat: int, left: int, flags: int) -> int:
    return int(m[_HANDS + (seat & 3)] & left & ~(0 if flags & SHOWN else m[_SEVENTH]))


@_helper
def _power(cards: int, led: int, trumps: int) -> int:
    """How strong the best of these cards is in a trick: 0 if it cannot win, over 8 for a trump."""
    if cards & trumps:
        return 9 + (_top(cards & trumps) & 7)
    return 1 + (_top(cards & led) & 7) if cards & led else 0


@_helper
def _threat(m: Memory, seat: int, left: int, flags: int, led: int) -> int:
    """The most power that a seat can bring to the trick."""
    follows = _hand(m, seat, left, flags) & led
    return _power(follows if follows else m[_HANDS + (seat & 3)] & left, led, m[_TRUMPS])


@_helper
def _lead_merit(m: Memory, card: int, seat: int, left: int, flags: int) -> int:
    led = _suit_of(card)
    mine = _power(1 << card, led, m[_TRUMPS])
    partners = _threat(m, seat + 2, left, flags, led)
    theirs = max(_threat(m, seat + 1, left, flags, led), _threat(m, seat + 3, left, flags, led))
    second, fourth = _hand(m, seat + 1, left, flags), _hand(m, seat + 3, left, flags)
    replies = _count(second & led if second & led else second) + _count(fourth & led if fourth & led else fourth)
    merit = -replies * m[_W+2]
    if led == m[_TRUMPS]:
        merit += m[_W+8] if flags & SHOWN else m[_W+24]
    if _count(m[_HANDS + seat] & left & led) == 1 and m[_HANDS + seat] & left & m[_TRUMPS] & ~led:
        merit += m[_W+25]
    if partners > max(mine, theirs):
        merit += m[_W+0] + _worth(card) * m[_W+5] - (card & 7) * m[_W+26]
        if partners > 8 and led != m[_TRUMPS]:
            merit += m[_W+3]
    elif mine > theirs:
        merit += m[_W+27] + 40 + _worth(card) * m[_W+1]
    else:
        merit -= _worth(card) * m[_W+9] + (card & 7) * m[_W+28]
        if theirs > 8 and led != m[_TRUMPS]:
            merit -= m[_W+4]
    return int(merit)


@_helper
def _follow_merit(m: Memory, card: int, left: int, led: int, trumps: int, ours: int, theirs: int, hand: int) -> int:
    power = _power(1 << card, led, trumps)
    suit = _suit_of(card)
    master = card == _top(left & suit)
    if ours > theirs:
        merit = m[_W+10] + _worth(card) * m[_W+11] - (card & 7) * m[_W+12] - master * m[_W+13]
    elif power > theirs:
        merit = m[_W+10] + m[_W+29] + _worth(card) * m[_W+19] - (card & 7) * m[_W+30] - master * m[_W+31]
    else:
        merit = -_worth(card) * m[_W+14] - (card & 7) * m[_W+15] - master * m[_W+16]
    if suit != led:
        merit -= (suit == m[_TRUMPS]) * m[_W+17] * 3 + _count(hand & suit) * (m[_W+18] - 4)
    return int(merit)


@_helper
def _sure_points(m: Memory, left: int) -> int:
    """The points in one team's run of top trumps, negative for seats 1 and 3."""
    trumps = left & m[_TRUMPS]
    if not trumps:
        return 0
    team = m[_OWNERS + _top(trumps)] & 1
    others = trumps & ~(m[_HANDS + team] | m[_HANDS + team + 2])
    points = _points(trumps & -(2 << _top(others)) if others else trumps)
    return -points if team else points


@_helper
def _cashed_points(m: Memory, seat: int, left: int, flags: int) -> int:
    """Points that the leader can take at once with top cards that nobody can trump."""
    return 0


@_helper
def _key(m: Memory, left: int, seat: int, flags: int) -> int:
    key = flags << 2 | seat
    for suit in range(4):
        key = key << 8 | m[_SHAPES + 256 * suit + (left >> 8 * suit & _SUIT)]
    return key


@_compiled("void(int64[::1])")
def _index(m: Memory) -> None:
    """Note each card's owner, and give one name to remainders of a suit that play alike."""
    for seat in range(4):
        for card in range(32):
            if m[_HANDS + seat] >> card & 1:
                m[_OWNERS + card] = seat
    special = m[_SEVENTH] | m[_PAIR]
    for suit in range(4):
        shapes = _SHAPES + 256 * suit
        for cards in range(256):
            m[shapes + cards] = cards
            # A card may stand in for a missing one below it that has the same owner and worth.
            for high in range(1, 8):
                low, base = high - 1, 8 * suit
                while cards >> high & 1 and low >= 0 and not cards >> low & 1:
                    moved = 1 << high | 1 << low
                    if (
                        _worth(low) == _worth(high)
                        and m[_OWNERS + base + low] == m[_OWNERS + base + high]
                        and not special >> base & moved
                    ):
                        m[shapes + cards] = m[shapes + (cards ^ moved)]
                    low -= 1


@_compiled("int64(int64[::1], int64, int64, int64, int64, int64, int64)")
def bound(m: Memory, left: int, trick: int, led: int, seat: int, flags: int, need: int) -> int:
    """A null-window search for the score still to come, that of the open trick included.

    An answer of `need` or more is a lower bound, and any other is an upper bound. `trick` may
    be complete. `led` is the mask of the suit led.
    """
    m[_NODES] += 1
    gain, remaining = 0, _count(left)
    trumps = m[_TRUMPS] if flags & SHOWN else 0
    if trick and remaining & 3 == 0:
        seat = m[_OWNERS + _top(trick & trumps if trick & trumps else trick & led)]
        if seat & 1 == 0:
            gain = _points(trick) + (0 if left else m[_LAST_POINT])
        if flags & PAIR_WAITS:
            if left & m[_PAIR] != m[_PAIR]:
                flags ^= PAIR_WAITS
            elif flags & SHOWN and (m[_OWNERS + _top(m[_PAIR])] ^ seat) & 1 == 0:
                flags ^= PAIR_WAITS
                gain += m[_PAIR_GAIN]
        if not left:
            return gain + (0 if flags & SHOWN else int(m[_UNSHOWN]))
        trick, need = 0, need - gain
    if remaining <= 4 and m[_SEVENTH]:
        flags |= SHOWN  # The seventh card turns up by itself in the last trick.
        trumps = m[_TRUMPS]

    hand = _hand(m, seat, left, flags)
    moves, maximising = hand, seat & 1 == 0
    slot = key = low = high = ours = theirs = 0
    favourite, may_ask, settled = -1, False, False
    if not trick:
        high = _points(left) + m[_LAST_POINT]
        if remaining == 4 and (flags & SHOWN or not left & m[_TRUMPS] and not m[_UNSHOWN]):
            last = _top(left & trumps if left & trumps else left & _suit_of(_top(hand)))
            return gain + (0 if m[_OWNERS + last] & 1 else high)
        if flags & SHOWN:
            sure = _sure_points(m, left)
            low, high = max(sure, 0), high + min(sure, 0)
        else:
            low = m[_UNSHOWN]
        if flags & PAIR_WAITS:
            low, high = low + min(m[_PAIR_GAIN], 0), high + max(m[_PAIR_GAIN], 0)
        if low >= need:
            return gain + low
        if high < need:
            return gain + high
        key = _key(m, left, seat, flags)
        slot = _TABLE + (key * 0x2545F4914F6CDD1D >> 40 & m[_SLOTS])
        entry = m[slot]
        if entry >> 24 == key:
            low, high = (entry >> 16 & 0xFF) - 128, (entry >> 8 & 0xFF) - 128
            if low >= need:
                return gain + low
            if high < need:
                return gain + high
            favourite = entry & 0xFF
    else:
        if hand & led:
            moves = hand & led
        elif flags & JUST_ASKED and hand & trumps:
            moves = hand & trumps
        else:
            may_ask = not flags & SHOWN
        team = m[_HANDS + (seat & 1)] | m[_HANDS + (seat & 1) + 2]
        ours, theirs = _power(trick & team, led, trumps), _power(trick & ~team, led, trumps)
        if led == m[_TRUMPS] and not trumps:
            ours, theirs = ours + 8 * (ours > 0), theirs + 8 * (theirs > 0)
        if remaining & 3 != 1:
            theirs = max(theirs, _threat(m, seat + 1, left, flags, led))
        if remaining & 3 == 3:
            ours = max(ours, _threat(m, seat + 2, left, flags, led))

    # Of touching cards that count the same, only the highest is tried.
    rivals = left
    if trick:
        rivals |= 1 << _top(trick & led)
        if trick & m[_TRUMPS]:
            rivals |= 1 << _top(trick & m[_TRUMPS])
    plain = moves & ~(m[_PAIR] if flags & PAIR_WAITS else 0)
    below = plain >> 1 & _LIKE_NEXT
    below |= (below & ~rivals) >> 1 & _LIKE_NEXT
    below |= (below & ~rivals) >> 1 & _LIKE_NEXT
    moves &= ~(below & plain)

    first = end = _MOVES + 9 * (2 * remaining + (flags & SHOWN))
    while moves:
        card = _bottom(moves)
        moves &= moves - 1
        if trick:
            merit = _follow_merit(m, card, left, led, m[_TRUMPS] if led == m[_TRUMPS] else trumps, ours, theirs, hand)
        else:
            merit = _lead_merit(m, card, seat, left, flags)
            merit += 1000 * (card == favourite) + m[_W+6] * (card == m[_KILLERS + remaining + seat])
        m[end] = merit << 6 | card
        end += 1
    if may_ask:
        ruff = _power(m[_HANDS + seat] & left, 0, m[_TRUMPS])
        merit = m[_W+20] if ruff > theirs and theirs >= ours else m[_W+21] if ruff else m[_W+22]
        if ruff and ours > theirs:
            merit = m[_W+23]
        m[end] = merit << 6 | _ASK
        end += 1

    best = -_NEVER if maximising else _NEVER
    while end > first:
        pick = first
        for other in range(first + 1, end):
            if m[other] > m[pick]:
                pick = other
        card = m[pick] & 63
        end -= 1
        m[pick] = m[end]
        if card == _ASK:
            score = bound(m, left, trick, led, seat, flags | SHOWN | JUST_ASKED, need)
        else:
            bit, suit = 1 << card, led if trick else _suit_of(card)
            score = bound(m, left ^ bit, trick | bit, suit, seat + 1 & 3, flags & ~JUST_ASKED, need)
        best = max(best, score) if maximising else min(best, score)
        if (score >= need) == maximising:
            favourite = card
            if not trick:
                m[_KILLERS + remaining + seat] = card
            break

    if not trick:
        low, high = (best, high) if best >= need else (low, best)
        m[slot] = key << 24 | low + 128 << 16 | high + 128 << 8 | favourite & 0xFF
    return gain + best


def prepared(
    hands: Sequence[int],
    *,
    trumps: int,
    seventh: int,
    last_point: bool,
    pair: int = 0,
    pair_gain: int = 0,
    void_unless_shown: bool = False,
) -> Memory:
    """Memory for searching one deal. `hands` include the cards on the open trick.

    `pair` is a king and queen that add `pair_gain` to the score if they come to count.
    """
    slots = 1 << min(16, 2 * max(hand.bit_count() for hand in hands) + 1)
    m = np.zeros(_TABLE + slots, np.int64)
    unshown = _VOID if void_unless_shown else 0
    m[: _SLOTS + 1] = (*hands, trumps, seventh, pair, pair_gain, last_point, unshown, slots - 1)
    m[_W:_W+len(WEIGHTS)] = WEIGHTS
    _index(m)
    return m
