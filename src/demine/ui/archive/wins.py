"""Saving each win as a file."""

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


def wins_folder(preferences: Preferences) -> Path:
    return Path(preferences.wins_folder or Path(file_dialog.documents(), "demine"))


class WinSaver(QObject):
    """Writes on another thread, so that a slow disk never delays the result."""

    def __init__(self, settings: Settings, commentary: Commentary) -> None:
        super().__init__(commentary)
        self.worker = Worker(self, expected=(FormatError, OSError))
        self.worker.failed.connect(self._on_written)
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
            record, folder = self._waiting.pop(0), wins_folder(self._settings.now)
            self.worker.start(lambda _: _write(record, folder), self._on_written)

    def _on_written(self, error: FormatError | OSError | None) -> None:
        folder = wins_folder(self._settings.now)
        if error and folder != self._failing:
            self._commentary.warn(
                lambda: (translate("Import", "Your win was not saved as a file"), cause(error))
            )
        self._failing = folder if error else None
        self._go_on()


def _write(record: Record, folder: Path) -> None:
    """Write EVF, which other programs read, unless that cannot hold the game's rules."""
    game = Game.from_record(record)
    folder.mkdir(parents=True, exist_ok=True)
    suffix = ".evf" if can_hold(game, ".evf") else SUFFIX
    write_game(game, _free_path(folder, suggested_name(game), suffix))


def _free_path(folder: Path, name: str, suffix: str) -> Path:
    """Return the first name that no file has. An empty file to reserve it would outlast a kill."""
    path, numbers = folder / f"{name}{suffix}", count(2)
    while path.exists():
        path = folder / f"{name}_{next(numbers)}{suffix}"
    return path
