"""Fingers on the board: tap, long press, drag and pinch."""

import sys
from math import log

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QInputDevice, QNativeGestureEvent, QTouchEvent

from demine.engine.grid import Square
from demine.ui.board.drag import Drag
from demine.ui.board.input import BoardInput
from demine.ui.board.view import BoardView

LONG_PRESS_MS = 350  # The system's own, near a second, is too slow to play with.
PINCH_STEP = log(1.15)  # How far the fingers spread for one step of the zoom.


class TouchInput(QObject):
    """It accepts the touches, so that Qt makes no mouse events of them."""

    touched = Signal()

    def __init__(self, view: BoardView, board_input: BoardInput) -> None:
        super().__init__(view)
        self._view = view
        self._input = board_input
        self._held: Square | None = None  # while the touch can still become a tap
        self._drag: Drag | None = None  # None if something else took the start of the touch
        self._spread: float | None = None
        self._pinched = 0.0
        self._timer = QTimer(self, singleShot=True, interval=LONG_PRESS_MS)
        self._timer.timeout.connect(self._long_press)
        # A Mac has no touch screen, and would report each finger on its trackpad.
        touch = Qt.WidgetAttribute.WA_AcceptTouchEvents
        view.viewport().setAttribute(touch, sys.platform != "darwin")
        view.viewport().installEventFilter(self)
        view.board.replaced.connect(self.cancel)

    def cancel(self) -> None:
        self._timer.stop()
        if self._held:
            self._held = None
            self._view.show_pointer(None, [])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._pinch(1 + event.value())
                return True
        elif (
            isinstance(event, QTouchEvent)
            and event.deviceType() == QInputDevice.DeviceType.TouchScreen
        ):
            self._on_touch(event)
            event.accept()
            return True
        return False

    def _on_touch(self, event: QTouchEvent) -> None:
        points = event.points()
        if event.type() == QEvent.Type.TouchCancel:
            self.cancel()
        elif len(points) > 1:
            self.cancel()
            spread = QLineF(points[0].globalPosition(), points[1].globalPosition()).length()
            if self._spread and spread:
                self._pinch(spread / self._spread)
            self._spread = spread
        elif event.type() == QEvent.Type.TouchBegin:
            self._begin(points[0].position())
        elif event.type() == QEvent.Type.TouchUpdate and self._spread is None:
            if self._drag and self._drag.move_to(points[0].position()):
                self.cancel()
        elif square := self._held:
            self.cancel()
            self._input.click(square)
        if event.type() in (QEvent.Type.TouchEnd, QEvent.Type.TouchCancel):
            self._drag, self._spread, self._pinched = None, None, 0

    def _begin(self, point: QPointF) -> None:
        self._drag = Drag(self._view, point)
        self._view.hide_cursor()
        self.touched.emit()
        if self._view.board.hidden:
            self._input.resume()
        elif self._view.board.takes_moves and (square := self._view.square_at(point)):
            self._held = square
            self._view.place_cursor(square)
            self._view.show_pointer(None, [square])
            self._timer.start()

    def _long_press(self) -> None:
        if square := self._held:
            self.cancel()
            self._input.flag(square)

    def _pinch(self, factor: float) -> None:
        self._pinched += log(max(factor, 0.1))
        if steps := int(self._pinched / PINCH_STEP):
            self._pinched -= steps * PINCH_STEP
            self._input.zoom(steps)
