"""Drawing a chart: its axes, lines and dots, in the colours of the palette.

A chart runs from left to right in every language, as the board and the replay's slider do.
"""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPalette, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from demine.ui.style import fonts
from demine.ui.text.words import in_reading_order

_Align = Qt.AlignmentFlag
Value = tuple[float, float]  # x and y, in the units of the axes


class Axis(NamedTuple):
    low: float
    high: float
    ticks: Sequence[tuple[float, str]] = ()  # each value that has a label, the lowest first

    def share(self, value: float) -> float:
        """Return how far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5


def round_axis(low: float, high: float, label: Callable[[float], str], least_step: float) -> Axis:
    """Return an axis over these values, with about four round steps between its ticks.

    `least_step` is the smallest difference that `label` can show.
    """
    wanted = max((high - low) / 4, least_step)
    power = 10.0 ** floor(log10(wanted))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= wanted)
    first = floor(low / step)
    values = [at * step for at in range(first, max(ceil(high / step), first + 1) + 1)]
    return Axis(values[0], values[-1], [(value, label(value)) for value in values])


class Chart:
    """Two axes in a rectangle of a widget, which also has to hold their labels."""

    def __init__(self, widget: QWidget, room: QRectF, x: Axis, y: Axis) -> None:
        self.x, self.y = x, y
        self._widget, self._room = widget, room
        self._font = fonts.scaled(0.9, widget=widget)
        self._metrics = QFontMetricsF(self._font)
        self._line = line = self._metrics.height()
        labels = max((self._metrics.horizontalAdvance(text) for _, text in y.ticks), default=0)
        self.area = room.adjusted(labels + line / 2, line / 2, -line / 2, -1.5 * line)

    def point(self, x: float, y: float) -> QPointF:
        """Return where a value is drawn. One that is beyond an axis is drawn at its end."""
        across, up = (min(max(share, 0), 1) for share in (self.x.share(x), self.y.share(y)))
        area = self.area
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

    def x_at(self, pixel: float) -> float:
        share = min(max((pixel - self.area.left()) / max(self.area.width(), 1), 0), 1)
        return self.x.low + share * (self.x.high - self.x.low)

    def draw_axes(self, painter: QPainter) -> None:
        """Draw a rule for each tick of y, and those labels of both axes that have room."""
        ink = self._widget.palette().color(QPalette.ColorRole.PlaceholderText)
        faint = QColor(ink)
        faint.setAlphaF(0.3)
        area, line = self.area, self._line
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(QPen(faint, 0))  # One pixel of the screen, at any scale.
        for value, _ in self.y.ticks:
            level = self.point(self.x.low, value).y()
            painter.drawLine(QPointF(area.left(), level), QPointF(area.right(), level))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font)
        painter.setPen(ink)
        boxes = []
        for value, text in self.y.ticks:
            width = self._metrics.horizontalAdvance(text)
            top = self.point(self.x.low, value).y() - line / 2
            boxes.append((QRectF(area.left() - width - line / 2, top, width, line), text))
        for value, text in self.x.ticks:
            width = self._metrics.horizontalAdvance(text) + line  # with a gap to the next
            left = self.point(value, self.y.low).x() - width / 2
            left = min(max(left, area.left() - line / 2), self._room.right() - width)
            boxes.append((QRectF(left, area.bottom() + line / 2 + 1, width, line), text))
        last = QRectF()
        for box, text in boxes:
            if not box.intersects(last):
                flags = _Align.AlignCenter | Qt.TextFlag.TextDontClip
                painter.drawText(box, flags, in_reading_order(text))
                last = box

    def draw_line(
        self, painter: QPainter, values: Iterable[Value], colour: QColor, dashed: bool = False
    ) -> None:
        pen = QPen(colour, self._line / (11 if dashed else 7))
        pen.setStyle(Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF([self.point(*value) for value in values]))

    def draw_band(self, painter: QPainter, start: float, stop: float, colour: QColor) -> None:
        """Shade the chart's whole height between two values of x, at least a pixel wide."""
        band = QRectF(self.point(start, self.y.high), self.point(stop, self.y.low))
        band.setWidth(max(band.width(), 1))
        painter.fillRect(band, colour)
