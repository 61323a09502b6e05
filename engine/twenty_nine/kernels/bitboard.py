"""The rules again, on bits and in place, for playing out thousands of deals.

Seats run from 0. Nothing here judges a move, and a test holds every step to the engine.
"""

from dataclasses import dataclass, field

from engine.twenty_nine.kernels.masks import (
    ALL,
    JACKS,
    PAIRS,
    above,
    count,
    highest,
    lowest,
    suit_of,
    worth,
)
from engine.twenty_nine.pack import PACK, total_points
from engine.twenty_nine.pairs import PAIR_SHIFT
from engine.twenty_nine.scoring import ALL_OR_NOTHING, SINGLE

CARD_POINTS = total_points(PACK)
NOBODY = -1
ASK = 0
"""In place of a card."""
NO_TRUMP = 1 << 32
"""In place of a suit. No card belongs to it."""
REVERSE = 1 << 33
"""Beside a suit, in a choice of trump."""


def by_seat() -> list[int]:
    return [0, 0, 0, 0]


@dataclass(slots=True, kw_only=True)
class Model:
    duel: bool
    min_bid: int
    max_bid: int
    dealer_speaks: bool
    dealer_must: bool
    trump_ways: int
    """Those of `NO_TRUMP` and `REVERSE` that the table allows."""
    open_trump: bool
    set_call: bool
    pair_shown: bool
    pair_limits: bool
    redouble: bool
    unshown_void: bool
    redeal: bool
    last_point: bool
    single_played: bool

    first: int
    seat: int
    passed: int
    """A bit for each seat."""
    bidder: int
    bid: int
    stake: int
    single: int

    hands: list[int] = field(default_factory=by_seat)
    """With a face-down seventh card, and with cards still to be dealt."""
    first_fours: list[int] = field(default_factory=by_seat)
    sevenths: list[int] = field(default_factory=by_seat)
    trump: int = 0
    reverse: bool = False
    face_down: int = 0

    shown: bool = False
    just_asked: bool = False
    pair: int = NOBODY
    left: int = ALL
    """The cards not yet played; none once the hand is over."""
    lacks: list[int] = field(default_factory=by_seat)
    """The cards that the play has shown each seat not to hold."""
    taken: list[int] = field(default_factory=by_seat)
    on_trick: list[int] = field(default_factory=by_seat)
    trick: int = 0
    led: int = 0
    best: int = 0
    winner: int = NOBODY


def _still_in(t: Model, start: int) -> int:
    """The first seat from `start` on that has not passed."""
    while t.passed >> (start & 3) & 1:
        start += 1
    return start & 3


def least_bid(t: Model) -> int:
    if not t.bid:
        return t.min_bid
    return t.bid if t.duel and t.seat == _still_in(t, t.first) else t.bid + 1


def must_bid(t: Model) -> bool:
    return t.dealer_must and not t.bid and count(t.passed) == 3


def speak(t: Model, bid: int) -> bool:
    """Bid, or pass with 0. Returns whether the auction goes on."""
    if bid:
        t.bidder, t.bid = t.seat, bid
    else:
        t.passed |= 1 << t.seat
    if count(t.passed) >= (3 if t.bid or not t.dealer_speaks else 4):
        return False
    if t.duel:
        earlier = _still_in(t, t.first)
        t.seat = _still_in(t, earlier + 1) if t.bidder == earlier else earlier
    else:
        t.seat = _still_in(t, t.seat + 1)
    return True


def set_trump(t: Model, choice: int) -> None:
    """0 lets the seventh card decide."""
    t.face_down = 0 if choice else t.sevenths[t.bidder]
    t.trump, t.reverse = choice & ~REVERSE or suit_of(t.face_down), choice & REVERSE != 0


def pair_holder(t: Model) -> int:
    both = t.trump & PAIRS
    for seat in range(4):
        if both and t.hands[seat] & both == both:
            return seat
    return NOBODY


def is_redealt(t: Model) -> bool:
    if not t.redeal or t.single != NOBODY:
        return False
    for seat in range(4):
        if t.hands[seat] & JACKS == JACKS:
            return True
    defenders = t.hands[(t.bidder + 1) & 3] | t.hands[(t.bidder + 3) & 3]
    return not worth(t.hands[t.first]) or (t.trump != NO_TRUMP and not defenders & t.trump)


def begin_play(t: Model) -> None:
    if t.single != NOBODY:
        t.seat, t.trump, t.face_down = t.single, 0, 0
    else:
        t.seat, t.pair = t.first, NOBODY if t.pair_shown else pair_holder(t)
        if t.open_trump:
            _show_trump(t)


