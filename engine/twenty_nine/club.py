"""The club player's rules of thumb. They also play every seat in `strong`'s playouts.

Each reads only what its seat may know: its own cards, the table, and the trump if it has seen it.
"""

from engine.twenty_nine.masks import (
    ACES_AND_TENS,
    JACKS,
    NINES,
    PAIRS,
    SUIT_MASKS,
    above,
    count,
    highest,
    lowest,
    rank_of,
    suit_of,
    worth,
)
from engine.twenty_nine.model import (
    ASK,
    NOBODY,
    Model,
    beating,
    in_hand,
    least_bid,
    may_ask,
    outranking,
    playable,
    still_to_play,
)

_WORST = -1000


def promise(four: int, trump: int) -> int:
    """In tenths, the bid that four cards make half the time. A trump of 0 is the seventh card."""
    if not trump:
        return 140 + 14 * count(four & JACKS) + 5 * count(four & NINES)
    held, side = four & trump, four & ~trump
    tenths = 118 + 14 * count(held) + 15 * count(held & JACKS) + 8 * count(held & NINES)
    tenths += 3 * count(held & ACES_AND_TENS) + 25 * (count(held & PAIRS) == 2)
    return tenths + 12 * count(side & JACKS) + 4 * count(side & NINES)


def best_trump(four: int) -> int:
    best, most = 0, promise(four, 0)
    for suit in SUIT_MASKS:
        if four & suit and promise(four, suit) > most:
            best, most = suit, promise(four, suit)
    return best


def hand_value(four: int) -> int:
    return promise(four, best_trump(four))


def bid(t: Model) -> int:
    """The least bid while the hand is worth it, never over a partner; otherwise 0."""
    least = least_bid(t)
    worth_it = least <= min(hand_value(t.first_fours[t.seat]) // 10, t.max_bid)
    return least if worth_it and t.bidder != (t.seat + 2) & 3 else 0


def doubling_margin(four: int, points: int) -> int:
    """In tenths of a point. Top cards against a high bid make it positive."""
    return 10 * points + 16 * count(four & JACKS) + 7 * count(four & NINES) - 215


def doubles(t: Model, seat: int) -> bool:
    return doubling_margin(t.first_fours[seat], t.bid) > 0


def redoubles(t: Model) -> bool:
    return t.seat == t.bidder and hand_value(t.first_fours[t.seat]) >= 10 * t.bid + 30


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
    """Whether a seat is known or likely to lack a suit, and may have a trump."""
    possible = out & ~t.lacks[seat & 3]
    return suit != trump and count(possible & suit) <= 1 and (not trump or possible & trump != 0)


def _holds_up(t: Model, best: int, out: int, trump: int) -> bool:
    """Whether a card that is winning should get past the opponent who is still to play."""
    if not still_to_play(t):
        return True
    seat = (t.seat + 1) & 3
    threatened = above(best) & out & ~t.lacks[seat] != 0
    ruffs = _may_ruff(t, seat, t.led, out, trump)
    return not (threatened or ruffs) if best & t.led else not (threatened and ruffs)


def _follow(t: Model, cards: int, out: int, trump: int) -> int:
    ours = t.winner == (t.seat + 2) & 3
    if ours and _holds_up(t, t.best, out, trump):
        return _spare(t, cards, out, trump, 10)
    at_stake = worth(t.trick) > 0 or still_to_play(t) > 0
    if may_ask(t) and at_stake and (not trump or t.hands[t.seat] & trump):
        return ASK
    winners = cards & beating(t, t.best)
    if winners and (at_stake or winners & t.led or t.just_asked or worth(winners)):
        sure, rest = 0, winners
        while rest:
            if _holds_up(t, lowest(rest), out, trump):
                sure |= lowest(rest)
            rest &= rest - 1
        if sure:
            return _spare(t, sure, out, trump, 6)
        if not worth(lowest(winners)) and not (ours and winners & t.led and t.best > cards >> 2):
            return lowest(winners)
    return _spare(t, cards, out, trump, -10)


def _spare(t: Model, cards: int, out: int, trump: int, per_point: int) -> int:
    """The card that is least use later, when each point on this trick is worth `per_point`."""
    best, most, hand = 0, _WORST, in_hand(t)
    while cards:
        one = lowest(cards)
        cards ^= one
        suit = suit_of(one)
        merit = per_point * worth(one) - rank_of(one)
        higher, held = count(above(one) & out), count(hand & suit)
        if suit == trump:
            merit -= 22 + (20 if not higher else 8 if higher < held else 0)
        elif not higher:
            merit -= 7 * min(count(out & suit), 4)
        elif not suit & t.led:
            top = highest(hand & suit)
            guards = held == 2 and top != one and count(above(top) & out) == 1
            merit -= held + 6 * guards
        if merit > most:
            best, most = one, merit
    return best


def _lead(t: Model, cards: int, out: int, trump: int) -> int:
    best, most = 0, _WORST
    declaring = (t.seat ^ t.bidder) & 1 == 0
    second, partner, fourth = (t.seat + 1) & 3, (t.seat + 2) & 3, (t.seat + 3) & 3
    theirs = out & ~(t.lacks[second] & t.lacks[fourth])
    for suit in SUIT_MASKS:
        held = cards & suit
        if not held:
            continue
        top, low = highest(held), lowest(held)
        master = not above(top) & theirs
        one, merit = low, -12 * worth(low) - count(held) - (0 if master else 3 * worth(top))
        if suit == trump:
            longer = 2 * count(held) > count(theirs & suit)
            if not theirs & suit:
                merit = -25
            elif master and (declaring or longer):
                one, merit = top, 60 if longer else 30
            else:
                merit += 8 if longer and declaring and t.shown else -12
        elif _may_ruff(t, second, suit, out, trump) or _may_ruff(t, fourth, suit, out, trump):
            merit -= 8
        elif master:
            one, merit = top, 35 + count(out & suit)
        elif not out & suit & ~t.lacks[partner] and _may_ruff(t, partner, suit, out, trump):
            merit += 30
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
