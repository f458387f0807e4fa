"""The history's file: using it, and keeping it up to date, backed up and sound."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import TypeVar

from demine.storage.errors import DamagedError, StorageCause, StorageError, name_for_damaged
from demine.storage.history import migrations
from demine.storage.history.backups import Backups
from demine.storage.history.database import (
    Scratch,
    check_schema,
    check_whole,
    drafted,
    explained,
    locked,
    opened,
    put_in_place,
)
from demine.storage.history.repair.rebuild import Repair, rebuild

WASTE = 0.05  # the share of the file that is worth rewriting it for
DERIVED_WAIT = 0.2  # seconds that derived figures wait for a lock, so that the work is not lost

_DERIVING = Lock()  # It is held while this process stores derived figures, which takes a moment.

_T = TypeVar("_T")
Task = Callable[[sqlite3.Connection], _T]


class _OutdatedError(Exception):
    """The history is of an older version."""


class HistoryFile:
    """It keeps no connection open, so any number of threads and processes may use it at once."""

    def __init__(
        self, path: Path, on_repair: Callable[[Repair], object] | None, look_only: bool, wait: float
    ) -> None:
        self.path, self.wait = path, 0 if look_only else wait
        self.backups = Backups(path.with_name("backups"))
        self._autosaves = path.with_name("autosave")
        self._on_repair, self._look_only = on_repair, look_only

    def exists(self) -> bool:
        """Say whether there is a history, or a backup from which it will come back."""
        try:
            self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return bool(self.backups.paths())
        except OSError:
            pass  # A folder that cannot be read must not pass for an empty one.
        return True

    def parts(self) -> list[Path]:
        """Return the files that a migration or a repair reads."""
        paths = [self.path, Path(f"{self.path}-journal"), *self._autosaves.glob("*.ini")]
        return [path for path in [*paths, *self.backups.folder.glob("*")] if path.is_file()]

    def read(self, task: Task[_T]) -> _T:
        """Run a task in one transaction. If it meets damage, it runs again after the repair."""
        try:
            return self._with_upkeep(lambda: self._read(task))
        except StorageError as error:
            if not (self._look_only and error.cause is StorageCause.BUSY):
                raise
        with _DERIVING:  # The player must not be told that the window is in its own way.
            return self._with_upkeep(lambda: self._read(task))

    def write(self, task: Task[_T]) -> _T:
        """As `read`. The task holds the history's lock, and may commit early."""
        return self._with_upkeep(lambda: self._write(task))

    def write_derived(self, task: Task[None]) -> None:
        """Store what can be made again from the records. That never makes a backup due.

        It neither migrates nor repairs, so a history that only looks may do it too.
        """

        wait = max(DERIVED_WAIT, self.wait)

        def write() -> None:
            self._read(lambda db: None)
            with locked(self.path, wait), _DERIVING:
                with self._transaction("IMMEDIATE", writing=True) as db:
                    self._check_version(db)
                    db.execute("PRAGMA secure_delete = ON")
                    db.execute(f"PRAGMA busy_timeout = {int(wait * 1000)}")
                    was_backed_up = self.backups.is_up_to_date(db, self.path)
                    task(db)
                    db.commit()
                if was_backed_up:
                    self.backups.confirm_newest()

        try:
            write()
        except (DamagedError, _OutdatedError) as error:
            raise StorageError(StorageCause.NEEDS_UPKEEP, self.path) from error

    def upkeep(self, thorough: bool = False) -> None:
        if self._is_fit(thorough):  # That needs no lock, and so works on a read-only disk too.
            return
        repair = None
        with self._locked():
            try:
                self._migrate(thorough)  # It looks again: another window may have been first.
            except DamagedError:
                repair = self._repair()
        if repair and self._on_repair:
            self._on_repair(repair)

    def back_up(self, only_if_missing: bool = False) -> None:
        if self.exists():
            self._with_upkeep(lambda: self._back_up(only_if_missing))

    def _with_upkeep(self, attempt: Callable[[], _T]) -> _T:
        thorough = False
        while True:
            try:
                return attempt()
            except (DamagedError, _OutdatedError) as error:
                if self._look_only:
                    raise StorageError(StorageCause.NEEDS_UPKEEP, self.path) from error
                if thorough:  # The file is sound, so the error lies with the task.
                    raise
                thorough = isinstance(error, DamagedError)
            self.upkeep(thorough)

    def _read(self, task: Task[_T]) -> _T:
        if not self.exists():  # Looking at an empty history stores nothing.
            with closing(Scratch()) as blank:
                return task(blank.db)
        with self._transaction() as db:
            self._check_version(db)
            return task(db)

    def _write(self, task: Task[_T]) -> _T:
        self._read(lambda db: None)  # Beside a newer history, not even the lock is made.
        with self._locked():
            if not self.exists():
                with drafted(self._draft) as db:
                    migrations.migrate(db)
                    put_in_place(db, self._draft, self._real_path)
            # Exclusive at once, so that another program's open read is waited for only once.
            with self._transaction("EXCLUSIVE") as db:
                self._check_version(db)
                db.execute("PRAGMA secure_delete = ON")  # A repair must not find deleted rows.
                db.execute("UPDATE revision SET token = random()")
                before = db.total_changes
                result = task(db)
                if db.total_changes > before:
                    db.commit()
                return result

    def _back_up(self, only_if_missing: bool) -> None:
        self._read(lambda db: None)
        with self._locked():
            self._draft.unlink(missing_ok=True)
            with self._transaction() as db:
                self._check_version(db)
                self.backups.tidy(db)
                db.commit()
                compact(db)  # A kill may have come between a deletion and this.
                if only_if_missing and self.backups.has_one():
                    return
                db.execute("BEGIN")
                is_due = not self.backups.is_up_to_date(db, self.path)
                if is_due and self.backups.has_room_for(self.path):
                    self.backups.add(db)

    def _is_fit(self, thorough: bool) -> bool:
        if not self.exists():
            return True
        with suppress(DamagedError), self._transaction() as db:
            if check_schema(db, self.path) == migrations.latest_version():
                return not thorough or bool(check_whole(db, self.path))
        return False

    def _migrate(self, thorough: bool) -> None:
        """Bring the history to the latest version. Raise DamagedError if it needs a repair."""
        with self._transaction() as db:
            if check_schema(db, self.path) < migrations.latest_version():
                if self.backups.is_up_to_date(db, self.path):
                    check_whole(db, self.path)
                elif self.backups.has_room_for(self.path):
                    self.backups.add(db)
                else:
                    raise StorageError(StorageCause.CANNOT_SAVE, self.path)
                db.commit()
                migrations.migrate(db, self._autosaves)
                db.execute("BEGIN")
            if thorough:
                check_whole(db, self.path)

    def _repair(self) -> Repair:
        """Replace the history in one step, so that a kill or a full disk leaves it as it was."""
        if (newer := self.backups.newer_one()) and not self._has_known_version():
            raise StorageError(StorageCause.NEWER, newer)  # The history was most likely newer too.
        with drafted(self._draft) as db:
            repair = rebuild(db, self.path, self.backups, self._autosaves)
            if self.path.exists() and self.path.stat().st_size:
                repair = repair._replace(damaged_file=name_for_damaged(self.path))
            try:
                if repair.damaged_file:
                    _link_or_copy(self._real_path, repair.damaged_file)
                put_in_place(db, self._draft, self._real_path)
            except OSError:
                if repair.damaged_file:
                    repair.damaged_file.unlink(missing_ok=True)
                raise
        return repair

    def _has_known_version(self) -> bool:
        with suppress(DamagedError, sqlite3.Error), self._transaction() as db:
            return migrations.version_of(db) > 0
        return False

    def _check_version(self, db: sqlite3.Connection) -> None:
        if check_schema(db, self.path) < migrations.latest_version():
            raise _OutdatedError

    @contextmanager
    def _transaction(
        self, kind: str = "DEFERRED", writing: bool = False
    ) -> Iterator[sqlite3.Connection]:
        with explained(self.path):
            if not (self.path.exists() and self.path.stat().st_size):
                raise DamagedError  # A history is never empty: it gets its name when it is whole.
        with opened(self.path, self.wait, read_only=self._look_only and not writing) as db:
            db.execute(f"BEGIN {kind}")
            yield db

    def _locked(self) -> AbstractContextManager[None]:
        if self._look_only:
            raise RuntimeError("this History only looks")
        return locked(self.path, self.wait)

    @property
    def _real_path(self) -> Path:
        return Path(os.path.realpath(self.path))  # A link stays a link.

    @property
    def _draft(self) -> Path:
        return Path(f"{self._real_path}.draft")


def _link_or_copy(path: Path, copy: Path) -> None:
    try:
        copy.hardlink_to(path)
    except OSError:  # FAT has no links.
        shutil.copy(path, copy)


def compact(db: sqlite3.Connection, deleted: float = 0) -> None:
    """Give the disk space back if much of the file is free, or this share of it was deleted."""
    with suppress(sqlite3.DatabaseError):  # It needs room and quiet, and can wait for both.
        [[free]], [[pages]] = db.execute("PRAGMA freelist_count"), db.execute("PRAGMA page_count")
        if max(deleted, free / pages) >= WASTE:
            db.execute("VACUUM")
