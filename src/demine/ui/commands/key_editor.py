"""The page of Preferences on which keys are changed."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from demine.ui.commands.actions import Actions
from demine.ui.commands.keyboard import meant
from demine.ui.commands.keymap import KEYMAPS, is_free_to_bind, key_names, keymap
from demine.ui.settings.preferences import Settings
from demine.ui.style import fonts
from demine.ui.style.dialog import Note
from demine.ui.style.fitting import WrappingRow
from demine.ui.text.words import translate

_NAME = Qt.ItemDataRole.UserRole
_Key = Qt.Key


def _is_a_key(key: int) -> bool:
    """Leave out Shift, Caps Lock and the like, and dead keys, whose codes come after AltGr's."""
    return 0 < key < _Key.Key_AltGr and not _Key.Key_Shift <= key <= _Key.Key_ScrollLock


class KeysPage(QWidget):
    """Blackjack needs most letters for its cards, so each kind of rules has keys of its own."""

    def __init__(self, settings: Settings, actions: Actions) -> None:
        super().__init__()
        self._settings, self._actions = settings, actions
        # While waiting for a new key: the old keys that the command keeps. Otherwise None.
        self._kept: list[QKeySequence] | None = None
        self.variant = QComboBox()
        self.variant.setAccessibleName(translate("Keys", "Where the keys apply"))
        # On Linux, Qt gives the chosen item in place of the name.
        self.variant.setAccessibleDescription(self.variant.accessibleName())
        self.variant.addItems(
            [
                #: The ordinary game, as opposed to Blackjack.
                translate("Keys", "Mines"),
                translate("Keys", "Blackjack"),
                translate("Replay", "Replay"),
            ]
        )
        self.variant.setCurrentIndex(settings.now.board.blackjack)
        self.list = QTreeWidget()
        self.list.setAccessibleName(translate("Keys", "Keys"))
        self.list.setHeaderLabels([translate("Keys", "Action"), translate("Keys", "Keys")])
        self.list.setRootIsDecorated(False)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.setMinimumSize(34 * fonts.line(), 5 * fonts.line())
        self.list.installEventFilter(self)
        self.note = Note()
        column, buttons = QVBoxLayout(self), []
        column.setContentsMargins(0, 12, 0, 0)
        for widget in (self.variant, self.list, self.note):
            column.addWidget(widget)
        for text, act in (
            (translate("Keys", "&Change Key"), self._change),
            (translate("Keys", "&Add Key"), self._add),
            (translate("Keys", "&Remove Keys"), self._remove),
            (translate("Keys", "Reset A&ll"), self._reset),
        ):
            buttons.append(button := QPushButton(text, autoDefault=False))
            button.clicked.connect(act)
        column.addWidget(WrappingRow(buttons[:-1], buttons[-1:]))
        self.list.itemDoubleClicked.connect(self._change)
        self.list.currentItemChanged.connect(self._stop_waiting)
        self.variant.currentIndexChanged.connect(self._fill)
        self._fill()

    def select(self, name: str) -> None:
        self.list.setCurrentItem(self._items[name])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        pressed = event.key() if is_press and isinstance(event, QKeyEvent) else 0
        if self._kept is None:
            if entered := pressed in (_Key.Key_Return, _Key.Key_Enter):
                self._change()
            return entered
        if event.type() == QEvent.Type.FocusOut:
            self._stop_waiting()
        elif isinstance(event, QKeyEvent):
            event.accept()
            if _is_a_key(pressed):
                kept = self._kept
                self._stop_waiting()
                if pressed != _Key.Key_Escape:
                    self._bind(meant(event), kept)
            return True
        return False

    @property
    def _preference(self) -> str:
        return f"{KEYMAPS[self.variant.currentIndex()]}_keys"

    @property
    def _command(self) -> str:
        item = self.list.currentItem()
        assert item
        return str(item.data(0, _NAME))

    def _keymap(self) -> dict[str, list[QKeySequence]]:
        return keymap(self._settings.now, KEYMAPS[self.variant.currentIndex()])

    def _fill(self) -> None:
        self.list.clear()
        self._items = {}
        for name, keys in self._keymap().items():
            item = QTreeWidgetItem(self.list, [self._actions.plain_text(name), key_names(keys)])
            item.setData(0, _NAME, name)
            item.setSizeHint(0, self.fontMetrics().size(0, item.text(0)) + QSize(24, 8))
            self._items[name] = item
        self.select(next(iter(self._items)))

    def _change(self) -> None:
        self._wait(kept=[])

    def _add(self) -> None:
        self._wait(kept=self._keymap()[self._command])

    def _remove(self) -> None:
        self._store([])

    def _reset(self) -> None:
        self._settings.change(**{self._preference: {}})
        self._fill()

    def _wait(self, kept: list[QKeySequence]) -> None:
        self.list.setFocus()
        self._kept = kept
        text = translate("Keys", "Press the new key for “{action}”, or Esc to cancel.")
        self.note.say(text.format(action=self._actions.plain_text(self._command)))

    def _stop_waiting(self) -> None:
        self._kept = None
        self.note.say("")

    def _bind(self, key: QKeySequence, kept: list[QKeySequence]) -> None:
        users = [name for name, keys in self._keymap().items() if key in keys]
        if not is_free_to_bind(key):
            text = translate(
                "Keys", "{key} is needed to move around the window. Choose another key."
            )
            self.note.say(text.format(key=key_names([key])))
        elif users and users != [self._command]:
            text = translate(
                "Keys", "{key} is already the key for “{action}”. Remove it there first."
            )
            self.note.say(
                text.format(key=key_names([key]), action=self._actions.plain_text(users[0]))
            )
        else:
            self._store(kept if key in kept else [*kept, key])

    def _store(self, keys: list[QKeySequence]) -> None:
        chosen = getattr(self._settings.now, self._preference)
        texts = [key.toString() for key in keys]
        self._settings.change(**{self._preference: chosen | {self._command: texts}})
        self._items[self._command].setText(1, key_names(keys))
        self.note.say(f"{self._actions.plain_text(self._command)}: {key_names(keys) or '—'}")
