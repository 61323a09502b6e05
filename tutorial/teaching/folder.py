"""A teacher's own folder of lessons, puzzles and demonstrations: `pathshala --lessons DIR`."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from engine import BadFile
from engine.text_files import read_text
from lessons.model import Text
from tutorial.teaching.materials import Material, shared_materials

VARIABLE = "PATHSHALA_LESSONS"
MOST_FILES = 200


class OwnFile(NamedTuple):
    text: str
    materials: Sequence[Material]
    trouble: BadFile | None = None

    def title(self, name: str, lang: str) -> str:
        titled = getattr(self.materials[0], "title", None) if len(self.materials) == 1 else None
        return titled(lang) if isinstance(titled, Text) and titled else name


def files_in(folder: Path) -> list[Path]:
    """Notepad adds its own ending. A Mac and JupyterLab leave hidden copies, which are skipped."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.name.lower().endswith((".toml", ".toml.txt"))
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises for one that is out of reach)
    ]


def own_files() -> dict[str, OwnFile]:
    """By name. An address can only pick one of these, and never names a path."""
    if not (folder := os.environ.get(VARIABLE)):
        return {}
    return {
        path.relative_to(folder).as_posix(): _read(path, path.stat().st_mtime_ns)
        for path in files_in(Path(folder))[:MOST_FILES]
    }


@lru_cache(maxsize=MOST_FILES)
def _read(path: Path, _changed_at: int) -> OwnFile:
    try:
        text = read_text(path)
        return OwnFile(text, shared_materials(text))
    except BadFile as error:
        return OwnFile("", [], error)
