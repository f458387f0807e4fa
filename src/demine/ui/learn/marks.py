"""The row of marks that shows how far a lesson or a sitting has come."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QStyle, QWidget

from demine.ui.style import fonts
from demine.ui.style.appearance import appearance_of
from demine.ui.text.words import number, translate

STEP = 1.5  # lines, from one mark to the next


class Mark(Enum):
    RIGHT = auto()
    HELPED = auto()  # right, after a hint
    MISSED = auto()
    CURRENT = auto()
    TO_COME = auto()


_STROKES = {
    Mark.RIGHT: [(-0.45, 0.05, -0.12, 0.38), (-0.12, 0.38, 0.45, -0.3)],
    Mark.HELPED: [(-0.42, 0.0, 0.42, 0.0)],
    Mark.MISSED: [(-0.35, -0.35, 0.35, 0.35), (-0.35, 0.35, 0.35, -0.35)],
}


def marks_for(done: Sequence[Mark], total: int) -> list[Mark]:
    """Return the marks of a row in which these are done, and the next one is under way."""
    return [*done, Mark.CURRENT, *[Mark.TO_COME] * total][:total]


class Marks(QLabel):
    """Each kind of mark has a shape of its own, as well as a colour."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.marks: list[Mark] = []

    def show_marks(self, marks: Sequence[Mark]) -> None:
        self.marks = list(marks)
        done = sum(mark not in (Mark.CURRENT, Mark.TO_COME) for mark in marks)
        #: How many lessons, puzzles or steps are behind the player.
        text = translate("Learn", "{done} of {total} done")
        self.setAccessibleName(text.format(done=number(done), total=number(len(marks))))
        self.setVisible(bool(marks))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = fonts.line(self)
        step = min(STEP * line, self.width() / max(1, len(self.marks)))
        row = self.rect().adjusted(self.width() - round(step * len(self.marks)), 0, 0, 0)
        row = QStyle.visualRect(self.layoutDirection(), self.rect(), row)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, mark in enumerate(self.marks[:: -1 if self.isRightToLeft() else 1]):
                centre = QPointF(row.left() + (at + 0.5) * step, self.height() / 2)
                paint_mark(painter, self, mark, centre, min(0.5 * line, 0.42 * step))


def paint_mark(
    painter: QPainter, widget: QWidget, mark: Mark, centre: QPointF, radius: float
) -> None:
    """Paint a disc with a tick, a dash or a cross, a thick ring, or a thin one."""
    theme = appearance_of(widget).theme
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    if mark in (Mark.CURRENT, Mark.TO_COME):
        current = mark is Mark.CURRENT
        width = radius * (0.5 if current else 0.18)
        painter.setPen(QPen(QColor(theme.accent if current else theme.dimmed), width))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(box.adjusted(width / 2, width / 2, -width / 2, -width / 2))
        return
    painter.setPen(Qt.PenStyle.NoPen)
    colours = {Mark.RIGHT: theme.good, Mark.HELPED: theme.caption, Mark.MISSED: theme.bad}
    painter.setBrush(QColor(colours[mark]))
    painter.drawEllipse(box)
    pen = QPen(QColor(theme.window), radius * 0.26)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(pen)
    for x, y, to_x, to_y in _STROKES[mark]:
        painter.drawLine(centre + QPointF(x, y) * radius, centre + QPointF(to_x, to_y) * radius)
