"""Pausing the game when the player turns away from it."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from demine.ui.session.modes import Modes
from demine.ui.settings.preferences import Settings
from demine.ui.style.appearance import Appearance

_Type = QEvent.Type
UNSEEN_MS = 300  # A shorter time out of sight may only be a frame that came late.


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
        self._sight = _Sight(window)
        self._sight.lost.connect(lambda: modes.current.pause())
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case _Type.WindowBlocked:  # by a modal dialog
                self._modes.current.pause()
            case _Type.Hide if event.spontaneous():  # by the desktop
                self._modes.current.pause()
            case _Type.WindowActivate:
                self._sight.stop_watching()
            case _Type.WindowDeactivate:
                self._sight.watch()
                if self._settings.now.pause_unfocused:
                    self._modes.current.pause()
            case _Type.WindowStateChange if self._window.isMinimized():
                self._modes.current.pause()
            case _Type.WindowStateChange:
                self.state_changed.emit()
            case _Type.ThemeChange | _Type.ApplicationPaletteChange:
                self._appearance.notice(event)
        return False


class _Sight(QObject):
    """Notices that the window is no longer exposed, while it does not have the focus.

    Qt gives no other sign of minimising on Wayland, or of Cmd+H on a Mac. A window with the focus
    is not watched: Qt also takes it for hidden when a Wayland compositor is slow, and each click
    would have to pass this filter.
    """

    lost = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._timer = QTimer(self, singleShot=True, interval=UNSEEN_MS)
        self._timer.timeout.connect(self.lost)

    def watch(self) -> None:
        if handle := self._window.windowHandle():
            handle.installEventFilter(self)
            self._look()

    def stop_watching(self) -> None:
        self._timer.stop()
        if handle := self._window.windowHandle():
            handle.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == _Type.Expose:
            self._look()
        return False

    def _look(self) -> None:
        if not self._window.isVisible() or self._window.windowHandle().isExposed():
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
