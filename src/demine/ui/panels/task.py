"""What the solver's tasks in the window share."""

from PySide6.QtCore import QObject

from demine.ui.panels.commentary import Commentary
from demine.ui.session.controller import GameController
from demine.ui.session.message import Message, Step
from demine.ui.session.worker import Worker
from demine.ui.text.words import translate


class Task(QObject):
    """Has a worker, shows in the strip when that is slow, and stops when the board is cleared."""

    def __init__(self, controller: GameController, commentary: Commentary) -> None:
        super().__init__(controller)
        self.controller, self.commentary = controller, commentary
        self.worker = Worker(self)
        self.worker.felt.connect(self._on_felt)
        self.worker.failed.connect(self.on_failed)
        controller.clearing.connect(self.stop)

    def stop(self) -> None:
        self.worker.cancel()

    def doing(self) -> str:
        return translate("Solver", "Thinking…")

    def on_failed(self, error: ValueError) -> None:
        raise error  # A position that comes from a real game is always possible.

    def _on_felt(self, felt: bool) -> None:
        self.commentary.show_work(self, self._progress if felt else None)

    def _progress(self) -> Message:
        return Message(self.doing(), main=Step(translate("Solver", "Cancel"), self.stop), busy=True)
