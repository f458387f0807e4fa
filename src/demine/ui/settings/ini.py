"""A versioned QSettings file whose values are JSON text.

Left to itself, QSettings gives every value back as some string or list in the next process.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QSettings

from demine.formats.disk import patiently, replacing
from demine.formats.text import decode
from demine.storage.errors import StorageCause, StorageError
from demine.storage.places import make_room_for

MOST_BYTES = 10 << 20  # The largest game, saved again as UTF-16.
# An older lock is taken over if no process holds it open. That frees the ones that Qt cannot
# judge by their content: empty, from another host name, or with a process id used again.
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


class IniFile:
    def __init__(self, path: Path, version: int) -> None:
        self.path = path
        self.version = version
        self.intact = True  # as far as the last read could tell
        self._as_utf8: bytes | None = None  # where an editor has saved it as something else

    def read(self) -> dict[str, Any]:
        """Return whatever values can be read, and change nothing. No file has no values."""
        self.intact, self._as_utf8 = True, None
        try:
            with self.path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError:
            raise StorageError(StorageCause.CANNOT_SAVE, self.path) from None
        values = self._parse(data) if len(data) <= MOST_BYTES else {}
        version = values.pop("version", None)
        if type(version) is int and version > self.version:
            raise StorageError(StorageCause.NEWER, self.path)
        self.intact &= type(version) is int and version > 0
        return values

    def write(self, values: Mapping[str, Any]) -> None:
        """Set these keys, atomically. The others stay as they are in the file."""
        make_room_for(self.path)
        own_lock = self.path.with_name(self.path.name + ".lock")
        if own_lock.exists():  # QSettings would wait half a minute for one that a kill left.
            if not (lock := try_lock(own_lock, 10 * LOCK_AGE_MS)):
                raise StorageError(StorageCause.BUSY, self.path)
            lock.unlock()
        self._recode()
        if not any(self._set({**values, "version": self.version}) for _ in patiently()):
            raise StorageError(StorageCause.CANNOT_SAVE, self.path)

    def _set(self, values: Mapping[str, Any]) -> bool:
        settings = QSettings(str(self.path), QSettings.Format.IniFormat)
        for key, value in values.items():
            settings.setValue(key, json.dumps(value, separators=(",", ":")))
        settings.sync()
        return settings.status() != QSettings.Status.AccessError

    def _recode(self) -> None:
        """Put the file back into UTF-8, the only encoding in which Qt can add to it."""
        if self._as_utf8 is not None and self.path.exists():
            try:
                with replacing(self.path) as file:
                    file.write(self._as_utf8)
            except OSError:
                raise StorageError(StorageCause.CANNOT_SAVE, self.path) from None
        self._as_utf8 = None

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
