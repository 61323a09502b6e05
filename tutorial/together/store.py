"""Tables in the class records. The file is the truth: a change is told only once it is there."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from time import time

from cachetools import LRUCache

from engine.facts import fact
from engine.verdicts import UserError
from tutorial.classroom import news
from tutorial.classroom.access import Denied
from tutorial.classroom.database import Database
from tutorial.play.match import Match
from tutorial.play.saving import as_text, read_match
from tutorial.together.alarms import Alarm
from tutorial.together.table import OFFER_SECONDS, PATIENCE_SECONDS, Table

IDLE_DAYS, IDLE_DAYS_IN_CLASS = 3, 30
_HANDS_KEPT = 10
_MOST_IN_MEMORY = 1000
_DAY = 24 * 3600
_IS_IDLE = f"used_at < ? - {_DAY} * iif(task IS NULL, {IDLE_DAYS}, {IDLE_DAYS_IN_CLASS})"
_TABLE = f"""
    SELECT game, tables.number, hand, votes, task, body, is_closed, match,
        (SELECT min(finished) FROM tables AS others WHERE others.task = tables.task)
    FROM tables JOIN hands ON at = tables.id AND hands.number = max(hand, 1)
    LEFT JOIN tasks ON tasks.id = task WHERE tables.id = ? AND NOT {_IS_IDLE}"""


def topic_of(table: int) -> str:
    return f"table/{table}"


def topic_of_progress(task: int) -> str:
    """For the teacher, who need not hear of every card."""
    return f"tables/{task}"


def topic_of_deals(task: int) -> str:
    """That the last table has finished one."""
    return f"deals/{task}"


@dataclass
class _Remembered:
    text: str = ""
    match: Match | None = None
    """Read from the `text`, which would mean playing the whole hand again."""
    alarm: Alarm | None = None


class Store:
    """Each method that takes a connection is called inside one of the database's transactions."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._remembered = LRUCache[int, _Remembered](_MOST_IN_MEMORY)

    def add(
        self, db: sqlite3.Connection, match: Match, number: int, task: int | None = None
    ) -> int:
        """A class's table begins at once."""
        row = match.game.name, None if task else str(number), task, number, bool(task), int(time())
        columns = "game, code, task, number, hand, used_at"
        table = db.execute(
            f"INSERT INTO tables ({columns}) VALUES (?, ?, ?, ?, ?, ?)", row
        ).lastrowid
        assert table
        self._keep_hand(db, table, 1, match)
        return table

    def read(self, db: sqlite3.Connection, table_id: int) -> Table:
        """Raises `UserError`."""
        if not (row := db.execute(_TABLE, [table_id, time()]).fetchone()):
            raise Denied([fact("shared-gone")])
        game, number, hand, votes, task, seeds, is_closed, text, finished_by_all = row
        kept = self._remembered.setdefault(table_id, _Remembered())
        if not kept.match or kept.text != text:
            kept.match, kept.text = read_match(game, text), text
        query = "SELECT seat, name, is_host, is_away FROM seats WHERE at = ?"
        seats, votes = db.execute(query, [table_id]).fetchall(), json.loads(votes)
        named = {seat: name for seat, name, _, _ in seats}
        names = tuple(named.get(seat, "") for seat in range(1, kept.match.game.players + 1))
        away = frozenset(seat for seat, _, _, is_away in seats if is_away)
        if (names, away) != (kept.match.names, kept.match.away):
            kept.match = replace(kept.match, names=names, away=away)
        table = Table(
            table_id,
            number,
            kept.match,
            hand,
            host=next((seat for seat, _, is_host, _ in seats if is_host), 0),
            ready=tuple(votes.get("ready", ())),
            undoing=tuple(votes.get("undoing", ())),
            undo_was_refused=votes.get("undo_was_refused", False),
            task=task,
            seeds=tuple(json.loads(seeds or "[]")),
            is_closed=bool(is_closed),
        )
        open_hands = finished_by_all if task and not is_closed else table.finished
        return replace(table, open_hands=open_hands, is_overdue=self._keep_time(table, kept))

    def earlier(self, db: sqlite3.Connection, table: Table, hand: int) -> Match | None:
        """A finished hand, unless any table is still to play its deal."""
        query = "SELECT match FROM hands WHERE at = ? AND number = ?"
        is_open = 1 <= hand <= table.open_hands
        row = db.execute(query, [table.id, hand]).fetchone() if is_open else None
        return (
            replace(read_match(table.game.name, row[0]), names=table.match.names) if row else None
        )

    def seconds_left(self, table: Table) -> float:
        """Of the offer that is going round."""
        with self.database.transaction():
            alarm = self._remembered.get(table.id, _Remembered()).alarm
        return alarm.seconds_left if alarm else 0

    def change(self, table_id: int, act: Callable[[sqlite3.Connection, Table], Table]) -> None:
        """Raises `UserError`, and then nothing has changed."""
        with self.database.transaction(writes=True) as db:
            before = self.read(db, table_id)
            self.settle(db, act(db, before))
            after = self.read(db, table_id)
        # A phone that was so much as woken by a secret answer would know when it was given.
        if after.differs_openly_from(before):
            news.announce(*_topics(before, after))

    def settle(self, db: sqlite3.Connection, table: Table) -> None:
        """Store it, with all that follows by itself."""
        self._keep(db, table := table.run_on())
        while table.deals_again:
            self._keep(db, table := table.next_hand().run_on())

    def clear_the_idle(self, db: sqlite3.Connection) -> None:
        db.execute(f"DELETE FROM tables WHERE {_IS_IDLE}", [time()])

    def _keep(self, db: sqlite3.Connection, table: Table) -> None:
        votes = {name: getattr(table, name) for name in ("ready", "undoing", "undo_was_refused")}
        db.execute(
            "UPDATE tables SET hand = ?, finished = ?, votes = ?, used_at = ? WHERE id = ?",
            [table.hand, table.finished, json.dumps(votes), int(time()), table.id],
        )
        db.executemany(
            "UPDATE seats SET is_away = ?1 WHERE at = ?2 AND seat = ?3 AND is_away != ?1",
            [(seat in table.match.away, table.id, seat) for seat in table.match.people],
        )
        self._keep_hand(db, table.id, max(table.hand, 1), table.match)

    def _keep_hand(self, db: sqlite3.Connection, table: int, hand: int, match: Match) -> None:
        # The names are in the seats alone, so that a pupil who is removed leaves none behind.
        text = as_text(replace(match, names=()), map(str, match.game.moves))
        db.execute("REPLACE INTO hands VALUES (?, ?, ?)", [table, hand, text])
        db.execute("DELETE FROM hands WHERE at = ? AND number <= ?", [table, hand - _HANDS_KEPT])
        kept = self._remembered.setdefault(table, _Remembered())
        kept.text, kept.match = text, match

    def _keep_time(self, table: Table, kept: _Remembered) -> bool:
        """Whether it has waited too long."""
        is_an_offer = table.is_on and table.match.asks_all and bool(table.match.awaited)
        signs_of_life = () if is_an_offer else (table.match.away, table.undoing)
        wait = (table.hand, id(table.game), is_an_offer, signs_of_life)
        if kept.alarm and kept.alarm.waits_for != wait:
            kept.alarm.cancel()
            kept.alarm = None
        if not kept.alarm and (is_an_offer or table.waits_for):
            seconds = OFFER_SECONDS if is_an_offer else PATIENCE_SECONDS
            kept.alarm = Alarm(wait, seconds, partial(self._ring, table, kept))
        return bool(kept.alarm and kept.alarm.has_rung and not is_an_offer)

    def _ring(self, table: Table, kept: _Remembered) -> None:
        if table.match.asks_all:
            with suppress(UserError):
                self.change(
                    table.id, lambda _, now: now.out_of_time() if now.game is table.game else now
                )
                return
            # It could not be stored, so the offer is made afresh.
            kept.alarm = None
        news.announce(topic_of(table.id))
        if table.task:
            news.announce(topic_of_progress(table.task))


def _topics(before: Table, after: Table) -> list[str]:
    def progress(table: Table) -> object:
        return (
            table.hand,
            table.game.heading(),
            table.match.names,
            table.match.away,
            table.is_overdue,
        )

    topics = [topic_of(after.id)]
    if after.task and progress(before) != progress(after):
        topics.append(topic_of_progress(after.task))
    if after.task and before.open_hands != after.open_hands:
        topics.append(topic_of_deals(after.task))
    return topics


@cache
def store_in(database: Database) -> Store:
    return Store(database)
