"""`pathshala check`: the report on a lesson file."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.facts import Facts
from engine.words import Voice
from lessons import Lesson, load
from lessons.catalogue import course_files
from tutorial.commands.reports import Status
from tutorial.proofs import problems
from tutorial.voices import voice


@dataclass(frozen=True)
class Proof:
    lesson: Lesson
    problems: Facts
    voice: Voice

    @property
    def status(self) -> Status:
        return Status.FAILED if self.problems else Status.FINE

    @property
    def tasks(self) -> int:
        return sum(step.is_task for step in self.lesson.steps)

    def as_json(self) -> dict[str, object]:
        return {
            "kind": "lesson",
            "game": self.lesson.game.name,
            "tasks": self.tasks,
            "rules": sorted(self.lesson.rules),
            "problems": [self.voice.say(problem) for problem in self.problems],
        }

    def as_text(self) -> str:
        if self.problems:
            return self.voice.tell(self.problems, "\n")
        title = self.lesson.title(self.voice.lang)
        return self.voice.word("check-sound", title=title, tasks=self.tasks)


def lesson_files(paths: list[str]) -> Iterator[str]:
    """A folder stands for the lesson files in it."""
    if not paths:
        yield from map(str, course_files().values())
    for path in paths:
        # Unlike Path.is_dir, this is just False for an empty or impossible name.
        found = sorted(Path(path).rglob("*.toml")) if os.path.isdir(path) else []  # noqa: PTH112
        yield from [str(file) for file in found] or [path]


def check(file: str, lang: str) -> Proof:
    lesson = load(file)
    return Proof(lesson, tuple(problems(lesson)), voice(lang))
