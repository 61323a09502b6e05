"""How long a review takes, and whom it blames: `python -m benchmarks.review [HANDS]`."""

import sys
from statistics import fmean, median
from time import process_time

import engine
from benchmarks.duels import play_out
from tutorial.play.analysis import Analysis, Kind


def reviewed(game: engine.Game) -> tuple[float, int]:
    began, analysis = process_time(), Analysis(game, 1)
    while not analysis.prospects:
        analysis.advance()
    return process_time() - began, sum(m.kind is Kind.MISTAKE for m in analysis.moments)


def main(hands: int) -> None:
    for name in ("twenty-nine", "continental"):
        reviewed(play_out(engine.new_game(name), ["club"] * 4, 0))  # Load the compiled code.
        for level in ("beginner", "club", "strong"):
            found = []
            for seed in range(1, hands + 1):
                keys = {"round": seed % 7 + 1} if name == "continental" else {}
                game = engine.new_game(name, seed, **keys)
                found.append(reviewed(play_out(game, [level, "club", "club", "club"], seed)))
            seconds, mistakes = zip(*found, strict=True)
            print(
                f"{name}, {level}: median {median(seconds):.1f} s, most {max(seconds):.1f} s,"
                f" {fmean(mistakes):.2f} mistakes a hand"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 21)
