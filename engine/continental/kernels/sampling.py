"""Deals that agree with all that one seat has seen."""

from array import array
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from engine.cards import JOKER, Card, Cards
from engine.continental.kernels import shuffles
from engine.continental.kernels.encoding import CARD, codes
from engine.continental.pack import pack
from engine.continental.proving import useful_cards
from engine.continental.state import State, Table
from engine.continental.view import View
from engine.wasm.calls import Cells, Scratch, call, real, whole

_RECALLED = 8


class Deals(NamedTuple):
    cards: Cells
    """Of one deal after another: the `hidden` cards of every seat in turn, and then the stock."""
    size: int
    hidden: Cells


class Stocks:
    """One set of shuffles for a stock of any size, which keep their order as cards are drawn."""

    def __init__(self, table: Table, count: int) -> None:
        places, self._count = array("q", range(len(pack(table.options)))), count
        self._orders, order = whole(count * len(places)), Scratch(len(places))
        call(shuffles.deal, 0, places, 0, whole(0), real(0), order, self._orders)

    def of(self, state: State) -> Deals:
        cards = whole(self._count * len(state.stock))
        call(shuffles.restock, self._orders, codes(reversed(state.stock)), cards)
        return Deals(cards, self._count, whole(state.table.players))


class Sampler:
    """The cards that a seat can place go in `known`, and the rest are dealt afresh each time."""

    def __init__(self, view: View, dice: Random) -> None:
        table, seats = view.table, range(1, view.table.players + 1)
        hands = tuple(view.hand if n == view.seat else table.habits[n - 1].holds for n in seats)
        self.known = State(replace(table, opened=()), 0, hands, ())
        sizes = zip(view.hand_sizes, hands, strict=True)
        self._hidden = array("q", [size - len(hand) for size, hand in sizes])
        unseen = Counter(pack(table.options))
        for cards in (table.pile, *hands, *(meld.cards for meld in table.melds)):
            unseen.subtract(cards)
        # The stock was empty at a reshuffle, so any card that was not in the pile is in a hand.
        in_hands = unseen - Counter(table.recycled) if table.reshuffles else Counter()
        cards = (*in_hands.elements(), *(unseen - in_hands).elements())
        self._codes, self._in_hands = codes(cards), in_hands.total()
        self._odds, self._dice = real(0), Random(dice.getrandbits(64))
        for seat, hidden in zip(seats, self._hidden, strict=True):
            self._odds.extend(_odds(table, seat, cards) if hidden else [0.0] * len(cards))

    def deals(self, count: int) -> Deals:
        dice, size = self._dice.getrandbits(48), len(self._codes)
        dealt, known = whole(count * size), (self._codes, self._in_hands, self._hidden, self._odds)
        call(shuffles.deal, dice, *known, Scratch(size), dealt)
        return Deals(dealt, count, self._hidden)

    def state_on(self, deals: Deals, number: int) -> State:
        size = len(self._codes)
        cards = (CARD[code] for code in deals.cards[number * size : (number + 1) * size])
        shares = zip(self.known.hands, self._hidden, strict=True)
        hands = tuple((*hand, *islice(cards, hidden)) for hand, hidden in shares)
        return replace(self.known, hands=hands, stock=tuple(cards)[::-1])


def _odds(table: Table, seat: int, cards: Cards) -> list[float]:
    each = {card: _odds_of(table, seat, card) for card in dict.fromkeys(cards)}
    return [each[card] for card in cards]


def _odds_of(table: Table, seat: int, card: Card) -> float:
    """How much likelier the seat is to hold this card than one that nothing is known about."""
    seen, aim = table.habits[seat - 1], table.contract
    if table.has_laid(seat) and seen.threw:
        return 0.1 if useful_cards.goes_on_table(table, card) else 6 / (2 + table.value(card))
    if card == JOKER:
        return 1 + len(seen.threw) / 6
    odds = 1.0
    for cards, factor in ((seen.holds, 1.7), (seen.threw, 0.7), (seen.left, 0.93)):
        for other in cards[-_RECALLED:]:
            odds *= factor ** useful_cards.bond(card, other, aim)
    return odds
