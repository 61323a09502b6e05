"""Work that a teacher sets: what it is, doing it, and looking again at a wrong try."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

import tomli_w

from engine import BadFile, loads
from engine.facts import fact
from engine.house_rules import HouseRules
from engine.notation import plain
from engine.verdicts import UserError
from engine.words import LANGUAGES
from lessons import Lesson, course
from lessons.catalogue import lesson_at
from lessons.demos.model import Demo, Stop
from lessons.model import NO_TEXT, Text
from lessons.puzzles.catalogue import puzzles
from lessons.puzzles.model import Puzzle, theme_fact
from lessons.reading import read_data
from tutorial.classroom.answering import Answered
from tutorial.classroom.pupils import Pupil
from tutorial.classroom.rows import NOT_WORK, Attempt, Kind, Task
from tutorial.learning.activities import Graded
from tutorial.learning.lesson_sitting import LessonSitting
from tutorial.learning.own_line import Line, OwnLine
from tutorial.learning.runner import Run
from tutorial.progress.keepers import Keeper
from tutorial.progress.my_table import as_fields, from_fields
from tutorial.progress.record import Record
from tutorial.table.layouts.base import Json
from tutorial.table.sitting import Control, Sitting
from tutorial.teaching.materials import Material, shared_materials
from tutorial.teaching.opening import as_a_lesson
from tutorial.teaching.projector import Projector
from tutorial.voices import BadInput, voice

MOST_IN_A_FILE = 30


def holds_work(text: str) -> bool:
    """Whether it is the kind of file that can be set. Nothing is proved yet."""
    try:
        return _has_tasks(shared_materials(text)[0])
    except BadFile:
        return False


def _has_tasks(material: Material) -> bool:
    if isinstance(material, Lesson):
        return any(step.is_task for step in material.steps)
    return isinstance(material, Puzzle)


def work_in(text: str) -> Iterator[tuple[Kind, str]]:
    """A teacher's lesson, or each of their puzzles. Raises `BadFile`."""
    materials = shared_materials(text)
    if len(materials) > MOST_IN_A_FILE:
        raise BadInput([fact("work-too-many", most=MOST_IN_A_FILE)])
    if not _has_tasks(materials[0]):
        raise BadInput([fact("work-needs-tasks")])
    files = [text]
    if isinstance(materials[0], Puzzle):
        data = {plain(key): value for key, value in read_data(text).items()}
        listed = data["puzzle"] if isinstance(data["puzzle"], list) else []
        files = [tomli_w.dumps(data | {"puzzle": [keys]}) for keys in listed]
    for file in files:
        lesson_of(Kind.FILE, file)
        yield Kind.FILE, file


def lesson_work(name: str, table: HouseRules) -> tuple[Kind, str]:
    """A lesson of the course. It names the table, so that the whole class has the same steps."""
    return Kind.LESSON, f"{name}?{urlencode(as_fields(table))}" if table.changed() else name


@lru_cache(maxsize=256)
def lesson_of(kind: str, body: str) -> Lesson:
    """Raises `BadFile`."""
    name, _, rules = body.partition("?")
    if kind == Kind.LESSON and name in course():
        table = from_fields(course()[name].game.name, dict(parse_qsl(rules)))
        return lesson_at(name, table) if table else course()[name]
    if kind == Kind.PUZZLE and body in puzzles():
        return puzzles()[body].read().lesson()
    material = shared_materials(body)[0] if kind == Kind.FILE else None
    if not isinstance(material, Lesson | Puzzle):
        raise BadInput([fact("work-needs-tasks")])
    return as_a_lesson(material)


def title_of(task: Task, lang: str) -> str:
    words = voice(lang)
    if task.kind == Kind.QUESTION:
        return words.word("poll-title")
    if task.kind == Kind.TABLES:
        return words.word("room-tables")
    if task.kind == Kind.PUZZLE and (listed := puzzles().get(task.body)):
        if listed.title:
            return listed.title(lang)
        seed = int(listed.keys["id"].lstrip(ascii_lowercase))
        return words.word("work-puzzle", theme=theme_fact(listed.theme), number=seed)
    try:
        return lesson_of(task.kind, task.body).title(lang)
    except BadFile:
        return words.word("work-unreadable")


