"""The cards that a seat may play, as a trained `network` sees them.

It reads only what the seat may know: its own cards, the table, and the trump if it has seen it.
`tools.training.twenty_nine` fits the weights. Changing a trait means training them again.
"""

from itertools import accumulate
from pathlib import Path

from engine.twenty_nine.kernels import club
from engine.twenty_nine.kernels.bitboard import (
    ASK,
    CARD_POINTS,
    NO_TRUMP,
    NOBODY,
    Model,
    beating,
    in_hand,
    is_reversed,
    may_ask,
    needed,
    playable,
    still_to_play,
    stronger,
    strongest,
    team_points,
)
from engine.twenty_nine.kernels.masks import (
    PAIRS,
    SUIT_MASKS,
    count,
    highest,
    lowest,
    rank_of,
    worth,
)
from engine.wasm.network import Network, best, describe, offer

FILE = Path(__file__).with_suffix(".bin")

SITUATION = (64, 32, 34, 34, 41, 32, 63, 36, 64, 81, 50, 32, 24, 32)
CARD = (128, 128, 160, 72, 108, 72, 64, 60, 48, 36)
ASKING = (12, 36)
STARTS = tuple(accumulate((*SITUATION, *CARD, *ASKING), initial=0))
_OF_SITUATION, _OF_CARD, _OF_ASKING = STARTS[:14], STARTS[14:24], STARTS[24:26]
TRAITS = STARTS[-1]


def card(t: Model, net: Network) -> int:
    """The card to play, or `ASK`."""
    return best(net) if list_cards(t, net) else club.card(t)


def list_cards(t: Model, net: Network) -> bool:
    """Returns whether there is a choice that the network was trained on. A single is not."""
    cards, can_ask = playable(t), may_ask(t)
    if t.single != NOBODY or not (cards & (cards - 1) or can_ask):
        return False
    out, trump = t.left & ~t.hands[t.seat], t.trump if t.shown or t.seat == t.bidder else 0
    ours, theirs = _wants(t)
    describe(net, _OF_SITUATION, _situation(t, out, trump, ours, theirs))
    for suit in SUIT_MASKS:
        if cards & suit:
            _offer_suit(t, net, suit, out, trump, theirs)
    if can_ask:
        hand, longest, unled = t.hands[t.seat], 0, 0
        for suit in SUIT_MASKS:
            longest = max(longest, count(hand & suit))
            unled += hand & suit != 0 and count(t.left & suit) == 8
        state = 0 if not trump else 1 if trump == NO_TRUMP else 2 + (hand & trump != 0)
        offer(net, ASK, _OF_ASKING, (3 * state + still_to_play(t), 6 * min(longest, 5) + unled))
    return True


def _wants(t: Model) -> tuple[int, int]:
    """The points that the mover's team and the other still need, by the pair that it knows of."""
    pair = t.pair if t.shown or t.seat == t.bidder == t.pair else NOBODY
    target = needed(t, pair)
    to_make = max(target - team_points(t, t.bidder), 0)
    to_beat = max(CARD_POINTS + t.last_point + 1 - target - team_points(t, t.bidder + 1), 0)
    return (to_beat, to_make) if (t.seat ^ t.bidder) & 1 else (to_make, to_beat)


def _status(t: Model, step: int, suit: int, out: int, trump: int) -> int:
    """Of the seat so many places on: 0 may follow suit, 1 may ruff, 2 can do neither."""
    possible = out & ~t.lacks[(t.seat + step) & 3]
    return 0 if possible & suit else 1 if not trump or possible & trump else 2


