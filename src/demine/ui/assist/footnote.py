"""Background work that adds a note to the result of a game."""

from PySide6.QtCore import QTimer

from demine.engine import Game
from demine.engine.moves import Delta
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes


class Footnote(Task):
    """Calls `work_out` whenever a finished game comes into view."""

    def __init__(self, controller: GameController, modes: Modes, commentary: Commentary) -> None:
        super().__init__(modes, commentary)
        self._controller = controller
        self._timer = QTimer(self, singleShot=True)  # The end of the game is drawn first.
        self._timer.timeout.connect(lambda: self.work_out(controller.game))
        controller.moved.connect(self._on_moved)
        modes.entered.connect(self._start)

    def work_out(self, game: Game) -> None:
        """Start the worker, if the note applies to this game."""
        raise NotImplementedError

    def stop(self) -> None:
        super().stop()
        self._timer.stop()

    def show_progress(self, shown: bool) -> None:
        """Show none, as it would cover the result."""

    def _on_moved(self, delta: Delta) -> None:
        if delta:
            self.stop()
            self._start()

    def _start(self) -> None:
        if self._controller.game.status.over and self._controller.in_view:
            self._timer.start(0)
