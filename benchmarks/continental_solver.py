"""Time the Continental solver: python -m benchmarks.continental_solver [--json]

Times are the process's CPU time, so a busy machine changes them little.
"""

import json
import platform
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from random import Random
from time import process_time

import engine
from engine.continental.contracts import CONTRACTS
from engine.continental.pack import pack
from engine.continental.solver import best_turn, can_lay, distance
from engine.continental.state import Stage
from engine.continental.view import View

HAND_SIZES = range(8, 26)
HANDS_OF_A_SIZE = 20


def random_hands() -> Iterator[View]:
    dice = Random(0)
    for number in CONTRACTS:
        view = engine.new_game("continental", round=number).play("1 take").view(1)
        for size, _ in product(HAND_SIZES, range(HANDS_OF_A_SIZE)):
            yield replace(view, hand=tuple(sorted(dice.sample(pack(view.table.options), size))))


def real_play(games: int) -> Iterator[View]:
    """Each turn of games between beginners, just after the mover has got their card."""
    for number, seed in product(CONTRACTS, range(games)):
        game = engine.new_game("continental", seed, round=number, players=2 + seed % 3)
        fresh = True
        while seat := game.to_move:
            view = game.view(seat)
            if fresh and view.table.stage is Stage.PLAY:
                yield view
            fresh = view.table.stage is not Stage.PLAY
            game = game.play(engine.choose(view, "beginner", seed))


def timed(solve: Callable[[View], object], views: list[View]) -> dict[str, float]:
    times, too_large = [], 0
    for view in views:
        start = process_time()
        try:
            solve(view)
        except engine.TooLarge:
            too_large += 1
        times.append(1000 * (process_time() - start))
    times.sort()
    return {
        "positions": len(times),
        "median_ms": round(times[len(times) // 2], 3),
        "p99_ms": round(times[len(times) * 99 // 100], 3),
        "max_ms": round(times[-1], 3),
        "too_large": too_large,
    }


def main() -> None:
    parser = ArgumentParser(description="Time the Continental solver.")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--games", type=int, default=30, help="games of each round (default: 30)")
    options = parser.parse_args()
    hands, turns = list(random_hands()), list(real_play(max(1, options.games)))
    # Most turns have nothing to put on the table, and would hide the ones that need a search.
    searched = [view for view in turns if view.table.has_laid(view.seat) or can_lay(view)]
    figures = {
        "can_lay": timed(can_lay, hands),
        "distance": timed(distance, hands),
        "best_turn": timed(best_turn, turns),
        "best_turn_searched": timed(best_turn, searched),
        "best_turn_random_hands": timed(best_turn, hands[::5]),
    }
    if options.json:
        print(json.dumps({"python": platform.python_version()} | figures))
        return
    for name, row in figures.items():
        print(f"{name:24}", *(f"{key} {figure:<9}" for key, figure in row.items()))


if __name__ == "__main__":
    main()
