"""Saying a list's current row to a screen reader when the keyboard arrives there."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QAbstractItemView

from demine.ui.text.speech import WAIT_MS, announce, listed, reader_listens

_Role = Qt.ItemDataRole


class SpokenRow(QObject):
    """Qt reports a row only on a move, so the first would go unheard, and an only one always."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.gotFocus() and reader_listens():
            QTimer.singleShot(WAIT_MS, self, self._say)  # A change of focus would cut it off.
        return False

    def _say(self) -> None:
        view = self.parent()
        assert isinstance(view, QAbstractItemView)
        if view.hasFocus() and (here := view.currentIndex()).isValid():
            row = map(here.siblingAtColumn, range(view.model().columnCount()))
            texts = (cell.data(_Role.AccessibleTextRole) or cell.data() for cell in row)
            announce(view, listed(*texts))
