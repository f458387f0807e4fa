"""Hint: the easiest next step, given by degrees, with a button that makes the move."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from demine.engine import Status
from demine.engine.moves import Delta
from demine.engine.record import Aid
from demine.ui.board.view import BoardView
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.message import Step
from demine.ui.session.modes import Modes

if TYPE_CHECKING:
    from demine.solver.explaining.hints import Hint
    from demine.ui.assist.proof_view import ProofView


class Hints(Task):
    practice_wanted = Signal(str)  # the name of a pattern

    def __init__(
        self, controller: GameController, modes: Modes, commentary: Commentary, view: BoardView
    ) -> None:
        super().__init__(modes, commentary)
        self._controller, self._view = controller, view
        self._on_board = False
        controller.moved.connect(self._on_moved)
        controller.paused_changed.connect(self.stop)
        commentary.notice_gone.connect(self._clear)

    @cached_property
    def proof(self) -> "ProofView":
        from demine.ui.assist.proof_view import ProofView

        proof = ProofView(self._view)
        proof.changed.connect(self._show_page)
        return proof

    def ask(self) -> None:
        """Give a hint, or one more degree of the hint that is shown."""
        from demine.solver import hint

        if self._on_board:
            self.proof.next()
        else:
            position = self._controller.game.position.copy()
            flagging = position.flags > 0  # Who sets no flags has no use for a mine.
            self.worker.start(
                lambda pulse: hint(position, flagging=flagging, pulse=pulse), self._begin
            )

    def _begin(self, hint: "Hint") -> None:
        game = self._controller.game
        self._controller.use(Aid.HINT)
        # The solver does not know that the first square will be made safe.
        if game.status is Status.READY and game.starts_safely:
            hint = replace(hint, square=game.record.start or hint.square, chance=0)
        self.proof.show(hint, game.position, by_degrees=True)

    def _show_page(self) -> None:
        from demine.ui.assist.hint_move import move_name

        proof, hint = self.proof, self.proof.hint
        assert hint
        links = proof.practice_links(self.practice_wanted.emit)
        if proof.at_end:  # Any earlier, the cursor would give the answer away.
            self._view.place_cursor(hint.square)
        move = Step(move_name(hint, self._controller.game.position), lambda: self._make_move(hint))
        message = proof.message(move, links, close=self.commentary.dismiss_notice)
        assert message
        self.commentary.show_notice(message)
        self._on_board = True
        proof.bring_into_view()  # again, since the compact window has grown and gone to its cursor

    def _make_move(self, hint: "Hint") -> None:
        from demine.ui.assist.hint_move import requests_for

        self.commentary.dismiss_notice()
        for request in requests_for(hint, self._controller.game.position):
            self._controller.request(request)

    def _on_moved(self, delta: Delta) -> None:
        if delta:
            self.stop()

    def _clear(self) -> None:
        if self._on_board:
            self._on_board = False
            self.proof.clear()