def _situation(t: Model, out: int, trump: int, ours: int, theirs: int) -> tuple[int, ...]:
    hand, role, placed = t.hands[t.seat], (t.seat - t.bidder) & 3, count(t.trick)
    defending, at_stake = role & 1, worth(t.trick)
    known = 3 if trump == NO_TRUMP else 2 if t.shown else int(trump != 0)
    held, missing, holders, masters = hand & trump, out & trump, 0, 0
    for step in range(1, 4):
        holders = 2 * holders + (missing & ~t.lacks[(t.seat + step) & 3] != 0)
    for suit in SUIT_MASKS:
        masters += suit != trump and highest(hand & suit) > out & suit
    has_top = held != 0 and not stronger(t, strongest(t, held)) & out
    winning = 0
    if t.trick:
        winning = 1 + 4 * (t.winner == (t.seat + 2) & 3) + 2 * (t.best & t.led == 0)
        winning += stronger(t, t.best) & out & ~t.lacks[(t.seat + 1) & 3] == 0
    to_come = 3 * _status(t, 1, t.led, out, trump) + _status(t, 2, t.led, out, trump)
    blank = 2 * (team_points(t, t.seat) == 0) + (team_points(t, t.seat + 1) == 0)
    return (
        (4 * role + placed) * 4 + known,
        4 * (count(hand) - 1) + known,
        2 * min(ours, 16) + defending,
        2 * min(theirs, 16) + defending,
        1 + 8 * min(count(held), 4) + min(count(missing), 7) if trump else 0,
        (2 * holders + has_top) * 2 + defending,
        7 * winning + min(at_stake, 6),
        6 * min(max(ours - at_stake, 0), 5) + min(max(theirs - at_stake, 0), 5),
        8 * min(count(out & t.led), 7) + worth(out & t.led),
        9 * winning + (to_come if placed == 1 else to_come // 3 * 3 if placed == 2 else 8),
        10 * masters + min(worth(hand), 9),
        (4 * min(max(t.bid - 16, 0), 3) + blank) * 2 + (t.stake > 1),
        ((2 * t.unshown_void + t.last_point) * 2 + (t.pair_shown and t.pair == NOBODY)) * 3
        + (2 if t.reverse and trump else int(t.face_down != 0)),
        4 * worth(missing) + min(worth(held) >> 1, 3),
    )


def _offer_suit(t: Model, net: Network, suit: int, out: int, trump: int, theirs: int) -> None:
    held, missing, is_trump = in_hand(t) & suit, out & suit, int(suit == trump)
    placed, is_lead = count(t.trick), int(not t.trick)
    # A lead, a card of the suit led, one thrown away, or a trump on another suit.
    kind = 0 if is_lead else 1 if suit == t.led else 2 + (is_trump & t.shown)
    seats = 9 * _status(t, 1, suit, out, trump) + 3 * _status(t, 2, suit, out, trump)
    seats += _status(t, 3, suit, out, trump)
    nexts, winners = missing & ~t.lacks[(t.seat + 1) & 3], beating(t, t.best) if t.trick else 0
    is_ours = int(t.trick != 0 and t.winner == (t.seat + 2) & 3)
    has_pair = is_trump & (held & PAIRS == suit & PAIRS)
    cards = held
    while cards:
        one = lowest(cards)
        cards ^= one
        higher, points, rest = stronger(t, one), worth(one), held ^ one
        above, below = count(higher & missing), missing & ~higher
        guard = min(count(stronger(t, strongest(t, rest)) & missing), 2) if rest else 3
        takes, stands = int(one & winners != 0), int(not higher & nexts)
        rank = 7 - rank_of(one) if is_reversed(t, one) else rank_of(one)
        decides = int(worth(t.trick) + points >= theirs > 0)
        traits = (
            ((2 * kind + is_trump) * 4 + points) * 4 + min(above, 3),
            (((2 * placed + takes) * 2 + stands) * 2 + is_ours) * 4 + points,
            ((8 * (min(count(held), 5) - 1) + count(missing)) * 2 + is_trump) * 2 + is_lead,
            ((3 * min(count(higher & held), 2) + min(above, 2)) * 4 + guard) * 2 + is_lead,
            (2 * seats + is_trump) * 2 + is_lead,
            (8 * worth(missing) + worth(rest)) if kind != 1 else 64 + worth(rest),
            (4 * rank + kind) * 2 + is_trump,
            (5 * min(count(below), 3) + min(worth(below), 4)) * 3 + min(kind, 2),
            ((4 * min(count(rest & ~higher), 2) + points) * 2 + decides) * 2 + takes,
            ((3 * min(worth(higher & missing) >> 1, 2) + min(kind, 2)) * 2 + stands) * 2
            + (has_pair & (one & PAIRS != 0)),
        )
        offer(net, one, _OF_CARD, traits)
