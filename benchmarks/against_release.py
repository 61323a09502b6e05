"""Today's `strong` against that of another checkout, on duplicate deals."""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import engine
from benchmarks import continental_players, twenty_nine_players
from benchmarks.duels import RELEASE, interval, milliseconds, share, times
from benchmarks.release import Release

GAMES = {"twenty-nine": twenty_nine_players, "continental": continental_players}
_PAIRS_A_REPORT = 50


@cache
def _release(game: str, checkout: Path) -> Release:
    """One for each process."""
    # Loading the kernels is no part of a move.
    engine.choose(engine.new_game(game).view(1), "strong")
    return Release(checkout)


def _pair(game: str, checkout: Path, seed: int) -> tuple[float, list[float]]:
    players = GAMES[game]
    gain = players.gain(players.deal(seed), "strong", RELEASE, seed, _release(game, checkout))
    return gain, milliseconds.pop("strong", [])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--seed", type=int, default=200_000, help="the first deal")
    parser.add_argument("--pairs", type=int, default=500)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    asked, gains = parser.parse_args(), []
    if not (asked.checkout / "engine").is_dir():
        parser.error(f"{asked.checkout} is not a checkout: it has no engine")
    seeds = range(asked.seed, asked.seed + asked.pairs)
    with ProcessPoolExecutor(asked.jobs) as pool:
        for gain, taken in pool.map(partial(_pair, asked.game, asked.checkout), seeds):
            gains.append(gain)
            milliseconds["strong"] += taken
            if len(gains) == asked.pairs or len(gains) % _PAIRS_A_REPORT == 0:
                ahead = share([gain > 0 for gain in gains if gain])
                print(f"{len(gains)} pairs: {interval(gains)}, ahead in {ahead} untied", flush=True)
    print(times("strong"))


if __name__ == "__main__":
    main()
