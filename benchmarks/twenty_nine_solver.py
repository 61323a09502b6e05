"""Time the scoring of all eight leads of a fresh deal, beside DDS on eight-card bridge endings.

Needs the `bench` extra. The two solvers take turns, deal by deal, and are timed in CPU time.
"""

import argparse
import json
import platform
import statistics
import time
from collections.abc import Callable
from random import Random
from typing import Any

from endplay import _dds
from endplay.dds import solve_board
from endplay.types import Deal, Denom, Player

import engine
from engine.twenty_nine.solver import values

TARGET = 4
BRIDGE_RANKS = "AKQJT98765432"


def fresh_deal(dice: Random) -> engine.Game:
    """Before the first lead, with any bidder, and any hidden trump or the seventh card."""
    game = engine.new_game("twenty-nine", dice.randrange(2**31))
    bidder = dice.randint(1, 4)
    for seat in (1, 2, 3, 4):
        game = game.play(f"{seat} bid 16" if seat == bidder else f"{seat} pass")
    # A leader whose seventh card lay face down would have only seven leads.
    trumps = ["S", "H", "C", "D"] + ([] if bidder == 1 else ["seventh"])
    game = game.play(f"{bidder} trump {dice.choice(trumps)}")
    while game.on_offer:
        game = game.play(f"{game.to_move} pass")
    return game


def bridge_ending(dice: Random) -> Any:
    """The top eight cards of each suit, as in Twenty-Nine's pack, with a trump suit."""
    cards = dice.sample([(suit, rank) for suit in range(4) for rank in range(8)], 32)
    hands = (sorted(cards[start : start + 8]) for start in range(0, 32, 8))
    written = (
        ".".join("".join(BRIDGE_RANKS[r] for s, r in hand if s == suit) for suit in range(4))
        for hand in hands
    )
    deal = Deal("N:" + " ".join(written))
    deal.trump, deal.first = Denom(dice.randrange(4)), Player.north
    return deal


def milliseconds(solve: Callable[[Any], Any], position: Any) -> float:
    start = time.process_time()
    answer = solve(position)
    spent = time.process_time() - start
    if len(list(answer)) != 8:
        raise RuntimeError("a solver did not score all eight leads")
    return 1000 * spent


def summary(times: list[float]) -> dict[str, float]:
    return {
        "mean": round(statistics.mean(times), 3),
        "median": round(statistics.median(times), 3),
        "p99": round(sorted(times)[len(times) * 99 // 100], 3),
        "max": round(max(times), 3),
    }


def measure(deals: int, seed: int) -> dict[str, Any]:
    _dds.SetMaxThreads(1)
    dice = Random(seed)
    ours, theirs = [], []
    for _ in range(deals + 1):
        ours.append(milliseconds(values, fresh_deal(dice)))
        theirs.append(milliseconds(solve_board, bridge_ending(dice)))
    del ours[0], theirs[0]  # The first call loads each solver.
    return {
        "deals": deals,
        "seed": seed,
        "python": platform.python_version(),
        "machine": platform.machine(),
        "twenty_nine_ms": summary(ours),
        "dds_ms": summary(theirs),
        "ratio": round(sum(ours) / sum(theirs), 2),
        "target": TARGET,
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if arguments.deals < 1:
        parser.error("--deals must be 1 or more")
    figures = measure(arguments.deals, arguments.seed)
    if arguments.json:
        print(json.dumps(figures))
    else:
        for name, key in (("Twenty-Nine", "twenty_nine_ms"), ("DDS", "dds_ms")):
            print(f"{name:12}", *(f"{what} {ms:.2f} ms " for what, ms in figures[key].items()))
        print(f"Ratio of the means: {figures['ratio']} (target: at most {TARGET})")
    return int(figures["ratio"] > TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
