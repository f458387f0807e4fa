"""The cards of the Progress page: one with a figure, and one with a few bars."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout, QWidget

from demine.ui.style import fonts
from demine.ui.style.appearance import appearance_of
from demine.ui.style.dialog import plain
from demine.ui.style.widgets import TextButton, corner_of
from demine.ui.text.words import in_reading_order, joined

ROWS = 4  # of bars


class Card(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("card")  # for the style sheet
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(12, 8, 12, 8)
        self.column.setSpacing(2)


def heading() -> QLabel:
    label = plain(wrap=True)
    label.setFont(fonts.scaled(1, QFont.Weight.DemiBold))
    return label


def small_print(text: str = "") -> QLabel:
    label = plain(in_reading_order(text), quiet=True, wrap=True)
    label.setFont(fonts.scaled(0.92))
    return label


class FigureCard(Card):
    """A caption, a large value, and a remark such as how the value has changed."""

    def __init__(self, caption: str, explanation: str) -> None:
        super().__init__()
        self.value, self.remark = plain(), plain(wrap=True)
        self.remark.setFont(fonts.scaled(0.92))
        self.best = small_print()
        self.best.hide()
        self.value.setFont(fonts.scaled(1.45, QFont.Weight.DemiBold))
        self._caption = caption
        # For a screen reader. Of a frame with the focus, Orca would at times skip the name.
        self.value.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.value.installEventFilter(self)
        self.setAccessibleDescription(explanation)
        self.setToolTip(explanation)
        self.column.setSpacing(0)
        for part in (small_print(caption), self.value, self.remark, self.best):
            self.column.addWidget(part)
        self.column.addStretch()

    def show_figure(self, value: str, remark: str = "", is_better: bool | None = None) -> None:
        self.value.setText(in_reading_order(value))
        self.remark.setText(in_reading_order(remark))
        self.remark.setVisible(bool(remark))
        theme = appearance_of(self).theme
        colour = {True: theme.good, False: theme.bad, None: theme.caption}[is_better]
        self.remark.setStyleSheet(f"QLabel {{ color: {colour}; }}")
        self._name()

    def show_best(self, text: str) -> None:
        self.best.setText(in_reading_order(text))
        self.best.setVisible(bool(text))
        self._name()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.value.hasFocus():
            corner = corner_of(self, 0.45)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(self.palette().windowText(), 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), corner, corner)

    def _name(self) -> None:
        texts = (label.text().strip() for label in (self.value, self.remark, self.best))
        self.setAccessibleName(joined(self._caption, *texts))
        self.value.setAccessibleName(self.accessibleName())


class Row(NamedTuple):
    name: str
    size: float
    value: str
    explanation: str = ""
    is_mistake: bool = False
    key: str = ""  # what choosing it asks for. Without one it cannot be chosen.


class BarsCard(Card):
    """A few things and how much there is of each. Each name is a link."""

    chosen = Signal(str)  # a row's key

    def __init__(self, explanation: str, when_empty: str) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.title, self.footnote = heading(), small_print()
        self._texts = explanation, when_empty
        self.names = [_Link(self) for _ in range(ROWS)]
        self._bars = [_Bar() for _ in range(ROWS)]
        self._values = [plain() for _ in range(ROWS)]
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        self.column.addWidget(self.title)
        self.column.addLayout(grid)
        self.column.addWidget(self.footnote)
        self.column.addStretch()
        for at, name in enumerate(self.names):
            name.clicked.connect(partial(self._choose, at))
            grid.addWidget(name, at, 0, Qt.AlignmentFlag.AlignLeading)
            grid.addWidget(self._bars[at], at, 1)
            grid.addWidget(self._values[at], at, 2, Qt.AlignmentFlag.AlignTrailing)

    def show_rows(self, title: str, rows: Sequence[Row]) -> None:
        self.rows = rows = rows[:ROWS]
        self.title.setText(in_reading_order(title))
        self.setAccessibleName(title)
        self.footnote.setText(in_reading_order(self._texts[not rows]))
        largest = max((row.size for row in rows), default=0) or 1
        for at, parts in enumerate(zip(self.names, self._bars, self._values, strict=True)):
            for part in parts:
                part.setVisible(at < len(rows))
            if at < len(rows):
                row, (name, bar, value) = rows[at], parts
                name.setText(in_reading_order(row.name))
                name.setEnabled(bool(row.key))
                name.setToolTip(row.explanation)
                name.setAccessibleDescription(joined(row.value, row.explanation))
                bar.show_share(row.size / largest, row.is_mistake)
                value.setText(in_reading_order(row.value))

    def _choose(self, at: int, _checked: bool = False) -> None:
        self.chosen.emit(self.rows[at].key)


def _row_height() -> int:
    return round(1.35 * fonts.line())


class _Link(TextButton):
    """A link that is as low as a row, and in line with the text above it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setStyleSheet("QPushButton { min-height: 0; padding: 0; font-weight: 400; }")

    @property
    def padding(self) -> int:
        return 2

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), _row_height())


class _Bar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._share, self._is_mistake = 0.0, False
        self.setMinimumSize(2 * fonts.line(), _row_height())

    def show_share(self, share: float, is_mistake: bool) -> None:
        self._share, self._is_mistake = share, is_mistake
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height = appearance_of(self).theme, round(fonts.line() / 2)
        track = QRectF(0, (self.height() - height) // 2, self.width(), height)
        width = max(height, self._share * track.width()) if self._share else 0
        bar = QRectF(
            track.width() - width if self.isRightToLeft() else 0, track.top(), width, height
        )
        faint, corner = QColor(theme.caption), corner_of(self, 0.25)
        faint.setAlphaF(0.2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faint)
            painter.drawRoundedRect(track, corner, corner)
            painter.setBrush(QColor(theme.bad if self._is_mistake else theme.accent))
            painter.drawRoundedRect(bar, corner, corner)
