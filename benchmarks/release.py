"""Another checkout's `strong`, which plays from a process of its own."""

import json
import subprocess
import sys
from pathlib import Path

import engine

_SERVANT = """
import json, sys, engine
for line in sys.stdin:
    start, moves, seed = json.loads(line)
    game = engine.loads(start) if start else game
    for move in moves:
        game = game.play(move)
    print(engine.choose(game.view(game.to_move), "strong", seed), flush=True)
"""


class Release:
    """It needs that checkout's dependencies beside this one's."""

    def __init__(self, folder: Path) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", _SERVANT],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._told: engine.Game | None = None

    def move(self, game: engine.Game, seed: int) -> str:
        at, moves = game, []
        while at is not self._told and at.previous:
            at, moves = at.previous, [str(at.last_move), *moves]
        start = None if at is self._told else at.to_toml()
        print(json.dumps([start, moves, seed]), file=self._process.stdin, flush=True)
        self._told = game
        return self._process.stdout.readline().strip()
