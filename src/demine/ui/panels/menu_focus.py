"""Getting the keyboard back from the menu bar."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QMenuBar


class MenuFocus(QObject):
    """Qt forgets who had the keyboard if a menu is opened while the bar itself has it.

    After Alt+G, Esc, Alt+G, Esc, Esc, the bar would keep it unseen, and no key would play.
    """

    def __init__(self, bar: QMenuBar, give_back: Callable[[], None]) -> None:
        super().__init__(bar)
        self._bar, self._give_back = bar, give_back
        bar.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyRelease, QEvent.Type.FocusIn):
            QTimer.singleShot(0, self, self._check)
        return False

    def _check(self) -> None:
        if self._bar.hasFocus() and not self._bar.activeAction():
            self._give_back()
