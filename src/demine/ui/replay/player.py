"""Playing a replay back."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from demine.engine.moves import Delta
from demine.engine.timeline import Timeline
from demine.ui.board.model import BoardModel
from demine.ui.session.clock import SLEEP_MS

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
FRAME_MS = 16


class ReplayPlayer(QObject):
    """Moves a replay through time, and keeps the board up to date with it."""

    changed = Signal()  # It has started, stopped, or changed its speed.
    ended = Signal()  # It has played to the end.
    moved = Signal(object)  # The time changed. It sends the board's Delta, or None.

    def __init__(
        self, timeline: Timeline, board: BoardModel, now_ms: Callable[[], int], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.timeline = timeline
        self.speed: float = 1
        self._board, self._now_ms = board, now_ms
        self._ms = 0.0  # A float, since a slow replay can move on by less than a millisecond.
        self._read_at = 0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def play(self) -> None:
        if self._at_end():
            self._show(self.timeline.go_to_move(0))
        self._ms, self._read_at = self.timeline.ms, self._now_ms()
        self._timer.start()
        self.changed.emit()

    def pause(self) -> None:
        if self.playing:
            self._timer.stop()
            self.changed.emit()

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.changed.emit()

    def change_speed(self, steps: int) -> None:
        self.set_speed(SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)])

    def seek(self, ms: int) -> None:
        """Go to a time, and play on from there if playing."""
        self._ms = ms
        self._show(self.timeline.go_to_time(ms))

    def go_to_move(self, made: int, ms: int | None = None) -> None:
        """Stop just before a move, or at a time between it and the one before."""
        self._timer.stop()
        self._show(self.timeline.go_to_move(made, ms))
        self.changed.emit()

    def advance(self) -> None:
        now = self._now_ms()
        passed, self._read_at = now - self._read_at, now
        if passed <= SLEEP_MS:
            self._ms += passed * self.speed
            self._show(self.timeline.go_to_time(int(self._ms)))
        if passed > SLEEP_MS or self._at_end():
            self.pause()
        if self._at_end():
            self.ended.emit()

    def _at_end(self) -> bool:
        return self.timeline.coming is None and self.timeline.ms == self.timeline.duration

    def _show(self, delta: Delta | None) -> None:
        self._board.apply(delta)
        self.moved.emit(delta)
