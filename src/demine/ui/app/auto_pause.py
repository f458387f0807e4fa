"""Pausing the game when the player turns away from it."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from demine.ui.session.modes import Modes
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
        modes: Modes,
        settings: Settings,
        appearance: Appearance,
    ) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
        self._settings, self._appearance = settings, appearance
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case _Type.WindowBlocked | _Type.Hide:  # A modal dialog blocks the window.
                self._modes.current.pause()
            case _Type.WindowDeactivate if self._settings.now.pause_unfocused:
                self._modes.current.pause()
            case _Type.WindowStateChange if self._window.isMinimized():
                self._modes.current.pause()
            case _Type.WindowStateChange:
                self.state_changed.emit()
            case _Type.ThemeChange | _Type.ApplicationPaletteChange:
                self._appearance.notice(event)
        return False
