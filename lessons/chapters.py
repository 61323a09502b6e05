"""The course in chapters. Each is a heading of the course map, and a notebook."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lessons.model import Text

_OUTLINE = Path(__file__).parent / "outline"


@dataclass(frozen=True, slots=True)
class Chapter:
    name: str
    title: Text
    lessons: tuple[str, ...]


@cache
def chapters(part: str) -> tuple[Chapter, ...]:
    """Of a game, or of the opening."""
    outline = tomllib.loads((_OUTLINE / f"{part}.toml").read_text(encoding="utf-8"))
    return tuple(
        Chapter(
            chapter["name"],
            Text(chapter["title"]),
            tuple(f"{part}/{name}" for name in chapter["lessons"]),
        )
        for chapter in outline["chapter"]
    )
