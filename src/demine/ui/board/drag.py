"""Dragging a board that scrolls, with the mouse or a finger."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from demine.ui.board.view import BoardView


class Drag:
    """A press that becomes a drag once it has moved further than a hasty click does."""

    def __init__(self, view: BoardView, start: QPointF) -> None:
        self.begun = False
        self._view, self._last = view, start

    def move_to(self, point: QPointF) -> bool:
        """Let the board follow the pointer, and say whether this is a drag by now."""
        moved = (point - self._last).toPoint()
        self.begun |= moved.manhattanLength() >= 2 * QApplication.startDragDistance()
        if self.begun:
            self._last = self._last + moved.toPointF()
            across, down = self._view.horizontalScrollBar(), self._view.verticalScrollBar()
            across.setValue(across.value() - moved.x())
            down.setValue(down.value() - moved.y())
        return self.begun
