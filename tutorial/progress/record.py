"""The progress record. Times are whole milliseconds since 1970."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from time import time
from typing import NamedTuple, TypeVar

T = TypeVar("T")

MASTERED = 3
"""So many right answers in a row master a rule."""
_TRIES_KEPT = 12


def now() -> int:
    return int(time() * 1000)


class Place(NamedTuple):
    """Where the learner is in a lesson."""

    at: int = 0
    step: int = 0
    done: bool = False

    def merged(self, other: "Place") -> "Place":
        return max(self, other)._replace(done=self.done or other.done)


class Skill(NamedTuple):
    """How one rule has gone."""

    level: int = 0
    """The longest run of right answers, up to `MASTERED`."""
    tries: tuple[tuple[int, bool], ...] = ()

    def merged(self, other: "Skill") -> "Skill":
        tries = sorted({*self.tries, *other.tries})[-_TRIES_KEPT:]
        marks = "".join("y" if right else " " for _, right in tries)
        run = max(map(len, marks.split()), default=0)
        return Skill(max(self.level, other.level, min(run, MASTERED)), tuple(tries))


class Sheet(NamedTuple):
    """The score sheet of a real table."""

    at: int = 0
    names: tuple[str, ...] = ()
    entries: tuple[tuple[int, int], ...] = ()
    """Each is a column, from 0, and a figure."""

    def column(self, number: int) -> list[int]:
        return [figure for column, figure in self.entries if column == number]


def _united(a: Mapping[str, T], b: Mapping[str, T], merge: Callable[[T, T], T]) -> dict[str, T]:
    return {**a, **b, **{key: merge(a[key], b[key]) for key in a.keys() & b.keys()}}


@dataclass(frozen=True)
class Record:
    lessons: Mapping[str, Place] = field(default_factory=dict)
    rules: Mapping[str, Skill] = field(default_factory=dict)
    tests: Mapping[str, int] = field(default_factory=dict)
    """The best result in each game's test, out of 100."""
    sheets: Mapping[str, Sheet] = field(default_factory=dict)

    def merged(self, other: "Record") -> "Record":
        """All that either knows, in whichever order they are merged."""
        return Record(
            _united(self.lessons, other.lessons, Place.merged),
            _united(self.rules, other.rules, Skill.merged),
            _united(self.tests, other.tests, max),
            _united(self.sheets, other.sheets, max),
        )

    def importing(self, other: "Record") -> "Record":
        """Like `merged`, but the learner is never moved back in a lesson, and sheets stay put."""
        record = self.merged(Record(other.lessons, other.rules, other.tests))
        for name in self.lessons.keys() & other.lessons.keys():
            furthest = max(self.lessons[name].step, other.lessons[name].step)
            record = record.at_step(name, furthest)
        return record

    def place(self, lesson: str) -> Place:
        return self.lessons.get(lesson, Place())

    def sheet(self, name: str) -> Sheet:
        return self.sheets.get(name, Sheet())

    def at_step(self, lesson: str, step: int, done: bool = False) -> "Record":
        was = self.place(lesson)
        if lesson in self.lessons and step == was.step and done <= was.done:
            return self
        # Later than the last change, even if that was made by a clock that runs ahead.
        return self.merged(Record({lesson: Place(max(now(), was.at + 1), step, done)}))

    def answered(self, rules: Iterable[str], right: bool, at: int) -> "Record":
        skills = {rule: Skill().merged(Skill(0, ((at, right),))) for rule in rules}
        return self.merged(Record(rules=skills))

    def with_sheet(self, name: str, sheet: Sheet) -> "Record":
        newer = sheet._replace(at=max(now(), self.sheet(name).at + 1))
        return replace(self, sheets={**self.sheets, name: newer})
