"""The game's clock."""

import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# The clock is read every second. A longer silence than this means that the machine slept.
SLEEP_MS = 3000


def monotonic_ms() -> int:
    """Read a monotonic source that goes on while the machine sleeps, so that sleep shows."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
    if sys.platform == "darwin":
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC) // 1_000_000
    return time.perf_counter_ns() // 1_000_000  # On Windows, time.monotonic() steps by 16 ms.


class Clock(QObject):
    """Counts the milliseconds of play. Its timer only prompts the display, once a second."""

    ticked = Signal(object)  # the time in ms, which can outgrow the int of C++
    slept = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.source: Callable[[], int] = monotonic_ms
        self._ms = 0
        self._read_at: int | None = None  # None while stopped
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return self._read_at is not None

    def read(self) -> int:
        """Return the time. If the machine has slept since the last reading, stop there."""
        if self._read_at is not None:
            now = self.source()
            if now - self._read_at > SLEEP_MS:
                self.stop_at(self._ms)
                self.slept.emit()
            else:
                self._ms += now - self._read_at
                self._read_at = now
        return self._ms

    def glance(self) -> int:
        """Return the time, but leave it to the next reading to notice a sleep."""
        passed = 0 if self._read_at is None else self.source() - self._read_at
        return self._ms + (passed if passed <= SLEEP_MS else 0)

    def start(self) -> None:
        if not self.running:
            self._read_at = self.source()
            self._tick()

    def stop_at(self, ms: int) -> None:
        self._timer.stop()
        self._ms, self._read_at = ms, None
        self.ticked.emit(ms)

    def _tick(self) -> None:
        ms = self.read()
        if self.running:
            self._timer.start(1000 - ms % 1000)
            self.ticked.emit(ms)
