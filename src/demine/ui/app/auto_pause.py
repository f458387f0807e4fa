"""Pausing the game when the player turns away from it."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from demine.ui.session.controller import GameController
from demine.ui.settings.preferences import Settings
from demine.ui.style.appearance import Appearance

_Type = QEvent.Type


class AutoPause(QObject):
    """Follows what the desktop does to the window.

    It is a filter because an override of `event()` would stand between Qt and all painting,
    where PySide can lose an exception without a word.
    """

    state_changed = Signal()  # to or from maximised or full screen

    def __init__(
        self,
        window: QWidget,
        controller: GameController,
        settings: Settings,
        appearance: Appearance,
    ) -> None:
        super().__init__(window)
        self._window, self._controller = window, controller
        self._settings, self._appearance = settings, appearance
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case _Type.WindowBlocked | _Type.Hide:  # The first is by a dialog.
                self._controller.pause()
            case _Type.WindowDeactivate if self._settings.now.pause_unfocused:
                self._controller.pause()
            case _Type.WindowStateChange if self._window.isMinimized():
                self._controller.pause()
            case _Type.WindowStateChange:
                self.state_changed.emit()
            case _Type.ThemeChange | _Type.ApplicationPaletteChange:
                self._appearance.notice(event)
        return False
