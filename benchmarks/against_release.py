"""Today's `strong` against that of another checkout, on duplicate deals."""

from argparse import ArgumentParser
from pathlib import Path

import engine
from benchmarks import continental_players, twenty_nine_players
from benchmarks.duels import RELEASE, interval, share, times
from benchmarks.release import Release

GAMES = {"twenty-nine": twenty_nine_players, "continental": continental_players}
_PAIRS_A_REPORT = 50


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--seed", type=int, default=200_000, help="the first deal")
    parser.add_argument("--pairs", type=int, default=500)
    asked = parser.parse_args()
    players, release, gains = GAMES[asked.game], Release(asked.checkout), []
    # Loading the kernels is no part of a move.
    engine.choose(engine.new_game(asked.game).view(1), "strong")
    for seed in range(asked.seed, asked.seed + asked.pairs):
        gains.append(players.gain(players.deal(seed), "strong", RELEASE, seed, release))
        if len(gains) == asked.pairs or len(gains) % _PAIRS_A_REPORT == 0:
            ahead = share([gain > 0 for gain in gains if gain])
            print(f"{len(gains)} pairs: {interval(gains)}, ahead in {ahead} untied", flush=True)
    print(times("strong"))


if __name__ == "__main__":
    main()
