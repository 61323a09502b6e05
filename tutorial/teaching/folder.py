"""A teacher's own folder of lessons, puzzles and demonstrations: `pathshala --lessons DIR`."""

import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from engine import BadFile
from engine.text_files import read_text
from lessons.model import Text
from tutorial.teaching.materials import Material, read_materials

VARIABLE = "PATHSHALA_LESSONS"
MOST_FILES = 200


class OwnFile(NamedTuple):
    text: str
    materials: list[Material]
    trouble: BadFile | None = None

    def title(self, name: str, lang: str) -> str:
        titled = getattr(self.materials[0], "title", None) if len(self.materials) == 1 else None
        return titled(lang) if isinstance(titled, Text) and titled else name


def own_files() -> dict[str, OwnFile]:
    """By name. An address can only pick one of these, and never names a path."""
    if not (folder := os.environ.get(VARIABLE)):
        return {}
    # Notepad adds its own ending, and a Mac leaves hidden companions on a USB stick.
    paths = [
        path
        for path in sorted(Path(folder).rglob("*"))
        if path.name.lower().endswith((".toml", ".toml.txt")) and not path.name.startswith(".")
    ]
    return {
        path.relative_to(folder).as_posix(): _read(path, path.stat().st_mtime_ns)
        for path in paths[:MOST_FILES]
        if path.is_file()
    }


@lru_cache(maxsize=MOST_FILES)
def _read(path: Path, _changed_at: int) -> OwnFile:
    try:
        text = read_text(path)
        return OwnFile(text, read_materials(text))
    except BadFile as error:
        return OwnFile("", [], error)
