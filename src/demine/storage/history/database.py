"""Opening an SQLite file, and telling whether it is sound."""

import os
import sqlite3
import weakref
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from demine.formats.disk import patiently
from demine.storage.errors import DamagedError, StorageCause, StorageError
from demine.storage.history import migrations
from demine.storage.history.entries import ENTRIES, entry_of, rules_of
from demine.storage.history.rows import is_sound_record
from demine.storage.places import make_room_for

BUSY_TIMEOUT = 2.0  # seconds to wait for another process

_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_DAMAGE = (
    *(sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB),
    *(sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_TOOBIG),  # from rows that hold nonsense
)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what SQLite and the system raise into StorageError or DamagedError.

    A mistake in a query is a bug and not damage, so its error passes as it is.
    """
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.Error as error:
        # Python gives no code where a stored text is not UTF-8.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        if code & 0xFF == sqlite3.SQLITE_ERROR:
            raise
        if code & 0xFF in _DAMAGE:
            raise DamagedError from error
        if code == sqlite3.SQLITE_READONLY_ROLLBACK:  # A kill has left a write half done.
            raise StorageError(StorageCause.NEEDS_UPKEEP, path) from error
        cause = StorageCause.BUSY if code & 0xFF in _BUSY else StorageCause.CANNOT_SAVE
        raise StorageError(cause, path) from error
    except UnicodeDecodeError as error:  # SQLite's own message may quote damaged bytes.
        raise DamagedError from error
    except OSError as error:
        raise StorageError(StorageCause.CANNOT_SAVE, path) from error


@contextmanager
def opened(path: Path, wait: float = 0, *, read_only: bool = False) -> Iterator[sqlite3.Connection]:
    """Connect to a file that exists. Closing rolls back whatever was not committed.

    A connection never outlives its task. So a repair can always replace the file, and no window
    goes on writing to the old one.
    """
    uri = f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rw'}"
    uri = uri.replace("file://", "file:////", not uri.startswith("file:///"))  # \\server\share
    with (
        explained(path),
        closing(sqlite3.connect(uri, wait, isolation_level=None, uri=True)) as db,
    ):
        yield db


@contextmanager
def locked(path: Path, wait: float) -> Iterator[None]:
    """Hold the lock for changing a database or its backups.

    A damaged database cannot be locked itself. So this is SQLite's lock on an empty file,
    which works on every system, and between threads, and ends with its process.
    """
    lock = path.with_suffix(".lock")
    make_room_for(path)
    with explained(path):
        if lock.exists() and lock.stat().st_size:  # SQLite would call it damaged.
            os.truncate(lock, 0)
        with closing(sqlite3.connect(lock, wait, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("BEGIN IMMEDIATE")
            yield


class Scratch:
    """An empty history in a nameless temporary file, which even a kill does not leave behind."""

    def __init__(self, version: int | None = None) -> None:
        self.db = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        self.close = weakref.finalize(self, self.db.close)
        migrations.migrate(self.db, to=version)


def check_schema(db: sqlite3.Connection, path: Path) -> int:
    """As `check_version`, for a history."""
    return check_version(db, path, migrations.APPLICATION_ID, migrations.STEPS)


def check_version(
    db: sqlite3.Connection, path: Path, application_id: int, steps: Sequence[migrations.Step]
) -> int:
    """Return the version of a database, after a look that is quick enough for every use.

    Call it inside a transaction. Once it has passed, no table or column is missing.
    """
    try:
        version = migrations.version_of(db)
        [[application]] = db.execute("PRAGMA application_id")
        if version > len(steps) and application in (application_id, 0):
            raise StorageError(StorageCause.NEWER, path)
        schema = _schema(db)
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
            raise DamagedError from error  # "unsupported file format"
        raise
    if application != application_id or version < 1:
        raise DamagedError
    if not schema >= _schema_after(tuple(steps[:version])):
        raise DamagedError
    # SQLite reads the missing end of a last page as zeros, and does not complain.
    [[page_size]] = db.execute("PRAGMA page_size")
    if path.stat().st_size % page_size:
        raise DamagedError
    return version


def check_integrity(db: sqlite3.Connection) -> None:
    """Have SQLite read every page. Raise DamagedError if it finds anything wrong."""
    try:
        if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise DamagedError
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
            raise DamagedError from error
        raise


def check_whole(db: sqlite3.Connection, path: Path) -> int:
    """Return the version of a history, after reading all of it. Call it inside a transaction."""
    version = check_schema(db, path)
    check_integrity(db)
    # A query that is left half read would keep the file open, and locked.
    with closing(db.cursor()) as rows:
        if not all(is_sound_record(blob) for [blob] in rows.execute("SELECT record FROM records")):
            raise DamagedError
        if version == migrations.latest_version():
            for [key] in rows.execute("SELECT key FROM boards"):
                rules_of(key)
            for row in rows.execute(ENTRIES):
                entry_of(row)
        else:
            for _ in rows.execute("SELECT * FROM games"):  # It raises for an undecodable text.
                pass
    return version


def _schema(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(db.execute("SELECT name, sql FROM sqlite_master").fetchall())


@cache
def _schema_after(steps: tuple[migrations.Step, ...]) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        for step in steps:
            step(db, None)
        return _schema(db)


@contextmanager
def drafted(draft: Path) -> Iterator[sqlite3.Connection]:
    """Give a new, private database to fill. It is removed again unless it is `put_in_place`.

    The caller holds the lock, so a file that is there already was left by a kill.
    """
    draft.unlink(missing_ok=True)
    try:
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = MEMORY")  # Half a draft is never used.
            yield db
    finally:
        draft.unlink(missing_ok=True)


def put_in_place(db: sqlite3.Connection, draft: Path, path: Path) -> None:
    """Give a draft its real name, in one step. SQLite's commit has put it on the disk."""
    db.close()
    # SQLite would take a journal of the old file for the new one's, and play it back.
    Path(f"{path}-journal").unlink(missing_ok=True)
    for last_try in patiently():
        try:
            draft.replace(path)
            return
        except PermissionError:
            if last_try:
                raise
