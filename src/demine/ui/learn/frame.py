"""How the window is laid out round a board of Learn's."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QTableView, QWidget

from demine.ui.learn.heading import Heading
from demine.ui.learn.parts import Parts
from demine.ui.panels.plan import MARGIN, page_size
from demine.ui.session.mode import Mode
from demine.ui.style import fonts

LEAST_WIDTH = 30  # lines, of the heading and the strip, where the window has room
LEAST_SIDE = 28  # For a board that needs smaller squares than these, the window grows.
LARGE_SIDE = 3.5  # lines. The text grows with the squares, and would jump if they had no limit.


class Frame(QObject):
    """Keeps the window, the heading and the strip still, while boards of any size come and go.

    The window has the size of Learn's page, and grows only for a mistake on a large board. It gets
    its old size back as after any page.
    """

    def __init__(self, parts: Parts, page: Mode) -> None:
        super().__init__(page)
        self._page = page
        self.heading = Heading(parts.header)
        self._parts = parts
        self._in_use = False
        self._refit = QTimer(self, singleShot=True)
        self._refit.timeout.connect(self._fit_board)
        self.heading.flag_switch.clicked.connect(parts.actions["flag-mode"].trigger)
        parts.modes.leaving.connect(lambda: self._use(False))
        for widget in (parts.stage, parts.header, parts.strip):
            widget.installEventFilter(self)

    def make_room(self) -> None:
        """Resize the window. Call it on coming from a mode that has no frame."""
        self._parts.sizing.follow_mode(self._page)

    def show_board(self, may_grow: bool) -> None:
        """Fit the board that has just been put into the view, with its cursor in the middle."""
        view, stage = self._parts.view, self._parts.stage
        self._use(True)
        stage.show_mode(None, compact=False, has_label=False)
        if may_grow and stage.fitting_side(stage.size()) < LEAST_SIDE:
            self._parts.sizing.suit_board()
        self._fit_board()
        view.scrollTo(view.currentIndex(), QTableView.ScrollHint.PositionAtCenter)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._in_use and event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            if watched is self._parts.stage:
                self._refit.start(0)  # once the stage has dealt with its new size
            elif isinstance(watched, QWidget):
                self._pin(watched)
        return False

    def _use(self, on: bool) -> None:
        self._in_use = on
        self.heading.setVisible(on)
        self._parts.header.contents.setVisible(not on)

    def _fit_board(self) -> None:
        if self._in_use:
            stage = self._parts.stage
            largest = max(round(LARGE_SIDE * fonts.line()), self._parts.settings.now.square_size)
            fitting = stage.fitting_side(stage.size())
            must_scroll = fitting < stage.smallest_side  # Then the squares may as well be large.
            stage.hold_side(LEAST_SIDE if must_scroll else min(fitting, largest))
            self._pin(self._parts.header)
            self._pin(self._parts.strip)

    def _pin(self, part: QWidget) -> None:
        """Move the header to the top of a page's room, or the strip to its bottom."""
        stage, board = self._parts.stage, self._parts.view.geometry()
        if self._parts.strip.y() < board.bottom():  # It stands beside the board.
            return
        line = fonts.line(stage)
        width = min(stage.width() - 2 * MARGIN, max(LEAST_WIDTH * line, board.width())) - 2
        spare = max(0, stage.height() - page_size(line).height()) // 2
        if part is self._parts.header:
            y = min(part.y(), spare + MARGIN // 2)
        else:
            y = max(part.y(), stage.height() - spare - MARGIN - part.height())
        part.setGeometry((stage.width() - width) // 2, y, width, part.height())
