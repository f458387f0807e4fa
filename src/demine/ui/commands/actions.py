"""A QAction for each command."""

import re
import sys
from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from demine.ui.commands.keyboard import latin_key, meant
from demine.ui.commands.keymap import key_names, keys_in_force
from demine.ui.commands.table import COMMANDS, IN_MENUS, MOVES, ON_BOARD
from demine.ui.settings.preferences import Settings
from demine.ui.text.words import number, translate

_ROLES = {
    "about": QAction.MenuRole.AboutRole,
    "preferences": QAction.MenuRole.PreferencesRole,
    "quit": QAction.MenuRole.QuitRole,
}


class Actions(QObject):
    """Holds the actions by the names of their commands, with the keys of the current rules."""

    keys_changed = Signal()
    refused = Signal(str)  # The key of this disabled command was pressed.
    peek_released = Signal()

    def __init__(
        self, window: QWidget, board: QWidget, settings: Settings, blackjack: bool
    ) -> None:
        super().__init__(window)
        self._actions: dict[str, QAction] = {}
        self._handlers: dict[str, Callable[[], object]] = {}
        self._settings = settings
        self._mode = blackjack, False
        self._bound: object = None
        # One connection for all: each costs a tenth of a millisecond of the start.
        group = QActionGroup(self)
        group.setExclusive(False)
        group.triggered.connect(self._handle)
        for name, command in COMMANDS.items():
            action = self._actions[name] = QAction(group)
            action.setObjectName(name)
            action.setCheckable(command.checkable)
            action.setAutoRepeat(command.repeats)
            # Left to itself, macOS moves any item whose text looks like one of its own.
            action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
            if name in ON_BOARD or name == "play":  # Elsewhere, Space presses a button.
                action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
                board.addAction(action)
            else:
                window.addAction(action)
        board.installEventFilter(self)
        settings.changed.connect(self._bind)
        self._bind()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def on(self, handlers: Mapping[str, Callable[[], object]]) -> None:
        """Have each of these commands call its handler."""
        self._handlers.update(handlers)

    def retranslate(self) -> None:
        # From right to left, Qt's own would read ++Ctrl. A Mac would parse ours for the shortcut.
        spell_keys = QGuiApplication.isRightToLeft() and sys.platform != "darwin"
        for name in COMMANDS:
            text = translate("Command", COMMANDS[name].text)
            if name in MOVES:
                text = text.format(value=number(MOVES[name][1]))
            if spell_keys and self[name].shortcuts():
                text += "\t" + self.key_name(name)
            self[name].setText(text)

    def use_keys(self, blackjack: bool, watching: bool) -> None:
        self._mode = blackjack, watching
        self._bind()

    def key_name(self, name: str) -> str:
        """Return the first key of a command, or a dash if the player has left it none."""
        return key_names(self[name].shortcuts()[:1]) or "—"

    def plain_text(self, name: str) -> str:
        """Return a command's name without its mnemonic, which CJK puts in brackets."""
        return re.sub(r"\(&.\)|&|…|\t.*", "", self[name].text())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.FocusOut:
            self.peek_released.emit()
        elif isinstance(event, QKeyEvent):
            if kind == QEvent.Type.KeyPress:
                return self._trigger(event)
            if kind == QEvent.Type.KeyRelease and not event.isAutoRepeat():
                held = [keys[0].key() for keys in self["hold-peek"].shortcuts()]  # type: ignore[index]
                if latin_key(event) in held:
                    self.peek_released.emit()
        return False

    def _handle(self, action: QAction) -> None:
        if handler := self._handlers.get(action.objectName()):
            handler()

    def _bind(self) -> None:
        now = self._settings.now
        wanted = self._mode, now.classic_keys, now.blackjack_keys, now.replay_keys
        if wanted != self._bound:
            self._bound, keys = wanted, keys_in_force(now, *self._mode)
            for name, action in self._actions.items():
                action.setShortcuts(keys.get(name, []))
                if name not in IN_MENUS:
                    action.setEnabled(name in keys)
            self.retranslate()
            self.keys_changed.emit()

    def _trigger(self, event: QKeyEvent) -> bool:
        """Catch a key that Qt's shortcuts missed, as they do if no Latin layout is set up."""
        pressed = meant(event)
        for action in self._actions.values():
            if pressed in action.shortcuts():
                if not action.isEnabled():
                    self.refused.emit(action.objectName())
                elif action.autoRepeat() or not event.isAutoRepeat():
                    action.trigger()
                return True
        return False
