"""The club player's rules of thumb. They also play every seat in `strong`'s playouts.

Each reads only what its seat may know: its own cards, the table, and the trump if it has seen it.
The weights were fitted to play against itself.
"""

from engine.twenty_nine.kernels.bitboard import (
    ASK,
    NO_TRUMP,
    NOBODY,
    REVERSE,
    Model,
    beating,
    in_hand,
    is_reversed,
    least_bid,
    may_ask,
    must_bid,
    outranking,
    playable,
    still_to_play,
    stronger,
    strongest,
)
from engine.twenty_nine.kernels.masks import (
    ACES_AND_TENS,
    EIGHTS,
    JACKS,
    NINES,
    PAIRS,
    SEVENS,
    SUIT_MASKS,
    above,
    count,
    highest,
    lowest,
    rank_of,
    suit_of,
    worth,
)

_WORST = -1000


def promise(four: int, trump: int) -> int:
    """In tenths, the bid that four cards make half the time. A trump of 0 is the seventh card."""
    if not trump:
        return 141 + 20 * count(four & JACKS) + 5 * count(four & NINES)
    if trump == NO_TRUMP:
        return 129 + 27 * count(four & JACKS) + 13 * count(four & NINES)
    held, side = four & trump, four & ~trump
    if trump & REVERSE:
        tenths = 106 + 20 * count(held) + 9 * count(held & SEVENS) + 4 * count(held & EIGHTS)
        tenths += 10 * count(held & JACKS) + (0, 9, 45)[count(held & PAIRS)]
    else:
        tenths = 109 + 16 * count(held) + 23 * count(held & JACKS) + 14 * count(held & NINES)
        tenths += 4 * count(held & ACES_AND_TENS) + (0, 7, 42)[count(held & PAIRS)]
    return tenths + 21 * count(side & JACKS) + 5 * count(side & NINES)


def best_trump(four: int, ways: int) -> int:
    """`ways` are those of `NO_TRUMP` and `REVERSE` that the table allows."""
    best, most = 0, promise(four, 0)
    for suit in SUIT_MASKS:
        if four & suit and promise(four, suit) > most:
            best, most = suit, promise(four, suit)
        if four & suit and ways & REVERSE and promise(four, suit | REVERSE) > most:
            best, most = suit | REVERSE, promise(four, suit | REVERSE)
    return NO_TRUMP if ways & NO_TRUMP and promise(four, NO_TRUMP) > most else best


def hand_value(four: int, ways: int) -> int:
    return promise(four, best_trump(four, ways))


