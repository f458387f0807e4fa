"""Background work that the player may have to wait for."""

from PySide6.QtCore import QObject

from demine.ui.panels.commentary import Commentary
from demine.ui.session.message import Message, Step
from demine.ui.session.modes import Modes
from demine.ui.session.worker import Worker
from demine.ui.text.words import translate


class Task(QObject):
    """Shows a progress bar when its worker is slow, and stops when the board is replaced."""

    def __init__(self, modes: Modes, commentary: Commentary) -> None:
        super().__init__(modes)
        self.commentary = commentary
        self.worker = Worker(self, expected=(ValueError,))
        self.worker.slow_changed.connect(self.show_progress)
        self.worker.failed.connect(self.on_failed)
        modes.leaving.connect(self.stop)

    def stop(self) -> None:
        self.worker.cancel()

    def doing(self) -> str:
        return translate("Solver", "Thinking…")

    def on_failed(self, error: ValueError) -> None:
        raise error  # The solver refuses only impossible positions, so this is a bug.

    def show_progress(self, shown: bool) -> None:
        self.commentary.show_work(self, self._progress if shown else None)

    def _progress(self) -> Message:
        return Message(self.doing(), main=Step(translate("Solver", "Cancel"), self.stop), busy=True)
