"""What the strip holds while a position is studied."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.ui.assist.odds_legend import OddsLegend
from demine.ui.commands.actions import Actions
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.widgets import ButtonKind, TextButton, place


class CommandButton(TextButton):
    """A button that runs a command, and is enabled and pressed in as its menu item is."""

    def __init__(self, actions: Actions, command: str, parent: QWidget) -> None:
        super().__init__(parent, ButtonKind.PLAIN)
        self._actions, self._command = actions, command
        action = actions[command]
        self.setCheckable(action.isCheckable())
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    def retranslate(self, text: str = "") -> None:
        name, action = self._actions.plain_text(self._command), self._actions[self._command]
        key = f" ({self._actions.key_name(self._command)})" if action.shortcuts() else ""
        self.setText(text or name)
        self.setToolTip(name + key)

    def _follow(self) -> None:
        self.setEnabled(self._actions[self._command].isEnabled())
        self.setChecked(self._actions[self._command].isChecked())


class StudyPanel(QWidget):
    def __init__(self, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        names = ("hint", "odds", "close-position")
        self.buttons = {name: CommandButton(actions, name, self) for name in names}
        self.legend = OddsLegend(appearance, self)

    def retranslate(self) -> None:
        for button in self.buttons.values():
            button.retranslate()
        self.legend.retranslate()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        line = fonts.line(self)
        row, gap = min(self.height(), 2.2 * line), 0.3 * line
        hint, odds, close = (button.sizeHint().width() for button in self.buttons.values())
        place(self.buttons["hint"], 0, 0, hint, row)
        place(self.buttons["odds"], hint + gap, 0, odds, row)
        place(self.buttons["close-position"], self.width() - close, 0, close, row)
        place(self.legend, 0, row + line, self.width(), 2.3 * line)
