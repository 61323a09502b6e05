"""What the benchmarks of the computer players share: timed play, and intervals."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, quantiles, stdev
from time import process_time

import engine
from benchmarks.release import Release

RANDOM, RELEASE = "random", "release"
MOST_MOVES = 5000

milliseconds: dict[str, list[float]] = defaultdict(list)
"""Processor time of each move that had a choice, by level."""


def play_out(
    game: engine.Game, levels: Sequence[str], seed: int, release: Release | None = None
) -> engine.Game:
    """`levels` has one for each seat."""
    dice = Random(seed)
    for _ in range(MOST_MOVES):
        if game.to_move is None:
            return game
        level, legal = levels[game.to_move - 1], game.legal_moves()
        if level == RELEASE:
            game = game.play(release.move(game, seed) if len(legal) > 1 else legal[0])
            continue
        view, began = game.view(game.to_move), process_time()
        move = dice.choice(legal) if level == RANDOM else engine.choose(view, level, seed)
        if len(legal) > 1:
            milliseconds[level].append(1000 * (process_time() - began))
        game = game.play(move)
    raise RuntimeError(f"stalled:\n{game.to_toml()}")


def interval(values: Sequence[float]) -> str:
    """The mean, with its 95% interval."""
    return f"{fmean(values):+.3f} ± {1.96 * stdev(values) / sqrt(len(values)):.3f}"


def share(hits: Sequence[bool]) -> str:
    if not hits:
        return "none"
    rate = fmean(hits)
    return f"{rate:.1%} ± {196 * sqrt(rate * (1 - rate) / len(hits)):.1f} of {len(hits)}"


def times(level: str) -> str:
    taken = milliseconds[level]
    cuts = quantiles(taken, n=100, method="inclusive")
    return (
        f"{level}: median {cuts[49]:.1f} ms, 95% {cuts[94]:.1f} ms, 99% {cuts[98]:.1f} ms,"
        f" most {max(taken):.1f} ms, of {len(taken)} moves"
    )
