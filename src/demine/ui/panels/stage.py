"""Where the header, the board and the strip go, and how large the squares are."""

from PySide6.QtCore import QMargins, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QRegion, QResizeEvent
from PySide6.QtWidgets import QTableView, QWidget

from demine.ui.board.view import BoardView
from demine.ui.settings.preferences import SQUARE_SIZES
from demine.ui.style import fonts
from demine.ui.style.widgets import Badge, Label, Role, place
from demine.ui.text.words import in_reading_order

SMALLEST_CARD = 22  # Two digits need more room than one.
MARGIN = 16
FRAME = 5  # from the board to the frame of an unranked game
SLACK = 2  # A window at a fractional scale can come out a pixel short of what was asked.


class Stage(QWidget):
    """Fits the board to the window, unless a zoom holds the squares at one size."""

    def __init__(self, header: QWidget, view: BoardView, strip: QWidget) -> None:
        super().__init__()
        self._header, self._view, self._strip = header, view, strip
        for part in (header, view, strip):
            part.setParent(self)
        self.unranked = Label(self, 0.95, role=Role.Link)
        self.unranked.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.unsaved = Badge(self)
        self._label_row = QRect()
        self.held_side: int | None = None
        self._frame = QRect()
        self._above = 4 + header.height() + 2 * FRAME
        self._label_room = FRAME + fonts.line() + 5
        self._strip_height = strip.height()
        self._raised = 0  # how far the strip reaches into the label's room
        self.make_room_for(0)

    def make_room_for(self, menu_bar: int) -> None:
        """Be at least as wide as the menu bar. A language with long menus has long messages too."""
        standard_board = 320 * fonts.line() // 14
        self._least_width = max(standard_board, menu_bar - 2 * MARGIN)
        self.setMinimumSize(self._around(QSize(0, 2 * SMALLEST_CARD)))

    @property
    def smallest_side(self) -> int:
        return SMALLEST_CARD if self._view.board.game.rules.blackjack else SQUARE_SIZES[0]

    def size_for(self, side: int) -> QSize:
        """Return the size at which the whole board just fits with squares of this size."""
        return self._around(self._squares() * side).expandedTo(self.minimumSize())

    def fitting_side(self, size: QSize) -> int:
        """Return the largest square with which the board fits this size, however small."""
        room, squares = self._room(size) + QSize(SLACK, SLACK), self._squares()
        return min(room.width() // squares.width(), room.height() // squares.height())

    def hold_side(self, side: int | None) -> None:
        """Hold the squares at this size, or with None let them follow the window."""
        self.held_side = side
        self.arrange()

    def set_label(self, text: str | None) -> None:
        """Frame the board and say why it is unranked. With None, the strip gets that room."""
        if in_reading_order(text or "") != self.unranked.text():
            self.unranked.say(text or "")
            self.update(QRegion(self._frame) - self._view.geometry())
        if (text is None) != bool(self._raised):
            self._raised = self._label_room - FRAME - 3 if text is None else 0
            self.unranked.setHidden(text is None)
            self.arrange()

    def set_unsaved(self, text: str) -> None:
        self.unsaved.setText(text)
        self._arrange_labels()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # When the player resizes a board that is wholly in view, the board follows the window.
        held = self.held_side
        fits = max(self.fitting_side(event.size()), self.fitting_side(event.oldSize()))
        if held and held <= fits and event.size() != self.size_for(held):
            self.held_side = None
        self.arrange()

    def arrange(self) -> None:
        view = self._view
        side = self.held_side or min(self.fitting_side(self.size()), SQUARE_SIZES[-1])
        side = max(side, self.smallest_side)
        anchor = view.rect_of(view.cursor_square).center()
        view.set_side(side)
        size = self._view_size(self._squares() * side)
        top = max(0, self.height() - self._around(size).height()) // 2
        board = QRect((self.width() - size.width()) // 2, top + self._above, *size.toTuple())
        view.setGeometry(board)
        view.updateGeometries()
        # The cursor's square stays where it was, so that a zoom closes in on it.
        moved = view.rect_of(view.cursor_square).center() - anchor
        across, down = view.horizontalScrollBar(), view.verticalScrollBar()
        across.setValue(across.value() + moved.x())
        down.setValue(down.value() + moved.y())
        view.scrollTo(view.currentIndex(), QTableView.ScrollHint.EnsureVisible)

        width = max(size.width(), self._least_width) - 2  # less the gaps round the outer tiles
        left = (self.width() - width) // 2
        self._frame = board + QMargins(FRAME, FRAME, FRAME, FRAME)
        self._header.setGeometry(left, top + 4, width, self._header.height())
        self._label_row = QRect(left, self._frame.bottom() + 2, width, fonts.line() + 2)
        self._arrange_labels()
        below = board.bottom() + 1 + self._label_room - self._raised
        self._strip.setGeometry(left, below, width, self._strip_height + self._raised)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.unranked.text():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(self.palette().link(), 2))
                radius = min(self._view.side * self._view.delegate.theme.corner, 8) + FRAME - 1
                painter.drawRoundedRect(QRectF(self._frame).adjusted(1, 1, -1, -1), radius, radius)

    def _arrange_labels(self) -> None:
        row = self._label_row
        shown = bool(self.unsaved.text()) and not self._raised
        badge = self.unsaved.sizeHint().width() if shown else 0
        self.unsaved.setVisible(shown)
        place(self.unsaved, row.x(), row.y(), badge, row.height())
        place(self.unranked, row.x() + badge, row.y(), row.width() - badge, row.height())

    def _view_size(self, board: QSize) -> QSize:
        """Give the view the scroll bars that it needs, and return its size with them."""
        view, room = self._view, self._room(self.size()) + QSize(SLACK, SLACK)
        bar = view.verticalScrollBar().sizeHint().width()
        across, down = board.width() > room.width(), board.height() > room.height()
        across, down = (
            board.width() + bar * down > room.width(),
            board.height() + bar * across > room.height(),
        )
        on, off = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        view.setHorizontalScrollBarPolicy(on if across else off)
        view.setVerticalScrollBarPolicy(on if down else off)
        return (board + QSize(bar * down, bar * across)).boundedTo(room)

    def _squares(self) -> QSize:
        rules = self._view.board.game.rules
        return QSize(rules.width, rules.height)

    def _margins(self) -> QMargins:
        return QMargins(MARGIN, self._above, MARGIN, self._label_room + self._strip_height + MARGIN)

    def _around(self, board: QSize) -> QSize:
        return board.expandedTo(QSize(self._least_width, 0)).grownBy(self._margins())

    def _room(self, size: QSize) -> QSize:
        return size.shrunkBy(self._margins())
