"""The folder of backups. Whoever changes a database's backups holds that database's lock."""

import os
import re
import shutil
import sqlite3
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from demine.formats.disk import replacing
from demine.storage.errors import DamagedError, StorageCause, StorageError
from demine.storage.history import migrations
from demine.storage.history.database import check_schema, check_whole, drafted, opened, put_in_place
from demine.storage.places import make_room_for

MOST_COPIES = 3
MOST_BYTES = 256 << 20  # for all copies together, though the newest is kept whatever its size
SPARE_BYTES = 256 << 20  # that a backup leaves free, or ten times its size if that is less

_NOTES_VERSION = 1

Check = Callable[[sqlite3.Connection, Path], object]
Revision = tuple[int, list[tuple[int]]]


class Copies:
    """The backups of one database. They are counted, because a clock can be set back."""

    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self._name = folder, name
        self._draft = folder / f"{name}.part"

    def paths(self) -> list[Path]:
        """Return the backups, the newest first."""
        name = re.compile(rf"{self._name}-[0-9]+\.sqlite")
        paths = [path for path in self.folder.glob(f"{self._name}-*") if name.fullmatch(path.name)]
        return sorted(paths, key=_count, reverse=True)

    def copy(self, db: sqlite3.Connection, check: Check) -> None:
        """Copy a database that is being read. The copy gets its name once it passes the check."""
        count = max(map(_count, self.paths()), default=0) + 1
        path = self.folder / f"{self._name}-{count}.sqlite"
        make_room_for(path)
        with drafted(self._draft) as copy:
            db.backup(copy)
            check(copy, self._draft)
            put_in_place(copy, self._draft, path)


class Backups(Copies):
    """The history's backups, with notes on the games that were deleted since."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "history")
        self._notes = folder / "deleted.txt"

    def newer_one(self) -> Path | None:
        """Return a backup that a newer version of demine made, if there is one."""
        return next(filter(is_newer, self.paths()), None)

    def usable(self) -> list[Path]:
        return [path for path in self.paths() if not is_newer(path)]

    def has_one(self) -> bool:
        """Say whether the newest backup is of today's version, and sound at a glance."""
        revision = self._newest_revision()
        return revision is not None and revision[0] == migrations.latest_version()

    def is_up_to_date(self, db: sqlite3.Connection, path: Path) -> bool:
        if self._newest_revision() != _revision(db):
            return False
        # The first release and other programs change the file without drawing a new token.
        history, backup = path.stat(), self.usable()[0].stat()
        # Derived figures, which version 1 does not have, may have made the file larger since.
        grown = history.st_size > backup.st_size and migrations.version_of(db) > 1
        same_size = history.st_size == backup.st_size
        return (same_size or grown) and history.st_mtime_ns <= backup.st_mtime_ns

    def confirm_newest(self) -> None:
        """Note that the newest backup still has all the games, though the file has changed."""
        with suppress(OSError):  # That only costs a needless backup.
            os.utime(self.usable()[0])

    def has_room_for(self, path: Path) -> bool:
        size = path.stat().st_size
        # One that takes the place of a larger one frees space, and so need leave none spare.
        frees_space = any(self._is_bloated(backup, size) for backup in self.usable())
        spare = 0 if frees_space else min(SPARE_BYTES, 10 * size)
        return shutil.disk_usage(self.folder.parent).free >= size + spare

    def add(self, db: sqlite3.Connection) -> None:
        """Copy a history that is being read. Raise DamagedError if the copy is not sound."""
        self.copy(db, check_whole)
        self._remove_old_ones()

    def tidy(self, db: sqlite3.Connection) -> None:
        """Remove what a kill has left: drafts, and notes on games that were not deleted."""
        for draft in self.folder.glob("*.part"):
            if draft.name != "progress.part":  # That one is written under another lock.
                draft.unlink(missing_ok=True)
        if self._notes.exists():
            self.note_kept(_ids(db))

    def deleted(self) -> set[str]:
        """Return the ids of the games that were deleted, and that a backup may still hold."""
        try:
            notes = self._notes.read_text("ascii", "replace")
        except (FileNotFoundError, NotADirectoryError):
            return set()
        if (head := re.match("version ([0-9]{1,9})\n", notes)) and int(head[1]) > _NOTES_VERSION:
            raise StorageError(StorageCause.NEWER, self._notes)
        return set(re.findall("[0-9a-f]{32}", notes))

    def note_deleted(self, ids: Collection[str]) -> None:
        if ids and self.paths():
            self._write_notes(self.deleted().union(ids))

    def note_kept(self, ids: Collection[str]) -> None:
        """Take back the notes on games that are in the history again."""
        with suppress(OSError, StorageError):  # `tidy` puts that right.
            if not (deleted := self.deleted()).isdisjoint(ids):
                self._write_notes(deleted.difference(ids))

    def _write_notes(self, ids: set[str]) -> None:
        if not ids:
            self._notes.unlink(missing_ok=True)
            return
        with replacing(self._notes) as file:
            file.write("\n".join([f"version {_NOTES_VERSION}", *sorted(ids), ""]).encode())

    def _newest_revision(self) -> Revision | None:
        for path in self.usable()[:1]:
            with suppress(DamagedError, StorageError), opened(path, read_only=True) as db:
                check_schema(db, path)
                return _revision(db)
        return None

    def _is_bloated(self, backup: Path, size: int) -> bool:
        """Say whether deleted games make a backup much larger than a history of this size."""
        return backup.stat().st_size > 1.1 * size and bool(self.deleted())

    def _remove_old_ones(self) -> None:
        newest, *older = self.usable()
        size = newest.stat().st_size
        room = MOST_BYTES - size
        deleted, kept = self.deleted(), list[Path]()
        for path in older:
            is_bloated = self._is_bloated(path, size)
            if is_bloated or len(kept) + 1 == MOST_COPIES or path.stat().st_size > room:
                path.unlink()
            else:
                room -= path.stat().st_size
                kept.append(path)
        if deleted and not self.newer_one():
            with suppress(DamagedError, sqlite3.Error):  # Then the notes wait for a later day.
                held: set[str] = set()
                for path in kept:
                    with opened(path, read_only=True) as db:
                        held |= _ids(db)
                self._write_notes(deleted & held)


def is_newer(path: Path, check: Check = check_schema) -> bool:
    try:
        with suppress(DamagedError), opened(path, read_only=True) as db:
            check(db, path)
    except StorageError as error:
        return error.cause is StorageCause.NEWER
    return False


def _count(path: Path) -> int:
    return int(path.stem.rpartition("-")[2])


def _revision(db: sqlite3.Connection) -> Revision:
    version = migrations.version_of(db)
    return version, db.execute("SELECT token FROM revision").fetchall() if version > 1 else []


def _ids(db: sqlite3.Connection) -> set[str]:
    return {id_ for [id_] in db.execute("SELECT id FROM games").fetchall()}
