"""The open-hands search.

A card is a bit, `8 * suit + strength`, with any trump as suit 0, and a set of cards is a mask.
Seats run from 0, and every score is that of seats 0 and 2.
"""

from dataclasses import dataclass, field
from typing import TypeAlias

from engine.twenty_nine.kernels.bitboard import by_seat
from engine.twenty_nine.kernels.masks import worth as _points
from engine.wasm.bits import highest_place as _top
from engine.wasm.bits import lowest_place as _bottom
from engine.wasm.bits import ones as _count

Memory: TypeAlias = list[int]
# Flags of a position: the trump is shown, a pair may yet count, the mover must trump.
SHOWN = 1
PAIR_WAITS = 2
JUST_ASKED = 4

# One array holds the deal and all working space, which keeps the recursive call cheap.
_HANDS, _SEVENTH, _PAIR, _PAIR_GAIN, _LAST_POINT, _UNSHOWN, _BUCKETS = 0, 4, 5, 6, 7, 8, 9
_TRUMP_SUIT, _REVERSE = 10, 11
_OWNERS = 16
_KILLERS = _OWNERS + 32  # The last lead to cut the search off, by trick and seat.
_MOVES = _KILLERS + 36  # A list of up to nine for each depth, before and after asking.
_SHAPES = _MOVES + 2 * 33 * 9
_TABLE = _SHAPES + 4 * 256

_ASK = 32
_NEVER = 100
_VOID = -64
_BIAS = 128
_ALL = 0xFFFFFFFF
_SUIT = 0xFF
# The cards with a next one up in their suit, and those that count as much as that one.
_HAVE_NEXT = 0x7F7F7F7F
_LIKE_NEXT = 0x17171717


def _worth(card: int) -> int:
    return 0x32110000 >> 4 * (card & 7) & 3


def _suit_of(card: int) -> int:
    return _SUIT << (card & 24)


def _hand(m: Memory, seat: int, left: int) -> int:
    return int(m[_HANDS + (seat & 3)] & left)


def _ranked(m: Memory, trumps: int) -> int:
    """Trumps as bits that rise with their strength, or back again."""
    return (trumps * 0x0202020202 & 0x010884422010) % 1023 if m[_REVERSE] else trumps


def _power(m: Memory, cards: int, led: int, trumps: int) -> int:
    """Of two sets with no card in common, the one with more power would take the trick."""
    return cards & led | _ranked(m, cards & trumps) << 32


def _winner(m: Memory, trick: int, led: int, trumps: int) -> int:
    power = _power(m, trick, led, trumps)
    card = _top(power) & 31
    return int(m[_OWNERS + (7 - card if m[_REVERSE] and power >> 32 else card)])


def _threat(m: Memory, hand: int, led: int) -> int:
    """The most power that a hand can bring to a trick, asking for the trump if need be."""
    return _power(m, hand & led or hand, led, m[_TRUMP_SUIT])


def _beating(m: Memory, power: int, led: int, trumps: int) -> int:
    """The cards that have more than this power."""
    higher = -(2 << _top(power | 1)) if power else -1
    return higher & led | _ranked(m, higher >> 32 & trumps)


def _just_below(cards: int, gaps: int, within: int) -> int:
    """The cards reached by stepping down from these, over gaps and `within` their suit."""
    reached, gaps = cards >> 1 & within, gaps >> 1 & within
    reached |= reached >> 1 & gaps
    gaps &= gaps >> 1
    reached |= reached >> 2 & gaps
    return reached | reached >> 4 & gaps & gaps >> 2


def _just_above(cards: int, gaps: int) -> int:
    """The same upwards, where a carry runs through the gaps."""
    reached, gaps = (cards & _HAVE_NEXT) << 1, gaps & _HAVE_NEXT
    return reached | (gaps + (reached & gaps))


def _worth_trying(moves: int, plain: int, rivals: int, winners: int, losers: int) -> int:
    """One card from each run that no rival card splits, if it is sure to be as good as the rest.

    They differ only in points, so the highest goes on a trick that is won, and the lowest on one
    that is lost.
    """
    under = _just_below(plain, ~rivals, _HAVE_NEXT) & winners
    twins = _just_below(plain, ~rivals, _LIKE_NEXT) & ~losers
    over = _just_above(plain, ~rivals) & losers
    return moves & ~((under | twins | over) & plain)


