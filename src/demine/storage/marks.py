"""Marks that a game's stored copy does not have yet.

A game that loses its ranking is marked in its own log. But it may be open in another window, the
history may be locked, or the disk full. So the mark is first left beside the autosaves, as an
empty file `<id>.<aid>`, which needs no lock and no disk space. Whoever next has the game in hand
puts the mark in its log, saves it, and removes the file.
"""

from contextlib import suppress
from pathlib import Path

from demine.engine.record import Aid
from demine.storage.errors import StorageCause, StorageError
from demine.storage.places import make_room_for

_AIDS = (Aid.PEEK, Aid.RETRY, Aid.UNSAVED)


class Marks:
    """It never raises: where not even an empty file can be made, nothing more can be done."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    def add(self, id_: str, aid: Aid) -> None:
        with suppress(OSError, StorageError):
            make_room_for(path := self._path(id_, aid))
            path.touch()

    def remove(self, id_: str, aid: Aid) -> None:
        with suppress(OSError, StorageError):
            self._path(id_, aid).unlink()

    def of(self, id_: str) -> list[Aid]:
        with suppress(OSError, StorageError):
            return [aid for aid in _AIDS if self._path(id_, aid).exists()]
        return []

    def ids(self) -> set[str]:
        """Return the id of each game for which a mark is waiting."""
        with suppress(OSError, StorageError):
            paths = self._folder.iterdir() if self._folder else ()
            return {path.stem for path in paths if path.suffix[1:] in _AIDS}
        return set()

    def _path(self, id_: str, aid: Aid) -> Path:
        if self._folder is None:
            raise StorageError(StorageCause.NO_HOME)
        return self._folder / f"{id_}.{aid}"
