"""Each win as a dot, with the trend through them."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median, quantiles

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QWidget

from demine.storage.queries.trends import Point
from demine.ui.style import fonts
from demine.ui.style.chart import Axis, Chart, Value, round_axis
from demine.ui.style.widgets import corner_of
from demine.ui.text import words
from demine.ui.text.measures import FIGURES, date_text, moment_text
from demine.ui.text.speech import announce
from demine.ui.text.words import in_reading_order, translate

LEAST_FOR_A_TREND = 5  # wins
TREND_STEPS = 40
DATES = 5  # along the bottom
# The smallest difference that a figure's text shows, where that is not a hundredth.
_STEPS = {"time": 100, "stnb": 0.1} | dict.fromkeys(
    ("bbbv", "clicks", "zini", "human_zini", "path"), 1
)
_Key = Qt.Key


class WinsChart(QWidget):
    """The wins stand in their order, evenly spaced, so that a long break leaves no gap."""

    opened = Signal(int)  # a win's place in `points`

    def __init__(self) -> None:
        super().__init__()
        self.points: Sequence[Point] = ()
        self.trend: list[Value] = []
        self.current: int | None = None  # the dot that the pointer or the keyboard is on
        self._measure = ""  # until it is given its wins
        self._axes = Axis(0, 1), Axis(0, 1)
        self._placed: tuple[QRectF | None, list[QPointF]] = None, []  # the dots, in that area
        self.setMinimumHeight(7 * fonts.line())
        self.setMouseTracking(True)
        self.setAccessibleName(translate("Records", "Chart of your wins"))

    def show_wins(self, points: Sequence[Point], measure: str, current_id: object = None) -> None:
        if current_id is None and self.current is not None:
            current_id = self.points[self.current].id
        self.points, self._measure, self.trend = points, measure, trend_of(points)
        self.current = next((at for at, one in enumerate(points) if one.id == current_id), None)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if points else Qt.FocusPolicy.NoFocus)
        self._placed = None, []
        if points:
            self._axes = _dates(points), _values(points, measure)
        self.setAccessibleDescription(self._in_words())
        self.update()

    def place_of(self, at: int) -> QPointF:
        return self._chart().point(self.points[at].place, self.points[at].value)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._measure:
            return
        palette = self.palette()
        with QPainter(self) as painter:
            if not self.points:
                painter.setPen(palette.placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self._in_words())
                return
            chart = self._chart()
            chart.draw_axes(painter)
            self._draw_dots(painter)
            chart.draw_line(painter, self.trend, palette.link().color())
            if self.current is not None:
                self._draw_current(painter, self.current)
            if self.hasFocus():
                corner = corner_of(self, 0.3)
                painter.setPen(QPen(palette.windowText(), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), corner, corner)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = self._dot_near(event.position())
        self.unsetCursor() if at is None else self.setCursor(Qt.CursorShape.PointingHandCursor)
        if at != self.current and (at is not None or not self.hasFocus()):
            self.current = at
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = self._dot_near(event.position())
        if at is not None and event.button() == Qt.MouseButton.LeftButton:
            self.opened.emit(at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        count, key = len(self.points), event.key()
        steps: dict[int, int] = {_Key.Key_Left: -1, _Key.Key_Right: 1}
        steps |= {_Key.Key_Home: -count, _Key.Key_End: count}
        if count and key in steps:
            here = count if self.current is None else self.current
            self.current = min(max(here + steps[key], 0), count - 1)
            announce(self, self._caption(self.current))
            self.update()
        elif count and key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self.opened.emit(count - 1 if self.current is None else self.current)
        else:
            super().keyPressEvent(event)

    def _chart(self) -> Chart:
        return Chart(self, QRectF(self.rect()).adjusted(4, 2, -2, -2), *self._axes)

    def _centres(self) -> list[QPointF]:
        """Return where the dots are. They are kept, since each move of the pointer asks."""
        chart = self._chart()
        if self._placed[0] != chart.area:
            self._placed = chart.area, [chart.point(one.place, one.value) for one in self.points]
        return self._placed[1]

    def _dot_near(self, pointer: QPointF) -> int | None:
        away = [(centre - pointer).manhattanLength() for centre in self._centres()]
        return away.index(min(away)) if away and min(away) <= fonts.line() else None

    def _draw_dots(self, painter: QPainter) -> None:
        """Stamp one picture of a dot, which is several times quicker than drawing each."""
        crowd, ratio = len(self.points), self.devicePixelRatioF()
        side = round(fonts.line() * ratio * (0.5 if crowd < 40 else 0.34 if crowd < 400 else 0.24))
        colour = QColor(self.palette().link().color())
        colour.setAlphaF(0.8 if crowd < 40 else 0.5)
        dot = QPixmap(side, side)
        dot.fill(Qt.GlobalColor.transparent)
        with QPainter(dot) as stamp:
            stamp.setRenderHint(QPainter.RenderHint.Antialiasing)
            stamp.setPen(Qt.PenStyle.NoPen)
            stamp.setBrush(colour)
            stamp.drawEllipse(0, 0, side, side)
        dot.setDevicePixelRatio(ratio)
        half = QPointF(side, side) / ratio / 2
        for centre in self._centres():
            painter.drawPixmap(centre - half, dot)

    def _draw_current(self, painter: QPainter, at: int) -> None:
        palette, line, centre = self.palette(), fonts.line(), self.place_of(at)
        painter.setPen(QPen(palette.windowText(), 2))
        painter.setBrush(palette.link())
        painter.drawEllipse(centre, line / 3.5, line / 3.5)
        text = in_reading_order(self._caption(at))
        width, height = painter.fontMetrics().horizontalAdvance(text) + line, 1.4 * line
        left = max(0, min(centre.x() - width / 2, self.width() - width))
        above = centre.y() - height - line / 2
        box = QRectF(left, above if above >= 0 else centre.y() + line / 2, width, height)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(palette.windowText())
        painter.drawRoundedRect(box, corner_of(self, 0.3), corner_of(self, 0.3))
        painter.setPen(palette.window().color())
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _caption(self, at: int) -> str:
        point, figure = self.points[at], FIGURES[self._measure]
        is_record = point.is_record and at > 0 and figure.higher_is_better is not None
        #: Said of a win in a chart: it was better than every win before it.
        record = translate("Records", "Best so far") if is_record else ""
        return words.joined(figure.text(point.value), moment_text(point.date), record)

    def _in_words(self) -> str:
        if not self.points:
            return translate("Records", "Each win that has this figure will be a dot here.")
        figure = FIGURES[self._measure]
        values = [value for _, value in self.trend] or [point.value for point in self.points]
        #: Said by a screen reader, as in "Time: from 80 s to 65 s".
        change = translate("Records", "{figure}: from {first} to {last}").format(
            figure=figure.name, first=figure.text(values[0]), last=figure.text(values[-1])
        )
        keys = translate("Records", "Left and Right choose a win, and Enter opens its replay.")
        return f"{change}\n{keys}"


def trend_of(points: Sequence[Point]) -> list[Value]:
    """Return a smooth line through the medians of neighbouring wins, which no outlier bends."""
    count = len(points)
    if count < LEAST_FOR_A_TREND:
        return []
    reach, steps = max(2, count // 10), min(count - 1, TREND_STEPS)
    line = []
    for step in range(steps + 1):
        at = step * (count - 1) // steps
        near = points[max(0, at - reach) : at + reach + 1]
        line.append((float(points[at].place), median(point.value for point in near)))
    for _ in range(8):  # Each round evens out the corners a little more, and keeps the ends.
        middles = [((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in pairwise(line)]
        line = [line[0], *middles, line[-1]]
    return line


def _dates(points: Sequence[Point]) -> Axis:
    places: dict[str, int] = {}
    for step in range(DATES):
        point = points[step * (len(points) - 1) // (DATES - 1)]
        places.setdefault(date_text(point.date), point.place)
    first, last = points[0].place, points[-1].place
    margin = (last - first) / (len(points) + 20)
    return Axis(first - margin, last + margin, [(at, text) for text, at in places.items()])


def _values(points: Sequence[Point], measure: str) -> Axis:
    """Leave a few very bad wins at the top edge, where they would squash all the others."""
    figure, values = FIGURES[measure], [point.value for point in points]
    high = max(values)
    if figure.higher_is_better is False and len(values) >= 2 * LEAST_FOR_A_TREND:
        lower, _, upper = quantiles(values)
        high = min(high, upper + 3 * (upper - lower))
    label = _seconds if measure == "time" else figure.write
    return round_axis(min(values), high, label, _STEPS.get(measure, 0.01))


def _seconds(ms: float) -> str:
    return words.seconds(round(ms), places=1 if round(ms) % 1000 else 0)
