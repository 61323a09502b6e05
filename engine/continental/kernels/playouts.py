"""Playouts of a round.

A position is one array. A card is a bit, `16 * suit + rank`, which leaves room to repeat the three
lowest ranks above the king. Seats run from 0. Every seat plays a quick likeness of `club`, from its
own cards and the table alone.
"""

from typing import TypeAlias

from engine.continental.players.club import (
    EXTRA_CARDS_ON_HOPE,
    FEW_CARDS,
    MOST_EXTRA_CARDS,
    MOST_TAKES_RUNNING,
    PROMISING,
)
from engine.continental.state import MOST_RESHUFFLES
from engine.wasm.bits import lowest_place, ones

Position: TypeAlias = list[int]
WILD = 63
GET, OFFER, PLAY, OVER = range(4)
NO, YES, FREE = range(3)
"""The answer to the discard on offer. With `FREE` the seat decides."""

PLAYERS, SETS, RUNS, DEALT, LONGEST_SET, HOLDS_BACK, SWAP_SETS, SWAP_RUNS = range(8)
MORE_MELDS, BONUS, STAGE, TURN, MOVER, LAID, PENALISED, JUST_LAID = range(8, 16)
RESHUFFLES, TAKES, MELD_COUNT, STOCK_SIZE, PILE_SIZE, FLAT, JOKER_LIMIT, _DICE, _PLAN = range(
    16, 25
)
ANY, HALF, ONE = range(3)
"""The limits on jokers."""
# A hand is a mask for each of four copies of a card, then its jokers and its size.
HANDS, HAND, JOKERS, SIZE = _PLAN + 3, 6, 4, 5
_SPARE = HANDS + 8 * HAND
# A meld is the cards that it spans (a set: its whole rank), its length, and its jokers (a set: how
# many; a run: the cards that they stand for). Both piles lie bottom first.
STOCK = _SPARE + HAND
PILE = STOCK + 220
MELDS, MELD, LENGTH, STAND_INS = PILE + 220, 3, 1, 2
CELLS = MELDS + 74 * MELD

RANK = 0x0001000100010001
_SUIT = 0x1FFF
_CARDS = RANK * _SUIT
_NEVER = 1000
_NO_CARD = -1


# Cards and hands


def _up(cards: int) -> int:
    return (cards << 1 | cards >> 12 & RANK) & _CARDS


def _down(cards: int) -> int:
    return (cards >> 1 | (cards & RANK) << 12) & _CARDS


def _value(p: Position, card: int) -> int:
    rank = (card & 15) + 1
    return 20 if rank == 1 else (5 if rank <= 7 else 10) if p[FLAT] else min(rank, 10)


def _give(p: Position, hand: int, card: int) -> None:
    p[hand + SIZE] += 1
    if card == WILD:
        p[hand + JOKERS] += 1
        return
    while p[hand] >> card & 1:
        hand += 1
    p[hand] |= 1 << card


def _remove(p: Position, hand: int, cards: int) -> None:
    """One copy of each."""
    p[hand + SIZE] -= ones(cards)
    for copy in range(hand, hand + 3):
        p[copy] = p[copy] & ~cards | p[copy + 1] & cards
    p[hand + 3] &= ~cards


def _spend_jokers(p: Position, hand: int, jokers: int) -> None:
    p[hand + JOKERS] -= jokers
    p[hand + SIZE] -= jokers


def _points(p: Position, hand: int) -> int:
    points = 50 * p[hand + JOKERS]
    for copy in range(hand, hand + 4):
        cards = p[copy]
        while cards:
            points += _value(p, lowest_place(cards))
            cards &= cards - 1
    return points


# Finding melds, greedily


def _best_run(a: int) -> int:
    """The four cards in a row of which most are held."""
    b = _down(a)
    c = _down(b)
    d = _down(c)
    starts = a & b & c & d
    if starts & ~_up(a):
        starts &= ~_up(a)
    if not starts:
        starts = a & (b & c | b & d | c & d)
    if not starts:
        starts = a & b
    if not starts:
        starts = a & (c | d)
    if not starts:
        starts = a
    span = starts & -starts
    span |= _up(span)
    return span | _up(_up(span))


def _best_set(p: Position, hand: int) -> int:
    """The rank of which most are held, up to three."""
    one = two = three = 0
    for copy in range(hand, hand + 3):
        for suit in range(0, 64, 16):
            ranks = p[copy] >> suit & _SUIT
            three |= two & ranks
            two |= one & ranks
            one |= ranks
    ranks = three if three else two if two else one
    return RANK * (ranks & -ranks)


