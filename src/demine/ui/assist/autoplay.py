"""The solver plays the current game, move by move."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from demine.engine import Position, cells
from demine.engine.gestures import Intent, Request
from demine.engine.grid import Square
from demine.engine.record import Aid, Origin
from demine.ui.assist.dealer import Dealer
from demine.ui.board.view import BoardView
from demine.ui.commands.keyboard import is_command
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.message import Message
from demine.ui.session.worker import Pulse
from demine.ui.text.words import translate

MOVE_MS = 45
MOST_STEPS = 600  # A larger board gets several moves in each step, to be done in half a minute.
_Type = QEvent.Type
_INPUT = (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.TouchBegin, _Type.KeyPress)


def _plan(position: Position, pulse: Pulse) -> list[Square]:
    from demine.solver.guessing.moves import best_moves

    return list(best_moves(position, pulse=pulse)[0])


class Autoplay(Task):
    stopped = Signal()
    took_a_click = Signal()

    def __init__(
        self, controller: GameController, commentary: Commentary, view: BoardView, dealer: Dealer
    ) -> None:
        super().__init__(controller, commentary)
        self.on = False
        self._view, self._dealer = view, dealer
        self._planned: list[Square] = []
        self._origin = Origin.PLAYED
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)
        controller.interrupted.connect(self.stop)
        dealer.gave_up.connect(self.stop)

    def start(self, interval_ms: int = MOVE_MS) -> None:
        game = self.controller.game
        if self.on or game.status.over:
            return
        self._origin = game.record.origin
        if not game.begun:
            game.record.origin = Origin.AUTOPLAY  # No person's game, so it is in no statistics.
        self.controller.use(Aid.AUTOPLAY)  # First, since it may find that the machine slept.
        self.controller.resume()
        self.on = True
        self.commentary.show_work(self._timer, _message)
        _application().installEventFilter(self)
        self._timer.start(interval_ms)
        self.controller.changed.emit()

    def stop(self) -> None:
        super().stop()
        if self.on:
            self.on, self._planned = False, []
            if not self.controller.game.begun:  # It is the player's after all.
                self.controller.game.record.origin = self._origin
            self._timer.stop()
            self._dealer.stop()
            _application().removeEventFilter(self)
            self.commentary.show_work(self._timer, None)
            self.controller.changed.emit()
            self.stopped.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Stop at any input in the window. On the board, that input makes no move."""
        kind = event.type()
        if kind not in (*_INPUT, _Type.ShortcutOverride) or not isinstance(watched, QWidget):
            return False
        if watched.window() is not self._view.window():
            return False
        if isinstance(event, QKeyEvent) and is_command(event):
            self.stop()
            return False
        if kind == _Type.ShortcutOverride:
            event.accept()  # So that it arrives as a key, and is not taken for a move.
            return True
        self.stop()
        if kind != _Type.KeyPress:
            self.took_a_click.emit()
        return kind == _Type.KeyPress or watched is self._view.viewport()

    def _step(self) -> None:
        game = self.controller.game
        for _ in range(game.rules.squares // MOST_STEPS + 1):
            if not self.on or self.worker.busy or self._dealer.worker.busy:
                return
            if square := self._next_square():
                self._view.place_cursor(square)
                if cells.flag(game.position.cell(*square)):
                    self.controller.request(Request(Intent.FLAG, square, 0))
                self.controller.request(Request(Intent.REVEAL, square))
            if game.status.over:
                self.stop()
        self._view.scrollTo(self._view.currentIndex())

    def _next_square(self) -> Square | None:
        seen = self.controller.game.position
        while self._planned:
            if cells.is_covered(seen.cell(*(square := self._planned.pop()))):
                return square
        position = seen.copy()
        self.worker.start(lambda pulse: _plan(position, pulse), self._follow)
        return self._planned.pop() if self._planned else None

    def _follow(self, squares: list[Square]) -> None:
        """Take the nearest first, as a hand would."""
        x, y = self._view.cursor_square
        self._planned = sorted(squares, key=lambda s: -abs(s[0] - x) - abs(s[1] - y))


def _message() -> Message:
    return Message(
        translate("Solver", "Autoplay"), translate("Solver", "Any click or key stops it.")
    )


def _application() -> QObject:
    app = QApplication.instance()
    assert app
    return app
