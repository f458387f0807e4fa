"""Drawing groups of squares over the board: their edges and labels, or a veil round them."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from demine.ui.board.labels import Placed, place_labels
from demine.ui.board.looks import Group, GroupKind
from demine.ui.board.model import BoardModel
from demine.ui.board.outlines import bridges, outline
from demine.ui.style import fonts
from demine.ui.style.themes import Theme
from demine.ui.text.words import in_reading_order

SMALLEST_LABEL = 10  # pixels
MOST_BRIDGED = 16  # squares. A larger group is the rest of the board, and needs no tying together.


class GroupPainter:
    """Keeps its last drawing, since placing labels is too slow for each move of the pointer."""

    def __init__(self, board: BoardModel) -> None:
        self._board = board
        self._groups: Sequence[Group] = ()
        self._state: object = None
        self._drawing = QPixmap()

    def paint(self, painter: QPainter, theme: Theme, first: QRect, viewport: QRectF) -> None:
        """Paint the board's groups. `first` is where its top left square lies in the viewport."""
        groups, size = self._board.groups, viewport.size().toSize()
        ratio = painter.device().devicePixelRatioF()
        state = (
            theme,
            first,
            size,
            ratio,
            [group.label() for group in groups],
            label_font(first.width()),
        )
        if groups is not self._groups or state != self._state:
            self._groups, self._state = groups, state
            self._drawing = QPixmap(size * ratio)
            self._drawing.setDevicePixelRatio(ratio)
            self._drawing.fill(Qt.GlobalColor.transparent)
            with QPainter(self._drawing) as drawer:
                self._draw(drawer, theme, first, viewport)
        painter.drawPixmap(0, 0, self._drawing)

    def _draw(self, painter: QPainter, theme: Theme, first: QRect, viewport: QRectF) -> None:
        side, room = first.width(), viewport.translated(-first.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(first.topLeft())
        for group in self._groups:
            _paint_edge(painter, group, theme, side, room)
        painter.setFont(label_font(side))
        for group, placed in reversed(labels_of(self._board, side, room)):  # The first is on top.
            _paint_label(painter, group, placed, theme)


def label_font(side: int) -> QFont:
    """Return a font that grows with the squares, and with the system's text if they allow."""
    normal = fonts.scaled(0.9).pixelSize()
    return fonts.sized(max(SMALLEST_LABEL, 0.33 * side, min(normal, side / 2)), QFont.Weight.Bold)


def labels_of(board: BoardModel, side: int, room: QRectF) -> list[tuple[Group, Placed]]:
    """Say where each label goes. `room` is the viewport, in pixels from the board's corner."""
    metrics = QFontMetricsF(label_font(side))
    height = round(metrics.height()) + 2
    labelled = [group for group in board.groups if group.label()]
    wanted = [
        (group.squares, QSizeF(metrics.horizontalAdvance(group.label()) + 0.7 * height, height))
        for group in labelled
    ]
    places = place_labels(wanted, board.game.position, board.advice, side, room)
    return [(group, placed) for group, placed in zip(labelled, places, strict=True) if placed]


def _paint_edge(painter: QPainter, group: Group, theme: Theme, side: int, room: QRectF) -> None:
    if group.kind in (GroupKind.SAFE, GroupKind.MINES, GroupKind.NOTE):
        return
    width = max(2, round(side / 14))
    near = room.adjusted(-2 * side, -2 * side, side, side)
    squares = {(x, y) for x, y in group.squares if near.contains(x * side, y * side)}
    shape = outline(squares, side, width / 2, side * theme.corner)
    if len(squares) <= MOST_BRIDGED and group.kind is not GroupKind.OUTLINED:
        shape.addPath(bridges(squares, side))
    if group.kind is GroupKind.AREA:
        veil, colour = QPainterPath(), QColor(theme.window)
        veil.addRect(room)
        veil.addPath(shape)  # The odd-even rule makes a hole of it.
        colour.setAlphaF(0.6)
        painter.fillPath(veil, colour)
        painter.strokePath(shape, QPen(QColor(theme.accent), width))
    elif group.kind is GroupKind.OUTLINED:
        painter.strokePath(shape, QPen(QColor(theme.window), 2 * width + 2))
        painter.strokePath(shape, QPen(QColor(theme.text), width + 1))
    elif group.kind is GroupKind.STRIPED:
        painter.strokePath(shape, QPen(QColor(theme.card_ink), width + 1.5))
        painter.strokePath(shape, QPen(QColor(theme.stripes), width))
    else:
        dashes = QPen(QColor(theme.text), width - 0.5, c=Qt.PenCapStyle.FlatCap)
        dashes.setDashPattern([2.5, 2])
        painter.strokePath(shape, QPen(QColor(theme.window), width - 0.5))
        painter.strokePath(shape, dashes)


def _paint_label(painter: QPainter, group: Group, placed: Placed, theme: Theme) -> None:
    fill, ink = {
        GroupKind.DOTTED: (theme.window, theme.text),
        GroupKind.SAFE: (theme.confirmed, theme.card),
        GroupKind.MINES: (theme.fatal, theme.card),
    }.get(group.kind, (theme.text, theme.window))
    box, tip = placed
    radius = box.height() / 2 if theme.corner else 0
    plate, pointer = QPainterPath(), QPainterPath()
    plate.addRoundedRect(box, radius, radius)
    # The pointer starts inside the plate, clear of its round ends.
    end = box.height() / 2
    root = QPointF(min(max(tip.x(), box.left() + end), box.right() - end), box.center().y())
    if length := abs(complex(*(tip - root).toTuple())):
        across = QPointF(root.y() - tip.y(), tip.x() - root.x()) * (0.35 * box.height() / length)
        pointer.addPolygon([root + across, tip, root - across])
    painter.setPen(QPen(QColor(ink), 1))
    painter.setBrush(QColor(fill))
    painter.drawPath(plate.united(pointer))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, in_reading_order(group.label()))
