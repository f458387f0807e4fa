"""The label and the buttons that the panels are made of."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from demine.ui.style import fonts
from demine.ui.text.words import in_reading_order

Role = QPalette.ColorRole
SMALLEST_TEXT = 9  # pixels


class Label(QLabel):
    """Plain text in a room of fixed size. Where it does not fit, it gets smaller."""

    def __init__(
        self,
        parent: QWidget,
        scale: float = 1,
        weight: QFont.Weight = QFont.Weight.Normal,
        role: Role = Role.WindowText,
    ) -> None:
        super().__init__(parent)
        self._full = fonts.scaled(scale, weight)
        self.setFont(self._full)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setForegroundRole(role)

    def say(self, text: str) -> None:
        if (text := in_reading_order(text)) != self.text():
            self.setText(text)
            self._shrink_to_fit()

    def fits(self, font: QFont) -> bool:
        flags = Qt.TextFlag.TextWordWrap if self.wordWrap() else Qt.TextFlag.TextSingleLine
        needed = QFontMetrics(font).boundingRect(QRect(0, 0, self.width(), 0), flags, self.text())
        one_line = not self.wordWrap() or needed.height() < 2 * font.pixelSize()
        return needed.width() <= self.width() and (one_line or needed.height() <= self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._shrink_to_fit()

    def _shrink_to_fit(self) -> None:
        font = QFont(self._full)
        while font.pixelSize() > SMALLEST_TEXT and not self.fits(font):
            font.setPixelSize(font.pixelSize() - 1)
        if font != self.font():
            self.setFont(font)


class Badge(QLabel):
    """A few words in the inverse of the window's colours, which stand out in every theme."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFont(fonts.scaled(0.9, QFont.Weight.DemiBold))
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setForegroundRole(Role.Window)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(fonts.line(), 0)  # for the round ends

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().windowText())
            painter.drawRoundedRect(self.rect(), self.height() / 2, self.height() / 2)
        super().paintEvent(event)


class QuietButton(QPushButton):
    """A button that Tab reaches, but that a click does not give the board's keyboard to."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)  # Enter presses it too.
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._just_shown = False

    def showEvent(self, event: QShowEvent) -> None:
        self._just_shown = True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # It may appear where another was, and must not take the rest of a double click on that.
        stray = self._just_shown and event.type() == QEvent.Type.MouseButtonDblClick
        self._just_shown = False
        if not stray:
            super().mousePressEvent(event)

    def paint_plate(self, painter: QPainter, fill: QColor, radius: float) -> None:
        """Paint the button's shape, and a ring round it while it has the keyboard."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(
            QPen(self.palette().windowText(), 2) if self.hasFocus() else Qt.PenStyle.NoPen
        )
        painter.setBrush(fill)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)

    def wash(self) -> QColor:
        """Return a tint of the accent that answers the pointer."""
        colour = self.palette().color(Role.Link)
        colour.setAlphaF(0.3 if self.isDown() else 0.14 if self.underMouse() else 0)
        return colour


class TextButton(QuietButton):
    """A next step: a link, or filled for the main one."""

    def __init__(self, parent: QWidget, filled: bool = False) -> None:
        super().__init__(parent)
        self._filled = filled
        self.setFont(fonts.scaled(1, QFont.Weight.DemiBold))

    @property
    def padding(self) -> int:
        return round(fonts.line() * (0.85 if self._filled else 0.45))

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text())
        return QSize(width + 2 * self.padding, 2 * fonts.line())

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        shade = 120 if self.isDown() else 108 if self.underMouse() else 100
        fill = palette.color(Role.Link).darker(shade) if self._filled else self.wash()
        with QPainter(self) as painter:
            self.paint_plate(painter, fill, 0.45 * fonts.line())
            painter.setPen(palette.color(Role.HighlightedText if self._filled else Role.Link))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())


def place(widget: QWidget, x: float, y: float, width: float, height: float) -> None:
    """Set a child's geometry, mirrored where the language runs from right to left."""
    parent = widget.parentWidget()
    if parent and parent.isRightToLeft():
        x = parent.width() - x - width
    widget.setGeometry(round(x), round(y), round(width), round(height))
