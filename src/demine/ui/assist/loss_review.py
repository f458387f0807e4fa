"""After a loss: was it bad luck, or a mistake?"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from demine.engine import Status
from demine.engine.moves import Delta
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController

if TYPE_CHECKING:
    from demine.solver.review.verdicts import Verdict


class LossReview(Task):
    def __init__(self, controller: GameController, commentary: Commentary) -> None:
        super().__init__(controller, commentary)
        controller.moved.connect(self._on_moved)
        controller.shown_changed.connect(self._begin)

    def _on_moved(self, delta: Delta) -> None:
        if delta.status.over != delta.was.over:
            self.stop()
            self._begin()

    def _is_due(self) -> bool:
        game = self.controller.game
        return game.status is Status.LOST and not (game.rules.blackjack or self.controller.replay)

    def _begin(self) -> None:
        if self._is_due():
            QTimer.singleShot(0, self, self._judge)  # The loss is drawn first.

    def _judge(self) -> None:
        from demine.solver.review.game_review import Review

        if self._is_due():
            review = Review(self.controller.game)
            self.worker.start(lambda pulse: next(review.verdicts(pulse=pulse))[1], self._tell)

    def _tell(self, verdict: "Verdict | None") -> None:
        from demine.ui.assist.verdicts import headline

        if verdict:
            self.commentary.explain_loss(partial(headline, verdict))
