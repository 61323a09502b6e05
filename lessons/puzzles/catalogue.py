"""The puzzles that come with the app. Each is read in full only when it is played."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from engine.catalogue import GAMES
from lessons.model import Text
from lessons.puzzles.model import Puzzle
from lessons.puzzles.reading import puzzles_from

FOLDER = Path(__file__).parent / "files"


@dataclass(frozen=True)
class Listed:
    game: str
    theme: str
    level: int
    title: Text
    """Only a scripted puzzle has one."""
    keys: dict[str, Any]
    retired: bool
    """It opens by its address, and is listed nowhere."""

    def read(self) -> Puzzle:
        return puzzles_from({"game": self.game, "puzzle": [self.keys]})[0]


def puzzle_files() -> list[Path]:
    """The scripted ones first."""
    return sorted(FOLDER.glob("*.toml"), key=lambda path: (path.stem not in GAMES, path.name))


@cache
def puzzles() -> dict[str, Listed]:
    """By id, such as `twenty-nine/last-to-play`, the retired ones too."""
    found = {}
    for path in puzzle_files():
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        for keys in data["puzzle"]:
            title = Text(keys.get("title", {}))
            retired = keys.get("retired", False) or data.get("retired", False)
            listed = Listed(data["game"], keys["theme"], keys["level"], title, keys, retired)
            found[f"{listed.game}/{keys['id']}"] = listed
    return found


def puzzles_of(game: str, theme: str = "", level: int = 0) -> dict[str, Listed]:
    return {
        name: listed
        for name, listed in puzzles().items()
        if listed.game == game
        and not listed.retired
        and theme in ("", listed.theme)
        and level in (0, listed.level)
    }
