"""What a hand's pips are worth at the score of the set.

A pip matters as far as it changes the chance of winning the set. A team that stands at five red
pips gains nothing by winning two, and loses more by losing them.
"""

from functools import cache
from itertools import product

from engine.twenty_nine.scoring import SET, ends_the_set

PIPS = range(-SET, SET + 1)
_HANDS_AHEAD = 40
_ENDINGS = {1: 0.52, -1: 0.24, 2: 0.12, -2: 0.12}
"""How often a hand to come moves the declarer's sixes by so much. Either team may declare."""

Chances = dict[tuple[int, int], float]


def _chance(chances: Chances, ours: int, theirs: int) -> float:
    if ends_the_set(ours) or ends_the_set(theirs):
        return float(ours >= SET or theirs <= -SET)
    return chances[ours, theirs]


def _after_a_hand(chances: Chances, ours: int, theirs: int) -> float:
    return sum(
        share / 2 * (_chance(chances, ours + pips, theirs) + _chance(chances, ours, theirs + pips))
        for pips, share in _ENDINGS.items()
    )


@cache
def _chances() -> Chances:
    """Of winning the set, by our sixes and theirs."""
    chances = dict.fromkeys(product(PIPS[1:-1], PIPS[1:-1]), 0.5)
    for _ in range(_HANDS_AHEAD):
        chances = {score: _after_a_hand(chances, *score) for score in chances}
    return chances


def worths(ours: int, theirs: int) -> list[float]:
    """To us, of each of the `PIPS` on our sixes, and then of each on theirs.

    They are scaled so that one pip is worth 1 on average. A hand at 0-0 may be no part of a
    set, as in a lesson, so there a pip is just a pip.
    """
    if not ours and not theirs:
        return [*PIPS, *(-pips for pips in PIPS)]
    scores = [*((ours + pips, theirs) for pips in PIPS), *((ours, theirs + pips) for pips in PIPS)]
    gains = {score: _chance(_chances(), *score) - _chances()[ours, theirs] for score in scores}
    near = [gains[ours + pips, theirs] - gains[ours, theirs + pips] for pips in (1, -1)]
    return [4 * gains[score] / (near[0] - near[1]) for score in scores]
