"""The last two tricks, once the trump is shown. Trying every card is quicker than choosing."""

from engine.twenty_nine.kernels.masks import worth
from engine.twenty_nine.kernels.search.memory import HANDS, LAST_POINT, NEVER, TRUMP_SUIT, Memory
from engine.twenty_nine.kernels.search.tricks import hand_of, suit_at, winner
from engine.wasm.bits import lowest_place


def last_trick(m: Memory, left: int, seat: int) -> int:
    led = suit_at(lowest_place(m[HANDS + seat] & left))
    return (worth(left) + m[LAST_POINT]) * (~winner(m, left, led, m[TRUMP_SUIT]) & 1)


def _outcome(m: Memory, left: int, trick: int, led: int) -> int:
    seat = winner(m, trick, led, m[TRUMP_SUIT])
    return worth(trick) * (~seat & 1) + last_trick(m, left ^ trick, seat)


def _allowed(m: Memory, seat: int, left: int, led: int) -> int:
    hand = hand_of(m, seat, left)
    return hand & led or hand


def two_tricks(m: Memory, left: int, seat: int, need: int) -> int:
    """As `bound`. Within it the sign is turned so that the leader's team wants more."""
    sign = 1 - 2 * (seat & 1)
    goal, best, leads = sign * need + (seat & 1), -NEVER, hand_of(m, seat, left)
    while leads and best < goal:
        led = suit_at(lowest_place(leads))
        worst, seconds = NEVER, _allowed(m, seat + 1, left, led)
        while seconds and worst >= goal:
            most, thirds = -NEVER, _allowed(m, seat + 2, left, led)
            while thirds and most < goal:
                trick = leads & -leads | seconds & -seconds | thirds & -thirds
                fourths = _allowed(m, seat + 3, left, led)
                one = sign * _outcome(m, left, trick | fourths & -fourths, led)
                if fourths & (fourths - 1):
                    one = min(one, sign * _outcome(m, left, trick | fourths & (fourths - 1), led))
                most, thirds = max(most, one), thirds & (thirds - 1)
            worst, seconds = min(worst, most), seconds & (seconds - 1)
        best, leads = max(best, worst), leads & (leads - 1)
    return sign * best
