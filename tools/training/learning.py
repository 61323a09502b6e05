"""Training a `network` by self-play, with the policy gradient (REINFORCE) and Adam.

Every seat draws its moves from the softmax of the network's scores. Each deal is played several
times. A choice is made likelier by how much better its seat did than was expected, from the
situation and from the deal's other plays. A reward for variety keeps poor moves being tried, and
shrinks as the training goes on.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numba
import numpy as np

from engine.wasm import network
from engine.wasm.network import COUNT, MOST_OPTIONS, MOVE, OPTIONS, ROW, ROWS, TRAITS, UNITS, row_of

PLAYS = 4
"""Of each deal."""
_MOST_CHOICES = 8192
"""In the plays of one deal."""
_SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)
_LARGEST = 4.0
"""Of a weight, so that no unit's sum outgrows its bits."""
_LAST_RATE = 0.0001
_BASELINE_RATE = 0.0005
_STEPS_A_REPORT = 1000
_NEVER, _SURE = -9, 0.003
"""A move that scores so far below the best is not drawn, and so sure a choice teaches nothing."""
_ZERO = np.float32(0)

_Compiler = Callable[[Callable[..., Any]], Callable[..., Any]]
compiled: _Compiler = numba.njit(error_model="numpy")
# Counting references to the learner's arrays would take longer than the arithmetic.
_lean: _Compiler = numba.njit(fastmath=True, error_model="numpy", _nrt=False)


class Learner(NamedTuple):
    weights: Any
    slopes: Any
    baseline: Any
    """For each trait of a situation: a reward, and a share of that of the deal's other plays."""
    net: Any
    """Where the game lists a choice. It has no weights."""
    # The choices of the deal in hand, with their options one after another.
    choices: Any
    traits: Any
    units: Any
    chances: Any
    filled: Any


def novice(traits: int) -> Learner:
    options = _MOST_CHOICES * 8 + MOST_OPTIONS
    weights = np.random.default_rng(0).normal(0, 0.05, (traits, UNITS)).astype(np.float32)
    return Learner(
        weights,
        np.zeros_like(weights),
        np.zeros((traits, 2), np.float32),
        np.zeros(network.WEIGHTS, np.int64),
        np.zeros((_MOST_CHOICES, 5), np.int64),
        np.zeros((options, ROW), np.int32),
        np.zeros((options, UNITS), np.float32),
        np.zeros(options, np.float32),
        np.zeros(2, np.int64),
    )


@_lean
def _scored(learner: Learner, row: int, place: int, situation: int) -> float:
    """Note a row of the choice at this place, and score it as `network.best` would."""
    net, units = learner.net, learner.units[place]
    learner.traits[place, COUNT] = net[row + COUNT]
    for unit in range(UNITS):
        units[unit] = learner.units[situation, unit] if place > situation else _ZERO
    for cell in range(TRAITS, TRAITS + net[row + COUNT]):
        learner.traits[place, cell] = net[row + cell]
        _add(units, learner.weights[net[row + cell]])
    score = _ZERO
    for unit in range(UNITS):
        score += _SIGNS[unit] * max(units[unit], _ZERO)
    return float(score)


@_lean
def _add(total: Any, more: Any) -> None:
    for unit in range(len(total)):
        total[unit] += more[unit]


@_lean
def drawn(learner: Learner, seat: int, play: int) -> int:
    """One of the moves that the game has listed, which is noted for `learn`."""
    first, count = learner.filled[1], learner.net[OPTIONS]
    chances, top, total = learner.chances[first + 1 : first + 1 + count], -1e9, 0.0
    _scored(learner, ROWS, first, first)
    for option in range(count):
        chances[option] = _scored(learner, row_of(option), first + 1 + option, first)
        top = max(top, chances[option])
    for option in range(count):
        chances[option] = np.exp(chances[option] - top) if chances[option] > top + _NEVER else 0
        total += chances[option]
    way, chosen = np.random.random(), 0
    for option in range(count):
        chances[option] /= total
        chosen = option if way >= 0 and chances[option] else chosen
        way -= chances[option]
    if learner.filled[0] < _MOST_CHOICES and first + 2 * (1 + MOST_OPTIONS) < len(learner.chances):
        for cell, number in enumerate((first, count, chosen, seat, play)):
            learner.choices[learner.filled[0], cell] = number
        learner.filled[0] += 1
        learner.filled[1] += 1 + count
    return int(learner.net[row_of(chosen) + MOVE])


