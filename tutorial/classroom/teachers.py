"""All that a teacher can do. Each act finds its class by the key, and by nothing else."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import time

from engine.facts import fact
from tutorial.classroom import access, news
from tutorial.classroom.access import Allowance, Denied, hashed
from tutorial.classroom.database import Database
from tutorial.classroom.rows import ATTEMPT, TASK, Attempt, Details, Enrolled, Kind, Task
from tutorial.voices import Refused

_MAKING = Allowance(at_once=20, seconds=600)
Sequel = Callable[[sqlite3.Connection, int], None]
"""More work for the same transaction. It is given the class's id."""


def make_class(database: Database, name: str, address: str) -> "Teacher":
    """Raises `UserError`, as does everything else here."""
    name, key = access.read_name(name), access.new_secret()
    with database.transaction(writes=True, create=True) as db:
        _MAKING.must_have_some_left(address)
        if db.execute("SELECT count(*) FROM classes").fetchone()[0] >= access.MOST_CLASSES:
            raise Refused([fact("class-too-many", most=access.MOST_CLASSES)])
        row = name, hashed(key), unused_code(db)
        db.execute("INSERT INTO classes (name, key_hash, code) VALUES (?, ?, ?)", row)
        _MAKING.spend(address)
    return Teacher(database, key)


@dataclass(frozen=True, repr=False)
class Teacher:
    database: Database
    key: str

    @property
    def topic(self) -> str:
        """Of the news that a pupil has joined or answered."""
        return hashed(self.key)

    @contextmanager
    def changing_the_phones(self) -> Iterator[tuple[sqlite3.Connection, int]]:
        with self.own_class(writes=True) as (db, own):
            yield db, own
        news.announce(news.for_the_phones(own), self.topic)

    @contextmanager
    def own_class(self, writes: bool = False) -> Iterator[tuple[sqlite3.Connection, int]]:
        with self.database.transaction(writes) as db:
            found = db.execute("SELECT id FROM classes WHERE key_hash = ?", [hashed(self.key)])
            if not (row := found.fetchone()):
                raise Denied([fact("class-no-such-key")])
            yield db, row[0]

    def details(self) -> Details:
        with self.own_class() as (db, own):
            found = db.execute("SELECT name, code, is_open FROM classes WHERE id = ?", [own])
            return Details(*found.fetchone())

    def pupils(self) -> list[Enrolled]:
        with self.own_class() as (db, own):
            found = db.execute("SELECT id, name, namesake FROM pupils WHERE class = ?", [own])
            return [Enrolled(*row) for row in found]

    def tasks(self) -> list[Task]:
        with self.own_class() as (db, own):
            found = db.execute(f"SELECT {TASK} FROM tasks WHERE class = ? ORDER BY id", [own])
            return [Task(*row) for row in found]

    def attempts(self, task: int | None = None) -> list[Attempt]:
        with self.own_class() as (db, own):
            found = db.execute(
                f"SELECT {ATTEMPT} FROM attempts JOIN tasks ON tasks.id = task"
                " WHERE class = ? AND tasks.id = coalesce(?, tasks.id) ORDER BY task, step",
                [own, task],
            )
            return [Attempt(*row) for row in found]

    def question(self) -> Task | None:
        """The one that is on the phones."""
        with self.own_class() as (db, own):
            return question_of(db, own)

    def counts(self) -> tuple[int, int]:
        """The pupils, and the answers to the question that is on the phones."""
        with self.own_class() as (db, own):
            pupils, answers = db.execute(
                "SELECT (SELECT count(*) FROM pupils WHERE class = classes.id),"
                " (SELECT count(*) FROM attempts WHERE task = question) FROM classes WHERE id = ?",
                [own],
            ).fetchone()
            return pupils, answers

    def set_work(self, work: Iterable[tuple[Kind, str]]) -> None:
        """What is set already is not set twice."""
        with self.changing_the_phones() as (db, own):
            for kind, body in work:
                same = "SELECT id FROM tasks WHERE class = ? AND kind = ? AND body = ?"
                if row := db.execute(same, [own, kind, body]).fetchone():
                    db.execute("UPDATE tasks SET is_closed = 0 WHERE id = ?", row)
                else:
                    add_task(db, own, kind, body)

    def withdraw(self, task: int) -> None:
        """It keeps its answers. A question takes no more, and work leaves the phones."""
        with self.changing_the_phones() as (db, own):
            db.execute("UPDATE tasks SET is_closed = 1 WHERE id = ? AND class = ?", [task, own])

    def ask(self, body: str | None) -> None:
        """Put a question on the phones in place of the last, or with None take that away."""
        with self.changing_the_phones() as (db, own):
            if last := question_of(db, own):
                db.execute("UPDATE tasks SET is_closed = 1 WHERE id = ?", [last.id])
            task = None if body is None else add_task(db, own, Kind.QUESTION, body)
            db.execute("UPDATE classes SET question = ? WHERE id = ?", [task, own])

    def mark(self, attempts: Iterable[Attempt]) -> None:
        with self.own_class(writes=True) as (db, own):
            db.executemany(
                "UPDATE attempts SET is_right = ?, rules = ? WHERE pupil = ? AND task ="
                " (SELECT id FROM tasks WHERE id = ? AND class = ?)",
                [(a.is_right, a.rules, a.pupil, a.task, own) for a in attempts],
            )

    def let_join(self, is_open: bool) -> None:
        with self.own_class(writes=True) as (db, own):
            db.execute("UPDATE classes SET is_open = ? WHERE id = ?", [is_open, own])

    def return_code(self, pupil: int) -> str:
        """Good once, for a day. It moves the pupil's place to whichever phone it is typed on."""
        code, until = access.new_code(access.RETURN_DIGITS), time() + 3600 * access.RETURN_HOURS
        with self.own_class(writes=True) as (db, own):
            changed = db.execute(
                "UPDATE pupils SET return_hash = ?, return_until = ? WHERE id = ? AND class = ?",
                [hashed(code), int(until), pupil, own],
            )
            if not changed.rowcount:
                raise Denied([fact("class-no-such-pupil")])
        return code

    def remove(self, pupil: int, and_then: Sequel | None = None) -> None:
        with self.changing_the_phones() as (db, own):
            db.execute("DELETE FROM pupils WHERE id = ? AND class = ?", [pupil, own])
            if and_then:
                and_then(db, own)
        self.database.forget_the_deleted()

    def delete_class(self) -> None:
        with self.changing_the_phones() as (db, own):
            db.execute("DELETE FROM classes WHERE id = ?", [own])
        self.database.forget_the_deleted()


def unused_code(db: sqlite3.Connection) -> str:
    """For a class or a table."""
    codes = db.execute("SELECT code FROM classes UNION SELECT code FROM tables")
    taken = {code for (code,) in codes}
    while (code := access.new_code(access.CODE_DIGITS)) in taken:
        continue
    return code


def question_of(db: sqlite3.Connection, class_id: int) -> Task | None:
    query = f"SELECT {TASK} FROM classes JOIN tasks ON tasks.id = question WHERE classes.id = ?"
    row = db.execute(query, [class_id]).fetchone()
    return Task(*row) if row else None


def add_task(db: sqlite3.Connection, own: int, kind: Kind, body: str) -> int | None:
    (count,) = db.execute("SELECT count(*) FROM tasks WHERE class = ?", [own]).fetchone()
    if count >= access.MOST_TASKS:
        raise Refused([fact("class-too-many-tasks", most=access.MOST_TASKS)])
    row = own, kind, body
    return db.execute("INSERT INTO tasks (class, kind, body) VALUES (?, ?, ?)", row).lastrowid
