"""The progress record. Times are whole milliseconds since 1970."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from time import time
from typing import NamedTuple, TypeVar

from tutorial.progress.memory import Memory, Try

T = TypeVar("T")

MASTERED = 3
"""So many right answers in a row master a rule."""
LATEST_TIME = 10**14
MOST_STARS = 3
MISTAKES_KEPT = 30
SECRET = "secret/"
"""How the name of a draft begins if it holds a key."""
OWN_LINE = "line/"
"""How it begins if it holds the learner's own moves in the lesson that it names."""
_TRIES_KEPT = 12


def now() -> int:
    return int(time() * 1000)


def _after(last: int, clock: int) -> int:
    """Later than the last change, even if that was made by a clock that runs ahead."""
    return min(max(clock, last + 1), LATEST_TIME)


class Place(NamedTuple):
    """Where the learner is in a lesson."""

    at: int = 0
    step: int = 0
    done: bool = False
    stars: int = 0
    """The best so far. A lesson that was done before there were stars has none."""
    missed: tuple[int, ...] = ()
    """The steps at whose first try the learner has failed, this time through."""
    finished: int = 0
    """When it was last taken to its end."""

    def merged(self, other: "Place") -> "Place":
        return max(self, other)._replace(
            done=self.done or other.done,
            stars=max(self.stars, other.stars),
            finished=max(self.finished, other.finished),
        )


class Skill(NamedTuple):
    """How one rule, or one puzzle, has gone."""

    level: int = 0
    """The longest run of right answers, up to `MASTERED`."""
    tries: tuple[Try, ...] = ()
    earlier: Memory = Memory()
    """What the tries before these came to."""

    def merged(self, other: "Skill") -> "Skill":
        tries = sorted({*self.tries, *other.tries})[-_TRIES_KEPT:]
        marks = "".join("y" if right else " " for _, right in tries)
        run = max(map(len, marks.split()), default=0)
        # Each side sums up its own, so that a stale copy can never outweigh the latest one.
        own, others = (s.earlier.after(sorted({*s.tries} - {*tries})) for s in (self, other))
        earlier = own.merged(others)
        return Skill(max(self.level, other.level, min(run, MASTERED)), tuple(tries), earlier)

    def tried(self, right: bool, at: int) -> "Skill":
        latest = max((when for when, _ in self.tries), default=0)
        return self.merged(Skill(0, ((_after(latest, at), right),)))


class Sheet(NamedTuple):
    """The score sheet of a real table."""

    at: int = 0
    names: tuple[str, ...] = ()
    entries: tuple[tuple[int, int], ...] = ()
    """Each is a column, from 0, and a figure."""

    def column(self, number: int) -> list[int]:
        return [figure for column, figure in self.entries if column == number]

    def is_part_of(self, other: "Sheet") -> bool:
        """Whether the other holds all that this does, as it would if it went on from here."""
        named = zip_longest(self.names, other.names, fillvalue="")
        return other.entries[: len(self.entries)] == self.entries and all(
            own in ("", theirs) for own, theirs in named
        )


class Draft(NamedTuple):
    """Something unfinished, such as a game, in a format of its own. The latest stands."""

    at: int = 0
    text: str = ""


class Mistake(NamedTuple):
    """A decision from the learner's own play, to be tried again."""

    at: int
    scenario: str
    """Packed. Its last move is the mistake."""
    better: str
    skill: Skill

    def merged(self, other: "Mistake") -> "Mistake":
        return max(self, other)._replace(skill=self.skill.merged(other.skill))


def _latest(mistakes: Mapping[str, Mistake]) -> dict[str, Mistake]:
    names = sorted(mistakes, key=lambda name: (mistakes[name].at, name))
    return {name: mistakes[name] for name in names[-MISTAKES_KEPT:]}


def _united(a: Mapping[str, T], b: Mapping[str, T], merge: Callable[[T, T], T]) -> dict[str, T]:
    return {**a, **b, **{key: merge(a[key], b[key]) for key in a.keys() & b.keys()}}


