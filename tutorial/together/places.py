"""All that someone at a table can do. Each act finds their seat by the token, and nothing else."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass

from engine import Game, Move
from engine.facts import fact
from tutorial.classroom.access import Denied, hashed
from tutorial.classroom.pupils import add_attempt
from tutorial.play.match import Match
from tutorial.together.store import Store
from tutorial.together.table import Table
from tutorial.together.tries import attempt_at

_SEAT = """SELECT seat, pupil FROM seats LEFT JOIN pupils ON pupils.id = pupil
    WHERE at = ? AND ? IN (seats.token_hash, pupils.token_hash)"""


def seat_of(db: sqlite3.Connection, table: int, token: str) -> int:
    """0 if the token has none there."""
    return next((int(seat) for seat, _ in db.execute(_SEAT, [table, hashed(token)])), 0)


@dataclass(frozen=True, repr=False)
class Place:
    """Every method raises `UserError`."""

    store: Store
    table: int
    token: str

    def look(self) -> tuple[Table, int]:
        """The table, and the seat at it."""
        with self.store.database.transaction() as db:
            table, seat = self.store.read(db, self.table), self._seat(db)
        return table, seat

    def earlier(self, hand: int) -> Match | None:
        with self.store.database.transaction() as db:
            self._seat(db)
            return self.store.earlier(db, self.store.read(db, self.table), hand)

    def do(self, act: Callable[[Table, int], Table]) -> None:
        self.store.change(self.table, lambda db, table: act(table, self._seat(db)))

    def play(self, move: Move, seen: Game) -> None:
        def act(db: sqlite3.Connection, table: Table) -> Table:
            after = table.played(self._seat(db), move, seen)
            if after is not table:
                self._count(db, table, move)
            return after

        self.store.change(self.table, act)

    def was_refused(self, move: Move) -> None:
        with self.store.database.transaction(writes=True) as db:
            self._count(db, self.store.read(db, self.table), move)

    def _seat(self, db: sqlite3.Connection) -> int:
        if not (seat := seat_of(db, self.table, self.token)):
            raise Denied([fact("shared-not-seated")])
        return seat

    def _count(self, db: sqlite3.Connection, table: Table, move: Move) -> None:
        """In the class's grid of rules."""
        if not table.task or not table.is_on:
            return
        for seat, pupil in db.execute(_SEAT, [table.id, hashed(self.token)]).fetchall():
            asked = table.match.awaited.get(seat) if seat == move.seat else None
            if asked and (tried := attempt_at(table.task, table.hand, asked, move)):
                add_attempt(db, tried._replace(pupil=pupil))
