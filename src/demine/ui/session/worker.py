"""Running one job of the solver at a time, off the UI thread."""

import sys
from collections.abc import Callable
from threading import Event, Thread
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

FELT_MS = 200
# Most answers come sooner than this. Waiting for them saves a frame that shows no answer.
GRACE_SECONDS = 0.008
# Python's default of 5 ms lets a busy job hold up each call between Qt and the window.
SWITCH_SECONDS = 0.0002

Pulse = Callable[[], None]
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
    """A new job cancels the last, and the answer to a cancelled job is never delivered."""

    felt = Signal(bool)  # whether a job has been running for long enough to be noticed
    failed = Signal(object)  # the ValueError that the job raised
    _finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._run: _Run | None = None
        self._threads: list[_Run] = []
        self._felt = False
        self._timer = QTimer(self, singleShot=True, interval=FELT_MS)
        self._timer.timeout.connect(self._on_felt)
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._run is not None

    def start(self, job: Job, done: Callable[[Any], None], grace: float = GRACE_SECONDS) -> None:
        """Run a job, which must work on copies and call its argument often."""
        self.cancel()
        sys.setswitchinterval(min(sys.getswitchinterval(), SWITCH_SECONDS))
        self._run = run = _Run(job, done, self._finished.emit)
        self._threads = [*filter(Thread.is_alive, self._threads), run]
        self._timer.start()
        run.start()
        run.ready.wait(grace)
        self._deliver()

    def cancel(self) -> None:
        self._timer.stop()
        if self._run:
            self._run.cancelled.set()
            self._run = None
        if self._felt:
            self._felt = False
            self.felt.emit(False)

    def shut_down(self) -> None:
        self.cancel()
        for thread in self._threads:
            thread.join()

    def _on_felt(self) -> None:
        self._felt = True
        self.felt.emit(True)

    def _deliver(self) -> None:
        if (run := self._run) and run.ready.is_set():
            self.cancel()
            if isinstance(run.answer, ValueError):
                self.failed.emit(run.answer)
            elif isinstance(run.answer, Exception):
                raise run.answer
            else:
                run.done(run.answer)