def tasks_in(task: Task) -> int:
    if task.kind in (*NOT_WORK, Kind.PUZZLE):
        return 1
    try:
        return sum(step.is_task for step in lesson_of(task.kind, task.body).steps)
    except BadFile:
        return 0


class Working(Graded):
    """It goes on where it was left, or on another phone after the last task that is recorded."""

    def __init__(self, task: Task, pupil: Pupil, keeper: Keeper, exits: Sequence[Control]) -> None:
        lesson, done = lesson_of(task.kind, task.body), pupil.attempts(task.id)
        step = done[-1].step + 1 if 0 < len(done) < tasks_in(task) else 0
        self._line = OwnLine(f"work/{task.id}", f"{crc32(task.body.encode()):08x}")
        line = self._line.of(keeper.record)
        super().__init__(line.run(lesson, step if line == Line() else line.step), keeper, exits)
        self.replay(line.taps)
        self.task, self.pupil = task, pupil
        self._unsaved: list[Attempt] = []
        self._trouble: UserError | None = None

    def _rules_tried(self, right: bool) -> tuple[str, ...]:
        # The Write page lists every rule met on the way to a goal, and the task tests none of them.
        if self.task.kind == Kind.FILE and not self.run.question and len(self.run.step.rules) > 1:
            return ()
        return super()._rules_tried(right)

    def _noted(self, record: Record, rules: Sequence[str], right: bool) -> Record:
        run = self.run
        attempt = Attempt(0, self.task.id, run.index, run.given, right, " ".join(rules))
        if not right and not run.question:
            slipped = len(run.fork.game.moves) + 1 if run.fork else len(run.game.moves)
            attempt = attempt._replace(scenario=run.game.to_toml(), moment=slipped)
        self._unsaved.append(attempt)
        return super()._noted(record, rules, right)

    def _changed(self) -> None:
        super()._changed()
        self._line.keep(self.keeper, Line.of(self))
        try:
            while self._unsaved:
                self.pupil.record(self._unsaved[0])
                del self._unsaved[0]
            self._trouble = None
        except UserError as error:
            self._trouble = error  # The lesson goes on, and the next tap tries again.

    def _screen(self, lang: str) -> Json:
        shown = super()._screen(lang)
        if self._trouble and isinstance(notes := shown["notes"], list):
            told = f"{voice(lang).word('work-not-recorded')} {self._trouble.text(lang)}"
            notes.append({"text": told, "rules": [], "tone": "refused"})
        return shown


class _WrongAnswer(LessonSitting):
    """A pupil's, for the teacher to look at and not to try again."""

    def _screen(self, lang: str) -> Json:
        controls = [{"do": do, "label": voice(lang).say(label)} for do, label in self._exits]
        return super()._screen(lang) | {"controls": controls}


def look_again(task: Task, attempt: Attempt, exits: Sequence[Control]) -> Sitting:
    """Raises `BadFile`."""
    if task.kind == Kind.QUESTION:
        return Answered(task, attempt.given, exits)
    if task.kind == Kind.TABLES:
        game = loads(attempt.scenario)
        stops = (*Demo.of(game).stops, Stop(game, tried=game.read_move(attempt.given)))
        return Projector(Demo("", NO_TEXT, stops), exits, len(stops))
    lesson = lesson_of(task.kind, task.body)
    if not attempt.scenario:
        return _WrongAnswer(Run.begin(lesson, attempt.step).answer(attempt.given), exits)
    stops = Demo.of(loads(attempt.scenario)).stops
    at = next(n for n, stop in enumerate(stops) if len(stop.game.moves) >= attempt.moment)
    step, move = lesson.steps[min(attempt.step, len(lesson.steps) - 1)], stops[at].game.last_move
    reply = next((reply.say for reply in step.replies if move and reply.fits(move)), NO_TEXT)
    told = Text({lang: f"{step.say(lang)} {reply(lang)}".strip() for lang in LANGUAGES})
    stops = (*stops[:at], replace(stops[at], say=told), *stops[at + 1 :])
    return Projector(Demo("", lesson.title, stops), exits, at)
