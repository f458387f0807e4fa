"""Times and win rate, from the first game to the last."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen, QPolygonF
from PySide6.QtWidgets import QFrame

from demine.storage.statistics import Point
from demine.ui.scores.columns import date_text
from demine.ui.style import fonts
from demine.ui.text import words
from demine.ui.text.words import translate

_Align = Qt.AlignmentFlag
_Role = QPalette.ColorRole


class Plot(QFrame):
    """Two charts over one axis of games, so that neither needs a colour to be told apart."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")  # for the style sheet
        self.trend: list[Point] = []
        self._dates: tuple[int, int] | None = None
        self.setMinimumHeight(12 * fonts.line())
        self.setFont(fonts.scaled(1))
        self.setAccessibleName(translate("Records", "Chart of your times and your win rate"))

    def show_trend(self, trend: list[Point], dates: tuple[int, int] | None) -> None:
        self.trend, self._dates = trend, dates
        times = [words.seconds(round(point.median_ms)) for point in trend if point.median_ms]
        rates = [words.percent(point.win_rate) for point in trend]
        #: Said by a screen reader, as in "Win rate: from 20% to 35%".
        change = translate("Records", "{figure}: from {first} to {last}")
        self.setAccessibleDescription(
            "\n".join(
                change.format(figure=figure, first=texts[0], last=texts[-1])
                for figure, texts in zip(self._titles(), (times, rates), strict=True)
                if texts
            )
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        line, palette = fonts.line(), self.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.color(_Role.PlaceholderText))
            if not self._dates:
                text = translate(
                    "Records",
                    "Play this game without hints or undo, and your progress will be drawn here.",
                )
                room = self.rect().adjusted(line, 0, -line, 0)
                painter.drawText(room, _Align.AlignCenter | Qt.TextFlag.TextWordWrap, text)
                return
            area = QRectF(self.rect()).adjusted(5 * line, 0.6 * line, -1.5 * line, -2 * line)
            below = QRectF(area.left(), area.bottom() + 4, area.width(), 1.3 * line)
            for date, side in zip(self._dates, (_Align.AlignLeft, _Align.AlignRight), strict=True):
                painter.drawText(below, side | _Align.AlignAbsolute, date_text(date))
            times = [None if p.median_ms is None else p.median_ms / 1000 for p in self.trend]
            top = _round_up(max(filter(None, times), default=1))
            upper = area.adjusted(0, 0, 0, -area.height() * 0.44)
            lower = area.adjusted(0, area.height() * 0.6, 0, 0)
            time, rate = self._titles()
            self._chart(painter, upper, time, times, top, _whole_seconds)
            self._chart(painter, lower, rate, [p.win_rate for p in self.trend], 1, words.percent)

    def _titles(self) -> tuple[str, str]:
        return translate("Records", "Median time"), translate("Records", "Win rate")

    def _chart(
        self,
        painter: QPainter,
        area: QRectF,
        title: str,
        values: Sequence[float | None],
        top: float,
        label: Callable[[float], str],
    ) -> None:
        line, palette = fonts.line(), self.palette()
        painter.setPen(palette.color(_Role.WindowText))
        painter.drawText(area, _Align.AlignLeft | _Align.AlignAbsolute, title)
        area = area.adjusted(0, 1.6 * line, 0, 0)
        faint = QColor(palette.color(_Role.PlaceholderText))
        faint.setAlphaF(0.25)
        for share in (0, 0.5, 1):
            y = round(area.bottom() - share * area.height()) + 0.5
            painter.setPen(faint)
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(palette.color(_Role.PlaceholderText))
            beside = _Align.AlignRight | _Align.AlignAbsolute | _Align.AlignVCenter
            painter.drawText(
                QRectF(0, y - line, area.left() - 8, 2 * line), beside, label(share * top)
            )
        step = area.width() / len(values)
        points = [
            QPointF(area.left() + (at + 0.5) * step, area.bottom() - value / top * area.height())
            for at, value in enumerate(values)
            if value is not None
        ]
        painter.setPen(QPen(palette.link(), 1.6))
        painter.drawPolyline(QPolygonF(points))
        painter.setBrush(palette.link())
        for point in points:
            painter.drawEllipse(point, 1.6, 1.6)


def _round_up(seconds: float) -> int:
    """Return a round number at or above this one, whose half is whole too."""
    step = 2 * 10 ** max(0, floor(log10(max(seconds, 1) / 4)))
    return int(ceil(max(seconds, 1) / step) * step)


def _whole_seconds(seconds: float) -> str:
    return words.seconds(round(seconds * 1000), places=0)
