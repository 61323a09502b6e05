"""Fit the merits by which the open-hands search orders its moves. Needs the `kernels` extra.

A probe walks down the proof of a random deal's value. Wherever the mover can cut the search off,
it counts the nodes that each move would cost. The merits are then chosen to make the first move
cheap. Each round probes with the merits of the one before.
"""

import argparse
import textwrap
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain
from random import Random
from typing import Any

import numba
import numpy as np

from engine.twenty_nine.kernels.masks import ALL, worth
from engine.twenty_nine.kernels.search import bounds, memory, merits
from engine.twenty_nine.kernels.search.memory import ASK, JUST_ASKED, SHOWN, SUIT
from engine.twenty_nine.kernels.search.moves import list_follows, list_leads
from engine.twenty_nine.kernels.search.traits import SIZES, TRAITS
from engine.twenty_nine.kernels.search.tricks import suit_at, winner
from engine.wasm.bits import ones
from tools.build_kernels import register

_MOST_TRAITS = 5
_SEARCHED_IN_FULL = 8
_WALKS = 8
_STEPS = 200
_DECAY = 1e-5
_SCALE = 20
"""Merits are whole numbers. So many make a move e times as likely to be the one to try."""

_BITS = 11
_GROUPS = np.repeat(np.arange(len(SIZES)), SIZES)
_SPELLED = np.arange(1, 1 + TRAITS) << _BITS * (_GROUPS % _MOST_TRAITS)
"""A move's traits come from neighbouring groups, so each has bits of its own in their sum."""

Choice = list[tuple[list[int], bool, int]]
"""For each move: its traits, whether it cuts the search off, and the nodes that it costs."""
State = tuple[int, int, int, int, int, int]
"""The arguments of `bound`: left, trick, led, seat, flags and need."""


def _after(state: State, card: int) -> State:
    left, trick, led, seat, flags, need = state
    if card == ASK:
        return left, trick, led, seat, flags | SHOWN | JUST_ASKED, need
    led = led if trick else suit_at(card)
    return left ^ 1 << card, trick | 1 << card, led, (seat + 1) & 3, flags & ~JUST_ASKED, need


class Prober:
    def __init__(self) -> None:
        register()

        def listed(m: Any, left: int, trick: int, led: int, seat: int, flags: int) -> Any:
            first = memory.MOVES
            if trick:
                return m[first : list_follows(m, first, left, trick, led, seat, flags)]
            return m[first : list_leads(m, first, left, seat, flags, -1)]

        def searched(m: Any, state: State) -> tuple[int, int]:
            m[memory.BUCKETS] = 1 << max(0, ones(state[0]) // 2 - 4)
            m[memory.TABLE : memory.TABLE + memory.BUCKET * m[memory.BUCKETS]] = m[memory.NODES] = 0
            return bounds.bound(m, *state), m[memory.NODES]

        def taker(m: Any, trick: int, led: int, flags: int) -> int:
            return winner(m, trick, led, SUIT if flags & SHOWN else 0)

        def loaded(m: Any, found: Any, hands: tuple[int, ...]) -> None:
            bounds.begin(m, found, False, False)
            bounds.load(m, hands, 0, 0, 0, SUIT, 0)

        self._listed, self._searched, self._taker, self._loaded = (
            numba.njit(each) for each in (listed, searched, taker, loaded)
        )
        self._m = np.zeros(memory.cells_for(32), np.int64)

    def choices(self, found: Any, dice: Random) -> Iterator[Choice]:
        cards, m = dice.sample(range(32), 32), self._m
        self._loaded(m, found, tuple(sum(1 << card for card in cards[n::4]) for n in range(4)))
        leader, low, high = dice.randrange(4), 0, worth(ALL)
        state = _after((ALL, 0, 0, leader, 0, 0), dice.choice(cards[leader::4]))
        while low < high:
            need = (low + high + 1) // 2
            score = self._searched(m, (*state[:5], need))[0]
            low, high = (score, high) if score >= need else (low, score)
        search = cache(partial(self._searched, m))
        for walk in range(_WALKS):
            yield from self._walk((*state[:5], low + walk % 2), walk % 2, search, dice)

    def _walk(self, state: State, succeeding: int, search: Any, dice: Random) -> Iterator[Choice]:
        while search(state)[1] > 1:
            left, trick, led, seat, flags, need = state
            if trick and not ones(left) & 3:
                seat = self._taker(self._m, trick, led, flags)
                state = left, 0, 0, seat, flags, need - (0 if seat & 1 else worth(trick))
            if ones(left) <= _SEARCHED_IN_FULL:
                return
            traits = self._traits(state)
            if seat & 1 != succeeding:
                state = _after(state, dice.choice(list(traits)))
                continue
            tried = {move: search(_after(state, move)) for move in traits}
            costs = {
                c: cost for c, (score, cost) in tried.items() if (score < state[5]) == succeeding
            }
            if len(traits) > 1:
                yield [(traits[move], move in costs, cost) for move, (_, cost) in tried.items()]
            state = _after(state, min(costs, key=costs.__getitem__))

    def _traits(self, state: State) -> dict[int, list[int]]:
        """Read back from the search itself, with merits that spell out each trait's number."""
        m, at = self._m, slice(memory.MERITS, memory.MERITS + TRAITS)
        kept, m[at] = m[at].copy(), _SPELLED
        listed = self._listed(m, *state[:5]).tolist()
        m[at] = kept
        places = range(6, 6 + _BITS * _MOST_TRAITS, _BITS)
        return {each & 63: [each >> n & (1 << _BITS) - 1 for n in places] for each in listed}


def fitted(choices: list[Choice]) -> Any:
    """Adam's descent on what the first move wastes, were it drawn by a softmax of the merits."""
    traits, works, costs = map(np.array, zip(*chain.from_iterable(choices), strict=True))
    sizes = np.array(list(map(len, choices)))
    starts, choice = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(sizes)), sizes)
    least = np.minimum.reduceat(np.where(works, costs, np.inf), starts)[choice]
    # A move that fails is followed by one that works. A choice near the root counts for more.
    waste = np.log(costs / least + ~works) * least**0.25 / np.mean(least**0.25)
    weights, mean, square = np.zeros((3, 1 + TRAITS))
    for _ in range(_STEPS):
        odds = np.exp(weights[traits].sum(axis=1))
        chance = odds / np.add.reduceat(odds, starts)[choice]
        pull = chance * (waste - np.add.reduceat(chance * waste, starts)[choice]) / len(choices)
        pulls = np.bincount(traits.ravel(), pull.repeat(_MOST_TRAITS), 1 + TRAITS)
        slope = pulls + _DECAY * weights
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        weights -= 0.03 * mean / (np.sqrt(square) + 1e-9)
        weights[0] = 0
    return np.round(_SCALE * weights[1:]).astype(np.int64)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, nargs="+", default=[150, 6000], help="by round")
    prober, found, dice = Prober(), np.zeros(TRAITS, np.int64), Random("move order")
    for deals in parser.parse_args().deals:
        choices = [choice for _ in range(deals) for choice in prober.choices(found, dice)]
        found = fitted(choices)
        print(f"{deals} deals gave {len(choices)} choices.")
    merits.FILE.write_text(textwrap.fill(" ".join(map(str, found)), 100) + "\n", "ascii")


if __name__ == "__main__":
    main()
