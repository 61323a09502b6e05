"""The class records' tables. A released step is never changed: a new one is added after it."""

import sqlite3

APPLICATION_ID = 0x54415348

MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE classes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            key_hash TEXT NOT NULL UNIQUE,
            code TEXT NOT NULL UNIQUE,
            is_open INTEGER NOT NULL DEFAULT 1,
            question INTEGER REFERENCES tasks ON DELETE SET NULL
        )""",
        """CREATE TABLE pupils (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
            name TEXT NOT NULL,
            namesake INTEGER NOT NULL,
            token_hash TEXT NOT NULL UNIQUE,
            return_hash TEXT UNIQUE,
            return_until INTEGER,
            progress TEXT NOT NULL DEFAULT ''
        )""",
        """CREATE TABLE tasks (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
            kind TEXT NOT NULL,
            body TEXT NOT NULL,
            is_closed INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE attempts (
            pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
            task INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
            step INTEGER NOT NULL,
            given TEXT NOT NULL,
            is_right INTEGER,
            rules TEXT NOT NULL DEFAULT '',
            scenario TEXT NOT NULL DEFAULT '',
            moment INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (pupil, task, step)
        )""",
        "CREATE INDEX pupils_by_class ON pupils (class)",
        "CREATE INDEX tasks_by_class ON tasks (class)",
        "CREATE INDEX attempts_by_task ON attempts (task)",
    ),
    (
        # A family's table has a code. A class's belongs to the task that holds its deals.
        """CREATE TABLE tables (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            code TEXT UNIQUE,
            task INTEGER REFERENCES tasks ON DELETE CASCADE,
            number INTEGER NOT NULL,
            hand INTEGER NOT NULL,
            finished INTEGER NOT NULL DEFAULT 0,
            votes TEXT NOT NULL DEFAULT '{}',
            used_at INTEGER NOT NULL
        )""",
        """CREATE TABLE seats (
            at INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            name TEXT NOT NULL,
            token_hash TEXT,
            pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
            is_host INTEGER NOT NULL DEFAULT 0,
            is_away INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (at, seat)
        )""",
        """CREATE TABLE hands (
            at INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            number INTEGER NOT NULL,
            match TEXT NOT NULL,
            PRIMARY KEY (at, number)
        )""",
        "CREATE INDEX tables_by_task ON tables (task)",
        "CREATE INDEX seats_by_token ON seats (token_hash)",
        "CREATE INDEX seats_by_pupil ON seats (pupil)",
    ),
]


class NewerFile(sqlite3.DatabaseError):
    """A later version has added steps that this one does not know."""


def bring_up_to_date(connection: sqlite3.Connection) -> None:
    """All the steps or none. A file that is not ours, or is newer, is left as it is."""

    def pragma(name: str) -> int:
        return int(connection.execute(f"PRAGMA {name}").fetchone()[0])

    if pragma("schema_version") and pragma("application_id") != APPLICATION_ID:
        raise sqlite3.DatabaseError("another program's file")
    if (version := pragma("user_version")) > len(MIGRATIONS):
        raise NewerFile(f"schema version {version}")
    if version == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[pragma("user_version") :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
