"""The main keys, drawn as keycaps."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.ui.style import fonts
from demine.ui.style.widgets import SMALLEST_TEXT, Role


class Keycaps(QWidget):
    """Pairs of a key and what it does, in as many columns as there is room for."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pairs: list[tuple[str, str]] = []

    def set_pairs(self, pairs: list[tuple[str, str]]) -> None:
        self.pairs = pairs
        self.setAccessibleName(", ".join(f"{key}: {meaning}" for key, meaning in pairs))
        self.update()

    def arrange(self) -> tuple[QFont, list[tuple[QRectF, QRectF]]]:
        """Return the largest font that fits, and the boxes of each key and of its meaning."""
        font = fonts.scaled(1)
        while True:
            for rows in (1, 2, 3):
                boxes = self._boxes(QFontMetricsF(font), rows)
                if all(QRectF(self.rect()).contains(key | meaning) for key, meaning in boxes):
                    return font, boxes
            if font.pixelSize() <= SMALLEST_TEXT:
                return font, boxes
            font.setPixelSize(font.pixelSize() - 1)

    def _boxes(self, metrics: QFontMetricsF, rows: int) -> list[tuple[QRectF, QRectF]]:
        height = round(min(metrics.height(), 1.25 * metrics.ascent()) + 5)
        pitch, space = height + (7 if rows < 3 else 3), round(height / 3)
        top = (self.height() - rows * pitch + pitch - height) // 2
        columns = -(-len(self.pairs) // rows)
        boxes, x = {}, 0.0
        for column in range(columns):
            pairs = self.pairs[column::columns]
            cap = round(max(height, *(metrics.horizontalAdvance(k) + 2 * space for k, _ in pairs)))
            text = round(max(metrics.horizontalAdvance(meaning) for _, meaning in pairs)) + 1
            for row in range(len(pairs)):
                y = top + row * pitch
                key, meaning = QRectF(x, y, cap, height), QRectF(x + cap + space, y, text, height)
                boxes[row * columns + column] = key, meaning
            x += cap + text + 3.2 * space // 1
        return [boxes[at] for at in range(len(self.pairs))]

    def paintEvent(self, event: QPaintEvent) -> None:
        font, boxes = self.arrange()
        palette = self.palette()
        edge = palette.color(Role.PlaceholderText)
        edge.setAlphaF(0.45)
        centred = Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            painter.setBrush(palette.window())
            for (key, meaning), (cap, text) in zip(self.pairs, boxes, strict=True):
                if self.isRightToLeft():
                    for box in (cap, text):
                        box.moveTopLeft(QPointF(self.width() - box.right(), box.top()))
                painter.setPen(edge)
                painter.drawRoundedRect(cap.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
                painter.setPen(palette.color(Role.WindowText))
                painter.drawText(cap, centred, key)
                painter.setPen(palette.color(Role.PlaceholderText))
                painter.drawText(text, Qt.AlignmentFlag.AlignVCenter, meaning)
