"""What a move comes to on one deal.

Seats call by `club`'s rules of thumb. They play by the trained `policy` when moves are tried, and
else as `club` does. Neither sees the other hands or a hidden trump. The open-hands search takes
over only for the ending, when there is little left to hide.
"""

from engine.twenty_nine.kernels import club, policy
from engine.twenty_nine.kernels.bitboard import (
    CARD_POINTS,
    NO_TRUMP,
    NOBODY,
    Model,
    begin_play,
    held_single_pips,
    is_redealt,
    needed,
    pair_holder,
    pips,
    play,
    set_trump,
    speak,
    team_points,
)
from engine.twenty_nine.kernels.masks import ALL, PAIRS, count
from engine.twenty_nine.kernels.sampling import willing
from engine.twenty_nine.kernels.search import bounds
from engine.twenty_nine.kernels.search.memory import JUST_ASKED, PAIR_WAITS, SHOWN, Memory
from engine.twenty_nine.scoring import ALL_OR_NOTHING, DOUBLED, REDOUBLED, SET, SET_CALLED
from engine.wasm.network import Network

# The kinds of move. Each comes with a number: a bid or 0, a trump or 0, a stake, a seat, a card.
SPEAK, TRUMP, STAKE, SINGLE, PLAY = range(5)
OPEN_HANDS = 32
"""As an ending: search the whole of the play, as if the trump were known."""

_PIPS_PER_POINT = 0.002
"""So that of two cards with the same result, the one that takes more points is played."""


def make(t: Model, kind: int, number: int) -> bool:
    """Make a move, and any calls that follow it. Returns whether the hand counts."""
    if kind == PLAY:
        play(t, number)
        return True
    if kind == SPEAK:
        going_on = speak(t, number)
        while going_on:
            going_on = speak(t, club.bid(t))
        if not t.bid:
            return False
        number = club.best_trump(t.first_fours[t.bidder], t.trump_ways)
    if kind <= TRUMP:
        set_trump(t, number)
        if club.doubles(t, (t.bidder + 1) & 3) or club.doubles(t, (t.bidder + 3) & 3):
            t.stake = DOUBLED
    elif kind == STAKE:
        t.stake = number
    else:
        t.single = number
    counts = not is_redealt(t)
    begin_play(t)
    return counts


def _play_on(t: Model, net: Network, ending: int) -> None:
    """Until the hand is over, or the trump is shown and no more than `ending` cards are left."""
    while t.left and not (count(t.left) <= ending and (t.shown or ending == OPEN_HANDS)):
        play(t, policy.card(t, net))


def _play_as_club(t: Model) -> int:
    """To the end. Counts the moves."""
    moves = 0
    while t.left:
        play(t, club.card(t))
        moves += 1
    return moves


def _turned(t: Model, cards: int) -> int:
    """The search has the trump as its first suit."""
    shift = count((t.trump & -t.trump) - 1)
    return (cards >> shift | cards << 32 - shift) & ALL


def _pair_gain(t: Model) -> int:
    """What a pair that does not count yet would be worth to the bidder."""
    return needed(t, NOBODY) - needed(t, pair_holder(t)) if t.pair == NOBODY else 0


def _load(t: Model, memory: Memory) -> None:
    """The search has the bidder as its first seat."""
    hands = (
        _dealt(t, t.bidder),
        _dealt(t, t.bidder + 1),
        _dealt(t, t.bidder + 2),
        _dealt(t, t.bidder + 3),
    )
    gain = _pair_gain(t)
    pair, trumps = PAIRS & 0xFF if gain else 0, 0 if t.trump == NO_TRUMP else 0xFF
    bounds.load(memory, hands, _turned(t, t.face_down), pair, gain, trumps, t.reverse)


def _dealt(t: Model, seat: int) -> int:
    return _turned(t, t.hands[seat & 3] | t.on_trick[seat & 3])


def _can_take(t: Model, memory: Memory, points: int, pair_waits: bool) -> bool:
    need, seat = points - team_points(t, t.bidder), (t.seat - t.bidder) & 3
    flags = SHOWN * t.shown | JUST_ASKED * t.just_asked
    flags |= PAIR_WAITS * pair_waits
    left, trick, led = _turned(t, t.left), _turned(t, t.trick), _turned(t, t.led)
    return bounds.bound(memory, left, trick, led, seat, flags, need) >= need


def _searched(t: Model, memory: Memory) -> int:
    """The bidder's pips with open hands."""
    if not t.left:
        return pips(t)
    sweep = max(t.stake, ALL_OR_NOTHING)
    if _can_take(t, memory, needed(t, t.pair), _pair_gain(t) != 0):
        unbeaten, every_point = not team_points(t, t.bidder + 1), CARD_POINTS + t.last_point
        return sweep if unbeaten and _can_take(t, memory, every_point, False) else t.stake
    return -t.stake if team_points(t, t.bidder) or _can_take(t, memory, 1, False) else -sweep


