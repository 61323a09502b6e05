"""The moves worth trying, and the order to try them in."""

from engine.twenty_nine.kernels.search import traits
from engine.twenty_nine.kernels.search.memory import (
    ASK,
    JUST_ASKED,
    MERITS,
    PAIR,
    PAIR_WAITS,
    REVERSE,
    SEVENTH,
    SHOWN,
    SUIT,
    TRUMP_SUIT,
    Memory,
)
from engine.twenty_nine.kernels.search.tricks import beating, hand_of, power, threat
from engine.wasm.bits import highest_place, lowest_place, ones

# The cards with a next one up in their suit, and those that count as much as that one.
_HAVE_NEXT = 0x7F7F7F7F
_LIKE_NEXT = 0x17171717
_FIRST = 10_000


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


def _plain(m: Memory, cards: int, flags: int) -> int:
    """Those that may stand for their neighbours. In reverse, a stronger trump counts less."""
    cards &= ~(SUIT * m[REVERSE])
    return cards & ~m[PAIR] if flags & PAIR_WAITS else cards


def _merit(m: Memory, found: tuple[int, ...]) -> int:
    merit = 0
    for trait in found:
        merit += m[MERITS + trait]
    return merit


def list_leads(m: Memory, end: int, left: int, seat: int, flags: int, favourite: int) -> int:
    """Write the leads worth trying, each under its merit, from `end` on. Returns the new end."""
    face_down = 0 if flags & SHOWN else m[SEVENTH]
    hand, winners = hand_of(m, seat, left) & ~face_down, 0
    second, fourth = hand_of(m, seat + 1, left), hand_of(m, seat + 3, left)
    if not face_down:
        for step in range(4):
            led = SUIT << 8 * step
            theirs = threat(m, second, led) | threat(m, fourth, led)
            winners |= beating(m, theirs, led, m[TRUMP_SUIT]) & led
    plain = _plain(m, hand, flags)
    moves = _worth_trying(hand, plain, left, winners, 0)
    while moves:
        card = lowest_place(moves)
        moves &= moves - 1
        merit = _merit(m, traits.of_a_lead(m, card, seat, left, flags))
        merit += _FIRST * (card == favourite)
        m[end] = merit << 6 | card
        end += 1
    return end


def list_follows(
    m: Memory, end: int, left: int, trick: int, led: int, seat: int, flags: int
) -> int:
    """The same for the later cards of a trick, and for asking."""
    shown, trump_suit = flags & SHOWN != 0, m[TRUMP_SUIT]
    whole = hand_of(m, seat, left)
    hand = whole if shown else whole & ~m[SEVENTH]
    moves = hand & led or (hand & trump_suit if flags & JUST_ASKED else 0) or hand
    may_ask = not shown and not hand & led
    if not moves & (moves - 1) and not may_ask:
        m[end] = lowest_place(moves)
        return end + 1

    to_follow = (ones(left) - 1) & 3
    trumps = trump_suit if shown or led == trump_suit else 0
    team = hand_of(m, seat, trick) | hand_of(m, seat + 2, trick)
    ours_now, theirs_now = power(m, team, led, trumps), power(m, trick ^ team, led, trumps)
    theirs = theirs_now | (threat(m, hand_of(m, seat + 1, left), led) if to_follow else 0)
    ours = ours_now | (threat(m, hand_of(m, seat + 2, left), led) if to_follow == 2 else 0)
    taking = beating(m, theirs, led, trumps)

    # Nothing is sure while a later seat may wake a thrown trump, the seventh card or a reverse.
    winners = losers = 0
    may_change = to_follow and (m[SEVENTH] or (trick | moves) & trump_suit & ~led)
    if shown or not (may_change or m[REVERSE]):
        winners = -1 if ours_now > theirs else taking
        losers = ~beating(m, theirs_now, led, trumps) if theirs_now > ours else 0
    rivals = left | 1 << highest_place(trick & led) | trick & trump_suit & ~led
    moves = _worth_trying(moves, _plain(m, moves, flags), rivals, winners, losers)

    if not moves & (moves - 1) and not may_ask:
        m[end] = lowest_place(moves)
        return end + 1
    overtaking, leading = (
        beating(m, ours, led, trumps),
        beating(m, ours_now | theirs_now, led, trumps),
    )
    while moves:
        card = lowest_place(moves)
        moves &= moves - 1
        if ours > theirs:
            outlook = 3 + (overtaking >> card & 1)
        else:
            outlook = (leading >> card & 1) + (taking >> card & 1)
        found = traits.of_a_follow(m, card, seat, left, trick, led, flags, outlook)
        m[end] = _merit(m, found) << 6 | card
        end += 1
    if may_ask:
        m[end] = _merit(m, traits.of_asking(m, seat, left, trick, ours, theirs)) << 6 | ASK
        end += 1
    return end


def take_best(m: Memory, first: int, end: int) -> int:
    """The card with most merit. The other moves are left in the places before the last."""
    best = m[end - 1]
    while first < end - 1:
        m[first], best = min(m[first], best), max(m[first], best)
        first += 1
    return best & 63
