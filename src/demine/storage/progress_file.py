"""The file of the progress in Learn: its schema, and keeping it backed up and sound."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from demine.storage.errors import DamagedError, StorageError, name_for_damaged
from demine.storage.history.backups import MOST_COPIES, Copies, is_newer
from demine.storage.history.database import (
    BUSY_TIMEOUT,
    check_integrity,
    check_version,
    drafted,
    explained,
    locked,
    opened,
    put_in_place,
)
from demine.storage.history.migrations import Step, version_of

APPLICATION_ID = 0x646D6C6E  # "dmln"

_T = TypeVar("_T")
Task = Callable[[sqlite3.Connection], _T]


def _columns(**types: str) -> str:
    """Declare columns that a hand-made edit cannot fill with another type."""
    return ", ".join(
        f"{name} {kind.upper()} CHECK (typeof({name}) = '{kind}')" for name, kind in types.items()
    )


def _to_version_1(db: sqlite3.Connection, _: Path | None) -> None:
    text, whole = "text", "integer"
    answer = _columns(topic=text, mistake=text, correct=whole, ms=whole, date=whole)
    mistake = _columns(key=text, game=text, move=whole, kind=text, pattern=text, date=whole)
    db.execute(f"CREATE TABLE lessons ({_columns(name=text)} PRIMARY KEY) WITHOUT ROWID")
    db.execute(f"CREATE TABLE answers (number INTEGER PRIMARY KEY, {answer})")
    db.execute("CREATE INDEX retries ON answers (mistake) WHERE mistake != ''")
    db.execute(f"CREATE TABLE mistakes ({mistake}, PRIMARY KEY (key)) WITHOUT ROWID")
    db.execute(f"CREATE TABLE searched ({_columns(game=text)} PRIMARY KEY) WITHOUT ROWID")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


# As for the history, a step that has been released never changes. To change the schema, add one.
STEPS: list[Step] = [_to_version_1]


class Restored(NamedTuple):
    """The news that the progress was damaged or missing, and what took its place."""

    backup: Path | None  # None if there was no sound one, so that progress starts afresh
    damaged_file: Path | None  # where it is kept; None if it was missing or empty


class ProgressFile:
    """It keeps no connection open, so any number of threads and processes may use it at once."""

    def __init__(
        self,
        path: Path,
        on_restore: Callable[[Restored], object] | None = None,
        *,
        wait: float = BUSY_TIMEOUT,
    ) -> None:
        self.path, self._on_restore, self._wait = path, on_restore, wait
        self.backups = Copies(path.with_name("backups"), "progress")

    def exists(self) -> bool:
        """Say whether there is progress, or a backup from which it will come back."""
        with explained(self.path):
            return self._size() is not None or bool(self.backups.paths())

    def read(self, task: Task[_T]) -> _T:
        """Run a task in one transaction, after a migration or a restore if one is needed."""
        if not self.exists():  # Looking stores nothing.
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as blank:
                _migrate(blank)
                return task(blank)
        with suppress(DamagedError), self._transaction() as db:
            if _check(db, self.path) == len(STEPS):
                return task(db)
        return self._under_lock(task, "DEFERRED", check_first=True)

    def write(self, task: Task[_T]) -> _T:
        """As `read`, and commit. The task holds the lock."""
        self.read(lambda db: None)  # Beside a newer file, not even the lock is made.
        try:
            return self._under_lock(task, "EXCLUSIVE", check_first=False)
        except DamagedError:
            return self._under_lock(task, "EXCLUSIVE", check_first=True)

    def back_up(self) -> None:
        """Make a backup, unless nothing has changed. Call it after a sitting, or on leaving."""
        if self.exists():
            self.read(lambda db: None)
            self._under_lock(self._back_up, "DEFERRED", check_first=True)

    def reset(self) -> None:
        """Forget everything. The backups go too, so that a restore cannot bring it back."""

        def reset(db: sqlite3.Connection) -> None:
            for backup in self._own_backups():
                backup.unlink()
            db.execute("PRAGMA secure_delete = ON")
            for table in _tables(db):
                db.execute(f"DELETE FROM {table}")

        if self.exists():
            self.write(reset)

    def _under_lock(self, task: Task[_T], kind: str, *, check_first: bool) -> _T:
        with locked(self.path, self._wait):
            self._draft.unlink(missing_ok=True)  # A kill may have left one.
            if not self.exists():
                self._replace(None)
            elif check_first:
                self._make_fit()
            with self._transaction(kind) as db:
                _check(db, self.path)
                result = task(db)
                db.commit()
                return result

    def _make_fit(self) -> None:
        """Restore and migrate as needed. It looks again, as another window may have been first."""
        try:
            with self._transaction() as db:
                _check_whole(db, self.path)
        except DamagedError:
            self._restore()
        with self._transaction() as db:
            if version_of(db) < len(STEPS):
                self._back_up(db)
                db.commit()
                _migrate(db)

    def _restore(self) -> None:
        # A backup of a newer version raises here. The damaged file was most likely newer too.
        backup = next(filter(_rows_if_sound, self.backups.paths()), None)
        kept = name_for_damaged(self.path) if self._size() else None
        try:
            if kept:
                shutil.copy(self.path, kept)
            self._replace(backup)
        except (OSError, sqlite3.Error, StorageError):  # The damaged file is still in its place.
            if kept:
                kept.unlink(missing_ok=True)
            raise
        if self._on_restore:
            self._on_restore(Restored(backup, kept))

    def _replace(self, backup: Path | None) -> None:
        """Put a copy of a backup, or else an empty file, in place in one step."""
        with drafted(self._draft) as db:
            if backup:
                with opened(backup, read_only=True) as source:
                    source.backup(db)
            _migrate(db)
            put_in_place(db, self._draft, self._draft.with_suffix(""))

    def _back_up(self, db: sqlite3.Connection) -> None:
        newest = self._own_backups()[:1]
        if not newest or _rows_if_sound(newest[0]) != _check_whole(db, self.path):
            self.backups.copy(db, _check_whole)
        for old in self._own_backups()[MOST_COPIES:]:
            old.unlink()

    def _own_backups(self) -> list[Path]:
        """Leave out those of a newer version, which must stay untouched."""
        return [path for path in self.backups.paths() if not is_newer(path, _check)]

    @property
    def _draft(self) -> Path:
        return Path(f"{os.path.realpath(self.path)}.draft")  # beside the target of a link

    def _size(self) -> int | None:
        try:
            return self.path.stat().st_size
        except (FileNotFoundError, NotADirectoryError):
            return None

    @contextmanager
    def _transaction(self, kind: str = "DEFERRED") -> Iterator[sqlite3.Connection]:
        if not self._size():
            raise DamagedError  # The file is never empty: it gets its name when it is whole.
        with opened(self.path, self._wait) as db:
            db.execute(f"BEGIN {kind}")
            yield db


def _migrate(db: sqlite3.Connection) -> None:
    with db:
        db.execute("BEGIN EXCLUSIVE")
        for step in STEPS[version_of(db) :]:
            step(db, None)
        db.execute(f"PRAGMA user_version = {len(STEPS)}")


def _check(db: sqlite3.Connection, path: Path) -> int:
    return check_version(db, path, APPLICATION_ID, STEPS)


def _tables(db: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
    return [f'"{name}"' for [name] in db.execute(query).fetchall()]


def _check_whole(db: sqlite3.Connection, path: Path) -> list[object]:
    """Return the version and all rows. Reading them finds a text that is no longer UTF-8."""
    version = _check(db, path)
    check_integrity(db)
    return [version, *(db.execute(f"SELECT * FROM {table}").fetchall() for table in _tables(db))]


def _rows_if_sound(backup: Path) -> list[object]:
    with suppress(DamagedError), opened(backup, read_only=True) as db:
        return _check_whole(db, backup)
    return []
