"""Showing the mines in a replay, by the commands that do so in play."""

from PySide6.QtCore import QObject

from demine.ui.board.model import BoardModel
from demine.ui.commands.actions import Actions, Handler
from demine.ui.commands.table import REPLAY


class Peek(QObject):
    """No ranking is at stake, since a game that can be watched is unranked or over."""

    def __init__(self, board: BoardModel, actions: Actions, parent: QObject) -> None:
        super().__init__(parent)
        self._board, self._actions = board, actions
        self._on = self._held = False
        board.replaced.connect(self._forget)
        actions.peek_released.connect(self._release)
        peek = Handler(lambda: self._show(not self._on), checked=lambda: self._on)
        actions.on({"peek": peek, "hold-peek": self._hold}, REPLAY)

    def _show(self, on: bool) -> None:
        self._on, self._held = on, False
        self._board.set_peeking(on)
        self._actions.refresh()

    def _hold(self) -> None:
        if not self._on:
            self._show(True)
            self._held = True

    def _release(self) -> None:
        if self._held:
            self._show(False)

    def _forget(self) -> None:
        self._on = self._held = False
