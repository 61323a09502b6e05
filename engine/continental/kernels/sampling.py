"""Deals that agree with all that one seat has seen."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np

from engine.cards import JOKER, Card, Cards
from engine.continental.kernels.encoding import codes
from engine.continental.kernels.playouts import Deals
from engine.continental.pack import pack
from engine.continental.proving import useful_cards
from engine.continental.state import State, Table
from engine.continental.view import View

_RECALLED = 8


class Sampler:
    """The cards that a seat can place go in `known`, and the rest are dealt afresh each time."""

    def __init__(self, view: View, dice: Random) -> None:
        table, seats = view.table, range(1, view.table.players + 1)
        hands = tuple(view.hand if n == view.seat else table.habits[n - 1].holds for n in seats)
        self.known = State(replace(table, opened=()), 0, hands, ())
        self.hidden = np.array(view.hand_sizes) - [len(hand) for hand in hands]
        unseen = Counter(pack(table.options))
        for cards in (table.pile, *hands, *(meld.cards for meld in table.melds)):
            unseen.subtract(cards)
        # The stock was empty at a reshuffle, so any card that was not in the pile is in a hand.
        in_hands = unseen - Counter(table.recycled) if table.reshuffles else Counter()
        cards = (*in_hands.elements(), *(unseen - in_hands).elements())
        self._codes, self._in_hands = codes(cards), in_hands.total()
        self._odds = [
            _odds(table, seat, cards) if hidden else []
            for seat, hidden in zip(seats, self.hidden, strict=True)
        ]
        self._dice = np.random.default_rng(dice.getrandbits(64))

    def deals(self, count: int) -> Deals:
        """Each row has the hidden cards of every seat in turn, and then the stock."""
        shape, rows = (count, len(self._codes)), np.arange(count)[:, None]
        dealt = np.zeros(shape, dtype=bool)
        if self._in_hands:
            keys = self._dice.random(shape)
            keys[:, : self._in_hands] = -1
            dealt[rows, keys.argsort(kind="stable")[:, self.hidden.sum() :]] = True
        in_stock, parts = dealt.copy(), []
        for hidden, odds in zip(self.hidden, self._odds, strict=True):
            if hidden:
                # The first to arrive in a race of exponential times are a weighted sample.
                times = np.where(dealt, np.inf, self._dice.standard_exponential(shape) / odds)
                parts.append(times.argsort()[:, :hidden])
                dealt[rows, parts[-1]] = True
        left = np.nonzero(in_stock | ~dealt)[1].reshape(count, shape[1] - self.hidden.sum())
        order = np.hstack([*parts, self._dice.permuted(left, axis=1)])
        return np.ascontiguousarray(self._codes[order])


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
