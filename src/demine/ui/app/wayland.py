"""Keeping the window on a Wayland screen, where a program can neither find nor move it."""

from PySide6.QtCore import QObject, QSize, QTimer
from PySide6.QtWidgets import QWidget

from demine.ui.session.modes import Modes


class Placement(QObject):
    """Has the compositor place the window anew when a board makes it larger than it has been.

    A window grows to the right and downwards, wherever it stands. A compositor only has to find
    room for a window that appears, so this one is hidden and shown again. That is not done for a
    zoom, since the board would jump from under the pointer in the middle of a game.
    """

    def __init__(self, window: QWidget, modes: Modes) -> None:
        super().__init__(window)
        self._window = window
        self._largest = QSize(0, 0)  # since the window was last placed
        modes.leaving.connect(self._before_another_board)

    def _before_another_board(self) -> None:
        window = self._window
        if window.isVisible() and not (window.isMaximized() or window.isFullScreen()):
            self._largest = self._largest.expandedTo(window.size())
            QTimer.singleShot(0, self, self._place_if_grown)

    def _place_if_grown(self) -> None:
        window = self._window
        if window.isVisible() and self._largest.expandedTo(window.size()) != self._largest:
            self._largest = window.size()
            window.hide()
            window.show()
