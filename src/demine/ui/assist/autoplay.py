"""The solver plays the current game, move by move."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from demine.engine import Position, cells
from demine.engine.gestures import Intent, Request
from demine.engine.grid import Square
from demine.engine.record import Aid
from demine.ui.assist.dealer import Dealer
from demine.ui.board.view import BoardView
from demine.ui.commands.keyboard import is_command
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.message import Message
from demine.ui.session.modes import Modes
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
        self,
        controller: GameController,
        modes: Modes,
        commentary: Commentary,
        view: BoardView,
        dealer: Dealer,
    ) -> None:
        super().__init__(modes, commentary)
        self._controller, self._view, self._dealer = controller, view, dealer
        self._planned: list[Square] = []
        self._moves_due = 0  # in this step
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)
        controller.interrupted.connect(self.stop)
        controller.changed.connect(self._stop_if_over)
        dealer.gave_up.connect(self.stop)

    @property
    def on(self) -> bool:
        return self._controller.autoplaying

    def start(self, interval_ms: int = MOVE_MS) -> None:
        if self.on or self._controller.game.status.over:
            return
        # This must come before resume(): it reads the clock, which pauses after a system sleep.
        self._controller.use(Aid.AUTOPLAY)
        self._controller.resume()
        self.commentary.show_work(self._timer, _message)
        self._controller.set_autoplaying(True)
        _application().installEventFilter(self)
        self._timer.start(interval_ms)

    def stop(self) -> None:
        super().stop()
        if self.on:
            self._planned = []
            self._timer.stop()
            self._dealer.stop()
            _application().removeEventFilter(self)
            self._controller.set_autoplaying(False)
            self.commentary.show_work(self._timer, None)
            self.stopped.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Stop autoplay at any click or key, and keep that input from also making a move."""
        kind = event.type()
        if kind not in (*_INPUT, _Type.ShortcutOverride) or not isinstance(watched, QWidget):
            return False
        if watched.window() is not self._view.window():
            return False
        if isinstance(event, QKeyEvent) and is_command(event):
            self.stop()
            return False
        if kind == _Type.ShortcutOverride:
            event.accept()  # Qt then sends a plain key press, and fires no shortcut.
            return True
        self.stop()
        if kind != _Type.KeyPress:
            self.took_a_click.emit()
        return kind == _Type.KeyPress or watched is self._view.viewport()

    def _step(self) -> None:
        self._moves_due = self._controller.game.rules.squares // MOST_STEPS + 1
        self._make_moves()

    def _make_moves(self) -> None:
        game = self._controller.game
        while self._moves_due and self.on and not self._must_wait():
            if not self._planned:
                self.worker.start(partial(_plan, game.position.copy()), self._follow)
            elif cells.is_covered(cell := game.position.cell(*(square := self._planned.pop()))):
                self._moves_due -= 1
                self._view.place_cursor(square)
                if cells.flag(cell):
                    self._controller.request(Request(Intent.FLAG, square, 0))
                self._controller.request(Request(Intent.REVEAL, square))
        self._view.scrollTo(self._view.currentIndex())

    def _must_wait(self) -> bool:
        return self.worker.busy or self._dealer.worker.busy or bool(self._controller.waiting)

    def _stop_if_over(self) -> None:
        if self._controller.game.status.over:
            self.stop()

    def _follow(self, squares: list[Square]) -> None:
        """Open the nearest squares first, as a person would."""
        x, y = self._view.cursor_square
        self._planned = sorted(squares, key=lambda s: -abs(s[0] - x) - abs(s[1] - y))
        self._make_moves()


def _message() -> Message:
    return Message(
        #: A title, while the computer plays the game by itself.
        translate("Solver", "Autoplay"),
        translate("Solver", "Click or press any key to stop it."),
    )


def _application() -> QObject:
    app = QApplication.instance()
    assert app
    return app
