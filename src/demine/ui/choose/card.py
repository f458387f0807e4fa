"""A large button that leads to Today's board or to Learn, and says how the player stands there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from demine.ui.style import fonts
from demine.ui.style.appearance import appearance_of
from demine.ui.style.themes import Theme
from demine.ui.style.widgets import QuietButton, Role, corner_of, draw_fitted, outline_of


class CardText(NamedTuple):
    title: str
    offer: str  # what comes next
    standing: str  # what the bars show, in words
    bars: Sequence[float]  # how full each one is, from 0 to 1


class Card(QuietButton):
    """It stays hidden until it is given its text."""

    def __init__(self, parent: QWidget, tint: Callable[[Theme], str]) -> None:
        super().__init__(parent)
        self.content = CardText("", "", "", ())
        self._tint = tint
        self._source: Callable[[], CardText] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()

    def follow(self, source: Callable[[], CardText]) -> None:
        """Take the text from a function, so that it follows the language."""
        self._source = source
        self.refresh()
        self.show()

    def refresh(self) -> None:
        if self._source:
            self.content = self._source()
            self.setText(self.content.title)
            self.setAccessibleDescription(f"{self.content.offer}, {self.content.standing}")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(5.4 * fonts.line(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line, theme = self.palette(), fonts.line(self), appearance_of(self).theme
        tint = QColor(self._tint(theme))
        tint.setAlphaF(0.3 if self.isDown() else 0.22 if self.underMouse() else 0.16)
        box = QRectF(0.7 * line, 0.45 * line, self.width() - 1.3 * line, 1.3 * line)
        with QPainter(self) as painter:
            self.paint_plate(painter, tint, corner_of(self, 0.55), outline_of(self))
            self._paint_bars(painter, box.translated(0, 2.75 * line), QColor(theme.good))
            painter.setPen(palette.color(Role.WindowText))
            bold = fonts.scaled(1.1, QFont.Weight.DemiBold, self)
            draw_fitted(painter, box, self.content.title, bold, Qt.AlignmentFlag.AlignLeading)
            for text, down in ((self.content.offer, 1.25), (self.content.standing, 3.25)):
                font, place = fonts.scaled(0.95, widget=self), box.translated(0, down * line)
                draw_fitted(painter, place, text, font, Qt.AlignmentFlag.AlignLeading)

    def _paint_bars(self, painter: QPainter, box: QRectF, ink: QColor) -> None:
        """What is done is thick and what is not is thin, so that colour is not needed."""
        line, bars = fonts.line(self), self.content.bars
        gap, thick = 0.25 * line, 0.4 * line
        width = (box.width() + gap) / max(1, len(bars)) - gap
        track = self.palette().color(Role.PlaceholderText)
        track.setAlphaF(0.45)
        painter.save()
        if self.isRightToLeft():
            painter.translate(self.width(), 0)
            painter.scale(-1, 1)
        painter.setPen(Qt.PenStyle.NoPen)
        for at, share in enumerate(bars):
            left = box.left() + at * (width + gap)
            for colour, length, height in ((track, width, thick / 2), (ink, share * width, thick)):
                bar = QRectF(left, box.top() + (thick - height) / 2, length, height)
                painter.setBrush(colour)
                painter.drawRoundedRect(bar, height / 2, height / 2)
        painter.restore()
