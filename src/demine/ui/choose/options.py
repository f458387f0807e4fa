"""The page's controls: tiles for the boards, a row of alternatives, and a stepper."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QLabel, QRadioButton, QSizePolicy, QWidget

from demine.ui.style import fonts
from demine.ui.style.widgets import ButtonKind, Role, TextButton, corner_of, draw_fitted, outline_of
from demine.ui.text.words import joined, number

SMALLER = 0.85  # the least that an option's text shrinks to
_Align = Qt.AlignmentFlag
_WRAPPED = _Align.AlignCenter | Qt.TextFlag.TextWordWrap


class Option(QRadioButton):
    """One of several. As a radio button, it has the arrow keys and the role that readers know."""

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.toggled.connect(self._take_tab)
        self._take_tab(False)

    def _take_tab(self, chosen: bool) -> None:
        """Let Tab stop only on the chosen one. Qt does so once the group has had the focus."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chosen else Qt.FocusPolicy.ClickFocus)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paint_plate(self, painter: QPainter, fill: QColor, inset: float) -> None:
        """The chosen one has a thick outline, and the one with the keyboard a ring inside that."""
        palette, radius = self.palette(), corner_of(self, 0.55)
        box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(palette.link(), 2) if self.isChecked() else outline_of(self))
        painter.setBrush(fill)
        painter.drawRoundedRect(box, radius, radius)
        if self.isChecked() or self.underMouse():
            tint = palette.color(Role.Link)
            tint.setAlphaF(0.1 if self.isChecked() else 0.04)
            painter.setBrush(tint)
            painter.drawRoundedRect(box, radius, radius)
        if self.hasFocus() and self.window().testAttribute(
            Qt.WidgetAttribute.WA_KeyboardFocusChange
        ):
            painter.setPen(QPen(palette.windowText(), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            inner = max(0, radius - 2)
            painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), inner, inner)


class Tile(Option):
    """A board: its name, its size and mines, and the best time on it."""

    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._flat = False

    def set_flat(self, flat: bool) -> None:
        """Put all the text on one line, or undo that."""
        self._flat = flat
        self.updateGeometry()

    def set_lines(self, name: str, *lines: str) -> None:
        self.lines = list(lines)
        self.setText(name)
        self.setAccessibleDescription(", ".join(filter(None, lines)))
        self.update()

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(fonts.scaled(SMALLER, widget=self))
        widest = max(map(metrics.horizontalAdvance, [self.text(), *self.lines]))
        return QSize(
            widest + fonts.line(self), round((2.3 if self._flat else 5.5) * fonts.line(self))
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.isChecked():
            self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line = self.palette(), fonts.line(self)
        box = QRectF(0.6 * line, 0.5 * line, self.width() - 1.1 * line, 1.3 * line)
        with QPainter(self) as painter:
            self.paint_plate(painter, palette.color(Role.AlternateBase), 1)
            painter.setPen(palette.color(Role.WindowText))
            font = fonts.scaled(1.1, QFont.Weight.DemiBold, self)
            draw_fitted(painter, box, self.text(), font, _Align.AlignLeading)
            painter.setPen(palette.color(Role.PlaceholderText))
            if self._flat:
                small = fonts.scaled(0.95, widget=self)
                draw_fitted(painter, box, joined(*self.lines), small, _Align.AlignTrailing)
                return
            box.translate(0, 0.15 * line)
            for text in self.lines:
                box.translate(0, 1.05 * line)
                draw_fitted(
                    painter, box, text, fonts.scaled(0.95, widget=self), _Align.AlignLeading
                )


class _Segment(Option):
    """A long text takes two lines, in a smaller font."""

    def sizeHint(self) -> QSize:
        line = fonts.line(self)
        metrics = QFontMetrics(fonts.scaled(SMALLER, QFont.Weight.DemiBold, self))
        needed = metrics.boundingRect(self._text_box(), _WRAPPED, self.text())
        lines = round(needed.height() / metrics.height())
        return QSize(needed.width() * (lines if lines > 2 else 1), round(2.6 * line))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, on, box = self.palette(), self.isChecked(), self._text_box()
        font = fonts.scaled(1, QFont.Weight.DemiBold, self)
        if QFontMetrics(font).horizontalAdvance(self.text()) > box.width():
            font = fonts.scaled(SMALLER, QFont.Weight.DemiBold, self)
        with QPainter(self) as painter:
            self.paint_plate(painter, palette.color(Role.Window) if on else QColor(0, 0, 0, 0), 2)
            painter.setPen(palette.color(Role.WindowText if on else Role.PlaceholderText))
            painter.setFont(font)
            painter.drawText(box, _WRAPPED, self.text())

    def _text_box(self) -> QRect:
        return self.rect().adjusted(6, 0, -6, 0)


class Segments(QWidget):
    """A few alternatives side by side."""

    chosen = Signal(int)

    def __init__(self, count: int) -> None:
        super().__init__()
        self.options = [_Segment() for _ in range(count)]
        row, group = QHBoxLayout(self), QButtonGroup(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for at, option in enumerate(self.options):
            row.addWidget(option, 1)
            group.addButton(option, at)
        group.idToggled.connect(self._on_toggled)

    def set_texts(self, name: str, texts: list[str]) -> None:
        self.setAccessibleName(name)
        for option, text in zip(self.options, texts, strict=True):
            option.setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().alternateBase())
            painter.drawRoundedRect(self.rect(), corner_of(self, 0.65), corner_of(self, 0.65))

    def _on_toggled(self, at: int, on: bool) -> None:
        if on:
            self.chosen.emit(at)


class Stepper(QWidget):
    """A number between a button for less and one for more."""

    stepped = Signal(int)  # -1 or 1

    def __init__(self) -> None:
        super().__init__()
        self.fewer, self.more = (
            TextButton(self, ButtonKind.PLAIN),
            TextButton(self, ButtonKind.PLAIN),
        )
        self._value = QLabel(alignment=_Align.AlignCenter)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.fewer, self._value, self.more):
            row.addWidget(widget)
        for button, sign, way in ((self.fewer, "−", -1), (self.more, "+", 1)):
            button.setText(sign)
            button.setAutoRepeat(True)
            button.setAutoDefault(False)  # Enter starts the game from anywhere on the page.
            button.clicked.connect(lambda _=False, way=way: self.stepped.emit(way))

    def show_value(self, value: int) -> None:
        self._value.setText(number(value))
        self._value.setMinimumWidth(round(1.5 * fonts.line(self)))
