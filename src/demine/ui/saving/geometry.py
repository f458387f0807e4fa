"""Remembering where the window was."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from demine.ui.panels.sizing import Sizing
from demine.ui.session.modes import Modes
from demine.ui.settings.preferences import Settings

SETTLE_MS = 500


class Geometry(QObject):
    """Stores the window's geometry with the size of the board that it was made for."""

    def __init__(self, window: QWidget, modes: Modes, sizing: Sizing, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._modes, self._settings = window, modes, settings
        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._timer.timeout.connect(self.remember)
        board, _, state = settings.now.geometry.partition(" ")
        # Qt moves a window whose screen has gone onto one that exists.
        if state and window.restoreGeometry(QByteArray.fromBase64(state.encode("ascii", "ignore"))):
            if board == self._board():
                sizing.keep_window()
            else:
                sizing.suit_board()
        window.installEventFilter(self)

    def remember(self) -> None:
        self._timer.stop()
        if not self._modes.current.stores:  # The next start will not show this board.
            return
        state = bytes(self._window.saveGeometry().toBase64().data()).decode()
        self._settings.change(geometry=f"{self._board()} {state}")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._timer.start()
        return False

    def _board(self) -> str:
        rules = self._modes.current.shown.rules
        return f"{rules.width}x{rules.height}"
