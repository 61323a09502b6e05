"""What a file ten times as long costs to replay: `python -m benchmarks.replay [--all]`.

Time is the CPU's: the mean of alternating rounds, each of ten short files and one long, so that
both meet the same noise. Memory is tracemalloc's peak, in a run of its own. The target for both is
at most twelve times. `--all` also explains the longest file allowed, which takes a minute more.
"""

import gc
import os
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time

import engine
from engine.scenario import MOST_MOVES
from tutorial.cli import main as pathshala

ROUNDS = 2


def played(game: engine.Game, pick: Callable[[engine.Game], engine.Move], most: int) -> engine.Game:
    for _ in range(most):
        if game.result:
            break
        game = game.play(pick(game))
    return game


def slowest_call(game: engine.Game) -> engine.Move:
    """The lowest bid and no single, so that the hand is as long as it can be."""
    return next(move for move in game.legal_moves() if move.verb != "single")


def stalling(game: engine.Game) -> engine.Move:
    """Take the discard and throw a card: only so can a round reach the limit."""
    legal = game.legal_moves()
    return legal[0] if legal[0].verb == "take" else legal[-1]


def drawing(game: engine.Game) -> engine.Move:
    """Draw, pass and discard until the stock is spent."""
    return game.legal_moves()[-1]


def long_games() -> Iterator[tuple[str, engine.Game]]:
    hand = engine.new_game("twenty-nine", 1, options={"auction": "duel"})
    yield "twenty-nine", played(hand, slowest_call, MOST_MOVES)
    deal = engine.new_game("continental", 1)
    yield "continental, drawing", played(deal, drawing, MOST_MOVES)
    for most in (MOST_MOVES // 10, MOST_MOVES):
        yield "continental, stalling", played(deal, stalling, most)


def saved(game: engine.Game, stem: Path) -> tuple[int, Path, Path]:
    """A tenth of the game's length, a file of so many moves, and one of ten times as many."""
    positions, short, long = game.history(), stem.with_suffix(".short"), stem.with_suffix(".long")
    tenth = len(game.moves) // 10
    short.write_text(positions[tenth].to_toml(), encoding="utf-8")
    long.write_text(positions[10 * tenth].to_toml(), encoding="utf-8")
    return tenth, short, long


def loads(file: Path) -> None:
    engine.loads(file.read_text(encoding="utf-8"))


def explain(*flags: str, file: Path) -> None:
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        if pathshala(["explain", *flags, str(file)]):
            raise SystemExit(f"{file} was refused")


def seconds(run: Callable[[], None]) -> float:
    gc.collect()
    began = process_time()
    run()
    return process_time() - began


def peak(run: Callable[[], None]) -> int:
    gc.collect()
    tracemalloc.start()
    run()
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most


def compare(label: str, short: Callable[[], None], long: Callable[[], None]) -> None:
    short()  # Imports and messages are loaded once, and would flatter the ratio.
    times = [(fmean(seconds(short) for _ in range(10)), seconds(long)) for _ in range(ROUNDS)]
    brief, lengthy = map(fmean, zip(*times, strict=True))
    small, large = peak(short), peak(long)
    print(
        f"  {label}: {brief * 1000:,.1f} to {lengthy * 1000:,.1f} ms, {lengthy / brief:.1f} times;"
        f" {small / 1e6:.2f} to {large / 1e6:.2f} MB, {large / small:.1f} times"
    )


def main(folder: Path, explain_all: bool) -> None:
    readers = {"loads": loads, "explain": explain, "explain --json": partial(explain, "--json")}
    # Written first, so that no game is still there for the garbage collector to walk.
    pairs = [(name, *saved(game, folder / str(n))) for n, (name, game) in enumerate(long_games())]
    for name, tenth, short, long in pairs:
        print(f"{name}: {tenth:,} and {10 * tenth:,} moves")
        for label, read in readers.items():
            if explain_all or read is loads or 10 * tenth < MOST_MOVES:
                compare(label, partial(read, file=short), partial(read, file=long))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch), explain_all="--all" in sys.argv)