def in_hand(t: Model) -> int:
    return t.hands[t.seat] & ~t.face_down


def playable(t: Model) -> int:
    hand = in_hand(t)
    return hand & t.led or (hand & t.trump if t.just_asked else 0) or hand


def may_ask(t: Model) -> bool:
    return t.led != 0 and not t.shown and t.single == NOBODY and not in_hand(t) & t.led


def still_to_play(t: Model) -> int:
    """How many seats follow the mover in this trick."""
    return (3 if t.single == NOBODY else 2) - count(t.trick)


def is_reversed(t: Model, cards: int) -> bool:
    return t.reverse and t.shown and cards & t.trump != 0


def stronger(t: Model, card: int) -> int:
    """The cards of its suit that outrank it now."""
    return t.trump & (card - 1) if is_reversed(t, card) else above(card)


def strongest(t: Model, cards: int) -> int:
    """Of cards of one suit."""
    return lowest(cards) if is_reversed(t, cards) else highest(cards)


def beating(t: Model, card: int) -> int:
    """The cards that would take the trick from this one."""
    return stronger(t, card) | (t.trump if t.shown and not card & t.trump else 0)


def _show_trump(t: Model) -> None:
    t.shown = True
    for seat in range(4):
        t.lacks[seat] |= t.face_down
        if t.on_trick[seat] and t.on_trick[seat] == strongest(t, t.trick & t.trump):
            t.best, t.winner = t.on_trick[seat], seat
    t.lacks[t.bidder] &= ~t.face_down
    t.face_down = 0


def play(t: Model, card: int) -> None:
    seat = t.seat
    if not card & t.led:
        # A seventh card that has just turned up may be of the suit led.
        t.lacks[seat] |= 0 if t.just_asked else t.led
    if card == ASK:
        _show_trump(t)
        t.just_asked = True
        return
    if t.just_asked and not card & t.trump:
        t.lacks[seat] |= t.trump & ALL
    if not t.trick or card & beating(t, t.best):
        t.best, t.winner = card, seat
    was_last = not still_to_play(t)
    t.led = t.led or suit_of(card)
    t.hands[seat] &= ~card
    t.left &= ~card
    t.trick |= card
    t.on_trick[seat], t.just_asked = card, False
    if was_last:
        _take_trick(t)
    else:
        t.seat = (seat + (2 if (seat + 3) & 3 == t.single else 1)) & 3
    if t.face_down and t.seat == t.bidder and count(t.left) <= 4:
        _show_trump(t)


def _take_trick(t: Model) -> None:
    # In a single, the partner's eight cards are never played.
    is_last = not t.left if t.single == NOBODY else count(t.left) == 8
    t.taken[t.winner] += worth(t.trick) + (t.last_point and is_last)
    t.seat, t.trick, t.led = t.winner, 0, 0
    for seat in range(4):
        t.on_trick[seat] = 0
    if t.single != NOBODY:
        if t.winner != t.single or is_last:
            t.left = 0
    elif t.pair_shown and t.shown and t.pair == NOBODY:
        holder = pair_holder(t)
        if holder != NOBODY and (holder ^ t.winner) & 1 == 0:
            t.pair = holder


def team_points(t: Model, seat: int) -> int:
    return t.taken[seat & 3] + t.taken[(seat + 2) & 3]


def needed(t: Model, pair: int) -> int:
    """The points that make the bid, with the pair at this seat."""
    total, target = CARD_POINTS + t.last_point, t.bid
    if pair != NOBODY and (pair ^ t.bidder) & 1:
        target += PAIR_SHIFT
    elif pair != NOBODY:
        target = max(target - PAIR_SHIFT, t.min_bid if t.pair_limits else 0)
    return min(target, total)


def held_single_pips(t: Model) -> int:
    opponents = t.hands[(t.single + 1) & 3] | t.hands[(t.single + 3) & 3]
    return -SINGLE if outranking(t.hands[t.single]) & opponents else SINGLE


def outranking(hand: int) -> int:
    """The cards outside a hand that outrank one in it."""
    higher, rest = 0, hand
    while rest:
        higher |= above(rest & -rest)
        rest &= rest - 1
    return higher & ~hand


def pips(t: Model) -> int:
    """How a hand that has been played out moves the declarer's sixes."""
    if t.single != NOBODY:
        return SINGLE if t.winner == t.single else -SINGLE
    if t.unshown_void and not t.shown:
        return 0
    points = team_points(t, t.bidder)
    sweep = not points or not team_points(t, t.bidder + 1)
    stake = max(t.stake, ALL_OR_NOTHING if sweep else 1)
    return stake if points >= needed(t, t.pair) else -stake
