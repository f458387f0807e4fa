"""The label and the buttons that the panels are made of."""

from enum import Enum, auto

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

from demine.ui.style import art, fonts
from demine.ui.style.appearance import appearance_of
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
        self._scale, self._weight = scale, weight
        self._full = fonts.scaled(scale, weight, parent)
        self.setFont(self._full)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setForegroundRole(role)

    def say(self, text: str) -> None:
        if (text := in_reading_order(text)) != self.text():
            self.setText(text)
            self._shrink_to_fit()

    def full_width(self) -> int:
        """Return the width that the text needs on one line, without getting smaller."""
        font = fonts.scaled(self._scale, self._weight, self.parentWidget())
        return QFontMetrics(font).horizontalAdvance(self.text()) + 2

    def fits(self, font: QFont) -> bool:
        flags = Qt.TextFlag.TextWordWrap if self.wordWrap() else Qt.TextFlag.TextSingleLine
        needed = QFontMetrics(font).boundingRect(QRect(0, 0, self.width(), 0), flags, self.text())
        one_line = not self.wordWrap() or needed.height() < 2 * font.pixelSize()
        return needed.width() <= self.width() and (one_line or needed.height() <= self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._full = fonts.scaled(self._scale, self._weight, self.parentWidget())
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
        self.setFont(_demi_bold())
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
        # If it has just replaced another button, the second half of a double click is not for it.
        stray = self._just_shown and event.type() == QEvent.Type.MouseButtonDblClick
        self._just_shown = False
        if not stray:
            super().mousePressEvent(event)

    def paint_plate(
        self, painter: QPainter, fill: QColor, radius: float, outline: QPen | None = None
    ) -> None:
        """Paint the button's shape, and a ring round it while it has the keyboard."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(
            QPen(self.palette().windowText(), 2)
            if self.hasFocus()
            else outline or Qt.PenStyle.NoPen
        )
        painter.setBrush(fill)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)

    def wash(self) -> QColor:
        """Return a tint of the accent that answers the pointer."""
        colour = self.palette().color(Role.Link)
        colour.setAlphaF(0.3 if self.isDown() else 0.14 if self.underMouse() else 0)
        return colour


class ButtonKind(Enum):
    LINK = auto()  # coloured text, for a step that is seldom taken
    PLAIN = auto()  # on the colour of a panel
    MAIN = auto()  # filled with the accent colour


class TextButton(QuietButton):
    def __init__(self, parent: QWidget, kind: ButtonKind = ButtonKind.LINK) -> None:
        super().__init__(parent)
        self.before = self.after = ""  # the names of small pictures beside the text
        self._kind = kind
        self.setFont(_demi_bold())

    @property
    def padding(self) -> int:
        lines = {ButtonKind.LINK: 0.45, ButtonKind.PLAIN: 0.55, ButtonKind.MAIN: 0.85}[self._kind]
        return round(lines * fonts.line(self))

    def width_without_text(self) -> int:
        pictures = bool(self.before) + bool(self.after)
        return 2 * self.padding + round(1.15 * pictures * fonts.line(self))

    def sizeHint(self) -> QSize:
        text = self.fontMetrics().horizontalAdvance(self.text()) + 1
        height = 2 * fonts.line(self)
        return QSize(max(height, text + self.width_without_text()), height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, corner = self.palette(), corner_of(self, 0.45)
        filled, plain = (
            self._kind is ButtonKind.MAIN or self.isChecked(),
            self._kind is ButtonKind.PLAIN,
        )
        shade = 120 if self.isDown() else 108 if self.underMouse() else 100
        ink = palette.color(
            Role.HighlightedText if filled else Role.WindowText if plain else Role.Link
        )
        with QPainter(self) as painter:
            if filled:
                self.paint_plate(painter, palette.color(Role.Link).darker(shade), corner)
            else:
                if plain:
                    panel = palette.color(Role.AlternateBase)
                    self.paint_plate(painter, panel, corner, outline_of(self))
                self.paint_plate(
                    painter, self.wash() if self.isEnabled() else QColor(0, 0, 0, 0), corner
                )
            painter.setPen(ink)
            self._paint_content(painter, ink)

    def _paint_content(self, painter: QPainter, ink: QColor) -> None:
        """Centre the pictures and the text. Text with too little room is cut short or left out."""
        metrics, line = self.fontMetrics(), fonts.line(self)
        room = self.width() - self.width_without_text()
        text = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, room)
        width, picture = metrics.horizontalAdvance(text), 1.15 * line
        first, last = (
            (self.after, self.before) if self.isRightToLeft() else (self.before, self.after)
        )
        x = (self.width() - width + picture * (bool(first) - bool(last))) / 2
        painter.drawText(QRectF(x, 0, width + 1, self.height()), Qt.AlignmentFlag.AlignCenter, text)
        painter.setOpacity(ink.alphaF())
        for name, centre in ((first, x - picture / 2), (last, x + width + picture / 2 + 2)):
            if name:
                box = QRectF(
                    centre - 0.7 * line, self.height() / 2 - 0.7 * line, 1.4 * line, 1.4 * line
                )
                art.draw(painter, name, box, ink.name(), ink.name())


def corner_of(widget: QWidget, lines: float) -> float:
    """Return the radius of a control's corners. High Contrast and Classic have square ones."""
    return lines * fonts.line(widget) if appearance_of(widget).theme.corner else 0


def outline_of(widget: QWidget) -> QPen:
    """Return the edge of a flat control. In the square themes, a fill alone does not show it."""
    square = not appearance_of(widget).theme.corner
    return QPen(widget.palette().placeholderText(), 1) if square else QPen(Qt.PenStyle.NoPen)


def draw_fitted(
    painter: QPainter, box: QRectF, text: str, font: QFont, side: Qt.AlignmentFlag
) -> None:
    """Draw one line of text, smaller than the font if only that fits."""
    while (
        font.pixelSize() > SMALLEST_TEXT
        and QFontMetrics(font).horizontalAdvance(text) > box.width()
    ):
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, in_reading_order(text))


def _demi_bold() -> QFont:
    """Return a font that sets only the weight, so that a widget still inherits its size."""
    font = QFont()
    font.setWeight(QFont.Weight.DemiBold)
    return font


def place(widget: QWidget, x: float, y: float, width: float, height: float) -> None:
    """Set a child's geometry, mirrored where the language runs from right to left."""
    parent = widget.parentWidget()
    if parent and parent.isRightToLeft():
        x = parent.width() - x - width
    widget.setGeometry(round(x), round(y), round(width), round(height))
