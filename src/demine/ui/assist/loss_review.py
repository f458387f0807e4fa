"""After a loss: was it bad luck, or a mistake?"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal

from demine.engine import Status
from demine.engine.moves import Delta
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes

if TYPE_CHECKING:
    from demine.solver.review.verdicts import Verdict


class LossReview(Task):
    judged = Signal(object)  # a function that puts the verdict into words

    def __init__(self, controller: GameController, modes: Modes, commentary: Commentary) -> None:
        super().__init__(modes, commentary)
        self._controller = controller
        controller.moved.connect(self._on_moved)
        modes.entered.connect(self._begin)

    def _on_moved(self, delta: Delta) -> None:
        if delta.status.over != delta.was.over:
            self.stop()
            self._begin()

    def _is_due(self) -> bool:
        game = self._controller.game
        return game.status is Status.LOST and self._controller.in_view and not game.rules.blackjack

    def _begin(self) -> None:
        if self._is_due():
            QTimer.singleShot(0, self, self._judge)  # The loss is drawn first.

    def _judge(self) -> None:
        from demine.solver.review.game_review import Review

        if self._is_due():
            review = Review(self._controller.game)
            self.worker.start(lambda pulse: next(review.verdicts(pulse=pulse))[1], self._tell)

    def _tell(self, verdict: "Verdict | None") -> None:
        from demine.ui.assist.verdicts import headline

        if verdict:
            self.judged.emit(partial(headline, verdict))
