"""Whatever a file or a link can hold: a scenario, a lesson, puzzles or demonstrations."""

import re
from collections.abc import Iterable, Iterator, Sequence
from threading import Condition

from cachetools import LRUCache, cached

from engine import BadFile, Game
from engine.facts import Fact, fact
from engine.fields import key_name
from engine.scenario import MOST_MOVES, replay_data
from engine.text_files import read_toml
from lessons.demos.model import Demo
from lessons.demos.reading import demos_from, holds_demos
from lessons.model import Lesson
from lessons.puzzles.model import Puzzle
from lessons.puzzles.reading import holds_puzzles, puzzles_from
from lessons.reading import from_data, holds_a_lesson, read_data
from tutorial.voices import BadInput

Material = Game | Lesson | Puzzle | Demo
Authored = Sequence[Lesson | Puzzle | Demo]
_HAS_PROSE = re.compile(r"(?i)\b(?:step|puzzle|demo)\b")


class RefusedMove(BadInput):
    """A scenario that can be read, but breaks a rule."""


def read_materials(text: str) -> list[Material]:
    """At least one, and all of one kind. Raises `BadFile`."""
    data = _data_in(text)
    authored = _authored(data)
    return [*authored] if authored else [_position(data)]


@cached(LRUCache(maxsize=256), condition=Condition())
def shared_materials(text: str) -> Sequence[Material]:
    """The same objects for everyone who asks at once, so that a class shares one proof."""
    return read_materials(text)


def read_authored(text: str) -> Authored:
    """The same, where a scenario will not do: the lesson's reader then says what is missing."""
    data = _data_in(text)
    return _authored(data) or [from_data(data)]


def _data_in(text: str) -> dict[str, object]:
    try:
        data = read_data(text)
    except BadFile:
        # A scenario has no prose, so more can be mended in it.
        if _HAS_PROSE.search(text) or text.startswith("{"):
            raise
        data = read_toml(text, mend=True)
    if (found := _moves_in(data)) > MOST_MOVES:
        raise BadInput([fact("file-too-many-moves", found=found, most=MOST_MOVES)])
    return data


def _authored(data: dict[str, object]) -> Authored | None:
    if holds_puzzles(data):
        return puzzles_from(data)
    if holds_demos(data):
        return demos_from(data)
    return [from_data(data)] if holds_a_lesson(data) else None


def _position(data: dict[str, object]) -> Game:
    played = replay_data(data)
    if played.refused:
        raise RefusedMove([played.refused.told("move-refused")])
    return played.game


def _moves_in(data: object, key: str = "") -> int:
    """In all of a file's scenarios and scripts."""
    if isinstance(data, dict):
        return sum(_moves_in(value, key_name(name)) for name, value in data.items())
    if not isinstance(data, list):
        return 0
    return len(data) if key in ("moves", "script") else sum(map(_moves_in, data))


def one_language_being_enough(problems: Iterable[Fact]) -> Iterator[Fact]:
    """What `check` finds, but for a text that is missing from one language."""
    for problem in problems:
        inner = dict(problem.details).get("problem", problem)
        if not (isinstance(inner, Fact) and inner.message == "check-language-missing"):
            yield problem
