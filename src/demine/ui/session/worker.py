"""Running one job at a time on another thread."""

import sys
from collections.abc import Callable
from threading import Event, Thread
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

SLOW_MS = 200
# With Python's default of 5 ms, a busy job would delay every call between Qt and the window.
SWITCH_SECONDS = 0.0002

Pulse = Callable[[], None]  # A job calls it often. It raises once the job is cancelled.
Job = Callable[[Pulse], Any]


class _CancelledError(Exception):
    pass


class _Run(Thread):
    def __init__(self, job: Job, done: Callable[[Any], None], finished: Callable[[], None]) -> None:
        super().__init__(daemon=True)
        self.done = done
        self.cancelled, self.ready = Event(), Event()
        self.answer: Any = None
        self._job, self._finished = job, finished

    def run(self) -> None:
        try:
            self.answer = self._job(self._pulse)
        except _CancelledError:
            return
        except Exception as error:  # It is raised again, or answered, on the UI thread.
            self.answer = error
        self.ready.set()
        self._finished()

    def _pulse(self) -> None:
        if self.cancelled.is_set():
            raise _CancelledError


class Worker(QObject):
    """The answer to a job always comes later, through the event loop.

    A new job cancels the last, and the answer to a cancelled job is never delivered.
    An error of the `expected` kinds goes to `failed`. Any other is a bug, and is raised again.
    """

    slow_changed = Signal(bool)  # whether a job has been running for long enough to be noticed
    failed = Signal(object)  # the expected error that the job raised
    _finished = Signal()

    def __init__(self, parent: QObject, expected: tuple[type[Exception], ...] = ()) -> None:
        super().__init__(parent)
        self._expected = expected
        self._run: _Run | None = None
        self._threads: list[_Run] = []
        self._slow = False
        self._timer = QTimer(self, singleShot=True, interval=SLOW_MS)
        self._timer.timeout.connect(self._on_slow)
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._run is not None

    def start(self, job: Job, done: Callable[[Any], None]) -> None:
        """Run a job, which must work on copies of whatever the window may change."""
        self.cancel()
        sys.setswitchinterval(min(sys.getswitchinterval(), SWITCH_SECONDS))
        self._run = run = _Run(job, done, self._finished.emit)
        self._threads = [*filter(Thread.is_alive, self._threads), run]
        self._timer.start()
        run.start()

    def cancel(self) -> None:
        self._timer.stop()
        if self._run:
            self._run.cancelled.set()
            self._run = None
        if self._slow:
            self._slow = False
            self.slow_changed.emit(False)

    def finish(self) -> None:
        """Wait for the job, and for any that its answer starts. For when no window is in view."""
        while self._run:
            self._run.join()
            self._deliver()
        for thread in self._threads:
            thread.join()

    def shut_down(self) -> None:
        self.cancel()
        self.finish()

    def _on_slow(self) -> None:
        self._slow = True
        self.slow_changed.emit(True)

    def _deliver(self) -> None:
        if (run := self._run) and run.ready.is_set():
            self.cancel()
            if isinstance(run.answer, self._expected):
                self.failed.emit(run.answer)
            elif isinstance(run.answer, Exception):
                raise run.answer
            else:
                run.done(run.answer)
