"""The course in chapters. Each is a heading of the course map, and a notebook."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lessons.model import Text

PYTHON_TOUR = "python"
FOR_TEACHERS = "teacher"
_OUTLINE = Path(__file__).parent / "outline"


@dataclass(frozen=True, slots=True)
class Experiment:
    """A notebook cell for the reader to change."""

    say: Text
    code: str
    after: str
    """The lesson that it follows; empty for the end of the chapter."""


@dataclass(frozen=True, slots=True)
class Chapter:
    name: str
    title: Text
    lessons: tuple[str, ...]
    experiments: tuple[Experiment, ...]


@cache
def chapters(part: str) -> tuple[Chapter, ...]:
    """Of a game, of the opening, of the tour of the Python API, or of the teachers' notebook."""
    outline = tomllib.loads((_OUTLINE / f"{part}.toml").read_text(encoding="utf-8"))
    return tuple(
        Chapter(
            chapter["name"],
            Text(chapter["title"]),
            tuple(f"{part}/{name}" for name in chapter.get("lessons", ())),
            tuple(
                Experiment(
                    Text(item["say"]),
                    item["code"].strip(),
                    f"{part}/{item['after']}" if "after" in item else "",
                )
                for item in chapter["try"]
            ),
        )
        for chapter in outline["chapter"]
    )