@_lean
def _surprise(learner: Learner, situation: int, reward: float, others: float) -> float:
    """By how much the reward beats the baseline, which learns from it."""
    baseline, traits = learner.baseline, learner.traits[situation]
    for trait in traits[TRAITS : TRAITS + traits[COUNT]]:
        reward -= baseline[trait, 0] + baseline[trait, 1] * others
    for trait in traits[TRAITS : TRAITS + traits[COUNT]]:
        baseline[trait, 0] += _BASELINE_RATE * reward
        baseline[trait, 1] += _BASELINE_RATE * reward * others
    return reward


@_lean
def _pull(
    learner: Learner, first: int, count: int, chosen: int, surprise: float, variety: float
) -> None:
    """Add one choice's slope. Its rows of `units` are used up, to hold their own slopes."""
    entropy, shared = 0.0, learner.units[first]
    for place in range(first + 1, first + 1 + count):
        chance = learner.chances[place]
        entropy -= chance * np.log(chance) if chance else 0
    if entropy < _SURE and learner.chances[first + 1 + chosen] > 0.5:
        return
    shared.fill(0)
    for place in range(first + 1, first + 1 + count):
        chance, own = learner.chances[place], learner.units[place]
        if chance:
            pull = surprise * ((place == first + 1 + chosen) - chance)
            pull -= variety * chance * (np.log(chance) + entropy)
            for unit in range(UNITS):
                own[unit] = np.float32(pull) * _SIGNS[unit] if own[unit] > 0 else _ZERO
            _add(shared, own)
            _spread(learner, place)
    _spread(learner, first)


@_lean
def _spread(learner: Learner, place: int) -> None:
    traits = learner.traits[place]
    for trait in traits[TRAITS : TRAITS + traits[COUNT]]:
        _add(learner.slopes[trait], learner.units[place])


@_lean
def learn(learner: Learner, rewards: Any, variety: float) -> None:
    """From the choices of one deal. `rewards` has a row for each play, and is near 1 in size."""
    for number in range(learner.filled[0]):
        first, count, chosen, seat, play = learner.choices[number]
        others = (rewards[:, seat].sum() - rewards[play, seat]) / (PLAYS - 1)
        surprise = _surprise(learner, first, rewards[play, seat], others)
        _pull(learner, first, count, chosen, surprise, variety)
    learner.filled[:] = 0


@compiled
def _seed(number: int) -> None:
    np.random.seed(number)


def train(
    learner: Learner,
    practise: Callable[[float], None],
    steps: int,
    rate: float,
    varieties: tuple[float, float],
) -> None:
    """`practise` plays one step's deals. The rate falls to nearly nothing, and the reward for
    variety from the first to the last."""
    weights, slopes = learner.weights, learner.slopes
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    _seed(0)
    schedule = zip(
        np.linspace(rate, _LAST_RATE, steps), np.geomspace(*varieties, steps), strict=True
    )
    for step, (pace, variety) in enumerate(schedule, 1):
        practise(variety)
        mean += 0.1 * (slopes - mean)
        square += max(0.001, 1 / step) * (slopes**2 - square)
        # The floor under the spread keeps a rare trait from wandering as fast as a common one.
        weights += float(pace) * mean / np.sqrt(square + 0.05 * square.mean())
        np.clip(weights, -_LARGEST, _LARGEST, out=weights)
        slopes[:] = 0
        if step % _STEPS_A_REPORT == 0:
            print(f"step {step} of {steps}", flush=True)


def save(learner: Learner, file: Path) -> None:
    whole = (
        np.round(learner.weights * network.ONE).astype(np.int64).reshape(-1, network.UNITS_A_CELL)
    )
    cells = (whole << network.UNIT_BITS * np.arange(network.UNITS_A_CELL)).sum(axis=1)
    file.write_bytes(cells.astype("<i8").tobytes())
