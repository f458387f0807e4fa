"""The small popup that asks for a Blackjack flag's value."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton

from demine.engine import cells
from demine.engine.gestures import Intent, Request
from demine.engine.grid import Square
from demine.ui.board.view import BoardView
from demine.ui.commands.keyboard import meant
from demine.ui.commands.table import MOVES
from demine.ui.style import fonts
from demine.ui.text.words import number, translate

COLUMNS = 5


class Picker(QFrame):
    picked = Signal(object)  # a Request

    def __init__(self, view: BoardView, square: Square) -> None:
        super().__init__(view, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # The click that dismisses it must not go on to the board.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setFrameShape(QFrame.Shape.Box)
        self.setAccessibleName(translate("Picker", "Value of the flag"))
        self._square = square
        self._keys = view.actions()  # The board's own keys work here too.
        flag = cells.flag(view.board.game.position.cell(*square))
        grid = QGridLayout(self)
        grid.setSpacing(4)
        for value in cells.VALUES:
            button = self._button(number(value), Intent.FLAG, value)
            button.setFixedWidth(button.minimumHeight())
            button.setCheckable(True)
            button.setChecked(value == flag)
            grid.addWidget(button, *divmod(value - 1, COLUMNS))
            if value == (flag or 1):
                button.setFocus()
        clear = self._button(translate("Picker", "Clear"), Intent.FLAG)
        clear.setEnabled(bool(flag))
        grid.addWidget(clear, 2, 0, 1, 2)
        grid.addWidget(self._button(translate("Picker", "Guess"), Intent.GUESS), 2, 2, 1, 3)
        place = view.rect_of(square)
        self._move_beside(QRect(view.viewport().mapToGlobal(place.topLeft()), place.size()))
        view.board.dataChanged.connect(self.close)  # A pause, or another game.
        view.board.modelReset.connect(self.close)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        command = next((a.objectName() for a in self._keys if meant(event) in a.shortcuts()), "")
        if command == "guess" or command.startswith("flag-"):
            self._pick(*MOVES[command])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if isinstance(focused, QPushButton):
                focused.click()
        else:
            super().keyPressEvent(event)

    def _button(self, text: str, intent: Intent, value: int = 0) -> QPushButton:
        button = QPushButton(text)
        button.setMinimumHeight(3 * fonts.line())  # Large enough for a finger.
        button.clicked.connect(partial(self._pick, intent, value))
        return button

    def _pick(self, intent: Intent, value: int, _checked: bool = False) -> None:
        self.close()
        self.picked.emit(Request(intent, self._square, value))

    def _move_beside(self, place: QRect) -> None:
        self.adjustSize()
        screen = self.screen().availableGeometry()
        x = min(place.center().x() - self.width() // 2, screen.right() - self.width())
        below = place.bottom() + self.height() < screen.bottom()
        y = place.bottom() + 2 if below else place.top() - self.height() - 2
        self.move(QPoint(max(x, screen.left()), y))
