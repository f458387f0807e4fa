"""After a No Guessing game with no chosen grade: which grade did its board have?"""

from PySide6.QtCore import QTimer, Signal

from demine.engine import Logic
from demine.engine.moves import Delta
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes


class BoardGrade(Task):
    graded = Signal(object)  # the Logic

    def __init__(self, controller: GameController, modes: Modes, commentary: Commentary) -> None:
        super().__init__(modes, commentary)
        self._controller = controller
        self._timer = QTimer(self, singleShot=True)  # The end of the game is drawn first.
        self._timer.timeout.connect(self._grade)
        controller.moved.connect(self._on_moved)
        modes.entered.connect(self._start)

    def stop(self) -> None:
        super().stop()
        self._timer.stop()

    def show_progress(self, shown: bool) -> None:
        """Show none, as it would cover the result for the sake of a footnote."""

    def on_failed(self, error: ValueError) -> None:
        """Say nothing. A board from a code or a file can be too tangled to grade."""

    def _on_moved(self, delta: Delta) -> None:
        if delta:
            self.stop()
            self._start()

    def _start(self) -> None:
        game, rules = self._controller.game, self._controller.game.rules
        ungraded = rules.no_guess and rules.logic is Logic.ANY and not rules.blackjack
        if ungraded and game.status.over and self._controller.in_view:
            self._timer.start(0)

    def _grade(self) -> None:
        from demine.solver.dealing.grading import grade_of

        layout, start = self._controller.game.layout, self._controller.game.start
        if layout and start:  # A given board that was lost on its first square has no start.
            self.worker.start(lambda pulse: grade_of(layout, start, pulse=pulse), self._tell)

    def _tell(self, logic: Logic | None) -> None:
        if logic:
            self.graded.emit(logic)
