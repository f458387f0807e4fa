"""Keeping the current game on disk."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer

from demine.engine import Game
from demine.engine.moves import Delta
from demine.ui.saving.autosave_file import AutosaveFile
from demine.ui.session.controller import GameController
from demine.ui.text.errors import ErrorReporter

INTERVAL_MS = 850  # With the time to write, a kill costs less than a second.


class Autosaver(QObject):
    """Saves from a timer, not from the click; but a pause, a win or a loss at once."""

    def __init__(
        self, controller: GameController, folder: Path | None, errors: ErrorReporter
    ) -> None:
        super().__init__(controller)
        self.file: AutosaveFile | None = None  # claimed at the first save
        self._controller, self._folder, self._errors = controller, folder, errors
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.save)
        controller.moved.connect(self._on_moved)
        controller.paused_changed.connect(self._on_paused_changed)

    def save(self) -> bool:
        """Return whether the game is now on the disk."""
        self._timer.stop()
        if self._controller.clock.running:
            self._timer.start(INTERVAL_MS)
        return self._write(self._controller.timed_game())

    def save_soon(self) -> None:
        if not self._timer.isActive():  # Started anew at each move, it would never fire.
            # A game's first save comes right after its first frame, so that it can be resumed.
            self._timer.start(INTERVAL_MS if self.file else 0)

    def let_go(self, *, keep: bool) -> None:
        """Give up the current game's file: saved for a later start, or removed."""
        self._timer.stop()
        if keep:
            self._write(self._controller.timed_game())
        if self.file:
            self.file.release() if keep else self.file.remove()
        self.file = None

    def _write(self, game: Game) -> bool:
        if not (self._folder and game.record.log):  # An untouched board is as good as a new one.
            return False
        with self._errors.caught():
            self.file = self.file or AutosaveFile.claim(self._folder, game.record.id)
            if self.file:
                # While the clock runs, the pointer's path would soon make each save felt.
                self.file.write(game, with_track=not self._controller.clock.running)
                return True
        return False

    def _on_moved(self, delta: Delta) -> None:
        self.save() if delta.status.over or self._controller.paused else self.save_soon()

    def _on_paused_changed(self, paused: bool) -> None:
        self.save() if paused else self.save_soon()
