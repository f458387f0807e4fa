"""The time slider, with the review's marks on it."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSlider, QWidget

from demine.solver.review.verdicts import Judgement
from demine.ui.replay.signs import draw_sign
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance

MOST_STEPS = 1 << 30  # A slider counts in 32 bits, and a game's milliseconds may not fit them.


class TimeSlider(QSlider):
    """A click on the groove jumps to that time, and a click on a mark jumps to that move."""

    sought = Signal(object)  # a time in ms
    mark_chosen = Signal(int)  # a move's place in the timeline

    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._appearance = appearance
        self._unit = 1  # ms in a step
        self._marks: list[tuple[int, int, Judgement]] = []
        self._unreached_ms: int | None = None
        self._signs: tuple[object, QPixmap] = None, QPixmap()
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as the board and the buttons
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.valueChanged.connect(self._on_value)

    def show_time(self, ms: int, duration: int) -> None:
        self._unit = duration // MOST_STEPS + 1
        self.blockSignals(True)
        self.setMaximum(-(-duration // self._unit))
        self.setSingleStep(max(1, 1000 // self._unit))
        self.setPageStep(max(1, self.maximum() // 10))
        self.setValue(ms // self._unit)
        self.blockSignals(False)

    def show_review(
        self, marks: list[tuple[int, int, Judgement]], unreached_ms: int | None
    ) -> None:
        """Take each mark's move, time and kind, and the time up to which nothing is judged."""
        self._marks, self._unreached_ms = marks, unreached_ms
        self._signs = None, QPixmap()
        self.update()

    def place_of(self, ms: int) -> QPointF:
        groove = self._groove()
        share = ms / self._unit / self.maximum() if self.maximum() else 1
        return QPointF(groove.left() + share * groove.width(), groove.center().y())

    def drawn_marks(self) -> list[tuple[int, int, Judgement]]:
        """Return marks that do not overlap. Mistakes come first, and then later moves."""
        size, taken, drawn = self._sign_size(), set[int](), []
        for mark in sorted(self._marks, key=lambda mark: (mark[2] is Judgement.FORCED, -mark[0])):
            if (x := round(self.place_of(mark[1]).x())) not in taken:
                taken.update(range(x - size, x + size + 1))
                drawn.append(mark)
        return drawn

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point, size = event.position(), self._sign_size()
        near = [(abs(self.place_of(ms).x() - point.x()), -at) for at, ms, _ in self.drawn_marks()]
        if near and min(near)[0] <= 0.7 * size and point.y() <= size + 2:
            self.mark_chosen.emit(-min(near)[1])
        else:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            groove = self._groove()
            share = min(max((event.position().x() - groove.left()) / groove.width(), 0), 1)
            self.setValue(round(share * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, groove = self._appearance.theme, self._groove()
        handle, radius = self.place_of(self.value() * self._unit), 0.36 * fonts.line(self)
        start, end = QPointF(groove.left(), handle.y()), QPointF(groove.right(), handle.y())
        judged = start if self._unreached_ms is None else self.place_of(self._unreached_ms)
        faint = QColor(theme.caption)
        faint.setAlphaF(0.45)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, stop in ((faint, end), (QColor(theme.accent), handle)):
                painter.setPen(QPen(colour, groove.height(), c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(start, stop)
            # The stretch that the review has not reached is broken into dashes.
            pen = QPen(QColor(theme.panel), groove.height() + 2, c=Qt.PenCapStyle.FlatCap)
            pen.setDashPattern([0.6, 0.7])
            painter.setPen(pen)
            painter.drawLine(start, judged)
            painter.drawPixmap(0, 0, self._picture_of_signs())
            painter.setPen(QPen(QColor(theme.text if self.hasFocus() else theme.panel), 2))
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(handle, radius, radius)

    def _picture_of_signs(self) -> QPixmap:
        """Draw the marks once, not at each frame."""
        theme, ratio, size = self._appearance.theme, self.devicePixelRatioF(), self._sign_size()
        if self._signs[0] != (recipe := (self.size(), ratio, theme, self.maximum())):
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                for _, ms, kind in self.drawn_marks():
                    x = round(self.place_of(ms).x())
                    draw_sign(painter, kind, QRectF(x - size / 2, 1, size, size), theme)
            self._signs = recipe, picture
        return self._signs[1]

    def _on_value(self, value: int) -> None:
        self.sought.emit(value * self._unit)

    def _sign_size(self) -> int:
        return round(0.7 * fonts.line(self))

    def _groove(self) -> QRectF:
        inset = 0.5 * fonts.line(self)
        return QRectF(inset, self.height() - inset - 1, max(1, self.width() - 2 * inset), 4)
