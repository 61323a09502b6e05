"""All that a pupil can do. Each act finds its pupil by the token, and by nothing else."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import time
from typing import NamedTuple

from engine.facts import fact
from engine.notation import JOINERS, plain
from tutorial.classroom import access
from tutorial.classroom.access import Allowance, Denied, hashed
from tutorial.classroom.database import Database
from tutorial.classroom.rows import ATTEMPT, TASK, Attempt, Details, Enrolled, Kind, Task
from tutorial.classroom.teachers import question_of
from tutorial.voices import Refused

_WORK_SET = f"tasks WHERE class = ? AND kind != '{Kind.QUESTION}' AND NOT is_closed"
GUESSES = Allowance(at_once=20, seconds=5)
"""Generous, because behind a proxy a whole class has one address."""


def join(database: Database, typed_code: str, typed_name: str, address: str) -> "Pupil":
    """With a class's code, or a pupil's own to return with. Raises `UserError`, as all here do."""
    code, token = access.read_code(typed_code), access.new_secret()
    name = "" if len(code) == access.RETURN_DIGITS else access.read_name(typed_name)
    with database.transaction(writes=True) as db:
        GUESSES.must_have_some_left(address)
        if not (_enrolled(db, code, name, token) if name else _returned(db, code, token)):
            GUESSES.spend(address)
            raise Denied([fact("class-no-such-code")])
    return Pupil(database, token)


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


class News(NamedTuple):
    """What a phone must redraw for."""

    question: Task | None
    work: str


@dataclass(frozen=True, repr=False)
class Pupil:
    database: Database
    token: str

    @contextmanager
    def _own_place(self, writes: bool = False) -> Iterator[tuple[sqlite3.Connection, int, int]]:
        with self.database.transaction(writes) as db:
            query = "SELECT id, class FROM pupils WHERE token_hash = ?"
            if not (row := db.execute(query, [hashed(self.token)]).fetchone()):
                raise Denied([fact("class-not-enrolled")])
            yield db, row[0], row[1]

    def place(self) -> tuple[Enrolled, Details]:
        with self._own_place() as (db, own, class_id):
            pupil = db.execute("SELECT id, name, namesake FROM pupils WHERE id = ?", [own])
            group = db.execute("SELECT name, code, is_open FROM classes WHERE id = ?", [class_id])
            return Enrolled(*pupil.fetchone()), Details(*group.fetchone())

    def news(self) -> News:
        with self._own_place() as (db, _, class_id):
            (work,) = db.execute(f"SELECT group_concat(id) FROM {_WORK_SET}", [class_id]).fetchone()
            return News(question_of(db, class_id), work or "")

    def work(self) -> list[Task]:
        with self._own_place() as (db, _, class_id):
            found = db.execute(f"SELECT {TASK} FROM {_WORK_SET} ORDER BY id", [class_id])
            return [Task(*row) for row in found]

    def attempts(self, task: int) -> list[Attempt]:
        with self._own_place() as (db, own, _):
            query = f"SELECT {ATTEMPT} FROM attempts WHERE pupil = ? AND task = ? ORDER BY step"
            return [Attempt(*row) for row in db.execute(query, [own, task])]

    def answer(self, task: int, given: str) -> None:
        """It can be changed until the question is closed."""
        with self._own_place(writes=True) as (db, own, class_id):
            question = question_of(db, class_id)
            if not question or question.id != task or question.is_closed:
                raise Denied([fact("class-too-late")])
            row = own, task, given
            db.execute("REPLACE INTO attempts (pupil, task, step, given) VALUES (?, ?, 0, ?)", row)

    def record(self, attempt: Attempt) -> None:
        """As this pupil's, whoever it names. Only a first try counts."""
        with self._own_place(writes=True) as (db, own, class_id):
            query = "SELECT 1 FROM tasks WHERE id = ? AND class = ? AND kind != ?"
            if not db.execute(query, [attempt.task, class_id, Kind.QUESTION]).fetchone():
                raise Denied([fact("class-too-late")])
            row = attempt._replace(pupil=own)
            db.execute("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)

    def progress(self) -> str:
        with self._own_place() as (db, own, _):
            return str(db.execute("SELECT progress FROM pupils WHERE id = ?", [own]).fetchone()[0])

    def keep_progress(self, text: str) -> None:
        with self._own_place(writes=True) as (db, own, _):
            db.execute("UPDATE pupils SET progress = ? WHERE id = ?", [text, own])
