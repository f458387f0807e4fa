"""The board on the screen: its geometry, its cursor, and what is drawn over the tiles."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import floor
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableView, QWidget

from demine.engine import cells
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.rules import MAX_SIDE
from demine.ui.board.delegate import Canvas, SquareDelegate, canvas_of
from demine.ui.board.looks import Look, Shape
from demine.ui.board.model import BoardModel, Index
from demine.ui.style import art
from demine.ui.style.themes import Theme
from demine.ui.text.speech import reader_listens

if TYPE_CHECKING:
    from demine.ui.board.groups import GroupPainter
    from demine.ui.board.spoken_cursor import SpokenCursor

FLASH_MS = 180


class BoardView(QTableView):
    """Qt's current index is the cursor, so that screen readers follow it."""

    cursor_moved = Signal()
    cursor_read = Signal(str)  # the words for its square, which a screen reader has been given

    def __init__(self, board: BoardModel, theme: Theme) -> None:
        super().__init__()
        self.board = board
        self.delegate = SquareDelegate(theme, self)
        self.side = 1
        # The part that is in view, kept here because asking Qt would slow each click.
        self._left = self._top = 0
        self._room = QRectF()
        self._filled = False  # whether the board covers the whole viewport
        self.cursor_shown = False
        self.hover_light = True  # whether the square under the pointer lights up
        self.pressed_squares: list[Square] = []
        self.flashing: Square | None = None
        self._hovered: Square | None = None
        self.overlays: list[Callable[[QPainter], None]] = []  # painted over the squares
        self._flash_timer = QTimer(self, singleShot=True, interval=FLASH_MS)
        self._flash_timer.timeout.connect(self.end_flash)

        # To wrap a viewport that Qt made, PySide would set up every widget class, which is slow.
        self.setViewport(QWidget())
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setModel(board)
        self.setItemDelegate(self.delegate)
        self.setShowGrid(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)  # It would move the board under the pointer.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if hasattr(self, "setUpdateThreshold"):  # Qt 6.9 repaints everything above 200 squares.
            self.setUpdateThreshold(MAX_SIDE * MAX_SIDE)
        board.modelReset.connect(self._centre_cursor)
        board.replaced.connect(self.end_flash)
        self._centre_cursor()

    def set_theme(self, theme: Theme) -> None:
        self.delegate.set_theme(theme)
        self.viewport().update()

    def set_side(self, side: int) -> None:
        """Set the size of a square, gap included."""
        self.side = side
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setDefaultSectionSize(side)
        self._measure()

    def in_squares(self, point: QPointF) -> tuple[float, float]:
        """Measure a point of the viewport from the board's corner."""
        return (point.x() + self._left) / self.side, (point.y() + self._top) / self.side

    def square_at(self, point: QPointF) -> Square | None:
        """Return the square drawn at a point of the viewport, if any."""
        x, y = map(floor, self.in_squares(point))
        visible = self._room.contains(point)
        return (x, y) if visible and self.board.game.position.grid.holds(x, y) else None

    def rect_of(self, square: Square) -> QRect:
        side = self.side
        return QRect(square[0] * side - self._left, square[1] * side - self._top, side, side)

    def scroll_to(self, square: Square) -> None:
        self.scrollTo(self.board.index(square[1], square[0]))

    def bring_into_view(self, squares: Sequence[Square]) -> None:
        """Scroll to these squares and a little beyond. If not all fit, the last one is in view."""
        grid = self.board.game.position.grid
        xs, ys = zip(*squares, strict=True)
        first = max(min(xs) - 1, 0), max(min(ys) - 1, 0)
        last = min(max(xs) + 1, grid.width - 1), min(max(ys) + 1, grid.height - 1)
        for square in (first, last, squares[-1]):
            self.scroll_to(square)

    def shows(self, square: Square) -> bool:
        return self.viewport().rect().intersects(self.rect_of(square))

    @property
    def cursor_square(self) -> Square:
        index = self.currentIndex()
        return max(0, index.column()), max(0, index.row())

    def place_cursor(self, square: Square) -> None:
        self.setCurrentIndex(self.board.index(square[1], square[0]))

    def move_cursor(self, right: int, down: int) -> None:
        """Move the cursor by key, as far as the edge, and keep it in view."""
        x, y = self.cursor_square
        x = min(max(x + right, 0), self.board.columnCount() - 1)
        y = min(max(y + down, 0), self.board.rowCount() - 1)
        self.place_cursor((x, y))
        self.show_cursor()

    def show_cursor(self) -> None:
        if not self.cursor_shown:
            self.cursor_shown = True
            self.repaint_soon([self.cursor_square])
        self.scrollTo(self.currentIndex())

    def hide_cursor(self) -> None:
        if self.cursor_shown:
            self.cursor_shown = False
            self.repaint_soon([self.cursor_square])

    @property
    def scrolls(self) -> bool:
        """Whether the board is too large to be seen whole."""
        return bool(self.horizontalScrollBar().maximum() or self.verticalScrollBar().maximum())

    def rows_in_view(self) -> int:
        return max(1, self.viewport().height() // self.side)

    def show_pointer(self, hovered: Square | None, pressed: list[Square]) -> None:
        hovered = hovered if self.hover_light else None
        if (hovered, pressed) != (self._hovered, self.pressed_squares):
            self.repaint_soon([self._hovered, hovered, *self.pressed_squares, *pressed])
            self._hovered, self.pressed_squares = hovered, pressed

    def show_move(self, delta: Delta, at_once: bool) -> None:
        """Bring the board up to date. `at_once` paints it before anything else can delay it."""
        first = self.rect_of(self.board.game.position.grid.square(delta.squares[0]))
        # One square can be painted even before the model has worked out what changed.
        alone = len(delta.squares) == 1 and delta.status is delta.was
        if at_once and alone:
            self.viewport().repaint(first)
        self.board.apply(delta)
        if at_once and not alone:
            self.viewport().repaint(first)  # Qt paints all else that is due along with it.

    def flash(self, square: Square) -> None:
        self.repaint_soon([self.flashing, square])
        self.flashing = square
        self._flash_timer.start()

    def end_flash(self) -> None:
        self._flash_timer.stop()
        self.repaint_soon([self.flashing])
        self.flashing = None

    def currentChanged(self, current: Index, previous: Index) -> None:
        if self.hasFocus() and _orca_may_listen():
            QAbstractItemView.currentChanged(self, current, previous)  # It reports no cell.
            self.spoken_cursor.report_soon()
        else:
            super().currentChanged(current, previous)
        # Qt switches the input method on for any cell, and it would swallow the letter keys.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.cursor_moved.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if _orca_may_listen():
            self.spoken_cursor.report_soon(arriving=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # Every key is an action. A table would search, select and copy.

    def updateGeometries(self) -> None:
        super().updateGeometries()
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setSingleStep(self.side)
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            if not self._filled:
                painter.fillRect(event.rect(), self.palette().window())
            with canvas_of(painter, QPoint(-self._left, -self._top), self.side) as canvas:
                for rect in cast(Iterable[QRect], event.region()):
                    self._paint_squares(canvas, rect)
                if not self.board.hidden:
                    self._paint_marks(canvas)
            if self.board.hidden:
                self._paint_pause(painter)
            else:
                if self.board.groups:
                    theme, first = self.delegate.theme, self.rect_of((0, 0))
                    self._group_painter.paint(painter, theme, first, self._room)
                for paint in self.overlays:
                    paint(painter)

    @cached_property
    def _group_painter(self) -> "GroupPainter":
        from demine.ui.board.groups import GroupPainter

        return GroupPainter(self.board)

    @cached_property
    def spoken_cursor(self) -> "SpokenCursor":
        from demine.ui.board.spoken_cursor import SpokenCursor

        cursor = SpokenCursor(self)
        cursor.reported.connect(self.cursor_read)
        return cursor

    def _paint_squares(self, canvas: Canvas, rect: QRect) -> None:
        side, rules = self.side, self.board.game.rules
        # A pixel more all round: at a fractional scale, edges round either way.
        spare = 0 if canvas.side % side == 0 else 1

        def span(first: int, last: int, count: int) -> range:
            return range(max(0, first - spare) // side, min((last + spare) // side + 1, count))

        left, top, right, bottom = cast(tuple[int, int, int, int], rect.getCoords())
        columns = span(left + self._left, right + self._left, rules.width)
        rows = span(top + self._top, bottom + self._top, rules.height)
        if columns and rows:
            self.delegate.paint_block(canvas, self.board, rows, columns)

    def _paint_marks(self, canvas: Canvas) -> None:
        seen = self.board.game.position

        def pressable(square: Square) -> bool:
            return seen.grid.holds(*square) and cells.can_reveal(seen.cell(*square))

        if self.board.takes_moves:
            for square in filter(pressable, self.pressed_squares):
                self.delegate.paint_look(canvas, square, Look(Shape.PRESSED))
            if self._hovered and not self.pressed_squares and pressable(self._hovered):
                self.delegate.paint_hover(canvas, self._hovered)
        if self.cursor_shown:
            self.delegate.paint_cursor(canvas, self.cursor_square)
        if self.flashing:
            self.delegate.paint_flash(canvas, self.flashing)

    def _paint_pause(self, painter: QPainter) -> None:
        room = QRectF(self.viewport().rect())
        side = min(72, 0.8 * room.width(), 0.8 * room.height())
        sign = QRectF(0, 0, side, side)
        sign.moveCenter(room.center())
        art.draw(painter, "pause", sign, self.delegate.theme.pole, self.delegate.theme.covered)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._measure()
        if self.board.hidden or self.board.groups:  # The pause sign and the labels stay in view.
            self.viewport().update()

    def _measure(self) -> None:
        self._left, self._top = self.horizontalOffset(), self.verticalOffset()
        self._room = QRectF(room := self.viewport().rect())
        self._filled = (self.rect_of((0, 0)) | self.rect_of(self._last_square())).contains(room)

    def _last_square(self) -> Square:
        rules = self.board.game.rules
        return rules.width - 1, rules.height - 1

    def _centre_cursor(self) -> None:
        self._measure()
        x, y = self._last_square()
        self.place_cursor((x // 2, y // 2))

    def repaint_soon(self, squares: Iterable[Square | None]) -> None:
        for square in squares:
            if square:
                self.viewport().update(self.rect_of(square))


def _orca_may_listen() -> bool:
    return sys.platform not in ("win32", "darwin") and reader_listens()
