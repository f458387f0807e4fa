"""When timers fire and background work ends: as they come, or when a test says so."""

import time
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from PySide6.QtCore import QAbstractAnimation, QEvent, QEventLoop, QObject, QTimer, QTimerEvent
from PySide6.QtWidgets import QApplication

from demine.ui.session import worker

DATE = 1_750_000_000  # when a steady run begins, in June 2025


class RealPace(ExitStack):
    """Timers and threads race with the input, as they do for a player."""

    def let_run(self, timer):
        pass

    def wait(self, window, ms):
        self.rest(window, 20 if ms > 2000 else 0)

    def rest(self, window, ms):
        """Let the whole of this time pass, for the timers that wait until the player is idle."""
        loop = QEventLoop()
        QTimer.singleShot(ms, loop.quit)
        loop.exec()

    def finish_jobs(self):
        time.sleep(0.005)  # They get a head start, and no more.


class SteadyPace(ExitStack):
    """Nothing happens by itself, so the same input has the same effect on any machine."""

    def __enter__(self):
        self._ms, self._jobs = 0, []
        self._gate = self.enter_context(timers_held())
        self.enter_context(patch.object(time, "time", lambda: DATE + self._ms / 1000))
        self.enter_context(patch.object(time, "time_ns", lambda: DATE * 10**9 + self._ms * 10**6))
        # These would let the machine's speed decide how much a job does, or when the next begins.
        self.enter_context(patch("demine.storage.history.analyses.SLICE_SECONDS", 1000))
        self.enter_context(patch("demine.storage.imports.importing.STEP_SECONDS", 1000))
        self.enter_context(patch("demine.ui.scores.dialog.REST_FACTOR", 0))
        jobs = self._jobs

        class HeldRun(worker._Run):
            """A job that waits for its turn, and then runs on the window's thread."""

            def start(self):
                jobs.append(self)

            def join(self):
                if self in jobs:
                    jobs.remove(self)
                    self.run()

        self.enter_context(patch.object(worker, "_Run", HeldRun))
        return self

    def let_run(self, timer):
        """Let this one timer fire in real time."""
        self._gate.open_to = timer

    def wait(self, window, ms):
        """Fire each timer that is no longer than this, once, and move the animations on."""
        self._ms += ms
        for animation in window.findChildren(QAbstractAnimation):
            if animation.state() == QAbstractAnimation.State.Running:
                animation.setCurrentTime(animation.currentTime() + ms)
        for timer in window.findChildren(QTimer):
            if timer.isActive() and timer.interval() <= ms:
                timer.timerEvent(QTimerEvent(timer.timerId()))

    rest = wait

    def finish_jobs(self):
        for job in list(self._jobs):
            job.join()


@contextmanager
def timers_held():
    """Stop all timers and animations, so that a brief state lasts even on a slow machine."""
    QApplication.instance().installEventFilter(gate := _TimerGate())
    try:
        yield gate
    finally:
        QApplication.instance().removeEventFilter(gate)


class _TimerGate(QObject):
    open_to = None

    def eventFilter(self, watched, event):
        return event.type() == QEvent.Type.Timer and watched is not self.open_to
