"""The chart of a game's pace: the share of the 3BV that was solved, against the time.

It is a share so that a win on a board with less 3BV also reaches the top.
"""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from demine.engine.pace import Pace
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.chart import Axis, Chart, Value, round_axis
from demine.ui.text import words

STEPS = 400  # of the slider, and the most that a curve is drawn with
NO_PACE = Pace((), 0, 0, won=False)


class PaceChart(QSlider):
    """It is a slider, so the keyboard and a screen reader can move through it as a click does."""

    sought = Signal(object)  # a time in ms

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._appearance = appearance
        self._pace, self._ms = NO_PACE, 0
        self._rival: Pace | None = None
        self._waits: Sequence[tuple[int, int]] = ()
        self._wasted: Sequence[int] = ()
        self._picture: tuple[object, QPixmap] = None, QPixmap()
        self.setRange(0, STEPS)
        self.setSingleStep(STEPS // 100)
        self.setPageStep(STEPS // 10)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.valueChanged.connect(lambda step: self.sought.emit(step * self._pace.ms // STEPS))

    def show_games(
        self,
        pace: Pace,
        rival: Pace | None,
        waits: Sequence[tuple[int, int]],
        wasted: Sequence[int],
    ) -> None:
        """Take two curves, when each hesitation began and ended, and when clicks were wasted."""
        self._pace, self._rival, self._waits, self._wasted = pace, rival, waits, wasted
        self._picture = None, QPixmap()
        self.show_time(self._ms)
        self.update()

    def show_time(self, ms: int) -> None:
        self._ms = ms
        self.blockSignals(True)  # It is painted again only when the time reaches another step.
        self.setValue(min(round(ms * STEPS / max(self._pace.ms, 1)), STEPS))
        self.blockSignals(False)

    def place_of(self, ms: int) -> QPointF:
        return self._chart().point(ms / 1000, share_at(self._pace, ms))

    def sizeHint(self) -> QSize:
        return QSize(5 * fonts.line(self), 9 * fonts.line(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.sought.emit(round(1000 * self._chart().x_at(event.position().x())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel scrolls the column.

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pace is NO_PACE:
            return
        theme, chart, line = self._appearance.theme, self._chart(), fonts.line(self)
        here, area = chart.point(self._ms / 1000, share_at(self._pace, self._ms)), chart.area
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture_of(chart))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.text), 1))
            painter.drawLine(QPointF(here.x(), area.top()), QPointF(here.x(), area.bottom()))
            painter.setPen(QPen(QColor(theme.panel), 1.5))
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(here, 0.27 * line, 0.27 * line)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.text), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(QRectF(self.rect()).adjusted(1, 1, -1, -1))

    def _picture_of(self, chart: Chart) -> QPixmap:
        """Draw all but the time's mark once, not at each frame."""
        ratio = self.devicePixelRatioF()
        if self._picture[0] != (
            recipe := (self.size(), ratio, self._appearance.theme, self.font())
        ):
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                self._draw_games(painter, chart)
            self._picture = recipe, picture
        return self._picture[1]

    def _draw_games(self, painter: QPainter, chart: Chart) -> None:
        theme, line = self._appearance.theme, fonts.line(self)
        band = QColor(theme.stripes)
        band.setAlphaF(0.28 if theme.dark else 0.45)
        for start, end in self._waits:
            chart.draw_band(painter, start / 1000, end / 1000, band)
        chart.draw_axes(painter)
        painter.setPen(QPen(QColor(theme.bad), 1))
        for ms in {ms - ms % (self._pace.ms // STEPS + 1) for ms in self._wasted}:
            foot = chart.point(ms / 1000, 0)
            painter.drawLine(foot + QPointF(0, 1), foot + QPointF(0, 0.35 * line))
        if self._rival:
            curve = _curve(self._rival, round(1000 * chart.x.high))
            chart.draw_line(painter, curve, QColor(theme.caption), dashed=True)
        chart.draw_line(painter, _curve(self._pace, self._pace.ms), QColor(theme.accent))

    def _chart(self) -> Chart:
        pace, rival = self._pace, self._rival or NO_PACE
        # A rival that took far longer is cut off, or this game's curve would be squeezed.
        seconds = max(pace.ms, min(rival.ms, 2 * pace.ms), 1) / 1000
        ticks = round_axis(0, seconds, lambda at: words.clock(round(1000 * at)), 1).ticks
        x = Axis(0, seconds, [tick for tick in ticks if tick[0] <= seconds])
        y = Axis(0, 1, [(level, words.percent(level)) for level in (0, 0.5, 1)])
        return Chart(self, QRectF(self.rect()).adjusted(4, 0, 0, 0), x, y)


def share_at(pace: Pace, ms: int) -> float:
    return pace.solved_at(ms) / max(pace.bbbv, 1)


def _curve(pace: Pace, until: int) -> Iterator[Value]:
    """Yield a staircase, on which a wait is flat. Stairs too small to see are left out."""
    end, last = min(pace.ms, until), 0.0
    yield 0, 0
    for ms, solved in pace.steps[:: len(pace.steps) // STEPS + 1]:
        if ms <= end:
            share = solved / max(pace.bbbv, 1)
            yield from ((ms / 1000, last), (ms / 1000, share))
            last = share
    yield from ((end / 1000, last), (end / 1000, share_at(pace, end)))
