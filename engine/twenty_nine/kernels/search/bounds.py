"""The search itself, and the ways in to it."""

from dataclasses import dataclass, field

from engine.twenty_nine.kernels.bitboard import by_seat
from engine.twenty_nine.kernels.masks import worth
from engine.twenty_nine.kernels.search.endings import last_trick, two_tricks
from engine.twenty_nine.kernels.search.memory import (
    ASK,
    BUCKET,
    BUCKETS,
    HANDS,
    JUST_ASKED,
    LAST_POINT,
    MERITS,
    MOVES,
    NEVER,
    NODES,
    OWNERS,
    PAIR,
    PAIR_GAIN,
    PAIR_WAITS,
    REVERSE,
    SEVENTH,
    SHOWN,
    SUIT,
    TABLE,
    TRUMP_SUIT,
    UNSHOWN,
    Memory,
)
from engine.twenty_nine.kernels.search.moves import list_follows, list_leads, take_best
from engine.twenty_nine.kernels.search.sure_points import cashed, limits
from engine.twenty_nine.kernels.search.table import class_of, index, recalled, remember, shape_of
from engine.twenty_nine.kernels.search.tricks import hand_of, rank_trumps, suit_at, winner
from engine.wasm.bits import highest_place, ones

_VOID = -64


def bound(m: Memory, left: int, trick: int, led: int, seat: int, flags: int, need: int) -> int:
    """A null-window search for the score still to come, that of the open trick included.

    An answer of `need` or more is a lower bound, and any other is an upper bound. `trick` may
    be complete, and `led` is the mask of the suit led.
    """
    gain, remaining = 0, ones(left)
    m[NODES] += 1
    # A card that follows suit because it is the only one needs no call of its own.
    while trick and remaining & 3 and (flags & SHOWN or not m[SEVENTH]):
        only = hand_of(m, seat, left) & led
        if not only or only & (only - 1):
            break
        left, trick, remaining = left ^ only, trick | only, remaining - 1
        seat, flags = (seat + 1) & 3, flags & ~JUST_ASKED
    if remaining < 4 and m[SEVENTH]:
        flags |= SHOWN  # The seventh card turns up by itself before the last trick ends.
    if trick and remaining & 3 == 0:
        seat = winner(m, trick, led, m[TRUMP_SUIT] if flags & SHOWN else 0)
        gain = 0 if seat & 1 else worth(trick) + (0 if left else m[LAST_POINT])
        if flags & PAIR_WAITS:
            if left & m[PAIR] != m[PAIR]:
                flags ^= PAIR_WAITS
            elif flags & SHOWN and (m[OWNERS + highest_place(m[PAIR])] ^ seat) & 1 == 0:
                flags ^= PAIR_WAITS
                gain += m[PAIR_GAIN]
        if not left:
            return gain + (0 if flags & SHOWN else m[UNSHOWN])
        trick, need = 0, need - gain

    maximising = seat & 1 == 0
    first = MOVES + 9 * (2 * remaining + (flags & SHOWN))
    kind, tally, low, high, favourite = 0, 0, 0, 0, -1
    if trick:
        end = list_follows(m, first, left, trick, led, seat, flags)
    else:
        if remaining == 4 and (flags & SHOWN or m[SEVENTH]):
            return gain + last_trick(m, left, seat)
        low, high = limits(m, left, flags, 0, 0)
        if low < need <= high:
            if remaining == 8 and flags == SHOWN:
                return gain + two_tricks(m, left, seat, need)
            shape = shape_of(m, left)
            kind, tally = class_of(shape, seat, flags), shape >> 32
            low, high, favourite = recalled(m, kind, tally, low, high)
        if low < need <= high and not m[REVERSE] and (flags & SHOWN or not m[SEVENTH]):
            sure = cashed(m, seat, left)
            least, most = limits(m, left, flags, sure * maximising, sure * (seat & 1))
            low, high = max(low, least), min(high, most)
        if not low < need <= high:
            return gain + (low if low >= need else high)
        end = list_leads(m, first, left, seat, flags, favourite)

    following = (seat + 1) & 3
    best = -NEVER if maximising else NEVER
    while end > first:
        card = take_best(m, first, end)
        end -= 1
        if card == ASK:
            score = bound(m, left, trick, led, seat, flags | SHOWN | JUST_ASKED, need)
        else:
            bit, suit = 1 << card, led if trick else suit_at(card)
            score = bound(m, left ^ bit, trick | bit, suit, following, flags & ~JUST_ASKED, need)
        best = max(best, score) if maximising else min(best, score)
        if (score >= need) == maximising:
            favourite = card
            break

    if not trick:
        low, high = (best, high) if best >= need else (low, best)
        remember(m, kind, tally, low, high, favourite)
    return gain + best


def begin(m: Memory, merits: list[int], last_point: bool, void_unless_shown: bool) -> None:
    m[LAST_POINT], m[UNSHOWN] = last_point, _VOID if void_unless_shown else 0
    m[BUCKETS] = (len(m) - TABLE) // BUCKET
    for trait in range(len(merits)):
        m[MERITS + trait] = merits[trait]


def load(
    m: Memory,
    hands: tuple[int, ...],
    seventh: int,
    pair: int,
    pair_gain: int,
    trumps: int,
    reverse: int,
) -> None:
    """Forget the last deal, and take up this one."""
    for place in range(TABLE, len(m)):
        m[place] = 0
    for seat in range(4):
        m[HANDS + seat] = hands[seat]
    m[SEVENTH], m[PAIR], m[PAIR_GAIN] = seventh, pair, pair_gain
    m[TRUMP_SUIT], m[REVERSE] = trumps, reverse
    rank_trumps(m)
    index(m)


@dataclass(slots=True, kw_only=True)
class Position:
    hands: list[int] = field(default_factory=by_seat)
    """With the cards on the open trick."""
    seventh: int
    pair: int
    """A king and queen that add `pair_gain` to the score if they come to count."""
    pair_gain: int
    last_point: bool
    void_unless_shown: bool
    no_trump: bool
    reverse: bool
    left: int
    trick: int
    led: int
    seat: int
    flags: int


def _take_up(m: Memory, at: Position, merits: list[int]) -> None:
    begin(m, merits, at.last_point, at.void_unless_shown)
    hands = at.hands[0], at.hands[1], at.hands[2], at.hands[3]
    load(m, hands, at.seventh, at.pair, at.pair_gain, 0 if at.no_trump else SUIT, at.reverse)


def reaches(at: Position, merits: list[int], m: Memory, need: int) -> bool:
    """Whether a score of `need` can be forced."""
    _take_up(m, at, merits)
    return bound(m, at.left, at.trick, at.led, at.seat, at.flags, need) >= need


def values(at: Position, merits: list[int], m: Memory, moves: list[int], found: list[int]) -> None:
    """The score still to come after each move, which is a card or 0 for asking."""
    _take_up(m, at, merits)
    to_come = worth(at.left | at.trick) + at.last_point
    guess = to_come // 2
    for place in range(len(moves)):
        bit, led, seat, flags = moves[place], at.led, at.seat, at.flags | SHOWN | JUST_ASKED
        if bit:
            led, seat, flags = (
                led or suit_at(highest_place(bit)),
                (seat + 1) & 3,
                at.flags & ~JUST_ASKED,
            )
        low, high = 0, to_come
        while low < high:
            need = min(max(guess, low + 1), high)
            guess = bound(m, at.left ^ bit, at.trick | bit, led, seat, flags, need)
            low, high = (guess, high) if guess >= need else (low, guess)
        found[place] = low
