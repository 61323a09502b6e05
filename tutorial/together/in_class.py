"""A class at its tables, which all play the same deals. All here raise `UserError`."""

import json
import sqlite3
from collections.abc import Mapping, Set
from contextlib import suppress
from dataclasses import replace
from math import ceil
from secrets import SystemRandom
from typing import NamedTuple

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


class Terms(NamedTuple):
    game: str
    level: str
    keys: Mapping[str, object]
    """Those of a scenario."""
    has_coach: bool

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
            raise Refused([fact("tables-still-playing")])


def stand_in(teacher: Teacher, table: int, seat: int) -> None:
    if any(own.id == table for own in tables_of(teacher)):
        store_in(teacher.database).change(table, lambda _, now: now.stood_in_for(seat))


def remove(teacher: Teacher, pupil: int) -> None:
    """From the class. A computer takes their seat, and may have to move."""
    teacher.remove(pupil)
    for table in tables_of(teacher):
        if table.is_on and (table.match.runs_on or table.deals_again):
            store_in(teacher.database).change(table.id, lambda _, now: now)


def place_of(pupil: Pupil) -> Place | None:
    store = store_in(pupil.database)
    with pupil.own_place() as (db, own, _):
        for (table,) in db.execute("SELECT at FROM seats WHERE pupil = ?", [own]).fetchall():
            with suppress(Denied):
                return Place(store, store.read(db, table).id, pupil.token)
    return None


def table_for_a_latecomer(pupil: Pupil) -> Table | None:
    """Of those at which a computer has a seat, the one with the fewest pupils."""
    with pupil.own_place() as (db, _, class_id):
        tables = [table for table in _tables(pupil, db, class_id) if table.is_on]
    free = (table for table in tables if "" in table.match.names)
    return min(free, key=lambda table: len(table.match.people), default=None)


def sit_late(pupil: Pupil, words: Voice) -> None:
    store, (enrolled, _) = store_in(pupil.database), pupil.place()
    if place_of(pupil) or not (found := table_for_a_latecomer(pupil)):
        return

    def act(db: sqlite3.Connection, table: Table) -> Table:
        if "" not in table.match.names:
            raise Refused([fact("shared-seat-taken")])
        _seat(db, table.id, table.match.names.index("") + 1, enrolled, words)
        return store.read(db, table.id)

    store.change(found.id, act)


def _tables(person: Teacher | Pupil, db: sqlite3.Connection, class_id: int) -> list[Table]:
    store, tables = store_in(person.database), []
    query = f"SELECT tables.id FROM {_OF_A_CLASS} ORDER BY number"
    for (table,) in db.execute(query, [class_id]).fetchall():
        with suppress(Denied):  # It has been idle too long.
            tables.append(store.read(db, table))
    return tables


def _seat(db: sqlite3.Connection, table: int, seat: int, pupil: Enrolled, words: Voice) -> None:
    row = table, seat, pupil.called(words), pupil.id
    db.execute("INSERT INTO seats (at, seat, name, pupil) VALUES (?, ?, ?, ?)", row)
