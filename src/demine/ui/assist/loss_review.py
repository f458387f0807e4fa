"""After a loss, or a lost life: was it bad luck, or a mistake?"""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal

from demine.engine import Status
from demine.engine.moves import Delta, costs_a_life
from demine.ui.board.model import BoardModel
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.message import Step
from demine.ui.session.modes import Modes

if TYPE_CHECKING:
    from demine.solver.review.verdicts import Verdict


class LossReview(Task):
    judged = Signal(object)  # a function that puts the verdict into words
    proof_found = Signal(object)  # a function that gives a link to it
    proof_wanted = Signal(object)  # The player has used that link. It sends the proof's Hint.

    def __init__(
        self, controller: GameController, modes: Modes, commentary: Commentary, board: BoardModel
    ) -> None:
        super().__init__(modes, commentary)
        self._controller, self._board = controller, board
        self._marked = False  # the board, with the squares that the verdict speaks of
        self._timer = QTimer(self, singleShot=True)  # The loss is drawn first.
        self._timer.timeout.connect(self._judge)
        controller.moved.connect(self._on_moved)
        modes.entered.connect(self._on_entered)

    def stop(self) -> None:
        super().stop()
        self._timer.stop()
        if self._marked:
            self._marked = False
            self._board.set_advice({})

    def _on_moved(self, delta: Delta) -> None:
        if delta:
            self.stop()
            if self._is_lost() or costs_a_life(delta, self._controller.game.rules):
                self._timer.start(0)

    def _on_entered(self) -> None:
        if self._controller.in_view and self._is_lost():
            self._timer.start(0)

    def _is_lost(self) -> bool:
        return self._controller.game.status is Status.LOST

    def _judge(self) -> None:
        from demine.solver.review.game_review import Review

        review = Review(self._controller.game)
        self.worker.start(lambda pulse: next(review.verdicts(pulse=pulse))[1], self._tell)

    def _tell(self, verdict: "Verdict | None") -> None:
        from demine.ui.assist import verdicts

        if verdict is None:
            return
        game = self._controller.game
        if not game.fatal:  # In a game that goes on, pointing at any square would be a free hint.
            self.judged.emit(partial(verdicts.headline, replace(verdict, reason=None)))
            return
        self._marked = True
        advice, groups = verdicts.marks(verdict)
        advice.pop(game.fatal, None)  # The blast stays in view.
        self._board.set_advice(advice, groups)
        self.judged.emit(partial(verdicts.headline, verdict))
        if verdict.reason:
            self.proof_found.emit(partial(self._link, verdict))

    def _link(self, verdict: "Verdict") -> Step:
        from demine.ui.assist import verdicts

        return Step(verdicts.show_why(), lambda: self.proof_wanted.emit(verdict.reason))
