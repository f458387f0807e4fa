"""What a replay draws over the board: the pointer with its trail, and a ring round a move."""

from bisect import bisect_right
from itertools import pairwise
from operator import itemgetter

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from demine.engine.grid import Square
from demine.engine.timeline import Timeline
from demine.ui.board.view import BoardView
from demine.ui.style import art

TRAIL_MS = 900
MOST_POINTS = 200
GLIDE_MS = 120  # The arrow glides between points this close in time. A longer gap was a rest.
ARROW = 24  # pixels
DOT = 2.5  # the radius of what stands for the arrow while the replay stands still


class Pointer:
    def __init__(self, view: BoardView) -> None:
        self.ringed: Square | None = None
        self.trail: list[tuple[float, float, float]] = []  # age from 0 to 1, x, y; newest last
        self._view, self._still = view, False
        self._area = QRect()
        view.overlays.append(self._paint)

    def show(
        self, timeline: Timeline | None, ringed: Square | None = None, *, still: bool = False
    ) -> None:
        """While the replay is `still`, the numbers are being read, so the pointer is faint."""
        self._still = still
        self.ringed, self.trail = ringed, _trail(timeline) if timeline else []
        area = self._view.rect_of(ringed).adjusted(-4, -4, 4, 4) if ringed else QRect()
        if self.trail:
            _, xs, ys = zip(*self.trail, strict=True)
            box = QRectF(self._point(min(xs), min(ys)), self._point(max(xs), max(ys)))
            area |= box.adjusted(-4, -4, ARROW + 2, ARROW + 2).toAlignedRect()
        # Kept relative to the board, which may have scrolled by the next time.
        origin = self._view.rect_of((0, 0)).topLeft()
        self._view.viewport().update(self._area.translated(origin))
        self._view.viewport().update(area)
        self._area = area.translated(-origin)

    def _point(self, x: float, y: float) -> QPointF:
        return QPointF(self._view.rect_of((0, 0)).topLeft()) + QPointF(x, y) * self._view.side

    def _paint(self, painter: QPainter) -> None:
        if not (self.ringed or self.trail):
            return
        theme = self._view.delegate.theme
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.ringed:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for colour, width in ((theme.card_ink, 4), (theme.banner, 2.2)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawEllipse(QRectF(self._view.rect_of(self.ringed)).adjusted(2, 2, -2, -2))
        if self._still:
            self._paint_faintly(painter, QColor(theme.text))
            return
        for (_, *start), (age, *end) in pairwise(self.trail):
            ink = QColor(theme.text)
            ink.setAlphaF(0.9 * (1 - age * age))
            painter.setPen(QPen(ink, 2.5, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(self._point(*start), self._point(*end))
        if self.trail:
            tip = self._point(*self.trail[-1][1:]) - QPointF(1.5, 1.5)
            art.draw(painter, "pointer", QRectF(tip.x(), tip.y(), ARROW, ARROW), "#FFF", "#000")

    def _paint_faintly(self, painter: QPainter, ink: QColor) -> None:
        points = [self._point(x, y) for _, x, y in self.trail]
        ink.setAlphaF(0.25)
        painter.setPen(QPen(ink, 1))
        painter.drawPolyline(QPolygonF(points))  # One line does not darken where it crosses itself.
        painter.setBrush(ink)
        for tip in points[-1:]:
            painter.drawEllipse(tip, DOT, DOT)


def _trail(timeline: Timeline) -> list[tuple[float, float, float]]:
    """Return where the pointer has just been, since it last came onto the board."""
    track, now, rules = timeline.record.track, timeline.ms, timeline.rules
    stop = bisect_right(track, now, key=itemgetter(0))
    start = max(bisect_right(track, now - TRAIL_MS, key=itemgetter(0)) - 1, stop - MOST_POINTS, 0)
    points = track[start:stop]

    def on_board(point: tuple[int, float, float]) -> bool:
        return 0 <= point[1] < rules.width and 0 <= point[2] < rules.height

    if points and stop < len(track) and on_board(points[-1]) and on_board(track[stop]):
        (then, x, y), (soon, to_x, to_y) = points[-1], track[stop]
        if 0 < soon - then <= GLIDE_MS:
            share = (now - then) / (soon - then)
            points.append((now, x + (to_x - x) * share, y + (to_y - y) * share))
    off = max((at + 1 for at, point in enumerate(points) if not on_board(point)), default=0)
    return [(min(max((now - ms) / TRAIL_MS, 0), 1), x, y) for ms, x, y in points[off:]]