@dataclass(frozen=True)
class Record:
    lessons: Mapping[str, Place] = field(default_factory=dict)
    rules: Mapping[str, Skill] = field(default_factory=dict)
    tests: Mapping[str, int] = field(default_factory=dict)
    """The best result in each game's test, out of 100."""
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    puzzles: Mapping[str, Skill] = field(default_factory=dict)
    drafts: Mapping[str, Draft] = field(default_factory=dict)
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)

    def merged(self, other: "Record") -> "Record":
        """All that either knows, in whichever order they are merged."""
        return Record(
            _united(self.lessons, other.lessons, Place.merged),
            _united(self.rules, other.rules, Skill.merged),
            _united(self.tests, other.tests, max),
            _united(self.sheets, other.sheets, max),
            _united(self.puzzles, other.puzzles, Skill.merged),
            _united(self.drafts, other.drafts, max),
            _latest(_united(self.mistakes, other.mistakes, Mistake.merged)),
        )

    def importing(self, other: "Record") -> "Record":
        """Like `merged`, but no lesson moves back, and only a blank sheet or draft is replaced."""
        record = self.merged(replace(other, sheets={}, drafts={}))
        for name, sheet in other.sheets.items():
            if self.sheet(name).is_part_of(sheet):
                record = record.with_sheet(name, sheet)
        record = replace(record, drafts={**other.drafts, **self.drafts})
        for name, draft in other.drafts.items():
            record = record.with_draft(name, self.draft(name) or draft.text)
        for name in self.lessons.keys() & other.lessons.keys():
            own, imported = self.lessons[name], other.lessons[name]
            ahead = self if own.done or own.step >= imported.step else other
            step, missed = ahead.place(name).step, ahead.place(name).missed
            if (step, missed) != ((place := record.place(name)).step, place.missed):
                record = record._at(name, place._replace(step=step, missed=missed))
            record = record.with_draft(OWN_LINE + name, ahead.draft(OWN_LINE + name))
        return record

    def place(self, lesson: str) -> Place:
        return self.lessons.get(lesson, Place())

    def sheet(self, name: str) -> Sheet:
        return self.sheets.get(name, Sheet())

    def draft(self, name: str) -> str:
        return self.drafts.get(name, Draft()).text

    def without_secrets(self) -> "Record":
        """Fit to leave the browser as a file."""
        drafts = {name: kept for name, kept in self.drafts.items() if not name.startswith(SECRET)}
        return replace(self, drafts=drafts)

    def with_draft(self, name: str, text: str) -> "Record":
        was = self.drafts.get(name, Draft())
        if text == was.text:
            return self
        return replace(self, drafts={**self.drafts, name: Draft(_after(was.at, now()), text)})

    def at_step(self, lesson: str, step: int, done: bool = False) -> "Record":
        was = self.place(lesson)
        if lesson in self.lessons and step == was.step and done <= was.done:
            return self
        return self._at(lesson, was._replace(step=step, done=done))

    def missing(self, lesson: str, step: int) -> "Record":
        was = self.place(lesson)
        return self._at(lesson, was._replace(missed=tuple(sorted({*was.missed, step}))))

    def finishing(self, lesson: str, stars: int) -> "Record":
        return self._at(lesson, Place(done=True, stars=stars, finished=now()))

    def _at(self, lesson: str, place: Place) -> "Record":
        return self.merged(
            Record({lesson: place._replace(at=_after(self.place(lesson).at, now()))})
        )

    def answered(self, rules: Iterable[str], right: bool, at: int) -> "Record":
        skills = {rule: self.rules.get(rule, Skill()).tried(right, at) for rule in rules}
        return self.merged(Record(rules=skills))

    def puzzled(self, name: str, right: bool, at: int) -> "Record":
        return self.merged(Record(puzzles={name: self.puzzles.get(name, Skill()).tried(right, at)}))

    def with_sheet(self, name: str, sheet: Sheet) -> "Record":
        newer = sheet._replace(at=_after(self.sheet(name).at, now()))
        return replace(self, sheets={**self.sheets, name: newer})