def _is_set(span: int) -> bool:
    return span & 0xFFFF != 0 and span >> 48 != 0


def _fill(p: Position, hand: int, span: int) -> int:
    """Takes a shortest meld's natural cards from the hand, and tells how many it lacks."""
    if not _is_set(span):
        held = p[hand] & span
        _remove(p, hand, held)
        return 4 - ones(held)
    gaps = 3
    while gaps and p[hand] & span:
        held = p[hand] & span
        _remove(p, hand, held & -held)
        gaps -= 1
    return gaps


def _most_gaps(p: Position, span: int) -> int:
    """That jokers may fill in a shortest meld."""
    if p[JOKER_LIMIT] == ANY:
        return 4
    return 2 if p[JOKER_LIMIT] == HALF and not _is_set(span) else 1


def _copy_to_spare(p: Position, hand: int, extra: int) -> None:
    for cell in range(HAND):
        p[_SPARE + cell] = p[hand + cell]
    if extra >= 0:
        _give(p, _SPARE, extra)


def _plan_in_order(p: Position, hand: int, extra: int, sets_first: bool) -> int:
    _copy_to_spare(p, hand, extra)
    short, past_the_limit = -p[_SPARE + JOKERS], 0
    for meld in range(p[SETS] + p[RUNS]):
        is_set = meld < p[SETS] if sets_first else meld >= p[RUNS]
        span = _best_set(p, _SPARE) if is_set else _best_run(p[_SPARE])
        p[_PLAN + meld] = span
        gaps = _fill(p, _SPARE, span) if span else 0
        short += gaps if span else 20
        past_the_limit += max(0, gaps - _most_gaps(p, span))
    return max(short, past_the_limit) if past_the_limit else short


def _plan(p: Position, hand: int, extra: int) -> int:
    """How short of the contract the hand is, with a card more unless `extra` is negative.
    Leaves the melds in `_PLAN`, and the other cards in `_SPARE`."""
    other = _plan_in_order(p, hand, extra, p[SETS] > 0) if p[SETS] and p[RUNS] else _NEVER
    short = _plan_in_order(p, hand, extra, p[RUNS] == 0)
    return _plan_in_order(p, hand, extra, p[SETS] > 0) if other < short else short


def _further(p: Position, hand: int, extra: int) -> int:
    """The span of a further meld that leaves a card to discard, or 0."""
    for size in range(4, 2, -1):
        if p[MORE_MELDS] and p[hand + SIZE] + (extra >= 0) > size:
            _copy_to_spare(p, hand, extra)
            span = _best_run(p[_SPARE]) if size == 4 else _best_set(p, _SPARE)
            if span and _fill(p, _SPARE, span) <= min(p[_SPARE + JOKERS], _most_gaps(p, span)):
                return span
    return 0


# The table


def _ends(p: Position, meld: int) -> int:
    span = p[meld]
    if _is_set(span):
        return span if p[meld + LENGTH] < p[LONGEST_SET] else 0
    return (_up(span) | _down(span)) & ~span


def _joker_winners(p: Position, meld: int) -> int:
    if _is_set(p[meld]):
        return p[meld] if p[SWAP_SETS] and p[meld + STAND_INS] else 0
    return p[meld + STAND_INS] if p[SWAP_RUNS] else 0


def _playable(p: Position) -> int:
    cards = 0
    for meld in range(MELDS, MELDS + MELD * p[MELD_COUNT], MELD):
        cards |= _ends(p, meld) | _joker_winners(p, meld)
    return cards


def _lay(p: Position, hand: int, span: int) -> None:
    meld, lacking = MELDS + MELD * p[MELD_COUNT], span & ~p[hand]
    gaps = _fill(p, hand, span)
    _spend_jokers(p, hand, gaps)
    p[meld] = span
    p[meld + LENGTH] = 3 if _is_set(span) else 4
    p[meld + STAND_INS] = gaps if _is_set(span) else lacking
    p[MELD_COUNT] += 1


def _may_take_a_joker(p: Position, meld: int) -> bool:
    jokers = p[meld + STAND_INS] if _is_set(p[meld]) else ones(p[meld + STAND_INS])
    if p[JOKER_LIMIT] == HALF:
        return 2 * jokers < p[meld + LENGTH]
    return p[JOKER_LIMIT] == ANY or not jokers


