"""A tiny picture of each lesson's pattern."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from demine.solver.explaining.patterns import DIAGRAMS
from demine.trainer.course import BEST_ODDS, COIN_TOSS
from demine.ui.learn.guide import FIRST_GAME
from demine.ui.style import fonts
from demine.ui.style.themes import Theme
from demine.ui.text.words import number

_ROWS = {name: diagram.rows for name, diagram in DIAGRAMS.items()} | {
    FIRST_GAME: (".111", ".1F#", ".1##"),
    COIN_TOSS: ("F33F", "F??F"),
    BEST_ODDS: ("#1#2", "????"),
}
_NO_PATTERN = ("???", "???")


def paint_thumbnail(painter: QPainter, box: QRectF, topic: str, theme: Theme) -> None:
    """Paint the numbers and the covered squares, with a dot on each mine."""
    rows = _ROWS.get(topic, _NO_PATTERN)
    side = min(box.width() / max(len(rows[0]), 5), box.height() / max(len(rows), 3))
    left, top = box.center().x() - side * len(rows[0]) / 2, box.center().y() - side * len(rows) / 2
    covered = QColor(theme.grout if theme.retro else theme.covered)  # Classic's needs its bevel.
    painter.setFont(fonts.sized(0.95 * side, QFont.Weight.Bold))
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            square = QRectF(left + x * side, top + y * side, side, side).adjusted(
                0.5, 0.5, -0.5, -0.5
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.window) if symbol in ".12345678" else covered)
            painter.drawRoundedRect(square, theme.corner * side, theme.corner * side)
            if symbol in "FM":
                painter.setBrush(QColor(theme.flag if symbol == "F" else theme.mine))
                painter.drawEllipse(square.center(), 0.24 * side, 0.24 * side)
            elif symbol.isdigit():
                painter.setPen(QColor(theme.digits[int(symbol) - 1]))
                painter.drawText(square, Qt.AlignmentFlag.AlignCenter, number(int(symbol)))
            elif symbol == "?":
                painter.setPen(QColor(theme.pole))
                painter.drawText(square, Qt.AlignmentFlag.AlignCenter, symbol)