def _lead_merit(m: Memory, card: int, seat: int, left: int, flags: int) -> int:
    """A guess at how good a lead is. The weights were fitted to random deals."""
    led, worth = _suit_of(card), _worth(card)
    second, fourth = _hand(m, seat + 1, left), _hand(m, seat + 3, left)
    mine = _power(m, 1 << card, led, m[_TRUMP_SUIT])
    partners = _threat(m, _hand(m, seat + 2, left), led)
    theirs = _threat(m, second, led) | _threat(m, fourth, led)
    # A lead that leaves the opponents few replies is quick to prove.
    merit = -17 * _count((second & led or second) | (fourth & led or fourth))
    if led == m[_TRUMP_SUIT]:
        merit += 10 if flags & SHOWN else -25
    else:
        merit += 10 * (partners >> 32 > theirs >> 32) - 10 * (theirs >> 32 > partners >> 32)
    if partners > mine | theirs:
        return merit + 60 + 6 * worth
    return merit + 40 + 12 * worth if mine > theirs else merit - 4 * worth


def _follow_merit(card: int, left: int, led: int, trumps: int, safe: bool, winners: int) -> int:
    """The same for a later card. `safe` says that the partner can take the trick."""
    suit, worth, rank = _suit_of(card), _worth(card), card & 7
    master = (left & suit) >> card == 1
    if safe:
        merit = 30 + 8 * worth - rank
    elif winners >> card & 1:
        merit = 55 + 4 * worth - 25 * master
    else:
        merit = -8 * worth - 13 * rank - 6 * master
    return merit - 18 * ((suit == trumps) & (suit != led))


def _top_run(cards: int, own: int) -> int:
    """Those cards of one suit that are `own`, and higher than any that is not."""
    others = cards & ~own
    return cards & -(2 << _top(others)) if others else cards


def _cashed(m: Memory, seat: int, left: int) -> int:
    """The cards that the leader is sure to capture by playing top cards, trumps first."""
    mine, partners = _hand(m, seat, left), _hand(m, seat + 2, left)
    second, fourth = _hand(m, seat + 1, left), _hand(m, seat + 3, left)
    taken, trumps = 0, m[_TRUMP_SUIT]
    for step in range(4):
        suit = _SUIT << 8 * step
        tops = _top_run(left & suit, mine)
        while tops:
            one, other, gift = second & suit, fourth & suit, partners & suit
            if (not one and second & trumps) or (not other and fourth & trumps):
                break
            if gift:
                gift = 1 << _top(gift)
            elif partners & trumps:
                spare = partners & ~trumps
                if not spare:
                    return taken
                gift = spare & -spare
            trick = 1 << _top(tops) | gift | one & -one | other & -other
            taken |= trick
            tops, partners = tops & ~trick, partners & ~trick
            second, fourth = second & ~trick, fourth & ~trick
    return taken


def _key(m: Memory, left: int, seat: int, flags: int) -> int:
    key = flags << 2 | seat
    for suit in range(4):
        key = key << 8 | m[_SHAPES + 256 * suit + (left >> 8 * suit & _SUIT)]
    return key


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


def _take_best(m: Memory, first: int, end: int) -> int:
    """The card with most merit. The other moves are left in the places before the last."""
    best = m[end - 1]
    while first < end - 1:
        m[first], best = min(m[first], best), max(m[first], best)
        first += 1
    return best & 63


def _bucket(m: Memory, key: int) -> int:
    return int(_TABLE + 2 * (key * 0x2545F4914F6CDD1D >> 40 & (m[_BUCKETS] - 1)))


def _recalled(m: Memory, key: int) -> int:
    """A position's entry in the table (key, lower bound, upper bound, best lead), or 0."""
    slot = _bucket(m, key)
    entry = m[slot + (m[slot] >> 24 != key)]
    return entry if entry >> 24 == key else 0


def _remember(m: Memory, key: int, low: int, high: int, lead: int) -> None:
    """Of a bucket's two slots, the first keeps the position with more cards."""
    slot = _bucket(m, key)
    if m[slot] >> 24 != key:
        if _count(m[slot] >> 24 & _ALL) > _count(key & _ALL):
            slot += 1
        else:
            m[slot + 1] = m[slot]
    m[slot] = key << 24 | (low + _BIAS) << 16 | (high + _BIAS) << 8 | lead & 0xFF


def _limits(m: Memory, left: int, flags: int, won: int, lost: int) -> tuple[int, int]:
    """The least and the most still to come, given cards that are sure to be won or lost."""
    trumps = _ranked(m, left & m[_TRUMP_SUIT]) if flags & SHOWN else 0
    ours = _ranked(m, (m[_HANDS] | m[_HANDS + 2]) & _SUIT)
    won |= _ranked(m, _top_run(trumps, ours))
    lost |= _ranked(m, _top_run(trumps, ~ours))
    pair = m[_PAIR_GAIN] if flags & PAIR_WAITS else 0
    low = _points(won) + min(pair, 0) + (0 if flags & SHOWN else m[_UNSHOWN])
    return low, _points(left & ~lost) + max(pair, 0) + m[_LAST_POINT]


