"""Continental's computer players against each other, on duplicate deals."""

from argparse import ArgumentParser
from collections import defaultdict
from itertools import count, islice
from statistics import fmean

import engine
from benchmarks.duels import RANDOM, interval, play_out, times
from benchmarks.release import Release
from engine.continental.contracts import CONTRACTS, LAST_ROUND

BELOW = {"beginner": RANDOM, "club": "beginner", "strong": "club"}
_DEALS = {"beginner": 63, "club": 420, "strong": 126}


def deal(seed: int, preset: str = "default") -> engine.Game:
    """Any 21 seeds in a row have every round once with two, three and four players."""
    keys = {"round": seed % LAST_ROUND + 1, "players": seed % 3 + 2, "options": {"preset": preset}}
    return engine.new_game("continental", seed, **keys)


def gain(
    start: engine.Game, one: str, other: str, seed: int, release: Release | None = None
) -> float:
    """The other level's mean score less this one's. They sit alternately, then change seats."""
    scores = defaultdict(list)
    for pair in ((one, other), (other, one)):
        levels = (pair * 4)[: start.players]
        end = play_out(start, levels, seed, release).state.table.result
        for player, score in zip(levels, end.scores, strict=True):
            scores[player].append(score)
    return fmean(scores[other]) - fmean(scores[one])


def duel(level: str, seeds: list[int], preset: str) -> None:
    leads = {seed: gain(deal(seed, preset), level, BELOW[level], seed) for seed in seeds}
    print(f"{level} v {BELOW[level]}, {len(seeds)} deals: {interval(list(leads.values()))} a round")
    groups = defaultdict(list)
    for seed, points in leads.items():
        start = deal(seed)
        groups[f"{start.players} players"].append(points)
        groups[f"round {start.state.table.round}"].append(points)
    for name, points in sorted(groups.items()):
        if len(points) > 1:
            print(f"  {name}: {interval(points)}")
    print(f"  {times(level)}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=100_000, help="the first deal")
    parser.add_argument("--preset", default="default", choices=("default", "spanish"))
    parser.add_argument("--round", type=int, choices=CONTRACTS, help="only the deals of this round")
    for level, deals in _DEALS.items():
        parser.add_argument(f"--{level}", type=int, default=deals, metavar="DEALS")
    sizes = vars(parser.parse_args())
    if sizes["strong"]:
        # Loading the kernels is no part of a move.
        engine.choose(deal(0).view(1), "strong")
    for level in BELOW:
        if sizes[level]:
            seeds = (
                n for n in count(sizes["seed"]) if sizes["round"] in (None, n % LAST_ROUND + 1)
            )
            duel(level, list(islice(seeds, sizes[level])), sizes["preset"])
    print("No game stalled.")


if __name__ == "__main__":
    main()
