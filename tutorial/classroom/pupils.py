"""All that a pupil can do. Each act finds its pupil by the token, and by nothing else."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import time

from engine.facts import fact
from engine.notation import JOINERS, plain
from tutorial.classroom import access, news
from tutorial.classroom.access import Allowance, Denied, hashed
from tutorial.classroom.database import Database
from tutorial.classroom.rows import ATTEMPT, NOT_WORK, TASK, Attempt, Details, Enrolled, Kind, Task
from tutorial.classroom.teachers import question_of
from tutorial.voices import Refused

_WORK_SET = "tasks WHERE class = ? AND kind NOT IN (?, ?) AND NOT is_closed"
GUESSES = Allowance(at_once=20, seconds=5)
"""Generous, because behind a proxy a whole class has one address."""


def join(
    database: Database, typed_code: str, typed_name: str, address: str, token: str = ""
) -> "Pupil":
    """With a class's code, or a pupil's own to return with. Raises `UserError`, as all here do.

    Joining again with the same `token` changes nothing.
    """
    code, token = access.read_code(typed_code), token or access.new_secret()
    is_returning = len(code) == access.RETURN_DIGITS
    name = "" if is_returning else access.read_name(typed_name)
    with database.transaction(writes=True) as db:
        if not _place_of(db, token):
            GUESSES.must_have_some_left(address)
            if not (_enrolled(db, code, name, token) if name else _returned(db, code, token)):
                GUESSES.spend(address)
                raise Denied([fact("class-no-such-code")])
        _, class_id = _place_of(db, token)
        teacher = _teachers_topic(db, class_id)
    news.announce(teacher, *[news.for_the_phones(class_id)] * is_returning)
    return Pupil(database, token)


def _place_of(db: sqlite3.Connection, token: str) -> tuple[int, ...]:
    """The pupil's id and their class's, or nothing."""
    query = "SELECT id, class FROM pupils WHERE token_hash = ?"
    return tuple(db.execute(query, [hashed(token)]).fetchone() or ())


def _teachers_topic(db: sqlite3.Connection, class_id: int) -> str:
    return str(db.execute("SELECT key_hash FROM classes WHERE id = ?", [class_id]).fetchone()[0])


def _enrolled(db: sqlite3.Connection, code: str, name: str, token: str) -> bool:
    row = db.execute("SELECT id, is_open FROM classes WHERE code = ?", [code]).fetchone()
    if not row:
        return False
    if not row[1]:
        raise Denied([fact("class-is-closed")])
    others = db.execute("SELECT name, namesake FROM pupils WHERE class = ?", row[:1]).fetchall()
    if len(others) >= access.MOST_PUPILS:
        raise Refused([fact("class-is-full", most=access.MOST_PUPILS)])
    # Someone who types "Rina (2)" must not pass for the second Rina.
    name = re.sub(rf"(?<=\S)(?:[\s{JOINERS}]*\(\d+\)[{JOINERS}]*)+$", "", name)
    namesake = 1 + max((n for other, n in others if plain(other) == plain(name)), default=0)
    db.execute(
        "INSERT INTO pupils (class, name, namesake, token_hash) VALUES (?, ?, ?, ?)",
        [row[0], name, namesake, hashed(token)],
    )
    return True


def _returned(db: sqlite3.Connection, code: str, token: str) -> bool:
    changed = db.execute(
        "UPDATE pupils SET token_hash = ?, return_hash = NULL"
        " WHERE return_hash = ? AND return_until > ?",
        [hashed(token), hashed(code), time()],
    )
    return bool(changed.rowcount)


def add_attempt(db: sqlite3.Connection, attempt: Attempt) -> None:
    """Only a first try counts."""
    db.execute("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", attempt)


@dataclass(frozen=True, repr=False)
class Pupil:
    database: Database
    token: str

    @contextmanager
    def own_place(self, writes: bool = False) -> Iterator[tuple[sqlite3.Connection, int, int]]:
        """A transaction, with the pupil's id and their class's."""
        with self.database.transaction(writes) as db:
            if not (row := _place_of(db, self.token)):
                raise Denied([fact("class-not-enrolled")])
            yield db, row[0], row[1]

    def place(self) -> tuple[Enrolled, Details]:
        with self.own_place() as (db, own, class_id):
            pupil = db.execute("SELECT id, name, namesake FROM pupils WHERE id = ?", [own])
            group = db.execute("SELECT name, code, is_open FROM classes WHERE id = ?", [class_id])
            return Enrolled(*pupil.fetchone()), Details(*group.fetchone())

    def topic(self) -> str:
        """Of the news that the teacher has asked or set something."""
        with self.own_place() as (_, _, class_id):
            return news.for_the_phones(class_id)

    def question(self) -> Task | None:
        with self.own_place() as (db, _, class_id):
            return question_of(db, class_id)

    def work(self) -> list[Task]:
        with self.own_place() as (db, _, class_id):
            found = db.execute(f"SELECT {TASK} FROM {_WORK_SET} ORDER BY id", [class_id, *NOT_WORK])
            return [Task(*row) for row in found]

    def attempts(self, task: int) -> list[Attempt]:
        with self.own_place() as (db, own, _):
            query = f"SELECT {ATTEMPT} FROM attempts WHERE pupil = ? AND task = ? ORDER BY step"
            return [Attempt(*row) for row in db.execute(query, [own, task])]

    def answer(self, task: int, given: str) -> None:
        """It can be changed until the question is closed."""
        with self.own_place(writes=True) as (db, own, class_id):
            question = question_of(db, class_id)
            if not question or question.id != task or question.is_closed:
                raise Denied([fact("class-too-late")])
            row = own, task, given
            db.execute("REPLACE INTO attempts (pupil, task, step, given) VALUES (?, ?, 0, ?)", row)
            teacher = _teachers_topic(db, class_id)
        news.announce(teacher)

    def record(self, attempt: Attempt) -> None:
        """As this pupil's, whoever it names. Only a first try counts."""
        with self.own_place(writes=True) as (db, own, class_id):
            query = "SELECT 1 FROM tasks WHERE id = ? AND class = ? AND kind != ?"
            if not db.execute(query, [attempt.task, class_id, Kind.QUESTION]).fetchone():
                raise Denied([fact("class-too-late")])
            add_attempt(db, attempt._replace(pupil=own))

    def progress(self) -> str:
        with self.own_place() as (db, own, _):
            return str(db.execute("SELECT progress FROM pupils WHERE id = ?", [own]).fetchone()[0])

    def keep_progress(self, text: str) -> None:
        with self.own_place(writes=True) as (db, own, _):
            db.execute(
                "UPDATE pupils SET progress = ?1 WHERE id = ?2 AND progress != ?1", [text, own]
            )