def bid(t: Model) -> int:
    """The least bid while the hand is worth it, never over a partner; otherwise 0."""
    least = least_bid(t)
    worth_it = least <= min(hand_value(t.first_fours[t.seat], t.trump_ways) // 10, t.max_bid)
    return least if (worth_it and t.bidder != (t.seat + 2) & 3) or must_bid(t) else 0


def doubling_margin(four: int, points: int) -> int:
    """In tenths of a point. Top cards against a high bid make it positive."""
    return 10 * points + 16 * count(four & JACKS) + 7 * count(four & NINES) - 200


def doubles(t: Model, seat: int) -> bool:
    return doubling_margin(t.first_fours[seat], t.bid) > 0


def redoubles(t: Model) -> bool:
    return t.seat == t.bidder and hand_value(t.first_fours[t.seat], t.trump_ways) >= 10 * t.bid + 30


def calls_set(t: Model) -> bool:
    """A redouble tells of a strong hand, so it takes far more than a double."""
    return doubling_margin(t.first_fours[t.seat], t.bid) > 40


def single_risk(hand: int) -> int:
    """How many cards are still out, in suits that can be caught, once the top cards are led."""
    risk, rivals = 0, outranking(hand)
    for suit in SUIT_MASKS:
        if rivals & suit:
            tops = hand & above(highest(rivals & suit))
            risk += max(0, count(suit & ~hand) - count(tops))
    return risk


def calls_single(t: Model) -> bool:
    hand = t.hands[t.seat]
    return t.single_played and outranking(hand) != 0 and single_risk(hand) <= 1


def card(t: Model) -> int:
    """The card to play, or `ASK`."""
    cards = playable(t)
    if not cards & (cards - 1) and not may_ask(t):
        return cards
    out = t.left & ~t.hands[t.seat]
    if t.single != NOBODY:
        return _in_a_single(t, cards, out)
    trump = t.trump if t.shown or t.seat == t.bidder else 0
    return _follow(t, cards, out, trump) if t.trick else _lead(t, cards, out, trump)


def _may_ruff(t: Model, seat: int, suit: int, out: int, trump: int) -> bool:
    """Whether a seat is known to lack a suit, and may have a trump."""
    possible = out & ~t.lacks[seat & 3]
    return suit != trump and not possible & suit and (not trump or possible & trump != 0)


def _unbeaten(t: Model, cards: int, out: int) -> int:
    """Those of the cards that the opponent still to play should not top in their own suit."""
    if not still_to_play(t):
        return cards
    theirs = out & ~t.lacks[(t.seat + 1) & 3]
    if not cards & t.led and theirs & t.led:
        return cards
    threat = strongest(t, theirs & suit_of(lowest(cards)))
    return cards & stronger(t, threat) if threat else cards


def _follow(t: Model, cards: int, out: int, trump: int) -> int:
    """Feed a partner who is winning; else ask, or win cheaply; else give little away."""
    ours, later = t.winner == (t.seat + 2) & 3, still_to_play(t)
    ruffed = later > 0 and _may_ruff(t, t.seat + 1, t.led, out, trump)
    if ours and _unbeaten(t, t.best, out) and not (ruffed and t.best & t.led):
        return _spare(t, cards, out, trump, 10)
    at_stake = worth(t.trick) + worth(out & t.led) * later // 3
    must_show = trump == NO_TRUMP and t.unshown_void
    if may_ask(t) and (not trump or must_show or (t.hands[t.seat] & trump and at_stake >= 2)):
        return ASK
    winners = cards & beating(t, t.best)
    if winners and not (ruffed and winners & t.led):
        sure = _unbeaten(t, winners, out)
        if sure:
            return _spare(t, sure, out, trump, 6)
        if not ours and not worth(lowest(winners)):
            return lowest(winners)
    partner_may_win = later == 2 and beating(t, t.best) & out & ~t.lacks[(t.seat + 2) & 3] != 0
    return _spare(t, cards, out, trump, -2 if partner_may_win else -14)


def _spare(t: Model, cards: int, out: int, trump: int, per_point: int) -> int:
    """The card that is least use later, when each point on this trick is worth `per_point`."""
    best, most, hand = 0, _WORST, in_hand(t)
    while cards:
        one = lowest(cards)
        cards ^= one
        suit = suit_of(one)
        rank = 7 - rank_of(one) if is_reversed(t, one) else rank_of(one)
        merit, master = per_point * worth(one) - rank, not stronger(t, one) & out
        if suit == trump:
            merit -= 50 if master else 22
        elif master:
            merit -= 7 * min(count(out & suit), 4)
        if suit != trump and suit != t.led:
            top, held = highest(hand & suit), count(hand & suit)
            guards = held == 2 and top != one and count(above(top) & out) == 1
            merit -= held + 12 * guards
        if merit > most:
            best, most = one, merit
    return best


def _lead(t: Model, cards: int, out: int, trump: int) -> int:
    """Give the partner a ruff, draw trumps from the top, cash a top card, or else lead low."""
    best, most = 0, _WORST
    declaring = (t.seat ^ t.bidder) & 1 == 0
    second, partner, fourth = (t.seat + 1) & 3, (t.seat + 2) & 3, (t.seat + 3) & 3
    theirs = out & ~(t.lacks[second] & t.lacks[fourth])
    for suit in SUIT_MASKS:
        held = cards & suit
        if not held:
            continue
        top, low = strongest(t, held), lowest(held)
        master = not stronger(t, top) & theirs
        one, merit = low, -4 * worth(low) - worth(top)
        if suit == trump:
            length = 2 * count(held) - count(theirs & suit)
            if not theirs & suit:
                merit = -25
            elif master:
                one, merit = top, 45 + 20 * length + 20 * declaring
            else:
                merit += 8 * length + 5 * declaring - 24
        elif _may_ruff(t, second, suit, out, trump) or _may_ruff(t, fourth, suit, out, trump):
            merit -= 8
        elif master:
            one, merit = top, 25
        elif _may_ruff(t, partner, suit, out, trump):
            merit += 120
        else:
            merit += count(held) + 4 * (held == low)
        if merit > most:
            best, most = one, merit
    return best


def _in_a_single(t: Model, cards: int, out: int) -> int:
    """The caller leads from the top. A defender wins if it can, and else keeps its guards."""
    if t.trick and cards & above(t.best):
        return highest(cards & above(t.best))
    best, most = 0, _WORST
    for suit in SUIT_MASKS:
        held = cards & suit
        if held:
            higher = count(above(highest(held)) & out)
            if t.seat == t.single:
                one, merit = highest(held), count(held) - 10 * higher
            else:
                useless = not out & suit & ~t.lacks[t.single] or higher >= count(held)
                one, merit = lowest(held), 10 * useless + count(held) - higher
            if merit > most:
                best, most = one, merit
    return best
