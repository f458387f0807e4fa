"""Painting squares from cached tiles."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from math import floor
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QAbstractItemDelegate

from demine.engine.grid import Square
from demine.ui.board.looks import Look
from demine.ui.board.model import BoardModel, Index
from demine.ui.board.tiles import draw_tile, face_of
from demine.ui.style.themes import Theme

if TYPE_CHECKING:
    from PySide6.QtWidgets import QStyleOptionViewItem

KEPT_SIZES = 8  # At a fractional scale, one square size makes tiles of four sizes.


class Canvas(NamedTuple):
    """A painter that works in device pixels, and where the squares lie among them.

    Logical coordinates leave seams or doubled columns at a scale such as 125 %.
    """

    painter: QPainter
    left: float
    top: float
    side: float

    def xs(self, columns: range) -> list[int]:
        return [
            floor(self.left + x * self.side + 0.5) for x in range(columns.start, columns.stop + 1)
        ]

    def ys(self, rows: range) -> list[int]:
        return [floor(self.top + y * self.side + 0.5) for y in range(rows.start, rows.stop + 1)]

    def box(self, square: Square) -> QRectF:
        x, y = square
        (left, right), (top, bottom) = self.xs(range(x, x + 1)), self.ys(range(y, y + 1))
        return QRectF(left, top, right - left, bottom - top)


@contextmanager
def canvas_of(painter: QPainter, origin: QPoint, side: int) -> Iterator[Canvas]:
    """Paint a board whose top left corner and square size are given in logical pixels."""
    device = painter.deviceTransform()
    if (ratio := device.m11()) == 1:  # Its pixels are the device's already.
        yield Canvas(painter, origin.x(), origin.y(), side)
        return
    painter.save()
    painter.setWorldTransform(device.inverted()[0], combine=True)
    try:
        left, top = device.dx() + origin.x() * ratio, device.dy() + origin.y() * ratio
        yield Canvas(painter, left, top, side * ratio)
    finally:
        painter.restore()


class _Tiles(dict[Look, QPixmap]):
    """The tiles of one size, each drawn when it is first needed."""

    def __init__(self, theme: Theme, width: int, height: int) -> None:
        self._recipe = theme, width, height

    def __missing__(self, look: Look) -> QPixmap:
        tile = self[look] = draw_tile(look, *self._recipe)
        return tile


class SquareDelegate(QAbstractItemDelegate):
    """Paints whole blocks of squares, because one call from Qt for each square would be slow."""

    def __init__(self, theme: Theme, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.theme = theme
        self._sizes: dict[tuple[int, int], _Tiles] = {}

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self._sizes.clear()

    def paint(self, painter: QPainter, option: "QStyleOptionViewItem", index: Index) -> None:
        model = index.model()
        assert isinstance(model, BoardModel)
        with canvas_of(painter, option.rect.topLeft(), option.rect.width()) as canvas:
            self.paint_look(canvas, (0, 0), model.look((index.column(), index.row())))

    def sizeHint(self, option: "QStyleOptionViewItem", index: Index) -> QSize:
        return option.rect.size()

    def paint_block(self, canvas: Canvas, model: BoardModel, rows: range, columns: range) -> None:
        xs = canvas.xs(columns)
        by_height: dict[int, list[_Tiles]] = {}
        draw = canvas.painter.drawPixmap
        for row, (top, bottom) in zip(rows, pairwise(canvas.ys(rows)), strict=True):
            if (height := bottom - top) not in by_height:
                by_height[height] = [self._tiles(b - a, height) for a, b in pairwise(xs)]
            for left, tiles, look in zip(
                xs, by_height[height], model.looks(row, columns), strict=False
            ):
                draw(left, top, tiles[look])

    def paint_look(self, canvas: Canvas, square: Square, look: Look) -> None:
        box = canvas.box(square).toRect()
        canvas.painter.drawPixmap(box.topLeft(), self._tiles(box.width(), box.height())[look])

    def paint_hover(self, canvas: Canvas, square: Square) -> None:
        self._paint_over(canvas, square, QPen(Qt.PenStyle.NoPen), QColor(255, 255, 255, 44))

    def paint_flash(self, canvas: Canvas, square: Square) -> None:
        wash = QColor(self.theme.bad)
        wash.setAlphaF(0.25)
        self._paint_over(canvas, square, QPen(QColor(self.theme.bad), canvas.side / 12), wash)

    def paint_cursor(self, canvas: Canvas, square: Square) -> None:
        """Draw two rings, a dark and a light one, so that one stands out on any square."""
        width = max(1, round(canvas.side / 16))
        for colour, rings in ((self.theme.window, 2), (self.theme.text, 1.2)):
            self._paint_over(canvas, square, QPen(QColor(colour), round(width * rings)))

    def _paint_over(
        self, canvas: Canvas, square: Square, pen: QPen, fill: QColor | None = None
    ) -> None:
        face = face_of(canvas.box(square), self.theme)
        inset = pen.widthF() / 2 if pen.style() != Qt.PenStyle.NoPen else 0
        radius = max(0, face.width() * self.theme.corner - inset)
        painter = canvas.painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen)
        painter.setBrush(fill or Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(face.adjusted(inset, inset, -inset, -inset), radius, radius)

    def _tiles(self, width: int, height: int) -> _Tiles:
        if (width, height) not in self._sizes:
            if len(self._sizes) >= KEPT_SIZES:  # Resizing the window passes through many.
                self._sizes.clear()
            self._sizes[width, height] = _Tiles(self.theme, width, height)
        return self._sizes[width, height]


def picture_of(model: BoardModel, theme: Theme, side: int, ratio: float) -> QPixmap:
    """Draw a whole board as the view would."""
    rows, columns = range(model.rowCount()), range(model.columnCount())
    pixmap = QPixmap(round(len(columns) * side * ratio), round(len(rows) * side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(theme.window))
    with QPainter(pixmap) as painter, canvas_of(painter, QPoint(), side) as canvas:
        SquareDelegate(theme).paint_block(canvas, model, rows, columns)
    return pixmap
