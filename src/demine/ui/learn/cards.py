"""The buttons of Learn's pages: cards for what to do next, and a row for each lesson or round."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QStyle, QVBoxLayout, QWidget

from demine.ui.learn.marks import Mark, paint_mark
from demine.ui.learn.thumbnails import paint_thumbnail
from demine.ui.panels.page import Text
from demine.ui.style import fonts
from demine.ui.style.appearance import appearance_of
from demine.ui.style.widgets import QuietButton, Role, corner_of, draw_fitted, outline_of
from demine.ui.text.speech import listed


class _Plate(QuietButton):
    """A button on the colour of a panel. Its ring shows only once the keys have moved the focus."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.outlined = False  # as the one to choose, if in doubt
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paint_ground(self, painter: QPainter) -> None:
        palette, radius = self.palette(), corner_of(self, 0.55)
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        keys_used = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.hasFocus() and keys_used:
            painter.setPen(QPen(palette.windowText(), 2))
        else:
            painter.setPen(QPen(palette.link(), 2) if self.outlined else outline_of(self))
        tint = self.wash() if self.isEnabled() else QColor(0, 0, 0, 0)
        if self.outlined and not tint.alpha():
            tint.setAlphaF(0.08)
        for fill in (palette.color(Role.AlternateBase), tint):
            painter.setBrush(fill)
            painter.drawRoundedRect(box, radius, radius)


class Card(_Plate):
    """A title over a sentence, and perhaps a bar that shows a share."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title, self.detail = Text(1.15, strong=True), Text(0.95, quiet=True)
        self._share: float | None = None
        self._column = QVBoxLayout(self)
        self._column.setSpacing(2)
        self._column.addWidget(self.title)
        self._column.addWidget(self.detail)
        self._column.addStretch()

    def say(self, title: str, detail: str, share: float | None = None) -> None:
        self.title.say(title)
        self.detail.say(detail)
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self._share, pad = share, round(0.75 * fonts.line(self))
        self._column.setContentsMargins(pad, pad - 2, pad, pad if share is None else 2 * pad + 2)
        self.update()

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_ground(painter)
            if self._share is not None:
                self._paint_bar(painter, self._share)

    def _paint_bar(self, painter: QPainter, share: float) -> None:
        theme, pad = appearance_of(self).theme, self._column.contentsMargins().left()
        bar = self.rect().adjusted(pad, self.height() - round(1.6 * pad), -pad, -pad)
        done = bar.adjusted(0, 0, -round((1 - share) * bar.width()), 0)
        track, radius = QColor(theme.dimmed), corner_of(self, 0.22)
        track.setAlphaF(0.35)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(track)
        painter.drawRoundedRect(bar, radius, radius)
        painter.setBrush(QColor(theme.good))
        painter.drawRoundedRect(
            QStyle.visualRect(self.layoutDirection(), bar, done), radius, radius
        )


class Row(_Plate):
    """A small picture of a pattern, its name over a line of figures, and a mark."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.topic, self.figures, self.mark = "", "", Mark.TO_COME

    def say(self, topic: str, name: str, figures: str, mark: Mark, state: str) -> None:
        """`state` is the mark in words."""
        self.topic, self.figures, self.mark = topic, figures, mark
        self.setText(name)
        self.setAccessibleDescription(listed(state, figures))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(3.4 * fonts.line(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, width, height = fonts.line(self), self.width(), self.height()
        words, top = width - 8.4 * line, height / 2 - line * (1.15 if self.figures else 0.6)
        leading, theme = Qt.AlignmentFlag.AlignLeading, appearance_of(self).theme
        with QPainter(self) as painter:
            self.paint_ground(painter)
            picture = self._box(0.5 * line, 0.35 * line, 4.8 * line, height - 0.7 * line)
            paint_thumbnail(painter, picture, self.topic, theme)
            painter.setPen(QColor(theme.text))
            font = fonts.scaled(1, QFont.Weight.DemiBold, self)
            draw_fitted(
                painter, self._box(6 * line, top, words, 1.2 * line), self.text(), font, leading
            )
            painter.setPen(QColor(theme.caption))
            below = self._box(6 * line, top + 1.15 * line, words, 1.2 * line)
            draw_fitted(painter, below, self.figures, fonts.scaled(0.95, widget=self), leading)
            centre = QPointF(self._box(width - 1.4 * line, 0, 0, height).center())
            paint_mark(painter, self, self.mark, centre, 0.6 * line)

    def _box(self, x: float, y: float, width: float, height: float) -> QRectF:
        """Return a rectangle, mirrored where the language runs from right to left."""
        return QRectF(self.width() - x - width if self.isRightToLeft() else x, y, width, height)
