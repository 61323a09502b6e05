"""`pathshala check`: the report on a file of a lesson, of puzzles or of demonstrations."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import cast

from engine.facts import Fact, Facts, cited, fact
from engine.text_files import read_text
from engine.words import Voice
from lessons import Lesson
from lessons.catalogue import course_files
from lessons.demos.model import Demo
from lessons.pacing import minutes
from lessons.puzzles.catalogue import puzzle_files
from lessons.puzzles.model import Puzzle
from tutorial.commands.reports import Status
from tutorial.learning.proofs.demos import demo_problems, rules_shown
from tutorial.learning.proofs.lessons import problems
from tutorial.learning.proofs.puzzles import puzzle_problems
from tutorial.teaching.folder import files_in
from tutorial.teaching.materials import one_language_being_enough, read_authored
from tutorial.voices import voice


@dataclass(frozen=True)
class Proof:
    kind: str
    game: str
    tasks: int
    rules: tuple[str, ...]
    problems: Facts
    if_sound: Fact
    voice: Voice
    more: Mapping[str, object] = field(default_factory=dict)
    """Fields that only this kind has."""

    @property
    def status(self) -> Status:
        return Status.FAILED if self.problems else Status.FINE

    def as_json(self) -> dict[str, object]:
        return {
            "kind": self.kind,
            "game": self.game,
            "tasks": self.tasks,
            "rules": sorted(self.rules),
            "problems": [self.voice.say(problem) for problem in self.problems],
            **self.more,
        }

    def as_text(self) -> str:
        return self.voice.tell(self.problems or (self.if_sound,), "\n")


def lesson_files(paths: list[str]) -> Iterator[str]:
    """A folder stands for the files in it."""
    if not paths:
        yield from map(str, (*course_files().values(), *puzzle_files()))
    for path in paths:
        # Unlike Path.is_dir, this is just False for an empty or impossible name.
        found = files_in(Path(path)) if os.path.isdir(path) else []  # noqa: PTH112
        yield from [str(file) for file in found] or [path]


def check(file: str, lang: str, one_language: bool = False) -> Proof:
    materials, words = read_authored(read_text(file)), voice(lang)
    match materials[0]:
        case Lesson() as lesson:
            proof = _of_lesson(lesson, words)
        case Puzzle():
            proof = _of_puzzles(cast(list[Puzzle], materials), words)
        case Demo():
            proof = _of_demos(cast(list[Demo], materials), words)
    found = one_language_being_enough(proof.problems) if one_language else proof.problems
    return replace(proof, problems=tuple(found))


def _of_demos(demos: list[Demo], words: Voice) -> Proof:
    named = ((demo, demo.rule or words.number(n)) for n, demo in enumerate(demos, 1))
    found = tuple(problem for demo, name in named for problem in demo_problems(demo, name))
    rules = tuple({rule for demo in demos for rule in rules_shown(demo)})
    sound, game = fact("check-demos-sound", demos=len(demos)), demos[0].stops[0].game.name
    return Proof("demonstrations", game, len(demos), rules, found, sound, words)


def _of_lesson(lesson: Lesson, words: Voice) -> Proof:
    tasks, found = sum(step.is_task for step in lesson.steps), tuple(problems(lesson))
    found += tuple(problem for edition in lesson.editions for problem in problems(edition()))
    found = tuple(dict.fromkeys(found))
    sound = fact("check-sound", title=lesson.title(words.lang), tasks=tasks)
    more = {"minutes": minutes(lesson), "core": lesson.core}
    return Proof("lesson", lesson.game.name, tasks, lesson.rules, found, sound, words, more)


def _of_puzzles(puzzles: list[Puzzle], words: Voice) -> Proof:
    found: list[Fact] = []
    events: list[Fact] = []
    for puzzle in puzzles:
        found += (wrong := list(puzzle_problems(puzzle)))
        if not wrong:
            events += (event for game in puzzle.prover.main_line[1:] for event in game.events())
    sound, game = fact("check-puzzles-sound", puzzles=len(puzzles)), puzzles[0].start.name
    return Proof("puzzles", game, len(puzzles), cited(events), tuple(found), sound, words)
