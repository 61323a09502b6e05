"""What kind of move a move is. Each trait is a place in a table of merits, which are added up.

`tools.fit_move_order` fits the merits, so that the move that is quickest to prove comes first.
"""

from itertools import accumulate

from engine.twenty_nine.kernels.masks import worth
from engine.twenty_nine.kernels.search.memory import OWNERS, SHOWN, TRUMP_SUIT, Memory
from engine.twenty_nine.kernels.search.tricks import hand_of, power, suit_at, threat, worth_at
from engine.wasm.bits import highest_place, lowest_place, ones

SIZES = (96, 50, 34, 96, 20, 300, 150, 145, 100, 96, 10)
_TAKER, _LENGTHS, _REPLIES, _OURS, _GIFTS, _CARD, _RANK, _THROWN, _STAKE, _ASKER, _ASKED, TRAITS = (
    accumulate(SIZES, initial=0)
)


def of_a_lead(m: Memory, card: int, seat: int, left: int, flags: int) -> tuple[int, ...]:
    led, shown = suit_at(card), flags & SHOWN
    own, partner = hand_of(m, seat, left) & led, hand_of(m, seat + 2, left)
    second, fourth = hand_of(m, seat + 1, left), hand_of(m, seat + 3, left)
    mine, partners = power(m, 1 << card, led, m[TRUMP_SUIT]), threat(m, partner, led)
    theirs = threat(m, second, led) | threat(m, fourth, led)
    is_ours, is_trump = int(mine | partners > theirs), int(led == m[TRUMP_SUIT])
    taker = is_ours + (mine > partners | theirs)
    is_ruffed = int((theirs | partners) >> 32 != 0) & ~is_trump
    if is_ours:
        gifts = _most(partner & led) + _least(second & led) + _least(fourth & led)
    else:
        gifts = _least(partner & led) + _most(second & led) + _most(fourth & led)
    lengths = 5 * min(ones(second & led), 4) + min(ones(fourth & led), 4)
    ours = 4 * min(ones(partner & led), 3) + min(ones(own), 4) - 1
    return (
        _TAKER + (((2 * taker + is_ruffed) * 2 + is_trump) * 2 + shown) * 4 + worth_at(card),
        _LENGTHS + 2 * lengths + is_ours,
        _REPLIES + 2 * ones((second & led or second) | (fourth & led or fourth)) + shown,
        _OURS + (3 * ours + taker) * 2 + is_trump,
        _GIFTS + 10 * is_ours + gifts,
    )


def _least(cards: int) -> int:
    return worth_at(lowest_place(cards | 1 << 32))


def _most(cards: int) -> int:
    return worth_at(highest_place(cards | 1))


def of_a_follow(
    m: Memory, card: int, seat: int, left: int, trick: int, led: int, flags: int, outlook: int
) -> tuple[int, ...]:
    """The `outlook` is 0 to 4: the trick is lost, led for now, won, safe, or safe and overtaken."""
    suit, hand, later = suit_at(card), hand_of(m, seat, left), (ones(left) - 1) & 3
    is_trump, length = int(suit == m[TRUMP_SUIT]), min(ones(hand & suit), 3) - 1
    kind = is_trump if suit == led else 2 + is_trump + (is_trump & flags & SHOWN)
    way, is_master = 5 * kind + outlook, int((left & suit) >> card == 1)
    thrown = 144
    if kind == 2:
        holder = (m[OWNERS + highest_place(left & suit)] - seat) & 3
        thrown = 3 * (1 if holder & 1 else holder) + length
        thrown = ((2 * thrown + (hand & m[TRUMP_SUIT] != 0)) * 2 + (outlook > 2)) * 4 + worth_at(
            card
        )
    return (
        _CARD + (25 * later + way) * 4 + worth_at(card),
        _RANK + (2 * way + is_master) * 3 + length,
        _THROWN + thrown,
        _STAKE + 4 * way + min((worth(trick) + 1) >> 1, 3),
    )


def of_asking(
    m: Memory, seat: int, left: int, trick: int, ours: int, theirs: int
) -> tuple[int, ...]:
    """`ours` and `theirs` are the power that each team can bring, leaving the mover out."""
    trumps, later = hand_of(m, seat, left) & m[TRUMP_SUIT], (ones(left) - 1) & 3
    ruff = min(ones(trumps), 1) + (power(m, trumps, 0, trumps) > theirs)
    ruff += ruff == 2 and ones(trumps) == 1
    team = hand_of(m, seat, left) | hand_of(m, seat + 2, left)
    lead = ones(team & m[TRUMP_SUIT]) - ones(left & ~team & m[TRUMP_SUIT])
    return (
        _ASKER + ((4 * later + ruff) * 2 + (ours > theirs)) * 4 + min((worth(trick) + 1) >> 1, 3),
        _ASKED + 4 + max(-4, min(lead, 5)),
    )
