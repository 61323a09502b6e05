"""A table with a number: opening it, finding it and taking a seat. All here raise `UserError`."""

import sqlite3
from dataclasses import replace

from engine.facts import fact
from engine.notation import plain
from engine.words import LANGUAGES
from tutorial.classroom.access import Allowance, Denied, hashed, read_code, read_name
from tutorial.classroom.pupils import GUESSES
from tutorial.classroom.teachers import unused_code
from tutorial.play.match import Match
from tutorial.together.places import Place, seat_of
from tutorial.together.store import Store
from tutorial.together.table import Table
from tutorial.voices import Refused, voice

MOST_TABLES = 500
LONGEST_NICKNAME = 24
_OPENING = Allowance(at_once=20, seconds=600)
_DROP_THE_UNUSED = """DELETE FROM tables WHERE hand = 0 AND id IN
    (SELECT at FROM seats GROUP BY at HAVING count(*) = 1 AND token_hash = ?)"""


def read_nickname(typed: str, others: tuple[str, ...] = ()) -> str:
    name = read_name(typed, LONGEST_NICKNAME)
    if plain(name) in map(plain, others):
        raise Refused([fact("shared-name-taken", name=name)])
    if plain(name) in (plain(voice(lang).word("seat-you")) for lang in LANGUAGES):
        raise Refused([fact("shared-name-is-you", name=name)])
    return name


def open_table(store: Store, match: Match, typed_name: str, address: str, token: str) -> str:
    """Returns its code. It replaces any table at which the host still waits alone."""
    name = read_nickname(typed_name)
    with store.database.transaction(writes=True, create=True) as db:
        _OPENING.must_have_some_left(address)
        store.clear_the_idle(db)
        if db.execute("SELECT count(code) FROM tables").fetchone()[0] >= MOST_TABLES:
            raise Refused([fact("shared-too-many", most=MOST_TABLES)])
        db.execute(_DROP_THE_UNUSED, [hashed(token)])
        code = unused_code(db)
        _seat(db, store.add(db, match, int(code)), 1, name, token, is_host=True)
        _OPENING.spend(address)
    return code


def find(store: Store, typed_code: str, address: str, token: str) -> int:
    """A table's id. Someone who is seated at it is never kept waiting for others' guesses."""
    with store.database.transaction() as db:
        found = db.execute("SELECT id FROM tables WHERE code = ?", [read_code(typed_code)])
        table = next((int(table) for (table,) in found), 0)
        if not seat_of(db, table, token):
            GUESSES.must_have_some_left(address)
        if not table:
            GUESSES.spend(address)
            raise Denied([fact("shared-no-such-code")])
        return table


def seen_from(store: Store, table: int, token: str) -> tuple[Table, int]:
    """With the token's seat, or 0."""
    with store.database.transaction() as db:
        return store.read(db, table), seat_of(db, table, token)


def tables_of(store: Store, token: str) -> list[tuple[str, str]]:
    """The game and the code of each, the latest first."""
    with store.database.transaction(writes=True) as db:
        store.clear_the_idle(db)
        query = "SELECT game, code FROM tables JOIN seats ON at = id WHERE token_hash = ?"
        return db.execute(f"{query} ORDER BY used_at DESC", [hashed(token)]).fetchall()


def free_seats(table: Table) -> list[int]:
    """None during a hand, or a player could look at a computer's cards from a second browser."""
    if table.hand and not table.game.result:
        return []
    return [seat for seat in range(1, table.game.players + 1) if seat not in table.match.present]


def sit(place: Place, wanted: int | None, typed_name: str) -> None:
    """In any empty seat, if none is `wanted`. Until the game begins a seat can be changed."""

    def act(db: sqlite3.Connection, table: Table) -> Table:
        own = seat_of(db, table.id, place.token)
        empty = (seat for seat, name in enumerate(table.match.names, 1) if not name)
        seat = wanted or own or next(empty, 0)
        if own and (own == seat or table.hand):
            return table
        if seat not in free_seats(table):
            raise Refused([fact("shared-seat-taken")])
        if own:
            db.execute("UPDATE seats SET seat = ? WHERE at = ? AND seat = ?", [seat, table.id, own])
        else:
            others = table.match.names[: seat - 1] + table.match.names[seat:]
            _seat(db, table.id, seat, read_nickname(typed_name, others), place.token)
        table = place.store.read(db, table.id)
        return replace(table, match=table.match.disowning(seat))

    place.store.change(place.table, act)


def free(place: Place, seat: int) -> None:
    """Before the game begins: one's own seat, or as the host another's."""

    def act(db: sqlite3.Connection, table: Table) -> Table:
        is_allowed = seat_of(db, table.id, place.token) in (seat, table.host)
        if is_allowed and not table.hand and seat != table.host:
            db.execute("DELETE FROM seats WHERE at = ? AND seat = ?", [table.id, seat])
        return place.store.read(db, table.id)

    place.store.change(place.table, act)


def begin(place: Place) -> None:
    place.do(lambda table, seat: replace(table, hand=table.hand or int(seat == table.host)))


def _seat(
    db: sqlite3.Connection, table: int, seat: int, name: str, token: str, is_host: bool = False
) -> None:
    row = table, seat, name, hashed(token), is_host
    db.execute(
        "REPLACE INTO seats (at, seat, name, token_hash, is_host) VALUES (?, ?, ?, ?, ?)", row
    )
