"""Continental's computer players against each other, on duplicate deals."""

from argparse import ArgumentParser
from collections import defaultdict
from statistics import fmean

import engine
from benchmarks.duels import RANDOM, interval, play_out, times
from engine.continental.contracts import LAST_ROUND

BELOW = {"beginner": RANDOM, "club": "beginner", "strong": "club"}
_DEALS = {"beginner": 63, "club": 420, "strong": 126}


def deal(seed: int) -> engine.Game:
    """Any 21 seeds in a row have every round once with two, three and four players."""
    return engine.new_game("continental", seed, round=seed % LAST_ROUND + 1, players=seed % 3 + 2)


def lead(start: engine.Game, level: str, seed: int) -> float:
    """The level below's mean score less this level's. They sit alternately, then change seats."""
    scores = defaultdict(list)
    for pair in ((level, BELOW[level]), (BELOW[level], level)):
        levels = (pair * 2)[: start.players]
        end = play_out(start, levels, seed).state.table.result
        for player, score in zip(levels, end.scores, strict=True):
            scores[player].append(score)
    return fmean(scores[BELOW[level]]) - fmean(scores[level])


def duel(level: str, seeds: range) -> None:
    leads = {seed: lead(deal(seed), level, seed) for seed in seeds}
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
    for level, deals in _DEALS.items():
        parser.add_argument(f"--{level}", type=int, default=deals, metavar="DEALS")
    sizes = vars(parser.parse_args())
    if sizes["strong"]:
        engine.choose(
            deal(0).view(1), "strong"
        )  # Loading the kernels is not part of a move's time.
    for level in BELOW:
        if sizes[level]:
            duel(level, range(sizes["seed"], sizes["seed"] + sizes[level]))
    print("No game stalled.")


if __name__ == "__main__":
    main()
