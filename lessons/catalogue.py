"""The lessons that come with the app."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from engine.catalogue import GAMES
from engine.house_rules import HouseRules
from engine.text_files import read_text
from lessons.model import Lesson
from lessons.reading import from_data, load, opened, read_data
from lessons.tables import Tables, Tailor, includes

OPENING = "cards"
"""The part of the course that comes before any game."""
NOTEBOOKS = Path(__file__).parent / "notebooks"
_FOLDER = Path(__file__).parent / "course"


@cache
def course_files() -> dict[str, Path]:
    """By lesson id, in teaching order. The number that orders a file is no part of its id."""
    return {
        f"{part}/{path.stem.partition('-')[2]}": path
        for part in (OPENING, *GAMES)
        for path in sorted((_FOLDER / part).glob("*.toml"))
    }


class _Course(Mapping[str, Lesson]):
    """Each lesson is read when it is first asked for."""

    def __getitem__(self, name: str) -> Lesson:
        return _lesson(name)

    def __contains__(self, name: object) -> bool:
        return name in course_files()

    def __iter__(self) -> Iterator[str]:
        return iter(course_files())

    def __len__(self) -> int:
        return len(course_files())


@cache
def _lesson(name: str) -> Lesson:
    return load(course_files()[name])


def course() -> Mapping[str, Lesson]:
    return _Course()


@cache
def _heading(name: str) -> tuple[Tables, bool]:
    """A lesson's tables and whether it is core, without reading its steps."""
    data = tomllib.loads(course_files()[name].read_text("utf-8").partition("\n[[")[0])
    kind, fields = opened(data)
    return Tailor(kind.house_rules, fields).tables(data), data.get("core", False)


def lessons_of(part: str) -> list[str]:
    """The ids of a game's lessons, or of the opening's."""
    return [name for name in course() if name.startswith(f"{part}/")]


@lru_cache(maxsize=1024)
def lesson_at(name: str, table: HouseRules) -> Lesson:
    """As it is taught to someone who plays by these house rules."""
    if not table.changed():
        return course()[name]
    return from_data(read_data(read_text(course_files()[name])), table)


def route(part: str, table: HouseRules) -> list[str]:
    """The lessons that make up the course for a table. The rest are about other tables."""
    return [name for name in lessons_of(part) if includes(_heading(name)[0], table)]


def short_route(game: str, table: HouseRules) -> list[str]:
    """The core lessons, with what is different at this table just before the last of them."""
    own, usual = route(game, table), route(game, type(table)())
    *first, last = (name for name in own if _heading(name)[1])
    return [*first, *(name for name in own if name not in usual), last]
