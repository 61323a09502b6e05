"""The lessons that come with the app."""

from functools import cache
from itertools import pairwise
from pathlib import Path

from engine.catalogue import GAMES
from lessons.model import Lesson
from lessons.reading import load

OPENING = "cards"
"""The part of the course that comes before any game."""
NOTEBOOKS = Path(__file__).parent / "notebooks"
_FOLDER = Path(__file__).parent / "course"


def course_files() -> dict[str, Path]:
    """By lesson id, in teaching order. The number that orders a file is no part of its id."""
    return {
        f"{part}/{path.stem.lstrip('0123456789-')}": path
        for part in (OPENING, *GAMES)
        for path in sorted((_FOLDER / part).glob("*.toml"))
    }


@cache
def course() -> dict[str, Lesson]:
    return {name: load(path) for name, path in course_files().items()}


def lessons_of(part: str) -> list[str]:
    """The ids of a game's lessons, or of the opening's."""
    return [name for name in course() if name.startswith(f"{part}/")]


def lesson_after(name: str) -> str | None:
    return dict(pairwise(lessons_of(name.partition("/")[0]))).get(name)
