"""A versioned QSettings file whose values are JSON text.

JSON keeps each value's type. QSettings alone would read every value back as a string or a list.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QLockFile, QSettings

from demine.engine.versions import NewerVersionError, Versions
from demine.formats.disk import patiently, replacing
from demine.formats.text import decode
from demine.storage.errors import StorageCause, StorageError
from demine.storage.places import make_room_for

MOST_BYTES = 10 << 20  # Enough for the largest game, even if an editor saved it as UTF-16.
# A lock file older than this is taken over, unless a process holds it open. Qt cannot otherwise
# tell that a lock is stale if it is empty, names another host, or names a reused process id.
LOCK_AGE_MS = 100


def try_lock(path: Path, wait_ms: int = 0) -> QLockFile | None:
    """Take a lock, or return None if a living process holds it."""
    make_room_for(path)
    lock = QLockFile(str(path))
    lock.setStaleLockTime(LOCK_AGE_MS)
    if lock.tryLock(wait_ms):
        return lock
    if lock.error() != QLockFile.LockError.LockFailedError:
        raise StorageError(StorageCause.CANNOT_SAVE, path)
    return None


class _Outdated(NamedTuple):
    """A file of an older version, as it was last read."""

    version: int
    data: bytes
    migrated: dict[str, Any]


class IniFile:
    """A file of an older version is migrated in memory when read, and on disk when written."""

    def __init__(self, path: Path, versions: Versions) -> None:
        self.path = path
        self.intact = True  # as far as the last read could tell
        self._versions = versions
        self._version_checked = False
        self._outdated: _Outdated | None = None
        self._as_utf8: bytes | None = None  # its content, if it was saved in another encoding

    def read(self) -> dict[str, Any]:
        """Return whatever values can be read, and change nothing. A missing file is empty."""
        self.intact, self._as_utf8, self._outdated = True, None, None
        self._version_checked = False
        values = self._read()
        self._version_checked = True
        return values

    def _read(self) -> dict[str, Any]:
        for _ in patiently():
            try:
                with self.path.open("rb") as file:
                    data = file.read(MOST_BYTES + 1)
                values = self._parse(data) if len(data) <= MOST_BYTES else {}
            except (FileNotFoundError, NotADirectoryError):
                return {}
            except OSError:
                continue
            return self._migrated(values, data)
        raise StorageError(StorageCause.CANNOT_SAVE, self.path)

    def _migrated(self, values: dict[str, Any], data: bytes) -> dict[str, Any]:
        version = values.pop("version", None)
        if type(version) is not int or version < 1:
            self.intact = False
            return values
        try:
            values = self._versions.migrate(values, version)
        except NewerVersionError:
            raise StorageError(StorageCause.NEWER, self.path) from None
        except ValueError:
            self.intact, values = False, {}
        if version < self._versions.newest:
            self._outdated = _Outdated(version, data, values)
        return values

    def write(self, values: Mapping[str, Any]) -> None:
        """Set these keys, atomically. The others stay as they are in the file."""
        if not self._version_checked:
            self.read()
        make_room_for(self.path)
        own_lock = self.path.with_name(self.path.name + ".lock")
        if own_lock.exists():  # QSettings would wait 30 s for a lock left by a killed process.
            if not (lock := try_lock(own_lock, 10 * LOCK_AGE_MS)):
                raise StorageError(StorageCause.BUSY, self.path)
            lock.unlock()
        outdated = self._outdated if self._outdated and self.path.exists() else None
        if outdated:
            backup = self.path.with_name(f"{self.path.name}.version-{outdated.version}")
            self._replace(backup, outdated.data)
            values = {**outdated.migrated, **values}
        if self._as_utf8 is not None and self.path.exists():
            self._replace(self.path, self._as_utf8)  # Qt can only add to a file in UTF-8.
        self._as_utf8 = None
        values = {**values, "version": self._versions.newest}
        if not any(self._set(values, drop_others=bool(outdated)) for _ in patiently()):
            raise StorageError(StorageCause.CANNOT_SAVE, self.path)
        self._outdated = None

    def _set(self, values: Mapping[str, Any], *, drop_others: bool) -> bool:
        settings = QSettings(str(self.path), QSettings.Format.IniFormat)
        if drop_others:
            settings.clear()
        for key, value in values.items():
            settings.setValue(key, json.dumps(value, separators=(",", ":")))
        settings.sync()
        return settings.status() != QSettings.Status.AccessError

    def _replace(self, path: Path, data: bytes) -> None:
        try:
            with replacing(path) as file:
                file.write(data)
        except OSError:
            raise StorageError(StorageCause.CANNOT_SAVE, self.path) from None

    def _parse(self, data: bytes) -> dict[str, Any]:
        utf8 = decode(data).encode("utf-8", "replace")
        if utf8 == data:
            return self._values(self.path)

        from tempfile import TemporaryDirectory

        self._as_utf8 = utf8
        try:
            with TemporaryDirectory() as folder:
                Path(folder, "copy.ini").write_bytes(utf8)
                return self._values(Path(folder, "copy.ini"))
        except OSError:
            raise StorageError(StorageCause.CANNOT_SAVE, self.path) from None

    def _values(self, path: Path) -> dict[str, Any]:
        settings = QSettings(str(path), QSettings.Format.IniFormat)
        if settings.status() == QSettings.Status.AccessError:
            raise PermissionError(path)  # Qt gives no values then, but the file is not damaged.
        values = {key: _from_json(settings.value(key)) for key in settings.allKeys()}
        self.intact = settings.status() != QSettings.Status.FormatError
        return values


def _from_json(value: object) -> object:
    if isinstance(value, list):  # Typed by hand, with commas outside quotes.
        value = ",".join(map(str, value))
    try:
        return json.loads(value) if isinstance(value, str) else None
    except (ValueError, RecursionError):
        # A word typed by hand, without JSON's quotes.
        return {"true": True, "false": False}.get(str(value).lower(), value)