def _add_joker(p: Position, hand: int) -> bool:
    """Where it opens the way for a card in the hand, or else wherever there is room."""
    chosen = place = 0
    for meld in range(MELDS, MELDS + MELD * p[MELD_COUNT], MELD):
        ends = _ends(p, meld) if _may_take_a_joker(p, meld) else 0
        bridges = 0 if _is_set(p[meld]) else ends & (_up(p[hand]) | _down(p[hand]))
        if bridges or (ends and not chosen):
            chosen, place = meld, bridges if bridges else ends
    if not chosen:
        return False
    _spend_jokers(p, hand, 1)
    p[chosen + LENGTH] += 1
    p[chosen + STAND_INS] += 1 if _is_set(p[chosen]) else place & -place
    p[chosen] |= place & -place
    return True


def _shed(p: Position, hand: int) -> bool:
    """One swap, add or further meld, if there is any."""
    last = MELDS + MELD * p[MELD_COUNT]
    for meld in range(MELDS, last, MELD):
        cards = _joker_winners(p, meld) & p[hand]
        if cards:
            _remove(p, hand, cards & -cards)
            _give(p, hand, WILD)
            p[meld + STAND_INS] -= 1 if _is_set(p[meld]) else cards & -cards
            return True
    for meld in range(MELDS, last, MELD):
        cards = _ends(p, meld) & p[hand]
        if cards:
            _remove(p, hand, cards & -cards)
            p[meld] |= cards & -cards
            p[meld + LENGTH] += 1
            return True
    span = _further(p, hand, _NO_CARD)
    if span:
        _lay(p, hand, span)
        return True
    return p[hand + JOKERS] > 0 and _add_joker(p, hand)


# Choices


def _bonds(p: Position, hand: int, card: int, twin: int, laid: bool) -> int:
    """How well a card goes with the rest of the hand, which may hold its twin."""
    held, bonds = p[hand] & ~(1 << card), 0
    if p[MORE_MELDS if laid else RUNS] and not twin:
        above = below = 1 << card
        for strength in (3, 3, 1):
            above, below = _up(above), _down(below)
            bonds += strength * ((held & above != 0) + (held & below != 0))
    if p[MORE_MELDS if laid else SETS]:
        bonds += 2 * (ones(held & RANK << (card & 15)) + twin)
    return bonds


def _wants(p: Position, seat: int) -> bool:
    hand, card = HANDS + HAND * seat, p[PILE + p[PILE_SIZE] - 1]
    laid, claiming = p[LAID] >> seat & 1 != 0, p[STAGE] == OFFER
    extra = p[hand + SIZE] + 2 - p[DEALT]
    if (laid or extra > MOST_EXTRA_CARDS) if claiming else p[TAKES] >= MOST_TAKES_RUNNING:
        return False
    if card == WILD:
        return True
    if laid:
        return _playable(p) >> card & 1 != 0 or _further(p, hand, card) != 0
    short = _plan(p, hand, _NO_CARD)
    if short <= 0:
        return not claiming and _playable(p) >> card & 1 != 0
    if _plan(p, hand, card) < short:
        return True
    if not claiming or p[LAID] or extra > EXTRA_CARDS_ON_HOPE:
        return False
    threw_it = (seat + 1) % p[PLAYERS] == p[TURN]
    return not threw_it and _bonds(p, hand, card, p[hand] >> card & 1, laid) >= PROMISING


def _least_worth_keeping(p: Position, hand: int, cards: int, laid: bool) -> int:
    playable, weight = _playable(p), 4 if p[MELD_COUNT] else 1
    chosen, least = WILD, _NEVER
    while cards:
        card = lowest_place(cards)
        cards &= cards - 1
        bonds = _bonds(p, hand, card, p[hand + 1] >> card & 1, laid)
        each = (6 if p[hand + SIZE] > FEW_CARDS else 0) if laid else 12
        worth = each * bonds + 120 * (playable >> card & 1) - weight * _value(p, card)
        if worth < least:
            chosen, least = card, worth
    return chosen


# The flow of a round


