"""Hint: the easiest next step, shown on the board and explained in the strip."""

from dataclasses import replace
from typing import TYPE_CHECKING

from demine.engine import Status
from demine.engine.moves import Delta
from demine.engine.record import Aid
from demine.ui.board.looks import Advice
from demine.ui.board.view import BoardView
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes

if TYPE_CHECKING:
    from demine.solver.explaining.hints import Hint


class Hints(Task):
    def __init__(
        self, controller: GameController, modes: Modes, commentary: Commentary, view: BoardView
    ) -> None:
        super().__init__(modes, commentary)
        self._controller, self._view = controller, view
        self._on_board = False
        controller.moved.connect(self._on_moved)
        controller.paused_changed.connect(self.stop)
        commentary.notice_gone.connect(self._clear)

    def ask(self) -> None:
        from demine.solver import hint

        position = self._controller.game.position.copy()
        self.worker.start(lambda pulse: hint(position, pulse=pulse), self._show)

    def _show(self, hint: "Hint") -> None:
        from demine.ui.assist.reasons import explain

        game = self._controller.game
        self._controller.use(Aid.HINT)
        # The solver does not know that the first square will be made safe.
        if game.status is Status.READY and game.starts_safely:
            hint = replace(hint, square=game.record.start or hint.square, chance=0)
        square = hint.square
        self.commentary.notify(*explain(hint, game))
        # In Blackjack a flag's value can be wrong before it is known whether a card is there.
        doubtful = Advice.CLUE if hint.wrong_flag else Advice.GUESS
        advice = {0.0: Advice.SAFE, 1.0: Advice.MINE}.get(hint.chance, doubtful)
        self._view.board.set_advice(dict.fromkeys(hint.clues, Advice.CLUE) | {square: advice})
        self._on_board = True
        self._view.place_cursor(square)
        self._view.scrollTo(self._view.currentIndex())

    def _on_moved(self, delta: Delta) -> None:
        if delta:
            self.stop()

    def _clear(self) -> None:
        if self._on_board:
            self._on_board = False
            self._view.board.set_advice({})
