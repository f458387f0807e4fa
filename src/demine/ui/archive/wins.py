"""Saving each win as a file."""

from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject

from demine.engine import Game
from demine.engine.record import Aid, Record
from demine.formats.errors import FormatError
from demine.formats.files import can_hold, write_game
from demine.formats.native import SUFFIX
from demine.ui.panels.commentary import Commentary
from demine.ui.saving import file_dialog
from demine.ui.saving.game_files import suggested_name
from demine.ui.session.worker import Worker
from demine.ui.settings.preferences import Preferences, Settings
from demine.ui.text.errors import cause
from demine.ui.text.words import translate

Error = FormatError | OSError


def wins_folder(preferences: Preferences) -> Path:
    return Path(preferences.wins_folder or Path(file_dialog.documents(), "demine"))


class WinSaver(QObject):
    """Writes on another thread, so that a slow disk never delays the result."""

    def __init__(self, settings: Settings, commentary: Commentary) -> None:
        super().__init__(commentary)
        self.worker = Worker(self)
        self._settings, self._commentary = settings, commentary
        self._waiting: list[Record] = []
        self._seen: set[str] = set()  # A game can be won again after an undo.
        self._failing: Path | None = None  # the folder whose error the player has been told

    def save(self, record: Record) -> None:
        """Save a game that is won. The record must be a copy that nothing changes."""
        if record.id not in self._seen and all(move.aid is not Aid.AUTOPLAY for move in record.log):
            self._seen.add(record.id)
            self._waiting.append(record)
            self._go_on()

    def _go_on(self) -> None:
        if self._waiting and not self.worker.busy:
            record, now = self._waiting.pop(0), self._settings.now
            folder = wins_folder(now)
            write = partial(_write, record, folder, now.wins_format)
            self.worker.start(lambda _: write(), partial(self._on_written, folder))

    def _on_written(self, folder: Path, errors: list[Error]) -> None:
        if errors and folder != self._failing:
            self._commentary.warn(
                lambda: (translate("Import", "Your win was not saved as a file"), cause(errors[0]))
            )
        self._failing = folder if errors else None
        self._go_on()


def _write(record: Record, folder: Path, suffix: str) -> list[Error]:
    """Return the error, if there is one, in a list. A Worker would raise a bare one."""
    game = Game.from_record(record)
    suffix = suffix if can_hold(game, suffix) else SUFFIX
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = _claim(folder, suggested_name(game), suffix)
        try:
            write_game(game, path)
        except (FormatError, OSError):
            path.unlink()
            raise
    except (FormatError, OSError) as error:
        return [error]
    return []


def _claim(folder: Path, name: str, suffix: str) -> Path:
    """Make an empty file under the first free name, so that no other window can take that."""
    path, numbers = folder / f"{name}{suffix}", count(2)
    while True:
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path
        path = folder / f"{name}_{next(numbers)}{suffix}"
