"""Analysing the history's games in the background."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from demine.engine import Game
from demine.storage.errors import StorageCause, StorageError
from demine.ui.saving.history_queue import Error, HistoryQueue
from demine.ui.session.controller import GameController
from demine.ui.session.worker import Pulse, Worker

if TYPE_CHECKING:
    from demine.engine.summary import Summary
    from demine.storage.history import History

QUIET_MS = 500  # It waits this long after the start, a game, a click or a key.
REST_MS = 100  # between two slices of work

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.TouchBegin)


class Analyser(QObject):
    """It never works while a game's clock runs, as a busy thread slows every click.

    The first click of a game comes before its clock, so any press in the window stops it too.
    """

    progressed = Signal()  # More games have their figures. It comes about once a second.

    def __init__(
        self, path: Path | None, queue: HistoryQueue, controller: GameController, window: QWidget
    ) -> None:
        super().__init__(queue)
        self._path, self._queue, self._controller, self._window = path, queue, controller, window
        self._worker = Worker(self, expected=(StorageError,))
        self._worker.failed.connect(self._on_failed)
        self._exports: list[Worker] = []
        self._between_games = Event()  # An export waits for it, since it must not be given up.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._start)
        self._wanted = False  # Some game may be waiting.
        self._ended = self._asked_for_upkeep = False
        queue.changed.connect(self.wake)
        controller.changed.connect(self._follow_the_game)

    def wake(self) -> None:
        """Look for games to analyse. Whatever goes through the queue does that by itself."""
        self._wanted = True
        if not (self._worker.busy or self._timer.isActive()):
            self._wait(QUIET_MS)

    def export(
        self, path: Path, done: Callable[[int], object], failed: Callable[[Error], object]
    ) -> None:
        """Write the CSV with the figures that still lack, and without holding up the queue.

        `done` is told how many games had to go without them.
        """

        def start(history_path: Path) -> None:
            self._follow_the_game()
            self._exports.append(worker := Worker(self, expected=(StorageError, OSError)))
            worker.failed.connect(partial(end, worker, failed))
            worker.start(
                lambda _: _export(history_path, path, self._between_games),
                partial(end, worker, done),
            )

        def end(worker: Worker, tell: Callable[[Any], object], answer: int | Error) -> None:
            self._exports.remove(worker)
            worker.deleteLater()
            tell(answer)

        def check(history: "History") -> Path:  # Only the queue repairs, and tells of it.
            history.upkeep(thorough=True)
            return history.path

        self._queue.try_once(check, start, failed)

    def stop(self) -> None:
        """Stop for good, as the window closes."""
        self._ended = True
        self._follow_the_game()
        self._worker.shut_down()

    def finish_exports(self) -> None:
        for worker in self._exports.copy():
            worker.finish()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() in _PRESSES:
            self._give_way()
        return False

    def _may_work(self) -> bool:
        stopped = self._controller.clock.running or self._ended
        return self._wanted and bool(self._path) and not stopped

    def _follow_the_game(self) -> None:
        if self._controller.clock.running and not self._ended:
            self._between_games.clear()
        else:
            self._between_games.set()
        if self._wanted or self._worker.busy:
            self._give_way()

    def _give_way(self) -> None:
        self._wanted |= self._worker.busy
        self._worker.cancel()
        self._wait(QUIET_MS)

    def _wait(self, ms: int) -> None:
        self._timer.stop()
        if handle := self._window.windowHandle():
            handle.removeEventFilter(self)  # A filter in Python slows every event.
        if self._may_work():
            self._timer.start(ms)
            if handle:
                handle.installEventFilter(self)

    def _start(self) -> None:
        if self._path and self._may_work():
            self._wanted = False
            self._worker.start(partial(_work, self._path), self._on_slice)

    def _on_slice(self, progressed: bool) -> None:
        self._wanted |= progressed
        self._wait(REST_MS if progressed else QUIET_MS)
        if progressed:
            self.progressed.emit()

    def _on_failed(self, error: StorageError) -> None:
        # Other causes are told when a game cannot be filed. The next change brings another try.
        self._wanted |= error.cause is StorageCause.BUSY
        if error.cause is StorageCause.NEEDS_UPKEEP and not self._asked_for_upkeep:
            self._asked_for_upkeep = True
            self._queue.look_into(error)
        self._wait(QUIET_MS)


def summarise(game: Game, pulse: Pulse) -> "Summary":
    from demine.solver.review import summary  # With no game waiting, it is never loaded.

    return summary.summarise(game, pulse)


def _export(history_path: Path, path: Path, between_games: Event) -> int:
    """Return how many games went without their figures."""
    from demine.storage.history import History
    from demine.storage.history.analyses import entries_to_export
    from demine.storage.history.export import export_csv

    def pulse() -> None:
        between_games.wait()

    entries = entries_to_export(History(history_path), summarise, pulse)
    export_csv(entries, path)
    return sum(not entry.is_reviewed for entry in entries)


def _work(path: Path, pulse: Pulse) -> bool:
    from demine.storage.history import History
    from demine.storage.history.analyses import work

    return work(History(path, look_only=True), summarise, pulse)
