"""Opening the history's SQLite file, and telling its errors apart."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from demine.formats.native import LAST_DATE
from demine.storage.errors import StorageCause, StorageError, set_aside
from demine.storage.places import make_room_for

VERSION = 1
APPLICATION_ID = 0x646D696E  # "dmin"
PATIENCE = 2.0  # seconds, for another window's write


def _whole(name: str, most: int = 4 * 10**15, null: bool = False) -> str:
    """Declare a column that a hand-made edit cannot fill with anything but a count."""
    check = f"typeof({name}) = 'integer' AND {name} BETWEEN 0 AND {most}"
    return f"{name} INTEGER CHECK ({f'{name} IS NULL OR ' if null else ''}{check})"


_SCHEMA = [
    # One row for each leaderboard. Blackjack's three hit policies share one.
    f"""CREATE TABLE boards (
        board INTEGER PRIMARY KEY,
        {", ".join(map(_whole, ["width", "height", "mines", "lives", "blackjack", "no_guess"]))},
        UNIQUE (width, height, mines, lives, blackjack, no_guess)
    )""",
    f"""CREATE TABLE games (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        board INTEGER NOT NULL REFERENCES boards,
        origin TEXT NOT NULL,
        player TEXT CHECK (typeof(player) = 'text'),
        outcome TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'unfinished', 'resumed')),
        {_whole("date", most=LAST_DATE * 1000)},
        {", ".join(map(_whole, ["ranked", "ms", "bbbv", "solved", "clicks"]))},
        score REAL CHECK (typeof(score) = 'real'),
        seed TEXT CHECK (typeof(seed) = 'text'),
        aids TEXT CHECK (typeof(aids) = 'text'),
        policy TEXT CHECK (policy IN ('none', 'guesses', 'any')),
        rating REAL CHECK (typeof(rating) IN ('real', 'null')),
        {", ".join(map(_whole, ["guesses", "hits"]))},
        {_whole("left_at", null=True)}
    )""",
    # Apart from the games, so that a query over those reads narrow rows.
    "CREATE TABLE records (number INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, "
    "record BLOB NOT NULL)",
    "CREATE INDEX leaders ON games (board, score) WHERE outcome = 'won' AND ranked",
    "CREATE INDEX results ON games (board, ranked, date, outcome, ms, origin)",
    "CREATE INDEX by_date ON games (date)",
    "CREATE INDEX resumable ON games (left_at) WHERE left_at IS NOT NULL",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
]
_STORAGE_CAUSES = {
    sqlite3.SQLITE_BUSY: StorageCause.BUSY,
    sqlite3.SQLITE_LOCKED: StorageCause.BUSY,
}
# SQLITE_ERROR is what a table or a column that has gone missing gives.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class DamagedError(Exception):
    """The database holds what demine would never have put there."""


@contextmanager
def opened(path: Path, *, write: bool = False) -> Iterator[sqlite3.Connection]:
    """Give a connection inside one transaction, and raise only StorageError.

    A connection never outlives its task. So another window can always set a damaged file
    aside, and this one will not go on writing to it. Fetch all rows before looking at them: a
    query that is left half read keeps the file open, and Windows then refuses to rename it.
    """
    try:
        with closing(_connect(path, write)) as connection:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            if _is_blank(connection, path):
                for statement in _SCHEMA:
                    connection.execute(statement)
            yield connection
            connection.execute("COMMIT")
    except DamagedError:
        raise set_aside(path) from None
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGE:
            raise set_aside(path) from error
        raise StorageError(_STORAGE_CAUSES.get(code, StorageCause.CANNOT_SAVE), path) from error
    except OSError as error:
        raise StorageError(StorageCause.CANNOT_SAVE, path) from error


def _connect(path: Path, write: bool) -> sqlite3.Connection:
    if not path.exists():
        if not write:  # Looking at an empty history stores nothing.
            return sqlite3.connect(":memory:", isolation_level=None)
        make_room_for(path)
        path.touch(mode=0o600)
    return sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)


def _is_blank(connection: sqlite3.Connection, path: Path) -> bool:
    [[version]] = connection.execute("PRAGMA user_version")
    [[application]] = connection.execute("PRAGMA application_id")
    if version > VERSION and application in (APPLICATION_ID, 0):
        raise StorageError(StorageCause.NEWER, path)
    if (application, version) == (APPLICATION_ID, VERSION):
        return False
    # SQLite takes a file of one byte for an empty database.
    stump = path.is_file() and 0 < path.stat().st_size < 100
    if stump or application or connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamagedError
    return True
