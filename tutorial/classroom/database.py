"""The one SQLite file of class records, and what to say when it cannot be used."""

import errno
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Lock

from engine.facts import Fact, fact
from tutorial.classroom.schema import NewerFile, bring_up_to_date
from tutorial.data_folder import data_folder
from tutorial.voices import Refused

FILE = "classes.sqlite3"
_UNWRITABLE = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM", "SQLITE_IOERR")


class StorageTrouble(Refused):
    """Nothing of the transaction was stored."""


class Database:
    """One connection, which the visitors' threads take in turn."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = Lock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(
        self, writes: bool = False, create: bool = False
    ) -> Iterator[sqlite3.Connection]:
        """On disk by the time that it ends. With no file and no `create`, it finds nothing.

        One that `writes` takes the file's lock first. SQLite would not wait for it later, and
        another server on the same folder may hold it.
        """
        with self._lock:
            try:
                if not self.path.exists():
                    self.close()
                    if not create:
                        with closing(_connect(":memory:")) as nothing:
                            yield nothing
                        return
                    self.path.parent.mkdir(parents=True, exist_ok=True)
                self._connection = self._connection or _connect(self.path)
                with self._connection as connection:
                    connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                    yield connection
            except (sqlite3.DatabaseError, OSError) as error:
                logging.getLogger(__name__).error("%s: %s", self.path, error)
                self.close()
                raise StorageTrouble([_cause(error)]) from None

    def forget_the_deleted(self) -> None:
        """The journal still has the old rows. Closing empties it only if no other server is on."""
        with self._lock, suppress(sqlite3.DatabaseError):
            if self._connection:
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self.close()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
    try:
        bring_up_to_date(connection)
        for setting in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=1",
            "secure_delete=1",
        ):
            connection.execute(f"PRAGMA {setting}")
    except BaseException:
        connection.close()
        raise
    return connection


def _cause(error: Exception) -> Fact:
    if isinstance(error, NewerFile):
        return fact("records-newer", file=FILE)
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_FULL" or getattr(error, "errno", 0) in (errno.ENOSPC, errno.EDQUOT):
        return fact("records-full")
    if name.startswith("SQLITE_BUSY"):
        return fact("records-busy", file=FILE)
    if isinstance(error, OSError) or name.startswith(_UNWRITABLE):
        return fact("records-unwritable", file=FILE)
    return fact("records-damaged", file=FILE)


def records() -> Database:
    return _at(data_folder() / FILE)


@cache
def _at(path: Path) -> Database:
    return Database(path)
