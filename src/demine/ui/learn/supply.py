"""Making a sitting's puzzles ahead of the player."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from demine.storage.errors import StorageError
from demine.storage.history import History
from demine.trainer.practice import Round
from demine.trainer.puzzles import Puzzle
from demine.trainer.rounds import puzzle_for
from demine.ui.session.worker import Pulse, Worker

Maker = Callable[[Pulse], Puzzle | None]


class PuzzleSupply(QObject):
    """Makes puzzles one after another on another thread, and hands them out in that order."""

    waiting_changed = Signal(bool)  # whether the player is kept waiting for long enough to notice
    failed = Signal(object)  # the StorageError for which a mistake's puzzle is left out

    def __init__(self, history: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self._to_make: list[Maker] = []
        self._made: list[Puzzle | None] = []
        self._taker: Callable[[Puzzle | None], object] | None = None
        self._slow = False
        self._worker = Worker(self, expected=(StorageError,))
        self._worker.failed.connect(self._on_failed)
        self._worker.slow_changed.connect(self._on_slow_changed)

    def maker_of(self, round_: Round) -> Maker:
        return partial(_make, round_, self._history)

    def start(self, makers: Iterable[Maker]) -> None:
        self.stop()
        self._to_make = list(makers)
        self._make_next()

    def take(self, taker: Callable[[Puzzle | None], object]) -> None:
        """Hand over the next puzzle: now, or once it is made. None means that its game is gone."""
        if self._made:
            taker(self._made.pop(0))
        else:
            self._taker = taker
            self.waiting_changed.emit(self._slow)

    def stop_waiting(self) -> None:
        """Hand nothing over after all, because the player has turned to something else."""
        if self._taker:
            self._taker = None
            self.waiting_changed.emit(False)

    def stop(self) -> None:
        self._to_make, self._made, self._taker = [], [], None
        self._worker.cancel()

    def shut_down(self) -> None:
        self.stop()
        self._worker.shut_down()

    def _make_next(self) -> None:
        if self._to_make:
            self._worker.start(self._to_make.pop(0), self._on_made)

    def _on_made(self, made: Puzzle | None) -> None:
        self._made.append(made)
        self._make_next()
        if taker := self._taker:
            self._taker = None
            self.take(taker)

    def _on_failed(self, error: StorageError) -> None:
        self._on_made(None)
        self.failed.emit(error)

    def _on_slow_changed(self, slow: bool) -> None:
        self._slow = slow
        self.waiting_changed.emit(slow and self._taker is not None)


def _make(round_: Round, history: Path | None, pulse: Pulse) -> Puzzle | None:
    return puzzle_for(round_, History(history, look_only=True) if history else None, pulse=pulse)
