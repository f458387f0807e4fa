"""Working on the history's file from another thread, so that the window never waits for it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from demine.formats.errors import FormatError
from demine.storage.errors import StorageCause, StorageError
from demine.ui.saving.status import SaveStatus
from demine.ui.session.worker import Pulse, Worker

if TYPE_CHECKING:  # SQLite is not needed for the first frame.
    from demine.storage.history import History
    from demine.storage.history.repair.rebuild import Repair

# A writer that waits for its turn keeps all readers out, this window's too. So it waits only
# briefly, and tries several times with a gap between.
WAIT_SECONDS = 0.1
TRIES = 10

Error = StorageError | FormatError | OSError
Work = Callable[["History"], Any]


@dataclass(eq=False)
class _Job:
    work: Work
    done: Callable[[Any], object]
    failed: Callable[[Error], object]
    owed: bool
    answer: Any = None
    error: Exception | None = None
    repairs: "list[Repair]" = field(default_factory=list)


def _nothing(_: object) -> None:
    pass


class HistoryQueue(QObject):
    """Does one job at a time, in order, and answers through the event loop."""

    changed = Signal()  # The jobs are done, so reading the history again may give more.
    unreadable = Signal(object)  # the error that `look_into` could not get past

    def __init__(self, path: Path | None, status: SaveStatus) -> None:
        super().__init__(status)
        self._path, self._status = path, status
        self._worker = Worker(self)
        self._jobs: list[_Job] = []
        self._stuck = False  # The first owed job has failed, and the others wait behind it.
        self._looking = False

    @cached_property
    def reader(self) -> "History":
        """The history for the window's own thread. It reads at once or raises, and never writes."""
        from demine.storage.history import History

        return History(self._existing_path(), look_only=True)

    def write(
        self,
        work: Work,
        done: Callable[[Any], object] = _nothing,
        refused: Callable[[Error], object] = _nothing,
    ) -> None:
        """Make a change that must not be lost: while the file is locked or full, it waits."""
        self._add(_Job(work, done, refused, owed=True))

    def try_once(
        self,
        work: Work,
        done: Callable[[Any], object] = _nothing,
        failed: Callable[[Error], object] = _nothing,
    ) -> None:
        """Do something that may fail. It goes ahead of changes that are stuck."""
        self._add(_Job(work, done, failed, owed=False))

    def look_into(self, error: StorageError) -> None:
        """Wait for the lock, migrate or repair, after `reader` has raised this error."""

        def end(error: Error | None) -> None:
            self._looking = False
            if error:
                self.unreadable.emit(error)

        if not self._looking:
            self._looking = True
            self.try_once(upkeep_after(error), lambda _: end(None), end)

    def retry(self) -> None:
        self._stuck = False
        self._start()

    def finish(self, retry: bool = True) -> None:
        """Wait for the jobs, after a last try at those that are stuck. For the very end."""
        if retry:
            self.retry()
        self._worker.finish()

    def _existing_path(self) -> Path:
        if self._path is None:
            raise StorageError(StorageCause.NO_HOME)
        return self._path

    def _add(self, job: _Job) -> None:
        self._jobs.append(job)
        self._start()

    def _start(self) -> None:
        job = next((job for job in self._jobs if not (job.owed and self._stuck)), None)
        if job and not self._worker.busy:
            self._worker.start(partial(self._run, job, 1 if self._stuck else TRIES), self._end)

    def _run(self, job: _Job, tries: int, _: Pulse) -> _Job:
        from demine.storage.history import History

        for tried in range(tries):
            time.sleep(WAIT_SECONDS if tried else 0)
            try:
                history = History(self._existing_path(), job.repairs.append, wait=WAIT_SECONDS)
                job.answer, job.error = job.work(history), None
            except Exception as error:  # It is dealt with on the window's thread.
                job.error = error
            if not _is(job.error, StorageCause.BUSY):
                break
        return job

    def _end(self, job: _Job) -> None:
        error = job.error
        while job.repairs:
            self._status.report_repair(job.repairs.pop(0))
        try:
            if job.owed and isinstance(error, StorageError) and not _is(error, StorageCause.NEWER):
                self._stuck = True
                self._status.owe(self, error, self.retry)
            else:
                self._jobs.remove(job)
                self._answer(job)
        finally:
            self._start()

    def _answer(self, job: _Job) -> None:
        if not any(other.owed for other in self._jobs):
            self._status.settle(self)
        if job.error is None:
            job.done(job.answer)
            if self._stuck or not self._jobs:
                self.changed.emit()
        elif isinstance(job.error, Error):
            job.failed(job.error)
        else:
            raise job.error


def can_be_got_past(error: StorageError) -> bool:
    return error.cause in (StorageCause.BUSY, StorageCause.NEEDS_UPKEEP)


def upkeep_after(error: StorageError) -> Work:
    """Return the job after which the window can try again what gave it this error."""
    return lambda history: history.upkeep(thorough=error.cause is StorageCause.NEEDS_UPKEEP)


def _is(error: Exception | None, cause: StorageCause) -> bool:
    return isinstance(error, StorageError) and error.cause is cause
