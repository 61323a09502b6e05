"""The CPU time of a new process that gives the coach's first advice in both games."""

import argparse
import os
import statistics
import subprocess
import sys
from resource import RUSAGE_CHILDREN, getrusage
from tempfile import TemporaryDirectory

TARGET = 2.0
_SCRIPT = """
import engine
for name in ("twenty-nine", "continental"):
    game = engine.new_game(name, 1)
    while game.to_move and len(game.moves) < 13:
        game = game.play(engine.choose(game.view(game.to_move), "club"))
    while len(game.legal_moves()) < 3:
        game = game.play(game.legal_moves()[0])
    assert engine.advise(game.view(game.to_move)).text("bn")
"""


def seconds(python: str) -> float:
    """With an empty home, and with no bytecode, not even the standard library's."""
    with TemporaryDirectory() as home:
        settings = {"HOME": home, "PYTHONPYCACHEPREFIX": home}
        before = getrusage(RUSAGE_CHILDREN)
        subprocess.run([python, "-c", _SCRIPT], check=True, cwd=home, env=os.environ | settings)
        return sum(getrusage(RUSAGE_CHILDREN)[:2]) - sum(before[:2])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default=sys.executable, help="one that has the project")
    python = parser.parse_args().python
    median = statistics.median(seconds(python) for _ in range(5))
    print(f"{median:.2f} s, the median of 5 (target: at most {TARGET} s)")
    return int(median > TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