def _defends(t: Model, seat: int) -> int:
    return ((t.bidder if t.single == NOBODY else t.single) ^ seat) & 1


def _worth_to(t: Model, seat: int, worths: list[float], declarers: int) -> float:
    return worths[(2 * SET + 1) * _defends(t, seat) + SET + declarers]


def try_moves(
    deals: list[Model],
    kind: int,
    numbers: list[int],
    ending: int,
    trust: float,
    worths: list[float],
    net: Network,
    spare: list[Model],
    merits: list[int],
    memory: Memory,
    found: list[float],
) -> None:
    """The mover's pips on each deal, a row a move. `trust` is the search's share in them.

    They count by their `worths`: from six black to six red on its own sixes, then on the others'.
    """
    bounds.begin(memory, merits, deals[0].last_point, False)
    for place in range(len(deals)):
        seat = deals[place].seat
        if trust and kind == PLAY and deals[place].single == NOBODY:
            _load(deals[place], memory)
        for move in range(len(numbers)):
            spare[0] = deals[place]
            t, value = spare[0], 0.0
            if not make(t, kind, numbers[move]):
                value = 0.0
            elif t.single != NOBODY and not t.single_played:
                value = _worth_to(t, seat, worths, held_single_pips(t))
            else:
                share = trust if t.single == NOBODY else 0.0
                if share:
                    if kind != PLAY:
                        _load(t, memory)
                    _play_on(t, net, ending)
                    value = share * _worth_to(t, seat, worths, _searched(t, memory))
                if share < 1:
                    _play_on(t, net, 0)
                    value += (1 - share) * _worth_to(t, seat, worths, pips(t))
                    if kind == PLAY and t.single == NOBODY:
                        points = team_points(t, t.bidder) - CARD_POINTS // 2
                        value += _PIPS_PER_POINT * (-points if _defends(t, seat) else points)
            found[move * len(deals) + place] = value


def try_bids(deals: list[Model], bids: list[int], spare: list[Model], found: list[float]) -> None:
    """For each bid, the weight of the deals where it is made, and of those where it is scored.

    A deal weighs as much as the chance that the opponents would let the bid stand.
    """
    for deal in deals:
        spare[0] = deal
        t, seat = spare[0], deal.seat
        t.bidder = seat
        if not make(t, TRUMP, club.best_trump(t.first_fours[seat], t.trump_ways)):
            continue
        _play_as_club(t)
        for place in range(len(bids)):
            t.bid, weight = bids[place], 1.0
            for opponent in ((seat + 1) & 3, (seat + 3) & 3):
                if not t.passed >> opponent & 1:
                    value = club.hand_value(t.first_fours[opponent], t.trump_ways)
                    weight *= willing(10 * (t.bid + 1) - value)
            found[2 * place] += weight * (pips(t) > 0)
            found[2 * place + 1] += weight * (pips(t) != 0)


def _raise_stake(t: Model) -> int:
    """The double and its answers, from the seat that is being asked. Counts the moves."""
    moves, most = 0, (SET_CALLED if t.set_call else REDOUBLED) if t.redouble else DOUBLED
    while t.stake < most:
        moves += 1
        if t.stake == 1 and club.doubles(t, t.seat):
            t.stake, t.seat = DOUBLED, t.bidder
        elif t.stake == DOUBLED and club.redoubles(t):
            t.stake, t.seat = REDOUBLED, (t.bidder + 1) & 3
        elif t.stake == REDOUBLED and club.calls_set(t):
            t.stake = SET_CALLED
        elif (t.seat - t.bidder) & 2:
            break
        else:
            t.seat = (t.seat + 2) & 3
    return moves


def _finish_calls(t: Model, kind: int) -> int:
    """All that comes before the play, from a move of this kind on. Counts the moves."""
    moves, going_on = 0, kind == SPEAK
    while going_on:
        going_on = speak(t, club.bid(t))
        moves += 1
    if not t.bid:
        return moves
    if kind <= TRUMP:
        set_trump(t, club.best_trump(t.first_fours[t.bidder], t.trump_ways))
        t.seat = (t.bidder + 1) & 3
        moves += 1
    if kind <= STAKE:
        moves += _raise_stake(t)
        t.seat = t.first
    while not club.calls_single(t):
        t.seat = (t.seat + 1) & 3
        moves += 1
        if t.seat == t.first:
            return moves
    t.single = t.seat
    return moves + 1


def play_out(deals: list[Model], kind: int, seat: int, found: list[int]) -> None:
    """Each deal to its end, in place: the seat's team's points, its pips, and the moves made."""
    for place in range(len(deals)):
        t, moves = deals[place], 0
        if kind != PLAY:
            moves = _finish_calls(t, kind)
            if not t.bid or is_redealt(t):
                found[3 * place + 2] = moves
                continue
            begin_play(t)
        moves += _play_as_club(t)
        found[3 * place] = team_points(t, seat)
        found[3 * place + 1] = -pips(t) if _defends(t, seat) else pips(t)
        found[3 * place + 2] = moves