def _plain(m: Memory, cards: int, flags: int) -> int:
    """Those that may stand for their neighbours. In reverse, a stronger trump counts less."""
    cards &= ~(_SUIT * m[_REVERSE])
    return cards & ~m[_PAIR] if flags & PAIR_WAITS else cards


def _list_leads(m: Memory, end: int, left: int, seat: int, flags: int, favourite: int) -> int:
    """Write the leads worth trying, each under its merit, from `end` on. Returns the new end."""
    face_down = 0 if flags & SHOWN else m[_SEVENTH]
    hand, winners = _hand(m, seat, left) & ~face_down, 0
    second, fourth = _hand(m, seat + 1, left), _hand(m, seat + 3, left)
    if not face_down:
        for step in range(4):
            led = _SUIT << 8 * step
            theirs = _threat(m, second, led) | _threat(m, fourth, led)
            winners |= _beating(m, theirs, led, m[_TRUMP_SUIT]) & led
    plain = _plain(m, hand, flags)
    moves, killer = _worth_trying(hand, plain, left, winners, 0), m[_KILLERS + _count(left) + seat]
    while moves:
        card = _bottom(moves)
        moves &= moves - 1
        merit = _lead_merit(m, card, seat, left, flags)
        merit += 1000 * (card == favourite) + 30 * (card == killer)
        m[end] = merit << 6 | card
        end += 1
    return end


def _list_follows(
    m: Memory, end: int, left: int, trick: int, led: int, seat: int, flags: int
) -> int:
    """The same for the later cards of a trick, and for asking."""
    shown, trump_suit = flags & SHOWN != 0, m[_TRUMP_SUIT]
    whole = _hand(m, seat, left)
    hand = whole if shown else whole & ~m[_SEVENTH]
    moves = hand & led or (hand & trump_suit if flags & JUST_ASKED else 0) or hand
    may_ask = not shown and not hand & led
    if not moves & (moves - 1) and not may_ask:
        m[end] = _bottom(moves)
        return end + 1

    to_follow = (_count(left) - 1) & 3
    trumps = trump_suit if shown or led == trump_suit else 0
    team = _hand(m, seat, trick) | _hand(m, seat + 2, trick)
    ours_now, theirs_now = _power(m, team, led, trumps), _power(m, trick ^ team, led, trumps)
    theirs = theirs_now | (_threat(m, _hand(m, seat + 1, left), led) if to_follow else 0)
    ours = ours_now | (_threat(m, _hand(m, seat + 2, left), led) if to_follow == 2 else 0)
    beating = _beating(m, theirs, led, trumps)

    # Nothing is sure while a later seat may wake a thrown trump, the seventh card or a reverse.
    winners = losers = 0
    may_change = to_follow and (m[_SEVENTH] or (trick | moves) & trump_suit & ~led)
    if shown or not (may_change or m[_REVERSE]):
        winners = -1 if ours_now > theirs else beating
        losers = ~_beating(m, theirs_now, led, trumps) if theirs_now > ours else 0
    rivals = left | 1 << _top(trick & led) | trick & trump_suit & ~led
    moves = _worth_trying(moves, _plain(m, moves, flags), rivals, winners, losers)

    while moves:
        card = _bottom(moves)
        moves &= moves - 1
        m[end] = _follow_merit(card, left, led, trump_suit, ours > theirs, beating) << 6 | card
        end += 1
    if may_ask:
        # Once the trump is shown there is less to search, so asking comes early.
        m[end] = (30 if ours > theirs and whole & trump_suit else 75) << 6 | _ASK
        end += 1
    return end


