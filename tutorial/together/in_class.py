"""A class at its tables, which all play the same deals. All here raise `UserError`."""

import json
import sqlite3
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from dataclasses import replace
from math import ceil
from secrets import SystemRandom
from typing import NamedTuple

from engine.catalogue import GAMES
from engine.facts import fact
from engine.words import Voice
from tutorial.classroom.access import Denied
from tutorial.classroom.pupils import Pupil
from tutorial.classroom.rows import Enrolled, Kind
from tutorial.classroom.teachers import Teacher, add_task
from tutorial.play.match import Match, secret_seed
from tutorial.together.places import Place
from tutorial.together.store import store_in
from tutorial.together.table import Table
from tutorial.voices import Refused

MOST_DEALS = 4
_OF_A_CLASS = "tables JOIN tasks ON tasks.id = task WHERE class = ?"
_CLOSE = f"UPDATE tasks SET is_closed = 1 WHERE class = ? AND kind = '{Kind.TABLES}'"


class StillHidden(Refused):
    """Some table has yet to play the deal."""


class Terms(NamedTuple):
    game: str
    level: str
    keys: Mapping[str, object]
    """Those of a scenario."""
    has_coach: bool

    @property
    def players(self) -> int:
        chosen = self.keys.get("players")
        return chosen if isinstance(chosen, int) else max(GAMES[self.game].table_sizes)

    def dealt(self, seed: int) -> Match:
        match = Match.dealt(self.game, self.level, {**self.keys, "seed": seed})
        return replace(match, has_coach=self.has_coach)


def seat_class(teacher: Teacher, terms: Terms, deals: int, absent: Set[int], words: Voice) -> None:
    """By lot, and spread evenly. The class's earlier tables go, and their tries stay."""
    pupils = [pupil for pupil in teacher.pupils() if pupil.id not in absent]
    if not pupils:
        raise Refused([fact("results-nobody")])
    SystemRandom().shuffle(pupils)
    seeds, store = [secret_seed() for _ in range(deals)], store_in(teacher.database)
    match = terms.dealt(seeds[0])
    count = ceil(len(pupils) / match.game.players)
    with teacher.changing_the_phones() as (db, own):
        store.clear_the_idle(db)
        db.execute(_CLOSE, [own])
        db.execute("DELETE FROM tables WHERE task IN (SELECT id FROM tasks WHERE class = ?)", [own])
        task = add_task(db, own, Kind.TABLES, json.dumps(seeds))
        for number in range(count):
            table = store.add(db, match, number + 1, task)
            for seat, pupil in enumerate(pupils[number::count], 1):
                _seat(db, table, seat, pupil, words)
            store.settle(db, store.read(db, table))


def end_play(teacher: Teacher) -> None:
    with teacher.changing_the_phones() as (db, own):
        db.execute(_CLOSE, [own])


def seating_of(teacher: Teacher) -> int | None:
    """The task to which the class's tables belong."""
    with teacher.own_class() as (db, own):
        found = db.execute(f"SELECT task FROM {_OF_A_CLASS} LIMIT 1", [own])
        return next((int(task) for (task,) in found), None)


def tables_of(teacher: Teacher) -> list[Table]:
    with teacher.own_class() as (db, own):
        return _tables(teacher, db, own)


def hands_of(teacher: Teacher, deal: int) -> list[tuple[Table, Match]]:
    """At each table that finished it. There are none while any table is still to play it."""
    store = store_in(teacher.database)
    with teacher.own_class() as (db, own):
        found = ((table, store.earlier(db, table, deal)) for table in _tables(teacher, db, own))
        return [(table, hand) for table, hand in found if hand]


def must_be_open(teacher: Teacher, task: int, deal: int) -> None:
    for table in tables_of(teacher)[:1]:
        if table.task == task and not table.is_closed and deal > table.open_hands:
            raise StillHidden([fact("tables-still-playing")])


def act_on(teacher: Teacher, table: int, act: Callable[[Table], Table]) -> None:
    if any(own.id == table for own in tables_of(teacher)):
        store_in(teacher.database).change(table, lambda _, now: act(now))


def remove(teacher: Teacher, pupil: int) -> None:
    """From the class. A computer takes their seat, and may have to move."""

    def play_on(db: sqlite3.Connection, class_id: int) -> None:
        for table in _tables(teacher, db, class_id):
            store_in(teacher.database).settle(db, table)

    teacher.remove(pupil, play_on)


def place_of(pupil: Pupil) -> tuple[Place, Table] | None:
    store = store_in(pupil.database)
    with pupil.own_place() as (db, own, _):
        for (table,) in db.execute("SELECT at FROM seats WHERE pupil = ?", [own]).fetchall():
            with suppress(Denied):
                return Place(store, table, pupil.token), store.read(db, table)
    return None


def latecomers(teacher: Teacher, tables: list[Table]) -> list[Enrolled]:
    """Those with no seat, if a computer has one to give up."""
    if not _with_room(tables):
        return []
    with teacher.own_class() as (db, own):
        query = "SELECT id, name, namesake FROM pupils WHERE class = ? AND id NOT IN"
        found = db.execute(f"{query} (SELECT pupil FROM seats WHERE pupil NOT NULL)", [own])
        return [Enrolled(*row) for row in found]


def seat_late(teacher: Teacher, pupil: Enrolled, words: Voice) -> None:
    """Only the teacher can, or a pupil would join twice and look at a classmate's cards."""
    store = store_in(teacher.database)
    with teacher.changing_the_phones() as (db, own):
        query = "SELECT 1 FROM pupils LEFT JOIN seats ON pupil = id WHERE id = ? AND class = ?"
        has_none = db.execute(f"{query} AND seat IS NULL", [pupil.id, own]).fetchone()
        if has_none and (table := _with_room(_tables(teacher, db, own))):
            _seat(db, table.id, table.match.names.index("") + 1, pupil, words)
            store.settle(db, store.read(db, table.id))


def _with_room(tables: list[Table]) -> Table | None:
    """Of those at which a computer has a seat, the one with the fewest pupils."""
    free = (table for table in tables if table.is_on and "" in table.match.names)
    return min(free, key=lambda table: len(table.match.people), default=None)


def _tables(teacher: Teacher, db: sqlite3.Connection, class_id: int) -> list[Table]:
    store, tables = store_in(teacher.database), []
    query = f"SELECT tables.id FROM {_OF_A_CLASS} ORDER BY number"
    for (table,) in db.execute(query, [class_id]).fetchall():
        with suppress(Denied):  # It has been idle too long.
            tables.append(store.read(db, table))
    return tables


def _seat(db: sqlite3.Connection, table: int, seat: int, pupil: Enrolled, words: Voice) -> None:
    row = table, seat, pupil.called(words), pupil.id
    db.execute("INSERT INTO seats (at, seat, name, pupil) VALUES (?, ?, ?, ?)", row)
