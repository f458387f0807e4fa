"""The welcome of the first launch."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QPaintEvent, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QGridLayout, QLabel, QVBoxLayout, QWidget

from demine.ui.board.looks import Look, Shape
from demine.ui.board.tiles import draw_tile
from demine.ui.commands.keyboard import is_command
from demine.ui.style import art, fonts
from demine.ui.style.themes import Theme
from demine.ui.text.words import translate

PADDING = 16
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_Type = QEvent.Type


class Welcome(QWidget):
    """Lies over its parent. Any click or key in the window dismisses it, and makes no move."""

    dismissed = Signal()

    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._theme = theme
        self.card = QWidget(self)
        self._fill_card()
        texts = [label.text() for label in self.findChildren(QLabel) if label.text()]
        self.setAccessibleName(translate("Welcome", "Welcome"))
        self.setAccessibleDescription("\n".join(texts))
        self._cover(parent)
        app = QApplication.instance()
        assert app
        app.installEventFilter(self)

    def dismiss(self) -> None:
        app = QApplication.instance()
        assert app
        app.removeEventFilter(self)
        self.close()
        self.dismissed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if not (isinstance(watched, QWidget) and watched.window() is self.window()):
            return False
        if kind == _Type.Resize and watched is self.parent():
            self._cover(watched)
        elif kind in (_Type.MouseButtonPress, _Type.TouchBegin):
            self.dismiss()
            return watched is self or self.isAncestorOf(watched)  # A menu still opens.
        elif isinstance(event, QKeyEvent) and event.key() not in _MODIFIERS:
            if kind == _Type.ShortcutOverride and not is_command(event):
                event.accept()  # So that it arrives as a key, and is not taken for a move.
                return True
            if kind in (_Type.KeyPress, _Type.ShortcutOverride):
                self.dismiss()
                return kind == _Type.KeyPress
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        veil = palette.color(QPalette.ColorRole.Window)
        veil.setAlphaF(0.8)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), veil)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.color(QPalette.ColorRole.Mid))
            painter.setBrush(palette.window())
            painter.drawRoundedRect(
                self.card.geometry().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 12, 12
            )

    def _cover(self, parent: QWidget) -> None:
        self.setGeometry(parent.rect())
        width = min(parent.width() - PADDING, 27 * fonts.line())
        self.card.resize(width, self.card.heightForWidth(width))
        self.card.move(self.rect().center() - self.card.rect().center())

    def _fill_card(self) -> None:
        column = QVBoxLayout(self.card)
        column.setContentsMargins(PADDING, PADDING, PADDING, PADDING)
        column.setSpacing(10)
        icon = QLabel()
        icon.setPixmap(art.icon().pixmap(56, 56))
        name = _label("demine", fonts.scaled(1.8, QFont.Weight.DemiBold))
        title = QGridLayout()
        title.addWidget(icon, 0, 1)
        title.addWidget(name, 0, 2)
        title.setColumnStretch(0, 1)
        title.setColumnStretch(3, 1)
        column.addLayout(title)
        column.addLayout(self._rows(_rule_sets()))
        column.addSpacing(4)
        column.addLayout(self._rows(_controls()))
        leave = _label(translate("Welcome", "Click or press any key to play"), fonts.scaled(1))
        leave.setForegroundRole(QPalette.ColorRole.Link)
        leave.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column.addWidget(leave)

    def _rows(self, rows: list[tuple[Look, str, str]]) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        for at, (look, name, meaning) in enumerate(rows):
            tile = QLabel()
            tile.setPixmap(self._tile(look))
            detail = _label(meaning, fonts.scaled(1))
            detail.setForegroundRole(QPalette.ColorRole.PlaceholderText)
            grid.addWidget(tile, 3 * at, 0, 2, 1)
            grid.addWidget(_label(name, fonts.scaled(1, QFont.Weight.DemiBold)), 3 * at, 1)
            grid.addWidget(detail, 3 * at + 1, 1)
            grid.setRowMinimumHeight(3 * at + 2, 7)
        return grid

    def _tile(self, look: Look) -> QPixmap:
        ratio = self.devicePixelRatioF()
        tile = draw_tile(look, self._theme, round(32 * ratio), round(32 * ratio))
        tile.setDevicePixelRatio(ratio)
        return tile


def _label(text: str, font: QFont) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(" " in text or not text.isascii())
    label.setFont(font)
    return label


def _rule_sets() -> list[tuple[Look, str, str]]:
    return [
        (
            Look(Shape.MINE, 1),
            translate("Welcome", "Classic"),
            translate("Welcome", "Open every square that has no mine."),
        ),
        (
            Look(Shape.HIT, 1),
            translate("Welcome", "Lives"),
            translate("Welcome", "Survive a mistake or a few."),
        ),
        (
            Look(Shape.MINE, 7, cards=True),
            translate("Welcome", "Blackjack"),
            translate("Welcome", "Mines are cards. Do not go over 21."),
        ),
    ]


def _controls() -> list[tuple[Look, str, str]]:
    return [
        (
            Look(Shape.COVERED),
            translate("Welcome", "Click"),
            translate("Welcome", "Opens a square. The first is safe."),
        ),
        (
            Look(Shape.FLAG, 1),
            translate("Welcome", "Right click"),
            translate("Welcome", "Flags a mine."),
        ),
        (
            Look(Shape.OPEN, 2),
            translate("Welcome", "Click a number"),
            translate("Welcome", "Opens the rest, once its flags are set."),
        ),
    ]
