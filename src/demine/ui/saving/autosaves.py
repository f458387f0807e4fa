"""The folder of autosaves, as one window uses it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from demine.engine import Game
from demine.storage.errors import StorageCause, StorageError
from demine.storage.marks import Marks
from demine.ui.saving.autosave_file import AutosaveFile
from demine.ui.saving.status import SaveStatus


class Autosaves:
    """Holds the file of the game in progress, and of each game that the history has yet to take."""

    def __init__(self, folder: Path | None, status: SaveStatus) -> None:
        self.marks = Marks(folder)
        self._folder, self._status = folder, status
        self._files: dict[str, AutosaveFile] = {}

    def __getitem__(self, id_: str) -> AutosaveFile:
        if id_ not in self._files:
            self._files[id_] = AutosaveFile(self._folder, id_)
        return self._files[id_]

    def write(self, game: Game, *, with_track: bool = True) -> bool:
        """Save a game now, or else as soon as that works. Return whether it is on the disk."""
        file = self[game.record.id]
        return self._status.attempt(file, partial(file.write, game, with_track=with_track))

    def claim(self, id_: str) -> bool:
        """Make a game this window's. Return False if another window has it."""
        with self._status.caught():  # Where no lock can be written, the game goes on without.
            if not self[id_].claim():
                self.release(id_)
                return False
        return True

    def remove(self, id_: str) -> None:
        self[id_].remove()
        self.release(id_)

    def release(self, id_: str) -> None:
        """Leave a game's file for another window, or for a later start."""
        if file := self._files.pop(id_, None):
            file.release()
            self._status.settle(file)

    def release_all(self) -> None:
        for id_ in list(self._files):
            self.release(id_)

    def claim_free(self, *, newest_first: bool) -> Iterator[tuple[str, Game | None]]:
        """Claim, one by one, what no window holds. With None, there is only a lock or a mark."""
        for id_ in sorted(ages := self._ages(), key=ages.__getitem__, reverse=newest_first):
            if id_ in self._files:
                continue
            try:
                claimed = self[id_].claim()
                game = self[id_].read() if claimed else None
            except StorageError as error:
                self._status.report(error)
                claimed = error.cause is StorageCause.SET_ASIDE
                game = None
            if claimed:
                yield id_, game
            else:
                self.release(id_)

    def resume(self) -> Game | None:
        """Claim the newest game that no window has open."""
        for id_, game in self.claim_free(newest_first=True):
            if game:
                return game
            self.release(id_)
        return None

    def _ages(self) -> dict[str, int]:
        ages = dict.fromkeys(self.marks.ids(), 0)
        with suppress(OSError):
            for path in self._folder.iterdir() if self._folder else ():
                with suppress(OSError):  # Another window may just have removed it.
                    if path.suffix == ".ini":
                        ages[path.stem] = path.stat().st_mtime_ns
                    elif path.suffix == ".owner":  # A kill may have left it without a game.
                        ages.setdefault(path.stem, 0)
        return ages