def bound(m: Memory, left: int, trick: int, led: int, seat: int, flags: int, need: int) -> int:
    """A null-window search for the score still to come, that of the open trick included.

    An answer of `need` or more is a lower bound, and any other is an upper bound. `trick` may
    be complete, and `led` is the mask of the suit led.
    """
    gain, remaining = 0, _count(left)
    if remaining < 4 and m[_SEVENTH]:
        flags |= SHOWN  # The seventh card turns up by itself before the last trick ends.
    if trick and remaining & 3 == 0:
        seat = _winner(m, trick, led, m[_TRUMP_SUIT] if flags & SHOWN else 0)
        gain = 0 if seat & 1 else _points(trick) + (0 if left else m[_LAST_POINT])
        if flags & PAIR_WAITS:
            if left & m[_PAIR] != m[_PAIR]:
                flags ^= PAIR_WAITS
            elif flags & SHOWN and (m[_OWNERS + _top(m[_PAIR])] ^ seat) & 1 == 0:
                flags ^= PAIR_WAITS
                gain += m[_PAIR_GAIN]
        if not left:
            return gain + (0 if flags & SHOWN else m[_UNSHOWN])
        trick, need = 0, need - gain

    maximising = seat & 1 == 0
    first = _MOVES + 9 * (2 * remaining + (flags & SHOWN))
    key, low, high, favourite = 0, 0, 0, -1
    if trick:
        end = _list_follows(m, first, left, trick, led, seat, flags)
    else:
        if remaining == 4 and (flags & SHOWN or m[_SEVENTH]):
            last = _winner(m, left, _suit_of(_top(_hand(m, seat, left))), m[_TRUMP_SUIT])
            return gain + (0 if last & 1 else _points(left) + m[_LAST_POINT])
        low, high = _limits(m, left, flags, 0, 0)
        if low < need <= high:
            key = _key(m, left, seat, flags)
            entry = _recalled(m, key)
            if entry:
                low, high = (entry >> 16 & 0xFF) - _BIAS, (entry >> 8 & 0xFF) - _BIAS
                favourite = entry & 0xFF
            elif not m[_REVERSE] and (flags & SHOWN or not m[_SEVENTH]):
                cashed = _cashed(m, seat, left)
                low, high = _limits(m, left, flags, cashed * maximising, cashed * (seat & 1))
        if not low < need <= high:
            return gain + (low if low >= need else high)
        end = _list_leads(m, first, left, seat, flags, favourite)

    following = (seat + 1) & 3
    best = -_NEVER if maximising else _NEVER
    while end > first:
        card = _take_best(m, first, end)
        end -= 1
        if card == _ASK:
            score = bound(m, left, trick, led, seat, flags | SHOWN | JUST_ASKED, need)
        else:
            bit, suit = 1 << card, led if trick else _suit_of(card)
            score = bound(m, left ^ bit, trick | bit, suit, following, flags & ~JUST_ASKED, need)
        best = max(best, score) if maximising else min(best, score)
        if (score >= need) == maximising:
            favourite = card
            if not trick:
                m[_KILLERS + remaining + seat] = card
            break

    if not trick:
        low, high = (best, high) if best >= need else (low, best)
        _remember(m, key, low, high, favourite)
    return gain + best


def memory_for(cards: int) -> int:
    """How many cells to search with, when so many cards are left."""
    return _TABLE + (2 << min(15, 2 * ((cards + 3) // 4)))


def begin(m: Memory, last_point: bool, void_unless_shown: bool) -> None:
    m[_LAST_POINT], m[_UNSHOWN] = last_point, _VOID if void_unless_shown else 0
    m[_BUCKETS] = (len(m) - _TABLE) // 2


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
    for place in range(_KILLERS, len(m)):
        m[place] = 0
    for seat in range(4):
        m[_HANDS + seat] = hands[seat]
    m[_SEVENTH], m[_PAIR], m[_PAIR_GAIN] = seventh, pair, pair_gain
    m[_TRUMP_SUIT], m[_REVERSE] = trumps, reverse
    _index(m)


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


def _take_up(m: Memory, at: Position) -> None:
    begin(m, at.last_point, at.void_unless_shown)
    hands = at.hands[0], at.hands[1], at.hands[2], at.hands[3]
    load(m, hands, at.seventh, at.pair, at.pair_gain, 0 if at.no_trump else _SUIT, at.reverse)


def reaches(at: Position, m: Memory, need: int) -> bool:
    """Whether a score of `need` can be forced."""
    _take_up(m, at)
    return bound(m, at.left, at.trick, at.led, at.seat, at.flags, need) >= need


def values(at: Position, m: Memory, moves: list[int], found: list[int]) -> None:
    """The score still to come after each move, which is a card or 0 for asking."""
    _take_up(m, at)
    to_come = _points(at.left | at.trick) + at.last_point
    guess = to_come // 2
    for place in range(len(moves)):
        bit, led, seat, flags = moves[place], at.led, at.seat, at.flags | SHOWN | JUST_ASKED
        if bit:
            led, seat, flags = led or _suit_of(_top(bit)), (seat + 1) & 3, at.flags & ~JUST_ASKED
        low, high = 0, to_come
        while low < high:
            need = min(max(guess, low + 1), high)
            guess = bound(m, at.left ^ bit, at.trick | bit, led, seat, flags, need)
            low, high = (guess, high) if guess >= need else (low, guess)
        found[place] = low
