"""From the pointer and the keys to requests for moves."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QInputDevice, QMouseEvent, QWheelEvent

from demine.engine import Status, cells
from demine.engine.gestures import Button, Gestures, Intent, Request
from demine.engine.grid import Square
from demine.ui.board.drag import Drag
from demine.ui.board.looks import Advice
from demine.ui.board.view import BoardView
from demine.ui.board.wheel import Notches, sideways
from demine.ui.settings.preferences import Settings

_BUTTONS = {
    Qt.MouseButton.LeftButton: Button.LEFT,
    Qt.MouseButton.RightButton: Button.RIGHT,
    Qt.MouseButton.MiddleButton: Button.MIDDLE,
}
_SWAPPED = {Button.LEFT: Button.RIGHT, Button.RIGHT: Button.LEFT}
_Type = QEvent.Type
_TOUCH = QInputDevice.DeviceType.TouchScreen
# Two quick clicks arrive as press, release, double click, release.
_PRESSES = (_Type.MouseButtonPress, _Type.MouseButtonDblClick)


class BoardInput(QObject):
    """Takes the mouse away from the table, which would select and drag with it."""

    requested = Signal(object)  # a Request
    pointed = Signal(float, float, bool)  # x and y in squares, and whether a button changed
    resume_requested = Signal()
    zoom_requested = Signal(int)  # steps, in or out
    pressing_changed = Signal(bool)

    def __init__(self, view: BoardView, settings: Settings) -> None:
        super().__init__(view)
        self.flag_mode = False
        self._view = view
        self._viewport = view.viewport()  # The filter also runs while the view is destroyed.
        self._settings = settings
        self._gestures = Gestures(view.board.game.position)
        self._pointed: Square | None = None
        self._ignoring = False  # whether the buttons are ignored until all are released
        self._skip_double_click = False  # because its first half was not meant for the board
        self._pointer_left = False  # If so, the unseen cursor is wherever it crossed the edge.
        self._notches = Notches()
        self._drag: Drag | None = None  # while one button is down on a board that scrolls
        view.board.replaced.connect(self.reset)
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)
        view.installEventFilter(self)
        if stage := view.parent():  # Ctrl+wheel must go on working once the board has shrunk away.
            stage.installEventFilter(self)

    def reset(self) -> None:
        """End the gesture under way with no move, and read the view's game afresh."""
        self._gestures = Gestures(self._view.board.game.position)
        self._ignoring = True
        self._end_drag()
        self._show()

    def ignore_double_click(self) -> None:
        """End the gesture, and take no second half of a double click that began elsewhere."""
        self.reset()
        self._skip_double_click = True

    def click(self, square: Square) -> None:
        """Do what a tap or the space bar does: reveal, or chord on an open square."""
        is_open = self._view.board.game.position.clue(*square) is not None
        self.send(Request(Intent.CHORD if is_open else Intent.REVEAL, square))

    def flag(self, square: Square) -> None:
        """Flag a square. A card's flag takes a value, so the player is asked for one."""
        game = self._view.board.game
        if not game.rules.blackjack:
            self.send(Request(Intent.CYCLE, square))
        elif cells.is_covered(game.position.cell(*square)) and self._view.board.takes_moves:
            from demine.ui.board.picker import Picker

            picker = Picker(self._view, square)
            picker.picked.connect(self.send)
            picker.show()

    def send(self, request: Request) -> None:
        if self.flag_mode and request.intent is Intent.REVEAL and request.square:
            self.flag(request.square)
        else:
            self.requested.emit(request)

    def resume(self) -> None:
        self.resume_requested.emit()

    def zoom(self, steps: int) -> None:
        self.zoom_requested.emit(steps)

    def press_key(self, intent: Intent, value: int = 0) -> None:
        """Act on the square at the cursor."""
        view = self._view
        blind = not view.shows(view.cursor_square) or (self._pointer_left and not view.cursor_shown)
        # Some players point with the mouse and click with keys. The pointer is their cursor.
        if blind or view.cursor_square != self._pointed:
            view.show_cursor()
        if view.board.hidden:
            if intent is Intent.REVEAL:
                self.resume()
        elif blind and view.board.game.status is Status.PLAYING:
            pass  # The player could not see the cursor, so this key only brings it into view.
        elif intent is Intent.REVEAL and view.board.look(view.cursor_square).advice is Advice.MINE:
            view.flash(view.cursor_square)  # The hint put the cursor there, not the player.
        elif intent is Intent.REVEAL:
            self.click(self._view.cursor_square)
        else:
            self.send(Request(intent, self._view.cursor_square, value))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and watched is self._viewport:
            if event.deviceType() is not _TOUCH:  # Windows follows each touch with mouse events.
                self._on_mouse(event)
            return True
        if isinstance(event, QWheelEvent):
            return self._on_wheel(event, on_board=watched is self._viewport)
        if watched is self._view and event.type() == _Type.FocusOut:
            self.ignore_double_click()  # The release will go to the dialog or menu that opened.
        elif watched is self._viewport and event.type() == _Type.Leave:
            self._pointer_left, self._pointed = self._pointed is not None, None
            self._show()
        return False

    def _on_mouse(self, event: QMouseEvent) -> None:
        point, button = event.position(), _BUTTONS.get(event.button())
        if self._dragged(event):
            return
        self._point_at(point)
        if button and self._settings.now.swap_buttons:
            button = _SWAPPED.get(button, button)
        request = None
        if button and event.type() in _PRESSES:
            request = self._on_press(event, button)
        elif button and not self._ignoring:
            request = self._gestures.release(button, self._pointed)
        if request:
            self.send(request)
        self.pointed.emit(*self._view.in_squares(point), button is not None)
        self._show()

    def _dragged(self, event: QMouseEvent) -> bool:
        """Let the board follow the pointer, and say whether the event belongs to a drag."""
        if not (drag := self._drag):
            return False
        if event.type() != _Type.MouseMove or not event.buttons():
            self._end_drag()  # A release ends it, and a second button makes a chord of the press.
            return False
        began = drag.begun
        if drag.move_to(event.position()) and not began:
            self._gestures.cancel()
            self._ignoring, self._pointed = True, None
            self._viewport.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._show()
        return drag.begun

    def _end_drag(self) -> None:
        if self._drag and self._drag.begun:
            self._viewport.unsetCursor()
        self._drag = None

    def _on_press(self, event: QMouseEvent, button: Button) -> Request | None:
        alone = not any(event.buttons() & other for other in _BUTTONS if other != event.button())
        if alone:
            self._gestures.cancel()  # In case a release was lost.
            self._ignoring = self._skip_double_click and event.type() == _Type.MouseButtonDblClick
        self._skip_double_click = self._view.board.hidden
        if self._view.board.hidden:
            self.resume()
            self._ignoring = True
        if self._ignoring:
            return None
        if self._pointed:
            self._take_cursor_to(self._pointed)
        if alone and button is not Button.RIGHT and self._view.scrolls:
            self._drag = Drag(self._view, event.position())
        self._gestures.left_chords = self._settings.now.left_chords
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        request = self._gestures.press(button, self._pointed, shift=shift)
        asks_for_a_value = request and request.intent is Intent.CYCLE and self._on_a_card_square()
        if asks_for_a_value and self._pointed:
            self.reset()  # The picker gets the release.
            self.flag(self._pointed)
            return None
        return request

    def _on_a_card_square(self) -> bool:
        """Say whether the pointer is on a square that can take a Blackjack flag."""
        board = self._view.board
        if not (self._pointed and board.game.rules.blackjack and board.takes_moves):
            return False
        return not board.hidden and cells.is_covered(board.game.position.cell(*self._pointed))

    def _on_wheel(self, event: QWheelEvent, on_board: bool) -> bool:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if steps := self._notches.add(event):
                self.zoom(steps)
            return True
        if not on_board:
            return False
        shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        self._view.wheelEvent(sideways(event) if shift else event)
        self._point_at(event.position())  # Scrolling brings another square under the pointer.
        self._show()
        # Where the wheel scrolls, it would change each flag that passed under the pointer.
        coasting = event.phase() is Qt.ScrollPhase.ScrollMomentum
        if self._on_a_card_square() and not (self._view.scrolls or coasting):
            steps = self._notches.add(event)
            for _ in range(abs(steps)):
                self.send(Request(Intent.CYCLE if steps > 0 else Intent.CYCLE_BACK, self._pointed))
        return True

    def _point_at(self, point: QPointF) -> None:
        square = self._view.square_at(point)
        if square != self._pointed:
            self._pointed = square
            self._pointer_left = square is None
            if square:
                self._take_cursor_to(square)

    def _take_cursor_to(self, square: Square) -> None:
        """Keep the cursor under the pointer, where keys act, but unseen while the mouse is used."""
        self._view.hide_cursor()
        self._view.place_cursor(square)

    def _show(self) -> None:
        game = self._view.board.game
        if self._pointed and not game.position.grid.holds(*self._pointed):
            self._pointed = None  # It was on the last game's board.
        pressed = self._gestures.pressed(self._pointed) if self._view.board.takes_moves else []
        if bool(pressed) != bool(self._view.pressed_squares):
            self.pressing_changed.emit(bool(pressed))
        self._view.show_pointer(self._pointed, pressed)
