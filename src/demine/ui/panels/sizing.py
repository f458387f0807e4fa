"""The size of the window and of its squares."""

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow, QTableView

from demine.ui.board.view import BoardView
from demine.ui.panels.stage import Stage
from demine.ui.session.mode import Mode
from demine.ui.settings.preferences import SQUARE_SIZES, Preferences, Settings
from demine.ui.style import fonts

SETTLE_MS = 150
TITLE_BAR = QSize(8, 40)  # What to allow for the frame, until the window manager has added it.
PANELS = QSize(72, 72)  # What to allow for a desktop's panels on Wayland, which does not tell.

Snapshot = tuple[QRect | None, int | None]  # the window, unless it fills the screen; a square


def on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


class Sizing(QObject):
    """Sizes the window to the board within the screen, and zooms."""

    def __init__(
        self,
        window: QMainWindow,
        stage: Stage,
        view: BoardView,
        settings: Settings,
        room: QSize | None,
    ) -> None:
        super().__init__(window)
        self._window, self._stage, self._view, self._settings = window, stage, view, settings
        self._room = room  # in place of the screen's
        self._side = settings.now.square_size
        self._stale = False  # The board has changed while the window filled the screen.
        self._pushed_to: QPoint | None = None  # to keep it on the screen
        self._mode: Mode | None = None
        self._shape: object = None  # what the window was last suited to
        self._before_page: Snapshot | None = None
        stage.size_needed.connect(self._resize)
        settings.changed.connect(self._on_settings_changed)

    def follow_mode(self, mode: Mode) -> None:
        """Show a mode's parts, and suit the window to its board unless nothing needs that."""
        self._mode, rules = mode, mode.shown.rules
        compact = mode.may_be_compact and self._settings.now.compact
        if mode.page:
            self._before_page = self._before_page or self.snapshot()
        has_label = mode.label() is not None
        self._stage.show_mode(mode.page, compact, has_label, mode.side, mode.side_lines)
        if mode.page:
            self._resize(mode.page.sizeHint().expandedTo(self._window.size() - self._menu_bar()))
            return
        if before := self._before_page:
            self._before_page = None
            self.restore(before, place_too=self.pushed)
        wide_header = compact and bool(rules.lives or rules.blackjack)
        side_lines = mode.side_lines if mode.side else 0
        if (shape := (rules.width, rules.height, compact, wide_header, side_lines)) != self._shape:
            self._shape = shape
            self.suit_board()

    def follow_side(self, mode: Mode) -> None:
        """Make room for a panel that a mode has put beside its board, or take that room back."""
        if mode is self._mode and not mode.page and mode.side is not self._stage.side:
            self.follow_mode(mode)

    def suit_board(self) -> None:
        """Use the preferred squares, or smaller ones if only those show the whole board."""
        stage, side = self._stage, self._settings.now.square_size
        fitting = stage.fitting_side(self._largest_stage(), side)
        self._stale = self._fills_screen()
        if fitting < stage.smallest_side:
            self._set_side(side)  # It scrolls at any size, so the squares may as well be large.
        elif self._fills_screen():
            self.fit()
        else:
            self._set_side(min(side, fitting))
        self._view.scrollTo(self._view.currentIndex(), QTableView.ScrollHint.PositionAtCenter)

    def keep_window(self) -> None:
        """Leave the window the size that it has been given, and suit the squares to it."""
        stage, side = self._stage, self._settings.now.square_size
        size = self._window.size() - self._menu_bar()
        too_large = stage.fitting_side(size) < stage.smallest_side
        stage.hold_side(side if too_large or stage.fits_exactly(side, size) else None)

    def show_most(self) -> bool:
        """Use the smallest squares if the board has to scroll, and return whether it has to."""
        scrolls = self._stage.fitting_side(self._largest_stage()) < self._stage.smallest_side
        if scrolls:
            self._set_side(self._stage.smallest_side)
        return scrolls

    @property
    def pushed(self) -> bool:
        """Whether the window stands where it was pushed, and the player has not moved it since."""
        return self._window.pos() == self._pushed_to

    def snapshot(self) -> Snapshot:
        window = self._window
        box = None if self._fills_screen() else QRect(window.pos(), window.size())
        return box, self._stage.held_side

    def restore(self, snapshot: Snapshot, place_too: bool) -> None:
        """Give the window and the squares their sizes back, after another board was shown."""
        box, side = snapshot
        if (box is None) != self._fills_screen():  # The old sizes were for another state.
            self.suit_board()
            return
        if box and place_too:
            self._window.move(box.topLeft())
        self._update_least_size()
        self._window.resize(box.size() if box else self._window.size())
        self._stage.hold_side(side)
        self._stay_on_screen()

    def zoom(self, steps: int) -> None:
        side = self._view.side
        if steps > 0:
            further = [size for size in SQUARE_SIZES if size > side]
        else:
            further = [
                size for size in SQUARE_SIZES[::-1] if self._stage.smallest_side <= size < side
            ]
        if further:
            side = further[: abs(steps)][-1]
            if not self._fills_screen():  # A size that suits a full screen is no preference.
                self._prefer(side)
            self._set_side(side)

    def reset(self) -> None:
        self._prefer(Preferences().square_size)
        self.suit_board()

    def state_changed(self) -> None:
        if self._stale and not self._fills_screen():
            # The window manager has yet to give the old size back.
            QTimer.singleShot(SETTLE_MS, self, self.suit_board)

    def fit(self) -> None:
        self._stage.hold_side(None)

    def _prefer(self, side: int) -> None:
        self._side = side
        self._settings.change(square_size=side)

    def _on_settings_changed(self) -> None:
        mode = self._mode
        if mode and self._stage.compact != (mode.may_be_compact and self._settings.now.compact):
            self.follow_mode(mode)
        if self._side != self._settings.now.square_size:
            self._side = self._settings.now.square_size
            self._set_side(self._side)

    def _set_side(self, side: int) -> None:
        side = max(side, self._stage.smallest_side)
        self._stage.hold_side(side)
        self._resize(self._stage.size_for(side, self._largest_stage()))

    def _update_least_size(self) -> None:
        """Let the window's least size follow the stage's now, or it could prevent a resize."""
        if layout := self._window.layout():
            layout.activate()

    def _resize(self, stage: QSize) -> None:
        self._update_least_size()
        if not self._fills_screen():
            self._window.resize(stage.boundedTo(self._largest_stage()) + self._menu_bar())
            self._stay_on_screen()

    def _stay_on_screen(self) -> None:
        window = self._window
        placed = window.isVisible() or window.testAttribute(Qt.WidgetAttribute.WA_Moved)
        if placed and not self._room:
            screen, frame = (
                window.screen().availableGeometry(),
                QRect(window.pos(), window.size() + self._frame()),
            )
            x = max(screen.left(), min(frame.left(), screen.right() + 1 - frame.width()))
            y = max(screen.top(), min(frame.top(), screen.bottom() + 1 - frame.height()))
            if (x, y) != (frame.left(), frame.top()):
                self._pushed_to = QPoint(x, y)
                window.move(self._pushed_to)

    def _fills_screen(self) -> bool:
        return self._window.isMaximized() or self._window.isFullScreen()

    def _largest_stage(self) -> QSize:
        screen = self._room or self._window.screen().availableGeometry().size()
        if on_wayland() and not self._fills_screen():
            screen = screen - PANELS
        return screen - self._frame() - self._menu_bar()

    def _frame(self) -> QSize:
        frame = self._window.frameSize() - self._window.size()
        least = TITLE_BAR if frame.isNull() or on_wayland() else QSize(0, fonts.line())
        return frame.expandedTo(least)

    def _menu_bar(self) -> QSize:
        bar = self._window.menuBar()
        return QSize(0, 0 if bar.isNativeMenuBar() else bar.sizeHint().height())
