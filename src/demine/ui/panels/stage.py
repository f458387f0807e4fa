"""Puts the header, the board, the strip and the side in their places, or a page in their stead."""

from PySide6.QtCore import QMargins, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QRegion, QResizeEvent
from PySide6.QtWidgets import QTableView, QWidget

from demine.ui.board.view import BoardView
from demine.ui.panels.header import Header
from demine.ui.panels.plan import FRAME, MARGIN, Plan, Planner, StripPlace
from demine.ui.panels.strip import Strip
from demine.ui.settings.preferences import SQUARE_SIZES
from demine.ui.style import fonts
from demine.ui.style.widgets import Badge, Label, Role, place
from demine.ui.text.words import in_reading_order

SMALLEST_CARD = 22  # Two digits need more room than one.


class Stage(QWidget):
    """Fits the board to the window, unless a zoom holds the squares at one size."""

    first_painted = Signal()
    size_needed = Signal(QSize)  # by the compact window, for a message or once that has gone

    def __init__(self, header: Header, view: BoardView, strip: Strip) -> None:
        super().__init__()
        self._header, self._view, self._strip = header, view, strip
        for part in (header, view, strip):
            part.setParent(self)
        self.unranked = Label(self, 0.95, role=Role.Link)
        self.unranked.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.unsaved = Badge(self)
        self.held_side: int | None = None
        self.compact = False
        self._page: QWidget | None = None
        self.side: QWidget | None = None  # the panel beside the board
        self._side_lines: float = 0
        self._has_label = True  # Otherwise the strip has the label's room.
        self._menu_bar = 0
        self._frame, self._label_row = QRect(), QRect()
        # While the compact window is grown for a message, the board keeps to its old size.
        self._size_before_message: QSize | None = None
        self._painted = False
        strip.urgency_changed.connect(self._on_urgency_changed)

    @property
    def smallest_side(self) -> int:
        return SMALLEST_CARD if self._view.board.game.rules.blackjack else SQUARE_SIZES[0]

    def make_room_for(self, menu_bar: int) -> None:
        self._menu_bar = menu_bar
        self.arrange()

    def size_for(self, side: int, within: QSize) -> QSize:
        """Return the size that shows all it can of the board, with squares of this size."""
        plan, _ = self._planner().fit(within, side)
        board = self._view_size(plan, within, side)[0]
        return plan.around(board).boundedTo(within).expandedTo(self.minimumSize())

    def fits_exactly(self, side: int, size: QSize) -> bool:
        planner = self._planner()
        whole = planner.fit(size, side)[0].around(planner.squares * side)
        return size == whole.expandedTo(self.minimumSize())

    def fitting_side(self, size: QSize, side: int | None = None) -> int:
        """Return the largest square with which the board fits this size, however small."""
        return self._planner().fit(size, side)[1]

    def hold_side(self, side: int | None) -> None:
        """Hold the squares at this size, or with None let them follow the window."""
        self.held_side, self._size_before_message = side, None
        self.arrange()

    def show_mode(
        self,
        page: QWidget | None,
        compact: bool,
        has_label: bool,
        side: QWidget | None = None,
        side_lines: float = 0,
    ) -> None:
        self._set_side(None if page else side, side_lines)
        if self._page and self._page is not page:
            self._page.hide()
        if page and page.parent() is not self:
            page.setParent(self)
        page_goes = self._page and not page
        self._page, self.compact, self._has_label = page, compact, has_label
        self._header.set_compact(compact)
        self._view.hover_light = not compact
        self.arrange()
        if page_goes:
            self.give_focus()

    def give_focus(self) -> None:
        """Hand the keyboard to the board, or to the page that stands in its place."""
        ((self._page.focusWidget() or self._page) if self._page else self._view).setFocus()

    def set_label(self, text: str) -> None:
        """Frame the board, and say why it is unranked."""
        if in_reading_order(text) != self.unranked.text():
            self.unranked.say(text)
            self.update(QRegion(self._frame) - self._view.geometry())

    def set_unsaved(self, text: str) -> None:
        self.unsaved.setText(text)
        self._arrange_labels()

    def resizeEvent(self, event: QResizeEvent) -> None:
        held, size = self.held_side, event.size()
        if self._size_before_message is not None:
            if not self._strip.urgent:
                self._size_before_message = None
        elif held and not self._page and not self.fits_exactly(held, size):
            # When the player resizes a board that is wholly in view, it follows the window.
            fitting = max(self.fitting_side(size, held), self.fitting_side(event.oldSize(), held))
            self.held_side = None if held <= fitting else held
        self.arrange()

    def arrange(self) -> None:
        planner, size = self._planner(), self._size_before_message or self.size()
        self.setMinimumSize(planner.smallest_plan().around(QSize(0, 2 * SMALLEST_CARD)))
        plan, fitting = planner.fit(size, self.held_side)
        if self._page:
            plan = planner.fit_page(size)
        if (font := fonts.scaled(plan.zoom)) != self.font():
            self.setFont(font)
        for part in (self._header, self._view):
            part.setVisible(not self._page)
        if self._page:
            self._arrange_page(self._page, plan)
        else:
            side = max(self.held_side or min(fitting, SQUARE_SIZES[-1]), self.smallest_side)
            self._arrange_parts(plan, size, side)
        self._arrange_labels()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._view.delegate.theme
        if not self._page and (self.unranked.text() or theme.retro):
            with QPainter(self) as painter:
                if theme.retro:
                    from demine.ui.style.retro import paint_bevel

                    paint_bevel(painter, self._view.geometry() + QMargins(3, 3, 3, 3), theme, True)
                if self.unranked.text():
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    painter.setPen(QPen(self.palette().link(), 2))
                    radius = theme.corner and min(self._view.side * theme.corner, 8) + FRAME - 1
                    painter.drawRoundedRect(
                        QRectF(self._frame).adjusted(1, 1, -1, -1), radius, radius
                    )
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def _set_side(self, side: QWidget | None, lines: float) -> None:
        if self.side and self.side is not side:
            if self.side.isAncestorOf(self.focusWidget()):
                self._view.setFocus()
            self.side.hide()
        if side and side.parent() is not self:
            side.setParent(self)
        self.side, self._side_lines = side, lines if side else 0

    def _planner(self) -> Planner:
        rules = self._view.board.game.rules
        header = self._header.compact_width(rules) if self.compact else None
        squares = QSize(rules.width, rules.height)
        return Planner(
            squares, self.smallest_side, self._menu_bar, header, self._has_label, self._side_lines
        )

    def _arrange_page(self, page: QWidget, plan: Plan) -> None:
        """Give the page all the room, except what a warning or a notice needs below it."""
        urgent, strip = (
            self._strip.urgent,
            QRect(0, 0, self.width() - 2 * MARGIN, plan.strip_height),
        )
        strip.moveTo(MARGIN, self.height() - MARGIN - strip.height())
        self._strip.setGeometry(strip)
        self._strip.setVisible(urgent)
        page.setGeometry(0, 0, self.width(), strip.top() if urgent else self.height())
        page.show()
        self._label_row = QRect()

    def _arrange_parts(self, plan: Plan, size: QSize, side: int) -> None:
        view_size, bars = self._view_size(plan, size, side)
        whole, margins = plan.around(view_size), plan.margins
        left = max(0, size.width() - whole.width()) // 2 + margins.left()
        top = max(0, size.height() - whole.height()) // 2
        if self.side:
            start = left - margins.left()
            self._place_side(self.side, plan, QRect(start, top, *whole.toTuple()))
            left += plan.side_room if self.isRightToLeft() else 0
        column = whole.width() - margins.left() - margins.right()  # that the board is centred in
        board = QRect(
            left + (column - view_size.width()) // 2, top + margins.top(), *view_size.toTuple()
        )
        self._place_board(board, side, bars)

        left, width = left + 1, column - 2  # The outer tiles have a gap round them.
        beside = plan.strip is StripPlace.BESIDE
        across = width + MARGIN + plan.least_width if beside else width
        self._frame = board + QMargins(FRAME, FRAME, FRAME, FRAME)
        self._header.setGeometry(left, top + 4, across, plan.header_height)
        self._label_row = QRect(left, self._frame.bottom() + 2, width, plan.line + 2)
        lent = 0 if self._has_label else plan.label_room - FRAME - 3
        strip = QRect(
            left, board.bottom() + 1 + plan.label_room - lent, width, plan.strip_height + lent
        )
        if beside:
            strip = QRect(left + width + MARGIN, board.top(), plan.least_width, strip.height())
        elif self.compact:
            strip = self._compact_strip(self.size())
        if not self._has_label or self.compact:
            self._label_row = QRect()
        self._strip.setGeometry(strip)
        self._strip.setVisible(self._strip.urgent or not self.compact)

    def _place_side(self, side: QWidget, plan: Plan, whole: QRect) -> None:
        """Put the side at the end of the line, with the height of all that it stands beside."""
        margin = plan.outer_margin
        x = whole.left() + margin if self.isRightToLeft() else whole.right() + 1 - plan.side_room
        height = min(whole.height(), self.height()) - FRAME - margin
        side.setGeometry(x, whole.top() + FRAME, plan.side_room - margin, height)
        side.show()

    def _place_board(self, board: QRect, side: int, bars: tuple[bool, bool]) -> None:
        view = self._view
        on, off = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        anchor = view.rect_of(view.cursor_square).center()
        view.set_side(side)
        view.setHorizontalScrollBarPolicy(on if bars[0] else off)
        view.setVerticalScrollBarPolicy(on if bars[1] else off)
        view.setGeometry(board)
        view.updateGeometries()
        # The cursor's square stays where it was, so that a zoom closes in on it.
        moved = view.rect_of(view.cursor_square).center() - anchor
        across, down = view.horizontalScrollBar(), view.verticalScrollBar()
        across.setValue(across.value() + moved.x())
        down.setValue(down.value() + moved.y())
        view.scrollTo(view.currentIndex(), QTableView.ScrollHint.EnsureVisible)

    def _arrange_labels(self) -> None:
        row = self._label_row
        shown = bool(self.unsaved.text()) and row.isValid()
        badge = self.unsaved.sizeHint().width() if shown else 0
        self.unsaved.setVisible(shown)
        self.unranked.setVisible(row.isValid())
        place(self.unsaved, row.x(), row.y(), badge, row.height())
        place(self.unranked, row.x() + badge, row.y(), max(0, row.width() - badge), row.height())

    def _view_size(self, plan: Plan, size: QSize, side: int) -> tuple[QSize, tuple[bool, bool]]:
        """Return the view's size, and whether it needs a scroll bar across and one down."""
        board, room = self._planner().squares * side, plan.room(size)
        bar = self._view.verticalScrollBar().sizeHint().width()
        across, down = board.width() > room.width(), board.height() > room.height()
        across, down = (
            board.width() + bar * down > room.width(),
            board.height() + bar * across > room.height(),
        )
        return (board + QSize(bar * down, bar * across)).boundedTo(room), (across, down)

    def _compact_strip(self, size: QSize) -> QRect:
        """Return the bottom of this size. In a window that could not grow, it covers the board."""
        height = self._planner().plan(StripPlace.BELOW).strip_height
        return QRect(FRAME, size.height() - FRAME - height, size.width() - 2 * FRAME, height)

    def _on_urgency_changed(self, urgent: bool) -> None:
        if self.compact and urgent:
            before = self._size_before_message = self._size_before_message or self.size()
            plan = self._planner().plan(StripPlace.BELOW)
            width = max(before.width(), plan.least_width + 2 * FRAME)
            self.size_needed.emit(QSize(width, before.height() + plan.strip_height + FRAME))
        elif self._size_before_message is not None:
            before = self._size_before_message
            self.size_needed.emit(before)
            if self.size() == before:
                self._size_before_message = None
        if self.compact or self._page:
            self.arrange()
