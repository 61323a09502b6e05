"""A round as one array, for playing it out thousands of times.

A card is a bit, `16 * suit + rank`. Seats run from 0.
"""

from typing import TypeAlias

from engine.wasm.bits import lowest_place, ones

Position: TypeAlias = list[int]
WILD = 63
NO_CARD = -1
GET, OFFER, PLAY, OVER = range(4)

PLAYERS, SETS, RUNS, DEALT, LONGEST_SET, HOLDS_BACK, SWAP_SETS, SWAP_RUNS = range(8)
MORE_MELDS, BONUS, STAGE, TURN, MOVER, LAID, PENALISED, JUST_LAID = range(8, 16)
RESHUFFLES, TAKES, MELD_COUNT, STOCK_SIZE, PILE_SIZE, FLAT, JOKER_LIMIT, TURNS = range(16, 24)
DICE, PLAN = 24, 25
ANY, HALF, ONE = range(3)
"""The limits on jokers."""
# A hand is a mask for each of four copies of a card, then its jokers and its size.
HANDS, HAND, JOKERS, SIZE = PLAN + 3, 6, 4, 5
SPARE = HANDS + 8 * HAND
# What all have seen, as hands: the pile, and what each seat that is not down has picked up.
HEAP, HOLDS = SPARE + HAND, SPARE + 2 * HAND
THREW = HOLDS + 8 * HAND
"""A mask for each seat."""
# A meld is the cards that it spans (a set: its whole rank), its length, and its jokers (a set: how
# many; a run: the cards that they stand for). Both piles lie bottom first.
STOCK = THREW + 8
PILE = STOCK + 220
MELDS, MELD, LENGTH, STAND_INS = PILE + 220, 3, 1, 2
CELLS = MELDS + 74 * MELD

RANK = 0x0001000100010001
SUIT = 0x1FFF
_CARDS = RANK * SUIT


def up(cards: int) -> int:
    return (cards << 1 | cards >> 12 & RANK) & _CARDS


def down(cards: int) -> int:
    return (cards >> 1 | (cards & RANK) << 12) & _CARDS


def value_of(p: Position, card: int) -> int:
    rank = (card & 15) + 1
    return 20 if rank == 1 else (5 if rank <= 7 else 10) if p[FLAT] else min(rank, 10)


def give(p: Position, hand: int, card: int) -> None:
    p[hand + SIZE] += 1
    if card == WILD:
        p[hand + JOKERS] += 1
        return
    while p[hand] >> card & 1:
        hand += 1
    p[hand] |= 1 << card


def remove(p: Position, hand: int, cards: int) -> None:
    """One copy of each."""
    p[hand + SIZE] -= ones(cards)
    for copy in range(hand, hand + 3):
        p[copy] = p[copy] & ~cards | p[copy + 1] & cards
    p[hand + 3] &= ~cards


def spend_jokers(p: Position, hand: int, jokers: int) -> None:
    p[hand + JOKERS] -= jokers
    p[hand + SIZE] -= jokers


def points_in(p: Position, hand: int) -> int:
    points = 50 * p[hand + JOKERS]
    for copy in range(hand, hand + 4):
        cards = p[copy]
        while cards:
            points += value_of(p, lowest_place(cards))
            cards &= cards - 1
    return points


def drop(p: Position, hand: int, card: int) -> None:
    """If the hand has it."""
    if card != WILD:
        remove(p, hand, p[hand] & 1 << card)
    elif p[hand + JOKERS]:
        spend_jokers(p, hand, 1)


def empty(p: Position, hand: int) -> None:
    for cell in range(hand, hand + HAND):
        p[cell] = 0
