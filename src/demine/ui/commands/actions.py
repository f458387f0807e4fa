"""A QAction for each command."""

import sys
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from demine.engine.rules import PRESETS
from demine.ui.commands.keyboard import latin_key, meant
from demine.ui.commands.keymap import key_names, keys_in_force
from demine.ui.commands.table import COMMANDS, MOVES, ON_BOARD, PLAY, Command, ModeCommands
from demine.ui.settings.preferences import Settings
from demine.ui.text.words import board_name, board_size, joined, number, translate, without_mnemonic

_ROLES = {
    "about": QAction.MenuRole.AboutRole,
    "preferences": QAction.MenuRole.PreferencesRole,
    "quit": QAction.MenuRole.QuitRole,
}


class Handler(NamedTuple):
    """What a command does, when it can be used, and when its menu item is ticked."""

    run: Callable[[], object]
    enabled: Callable[[], object] | None = None
    checked: Callable[[], bool] | None = None


def switch_for(settings: Settings, preference: str) -> Handler:
    """Return the handler of a command that turns a preference on and off."""
    return Handler(
        lambda: settings.change(**{preference: not getattr(settings.now, preference)}),
        checked=lambda: getattr(settings.now, preference),
    )


class Actions(QObject):
    """Holds the actions by their commands' names. One with no handler in this mode is disabled."""

    keys_changed = Signal()
    refused = Signal(str)  # The key of this disabled command was pressed.
    peek_released = Signal()

    def __init__(self, window: QWidget, board: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._board, self._settings = window, board, settings
        self._commands: dict[str, Command] = {}
        self._actions: dict[str, QAction] = {}
        # By the name of the mode, with None for the handlers that apply in every mode.
        self._handlers: dict[str | None, dict[str, Handler]] = defaultdict(dict)
        self._in_force: dict[str, Handler] = {}
        self._mode, self._blackjack = PLAY, False
        self._entered = False  # Before the first mode, a handler may use parts not yet built.
        self._bound: object = None
        # The group gives all actions one connection, which is quicker to make than one for each.
        self._group = QActionGroup(self)
        self._group.setExclusive(False)
        self._group.triggered.connect(self._handle)
        self._add(COMMANDS)
        board.installEventFilter(self)
        settings.changed.connect(self._on_settings_changed)

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def on(
        self,
        handlers: Mapping[str, Handler | Callable[[], object]],
        mode: ModeCommands | None = None,
    ) -> None:
        """Give commands their handlers, in one mode or in all. An unknown name is a KeyError."""
        if mode:
            self._add(mode.own)
        for name, handler in handlers.items():
            if name not in self._actions:
                raise KeyError(f"there is no command {name!r}")
            whole = handler if isinstance(handler, Handler) else Handler(handler)
            self._handlers[mode.name if mode else None][name] = whole
        if self._entered:
            self._choose_handlers()

    def use_mode(self, mode: ModeCommands, blackjack: bool) -> None:
        self._mode, self._blackjack, self._entered = mode, blackjack, True
        self._choose_handlers()
        self._bind()

    def refresh(self) -> None:
        """Ask each handler again whether its command can be used, and whether it is ticked."""
        for name, (_, enabled, checked) in self._in_force.items():
            if enabled:
                self._enable(name, bool(enabled()))
            if checked:
                self._actions[name].setChecked(checked())

    def retranslate(self) -> None:
        # In a right-to-left menu, Qt would show Ctrl++ as ++Ctrl, so the key is added to the text.
        # Not on a Mac, where Qt would read the shortcut back from that text.
        spell_keys = QGuiApplication.isRightToLeft() and sys.platform != "darwin"
        for name, command in self._commands.items():
            text = translate(
                "Command", (self._blackjack and command.blackjack_text) or command.text
            )
            if name in PRESETS:
                text = joined(board_name(PRESETS[name]), board_size(PRESETS[name]))
            if name in MOVES:
                text = text.format(value=number(MOVES[name][1]))
            if spell_keys and self[name].shortcuts():
                text += "\t" + self.key_name(name)
            self[name].setText(text)

    def key_name(self, name: str) -> str:
        """Return the first key of a command, or a dash if the player has left it none."""
        return key_names(self[name].shortcuts()[:1]) or "—"

    def plain_text(self, name: str) -> str:
        """Return a command's name as a sentence would quote it."""
        return without_mnemonic(self[name].text().partition("\t")[0]).replace("…", "")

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

    def _add(self, commands: Mapping[str, Command]) -> None:
        for name, command in commands.items():
            if name in self._actions:
                continue
            action = self._actions[name] = QAction(self._group)
            self._commands[name] = command
            action.setObjectName(name)
            action.setCheckable(command.checkable)
            action.setAutoRepeat(command.repeats)
            # Otherwise macOS guesses from an item's text that it belongs in the application menu.
            action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
            if name in ON_BOARD or "Space" in command.keys:  # Elsewhere, Space presses a button.
                action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
                self._board.addAction(action)
            else:
                self._window.addAction(action)

    def _choose_handlers(self) -> None:
        handlers = (self._handlers[None] | self._handlers[self._mode.name]).items()
        self._in_force = {n: h for n, h in handlers if self._commands[n].applies(self._blackjack)}
        for name in self._actions:
            self._enable(name, name in self._in_force)
        self.refresh()

    def _enable(self, name: str, on: bool) -> None:
        if self._commands[name].rare:
            self._actions[name].setVisible(on)
        self._actions[name].setEnabled(on)

    def _handle(self, action: QAction) -> None:
        if handler := self._in_force.get(action.objectName()):
            handler.run()
            self.refresh()  # Qt toggles the menu's tick even if the handler changed nothing.

    def _on_settings_changed(self) -> None:
        self._bind()
        self.refresh()

    def _bind(self) -> None:
        now = self._settings.now
        chosen = now.classic_keys, now.blackjack_keys, now.replay_keys
        if (wanted := (self._mode, self._blackjack, chosen)) != self._bound:
            self._bound, keys = wanted, keys_in_force(now, self._blackjack, self._mode)
            for name, action in self._actions.items():
                action.setShortcuts(keys.get(name, []))
            self.retranslate()
            self.keys_changed.emit()

    def _trigger(self, event: QKeyEvent) -> bool:
        """Run a command whose shortcut Qt missed, as it does without a Latin keyboard layout."""
        pressed = meant(event)
        for action in self._actions.values():
            if pressed in action.shortcuts():
                if not action.isEnabled():
                    self.refused.emit(action.objectName())
                elif action.autoRepeat() or not event.isAutoRepeat():
                    action.trigger()
                return True
        return False
