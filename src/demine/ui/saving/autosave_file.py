"""The file of one live game, and the lock that makes it one window's."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from demine.engine import Game
from demine.engine.versions import Versions
from demine.formats import native
from demine.formats.errors import FormatCause, FormatError
from demine.storage.errors import StorageCause, StorageError, set_aside
from demine.ui.settings.ini import IniFile, try_lock

VERSIONS = Versions(steps={})  # of the file; the game in it has a version of its own


class AutosaveFile:
    def __init__(self, path: Path, lock: QLockFile) -> None:
        self._file = IniFile(path, VERSIONS)
        self._lock = lock
        self.filed = 0  # how many entries of the game's log the history has

    @classmethod
    def claim(cls, folder: Path, id_: str) -> "AutosaveFile | None":
        """Take a game's file, which need not exist yet. Return None if another window has it."""
        lock = try_lock(folder / f"{id_}.owner")
        return cls(folder / f"{id_}.ini", lock) if lock else None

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
        return game

    def write(self, game: Game, *, with_track: bool = True) -> None:
        self._file.write({"game": native.to_data(game, with_track=with_track), "filed": self.filed})

    def saved_at(self) -> int | None:
        """Return when the file was last written, in ms since 1970."""
        with suppress(OSError):
            return self._file.path.stat().st_mtime_ns // 1_000_000
        return None

    def remove(self) -> None:
        path = self._file.path
        # Of a write that a kill cut short. Python would cache a pattern for each game's name.
        drafts = [draft for draft in path.parent.glob("*.ini.??????") if draft.stem == path.name]
        for leftover in (path, path.with_name(path.name + ".lock"), *drafts):
            with suppress(OSError):
                leftover.unlink()
        self.release()

    def release(self) -> None:
        self._lock.unlock()


def free_files(folder: Path) -> Iterator[AutosaveFile]:
    """Claim, one by one and newest first, the files that no window holds."""
    ages: dict[str, int] = {}
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):  # Another window may just have removed it.
                if path.suffix == ".ini":
                    ages[path.stem] = path.stat().st_mtime_ns
                elif path.suffix == ".owner":  # A kill may have left it without a game.
                    ages.setdefault(path.stem, 0)
    for id_ in sorted(ages, key=ages.__getitem__, reverse=True):
        if file := AutosaveFile.claim(folder, id_):
            yield file