def _from_stock(p: Position, seat: int) -> bool:
    if not p[STOCK_SIZE]:
        size = p[PILE_SIZE] - 1
        if p[RESHUFFLES] == MOST_RESHUFFLES or size < 1:
            p[STAGE] = OVER
            return False
        for place in range(size):
            p[_DICE] = (p[_DICE] * 1103515245 + 12345) & 0x7FFFFFFF
            other = (p[_DICE] >> 8) % (place + 1)
            p[STOCK + place] = p[STOCK + other]
            p[STOCK + other] = p[PILE + place]
        p[PILE] = p[PILE + size]
        p[STOCK_SIZE], p[PILE_SIZE] = size, 1
        p[RESHUFFLES] += 1
    p[STOCK_SIZE] -= 1
    _give(p, HANDS + HAND * seat, p[STOCK + p[STOCK_SIZE]])
    return True


def _answer(p: Position, seat: int, yes: bool) -> None:
    if yes:
        p[PILE_SIZE] -= 1
        _give(p, HANDS + HAND * seat, p[PILE + p[PILE_SIZE]])
        if p[STAGE] == GET:
            p[STAGE] = PLAY
            p[TAKES] += 1
            return
        if not _from_stock(p, seat):
            return
        p[PENALISED] |= 1 << seat
    p[TAKES] = 0
    p[MOVER] = p[TURN] if yes else (seat + 1) % p[PLAYERS]
    if p[MOVER] != p[TURN]:
        p[STAGE] = OFFER
    elif _from_stock(p, p[TURN]):
        p[STAGE] = PLAY


def _play(p: Position, seat: int) -> None:
    hand, laid = HANDS + HAND * seat, p[LAID] >> seat & 1 != 0
    held_back = p[HOLDS_BACK] & p[PENALISED] >> seat
    cards = p[hand]
    if not laid:
        room = p[hand + SIZE] - 3 * p[SETS] - 4 * p[RUNS] > held_back
        if _plan(p, hand, _NO_CARD) <= 0 and room:
            for meld in range(_PLAN, _PLAN + p[SETS] + p[RUNS]):
                _lay(p, hand, p[meld])
            p[LAID] |= 1 << seat
            p[JUST_LAID] = 1
            return
        if p[_SPARE]:
            cards = p[_SPARE]
    elif not held_back and p[hand + SIZE] > 1 and _shed(p, hand):
        return
    card = _least_worth_keeping(p, hand, cards, laid)
    if card == WILD:
        _spend_jokers(p, hand, 1)
    else:
        _remove(p, hand, 1 << card)
    if not p[hand + SIZE]:
        p[STAGE] = OVER
        return
    p[PILE + p[PILE_SIZE]] = card
    p[PILE_SIZE] += 1
    p[PENALISED] &= ~(1 << seat)
    p[JUST_LAID], p[STAGE] = 0, GET
    p[TURN] = p[MOVER] = (seat + 1) % p[PLAYERS]


def step(p: Position, answer: int) -> None:
    """One move of the game."""
    seat = p[MOVER]
    if p[STAGE] == PLAY:
        _play(p, seat)
    else:
        _answer(p, seat, _wants(p, seat) if answer == FREE else answer == YES)


def score(p: Position, seat: int) -> int:
    hand = HANDS + HAND * seat
    return _points(p, hand) if p[hand + SIZE] else p[BONUS] * p[JUST_LAID]


def play_out(
    start: Position,
    answer: int,
    deals: list[int],
    hidden: list[int],
    seat: int,
    p: Position,
    own: list[int],
    leads: list[float],
) -> int:
    """For each deal the seat's score, and the others' mean less that. Counts the moves made.
    A deal lists the cards that each seat has `hidden`, and then the stock, bottom first."""
    moves, length = 0, len(deals) // len(own)
    for row in range(len(own)):
        for cell in range(MELDS + MELD * start[MELD_COUNT]):
            p[cell] = start[cell]
        p[_DICE], dealt = row, row * length
        for other in range(p[PLAYERS]):
            for _ in range(hidden[other]):
                _give(p, HANDS + HAND * other, deals[dealt])
                dealt += 1
        p[STOCK_SIZE] = (row + 1) * length - dealt
        for place in range(p[STOCK_SIZE]):
            p[STOCK + place] = deals[dealt + place]
        given = answer
        while p[STAGE] != OVER:
            step(p, given)
            given = FREE
            moves += 1
        own[row], total = score(p, seat), 0
        for other in range(p[PLAYERS]):
            total += score(p, other)
        leads[row] = (total - own[row]) / (p[PLAYERS] - 1) - own[row]
    return moves
