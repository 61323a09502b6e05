"""How a class has done, by pupil and by rule, and the same as a spreadsheet."""

import csv
import io
import re
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from engine.catalogue import GAMES, game_of_rule
from engine.facts import fact
from engine.notation import plain
from engine.rulebook import rule_fact
from engine.words import Voice
from tutorial.classroom.polls import poll_of
from tutorial.classroom.rows import NOT_WORK, Attempt, Enrolled, Kind, Task
from tutorial.classroom.teachers import Teacher
from tutorial.classroom.work import tasks_in, title_of

UNDERSTOOD = 0.7
"""A rule with a smaller share of right first tries is worth teaching again."""
_RULES = {str(rule) for kind in GAMES.values() for rule in kind.rule_ids}
# A spreadsheet may split at a semicolon too, and takes full-width signs for plain ones.
_FORMULA = re.compile(r"(^|[;,\t\r\n])(?=[\s\"]*[-+=@－＋＝＠])")
_MONTHS = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
    "|(জানু|ফেব|মার্চ|এপ্রিল|মে|জুন|জুলাই|আগস্ট|সেপ্ট|অক্টো|নভে|ডিসে)[^ 0-9]*"
)
_NOT_TEXT = re.compile(rf"[.($€£৳₹ ]*\d|({_MONTHS})[ ,./-]*\d|(true|false)$|#")


class Tally(NamedTuple):
    right: int = 0
    tried: int = 0

    @property
    def share(self) -> float:
        return self.right / self.tried if self.tried else 0


def tally(attempts: list[Attempt]) -> Tally:
    return Tally(sum(bool(attempt.is_right) for attempt in attempts), len(attempts))


def mark_closed_questions(teacher: Teacher) -> None:
    closed = {task.id: task for task in teacher.tasks() if task.is_closed}
    marked = []
    for attempt in teacher.attempts():
        if attempt.is_right is None and attempt.task in closed:
            judged = poll_of(closed[attempt.task].body).judged(attempt.given)
            marked.append(attempt._replace(is_right=judged.is_right, rules=" ".join(judged.rules)))
    if marked:
        teacher.mark(marked)


@dataclass(frozen=True)
class Column:
    key: str
    """A rule's id, or a task's number."""
    title: str
    by_pupil: dict[int, list[Attempt]]

    @property
    def whole(self) -> Tally:
        return tally([attempt for attempts in self.by_pupil.values() for attempt in attempts])

    def of(self, pupil: Enrolled) -> Tally:
        return tally(self.by_pupil.get(pupil.id, []))


@dataclass(frozen=True)
class Results:
    pupils: list[Enrolled]
    tasks: dict[int, Task]
    attempts: list[Attempt]

    @classmethod
    def of(cls, teacher: Teacher) -> "Results":
        mark_closed_questions(teacher)
        pupils = sorted(teacher.pupils(), key=lambda pupil: (plain(pupil.name), pupil.namesake))
        marked = [attempt for attempt in teacher.attempts() if attempt.is_right is not None]
        return cls(pupils, {task.id: task for task in teacher.tasks()}, marked)

    def by_rule(self, words: Voice) -> list[Column]:
        """The least understood first."""
        found: dict[str, dict[int, list[Attempt]]] = defaultdict(lambda: defaultdict(list))
        for attempt in self.attempts:
            for rule in _RULES.intersection(attempt.rules.split()):
                found[rule][attempt.pupil].append(attempt)
        of_both_games = len(set(map(game_of_rule, found))) > 1

        def title(rule: str) -> str:
            game, own = fact(f"game-{game_of_rule(rule)}"), words.say(rule_fact(rule))
            return words.word("results-of-game", title=own, game=game) if of_both_games else own

        columns = (Column(rule, title(rule), each) for rule, each in found.items())
        return sorted(columns, key=lambda column: (column.whole.share, column.key))

    def by_work(self, words: Voice) -> list[Column]:
        """The questions asked in class share one column, and so does all play at tables."""
        columns: dict[str, Column] = {}

        def key(task: Task) -> str:
            return task.kind if task.kind in NOT_WORK else str(task.id)

        asked = sum(task.kind == Kind.QUESTION for task in self.tasks.values())
        for task in self.tasks.values():
            title = title_of(task, words.lang)
            # Without the total, one right answer and seven missing would look like full marks.
            if (total := asked if task.kind == Kind.QUESTION else tasks_in(task)) > 1:
                title = words.word("results-out-of", title=title, tasks=total)
            columns.setdefault(key(task), Column(key(task), title, {}))
        for attempt in self.attempts:
            column = columns[key(self.tasks[attempt.task])]
            column.by_pupil.setdefault(attempt.pupil, []).append(attempt)
        return list(columns.values())

    def as_csv(self, words: Voice) -> bytes:
        """Excel needs the BOM to read Bengali, and would take "2/3" for a date."""
        columns, file = [*self.by_rule(words), *self.by_work(words)], io.StringIO()
        writer = csv.writer(file)
        heads = (
            words.word(message, title=column.title)
            for column in columns
            for message in ("results-right", "results-tried")
        )
        writer.writerow(map(_as_text, (words.word("results-pupil"), *heads)))
        for pupil in self.pupils:
            figures = (figure for column in columns for figure in column.of(pupil))
            writer.writerow((_as_text(pupil.called(words)), *figures))
        return file.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str) -> str:
    """An apostrophe keeps it from becoming a formula, a number, a date or a truth value."""
    guarded = _FORMULA.sub(r"\1'", cell)
    return f"'{guarded}" if _NOT_TEXT.match(plain(guarded)) else guarded
