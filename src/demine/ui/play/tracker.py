"""Blackjack's flag tracker."""

from collections import Counter

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from demine.engine import Game, cells
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.widgets import Role
from demine.ui.text.words import number, translate


class Tracker(QWidget):
    """For each card value, how many are flagged, confirmed or hit, and how many there are."""

    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader can get at it.
        self._game: Game | None = None
        self._deck: Counter[int] = Counter()
        self.counts: dict[int, tuple[int, int]] = {}  # value: (claimed, in the deck)

    def show_game(self, game: Game) -> None:
        if game is not self._game:
            self._game, self._deck = game, Counter(game.deck())
        counts = {
            value: (game.position.claimed(value), self._deck[value]) for value in cells.VALUES
        }
        if counts != self.counts:
            self.counts = counts
            self.retranslate()
            self.update()

    def retranslate(self) -> None:
        lines = [
            (
                translate(
                    "Tracker",
                    "Cards worth {value}: {claimed} flagged or open, but the deck has only {total}",
                )
                if claimed > total
                else translate(
                    "Tracker", "Cards worth {value}: {claimed} of {total} flagged or open"
                )
            ).format(value=number(value), claimed=number(claimed), total=number(total))
            for value, (claimed, total) in self.counts.items()
        ]
        #: Blackjack's row of cards that shows how many of each value have been found.
        self.setAccessibleName(translate("Tracker", "Flag tracker"))
        self.setAccessibleDescription("\n".join(lines))
        self.setToolTip(self.accessibleDescription())

    def paintEvent(self, event: QPaintEvent) -> None:
        line = fonts.line(self)
        pitch = min(self.width() / len(cells.VALUES), 4 * line)
        width, height = (
            min(pitch - 5, 1.6 * line) // 1,
            min(1.95 * line, self.height() - line - 2) // 1,
        )
        top = (self.height() - height - line - 2) // 2
        small, most = fonts.scaled(0.9, widget=self), number(self._deck[cells.VALUES[-1]])
        # A huge deck in a narrow window shows only how many of each are left.
        if QFontMetrics(small).horizontalAdvance(f"{most}/{most}") > pitch + 4:
            small = fonts.scaled(0.75, widget=self)
        roomy = QFontMetrics(small).horizontalAdvance(f"{most}/{most}") <= pitch + 4
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(self.palette().windowText(), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 6, 6)
            for at, (value, (claimed, total)) in enumerate(self.counts.items()):
                left = self.width() - (at + 1) * pitch if self.isRightToLeft() else at * pitch
                card = QRectF((left + (pitch - width) / 2) // 1, top, width, height)
                self._paint_card(painter, card, value, total - claimed)
                below = QRectF(left, card.bottom() + 2, pitch, line)
                painter.setFont(small)
                text = f"{number(claimed)}/{number(total)}" if roomy else number(total - claimed)
                painter.drawText(below.adjusted(-4, 0, 4, 0), Qt.AlignmentFlag.AlignCenter, text)

    def _paint_card(self, painter: QPainter, card: QRectF, value: int, left: int) -> None:
        """Paint a card whole, dashed once all are found, or with a warning sign for too many."""
        theme = self._appearance.theme
        ink = QColor(theme.bad if left < 0 else theme.text if left else theme.caption)
        pen = QPen(ink if left < 0 else QColor(theme.caption), 2 if left < 0 else 1)
        if not left:
            pen.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.setBrush(self.palette().window() if left else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.setPen(ink)
        painter.setFont(fonts.scaled(1, QFont.Weight.Bold if left else QFont.Weight.Normal, self))
        painter.drawText(card, Qt.AlignmentFlag.AlignCenter, str(value))  # as on the board
        if left < 0:
            sign = QRectF(card.right() - 8, card.top() - 3, 11, 11)
            painter.setBrush(ink)
            painter.drawEllipse(sign)
            painter.setPen(self.palette().color(Role.Window))
            painter.setFont(fonts.sized(10, QFont.Weight.Black))
            painter.drawText(sign, Qt.AlignmentFlag.AlignCenter, "!")
        painter.setPen(ink if left < 0 else QColor(theme.caption))
