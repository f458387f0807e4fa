"""Playing a replay back."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from demine.engine.moves import Delta
from demine.engine.timeline import Timeline
from demine.ui.session.clock import SLEEP_MS
from demine.ui.session.controller import GameController

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
FRAME_MS = 16


class ReplayPlayer(QObject):
    """Moves the controller's replay through time. It goes by the same source as the clock."""

    changed = Signal()  # It has started, stopped, or changed its speed.

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self.speed: float = 1
        self._controller = controller
        self._ms = 0.0  # A slow replay moves on by less than a whole one.
        self._read_at = 0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)
        controller.interrupted.connect(self.pause)

    @property
    def timeline(self) -> Timeline:
        assert self._controller.replay
        return self._controller.replay

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def play(self) -> None:
        if self._at_end():
            self._show(self.timeline.go_to_move(0))
        self._ms, self._read_at = self.timeline.ms, self._controller.clock.source()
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

    def go_to_move(self, made: int) -> None:
        """Stop just before a move."""
        self._timer.stop()
        self._show(self.timeline.go_to_move(made))
        self.changed.emit()

    def advance(self) -> None:
        now = self._controller.clock.source()
        passed, self._read_at = now - self._read_at, now
        if passed <= SLEEP_MS:
            self._ms += passed * self.speed
            self._show(self.timeline.go_to_time(int(self._ms)))
        if passed > SLEEP_MS or self._at_end():
            self.pause()

    def _at_end(self) -> bool:
        return self.timeline.coming is None and self.timeline.ms == self.timeline.duration

    def _show(self, delta: Delta | None) -> None:
        self._controller.replayed.emit(delta)
