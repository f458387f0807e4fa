"""The file of one live game, and the lock that makes it one window's."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from demine.engine import Game
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid
from demine.engine.versions import Versions
from demine.formats import native
from demine.formats.errors import FormatCause, FormatError
from demine.storage.errors import StorageCause, StorageError, set_aside
from demine.storage.marks import Marks
from demine.ui.settings.ini import IniFile, try_lock

VERSIONS = Versions(steps={})  # of the file; the game in it has a version of its own


class AutosaveFile:
    def __init__(self, folder: Path | None, id_: str) -> None:
        self.filed = 0  # how many entries the game's log had when its result went into the history
        self._id, self._marks = id_, Marks(folder)
        self._ini = IniFile(folder / f"{id_}.ini", VERSIONS) if folder else None
        self._lock: QLockFile | None = None
        self._stored: tuple[int, int] | None = None  # how far the game is in its stored copy
        self._is_ahead = False  # This window has played on, and could not save.
        self._marks_taken: set[Aid] = set()

    @property
    def _file(self) -> IniFile:
        if self._ini is None:
            raise StorageError(StorageCause.NO_HOME)
        return self._ini

    @property
    def is_written(self) -> bool:
        return self._stored is not None

    def claim(self) -> bool:
        """Make the game this window's. Return False if another window has it."""
        self._lock = self._lock or try_lock(self._file.path.with_suffix(".owner"))
        return self._lock is not None

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()
            self._lock = None

    def read(self) -> Game | None:
        """Return the game, or None if there is no file. A damaged one is set aside."""
        path, values = self._file.path, self._file.read()
        if self._file.intact and not path.exists():
            return None
        try:
            game = native.from_data(values.get("game"))
        except FormatError as error:
            if error.cause is FormatCause.NEWER:
                raise StorageError(StorageCause.NEWER, path) from None
            raise set_aside(path) from None
        if (
            not self._file.intact
            or game.record.id != path.stem
            or type(values.get("filed")) is not int
        ):
            raise set_aside(path)
        self.filed = values["filed"]
        return self.bring_back(game)

    def bring_back(self, game: Game) -> Game:
        """Give a stored copy of the game the marks that have been waiting for it."""
        self._stored = self._stored or _progress(game)
        for aid in self.take_marks():
            if is_at_stake(game):
                game.use(aid)
        return game

    def take_marks(self, *, only_new: bool = False) -> list[Aid]:
        """Return the waiting marks. Their files go once the game is written or removed."""
        aids = [a for a in self._marks.of(self._id) if not (a is Aid.UNSAVED and self._is_ahead)]
        new = [aid for aid in aids if aid not in self._marks_taken]
        self._marks_taken.update(aids)
        return new if only_new else aids

    def write(self, game: Game, *, with_track: bool = True) -> None:
        try:
            if not self.claim():
                raise StorageError(StorageCause.BUSY, self._file.path)
            data = native.to_data(game, with_track=with_track)
            self._file.write({"game": data, "filed": self.filed})
        except (StorageError, FormatError):
            # If this window never gets to save, the stored copy would be a second chance.
            if self._stored not in (None, _progress(game)):
                self._marks.add(self._id, Aid.UNSAVED)
                self._is_ahead = True
            raise
        self._stored = _progress(game)
        self._remove_marks()

    def saved_at(self) -> int | None:
        """Return when the file was last written, in ms since 1970."""
        with suppress(OSError):
            return self._file.path.stat().st_mtime_ns // 1_000_000
        return None

    def remove(self) -> None:
        if self._ini is None:
            return
        path = self._file.path
        # A kill during a write leaves a draft. The pattern is the same for every game, because
        # Python would cache one with the game's name in it for good.
        drafts = [draft for draft in path.parent.glob("*.ini.??????") if draft.stem == path.name]
        for leftover in (path, path.with_name(path.name + ".lock"), *drafts):
            with suppress(OSError):
                leftover.unlink()
        self._remove_marks()

    def _remove_marks(self) -> None:
        for aid in self._marks_taken | ({Aid.UNSAVED} if self._is_ahead else set()):
            self._marks.remove(self._id, aid)
        self._is_ahead, self._marks_taken = False, set()


def _progress(game: Game) -> tuple[int, int]:
    return len(game.record.log), game.elapsed
