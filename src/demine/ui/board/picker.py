"""The small popup that asks for a Blackjack flag's value."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from demine.engine import cells
from demine.engine.gestures import Intent, Request
from demine.engine.grid import Square
from demine.ui.board.view import BoardView
from demine.ui.commands.keyboard import meant
from demine.ui.commands.table import MOVES
from demine.ui.style import fonts
from demine.ui.style.themes import Theme
from demine.ui.text.words import number, translate

COLUMNS = 5


class _Key(QPushButton):
    """A flat button of the picker. It is filled with the accent while it has the focus."""

    def __init__(self, text: str, theme: Theme) -> None:
        super().__init__(text)
        self._theme = theme
        self.setFont(fonts.scaled(1.1, QFont.Weight.DemiBold))
        self.setMouseTracking(True)

    def sizeHint(self) -> QSize:
        side = round(2.75 * fonts.line())  # large enough for a finger
        return QSize(max(side, self.fontMetrics().horizontalAdvance(self.text()) + side // 2), side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        fill, ink = (theme.accent, theme.window) if self.hasFocus() else (theme.panel, theme.text)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(fill).darker(115 if self.isDown() else 100))
            radius = self.height() * theme.corner
            painter.drawRoundedRect(self.rect(), radius, radius)
            painter.setPen(QColor(ink))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())
            if self.isChecked():  # A bar under the value that the flag has now.
                width, height = self.width(), self.height()
                painter.fillRect(QRectF(0.3 * width, 0.8 * height, 0.4 * width, 3), QColor(ink))


class Picker(QWidget):
    """It opens at a press. Releasing that button over a value picks it, and so does a click."""

    picked = Signal(object)  # a Request

    def __init__(self, view: BoardView, square: Square) -> None:
        super().__init__(view, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # The click that dismisses it must not go on to the board.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setMouseTracking(True)
        self.setAccessibleName(translate("Picker", "Value of the flag"))
        self._square, self._theme = square, view.delegate.theme
        self._keys = view.actions()  # The board's own keys work here too.
        flag = cells.flag(view.board.game.position.cell(*square))
        grid = QGridLayout(self)
        grid.setSpacing(4)
        grid.setContentsMargins(6, 6, 6, 6)
        for value in cells.VALUES:
            button = self._button(number(value), Intent.FLAG, value)
            name = translate("Command", "Flag as {value}")
            button.setAccessibleName(name.format(value=number(value)))
            button.setCheckable(True)
            button.setChecked(value == flag)
            grid.addWidget(button, *divmod(value - 1, COLUMNS))
            if value == (flag or 1):
                button.setFocus()
        clear = self._button(translate("Picker", "Clear"), Intent.FLAG)
        clear.setEnabled(bool(flag))
        grid.addWidget(clear, 2, 0, 1, 2)
        self._guess = self._button(translate("Picker", "Guess"), Intent.GUESS)
        grid.addWidget(self._guess, 2, 2, 1, 3)
        self._view, self._had_cursor = view, view.cursor_shown
        view.show_cursor()  # It marks the square that the value is for.
        # The numbers around the square tell its value, so they must stay in view.
        place = view.rect_of(square).adjusted(0, -view.side, 0, view.side)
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

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._had_cursor:
            self._view.hide_cursor()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if key := self._key_at(event):
            key.setFocus()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # A guess can lose the game, so it takes a click of its own, which the button handles.
        if (key := self._key_at(event)) and key is not self._guess:
            key.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(self._theme.caption))
            painter.setBrush(QColor(self._theme.window))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def _key_at(self, event: QMouseEvent) -> _Key | None:
        child = self.childAt(event.position().toPoint())
        return child if isinstance(child, _Key) and child.isEnabled() else None

    def _button(self, text: str, intent: Intent, value: int = 0) -> QPushButton:
        button = _Key(text, self._theme)
        button.clicked.connect(partial(self._pick, intent, value))
        return button

    def _pick(self, intent: Intent, value: int, _checked: bool = False) -> None:
        self.close()
        self.picked.emit(Request(intent, self._square, value))

    def _move_beside(self, place: QRect) -> None:
        """Stand below this part of the screen, or above it where there is no room."""
        self.adjustSize()
        screen = self.screen().availableGeometry()
        x = min(place.center().x() - self.width() // 2, screen.right() - self.width())
        below = place.bottom() + self.height() < screen.bottom()
        y = place.bottom() + 2 if below else place.top() - self.height() - 2
        self.move(QPoint(max(x, screen.left()), y))
