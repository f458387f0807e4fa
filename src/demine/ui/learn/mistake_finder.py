"""Searching the history for mistakes, a few games at a time."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from demine.engine import Status
from demine.storage.errors import StorageError
from demine.storage.history import History
from demine.storage.progress import ProgressStore
from demine.ui.learn.parts import Stores
from demine.ui.learn.stored_progress import StoredProgress
from demine.ui.session.controller import GameController
from demine.ui.session.worker import Pulse, Worker
from demine.ui.settings.preferences import Settings


class MistakeFinder(QObject):
    """It stops at the first move of a game, and goes on once that game has been filed."""

    searched = Signal()  # What has been found so far is in the progress.

    def __init__(
        self,
        stores: Stores | None,
        stored: StoredProgress,
        controller: GameController,
        settings: Settings,
    ) -> None:
        super().__init__(stored)
        self._history = stores.places.history if stores and stores.places else None
        self._stored, self._controller, self._settings = stored, controller, settings
        self._ended = False
        self._again = False  # A game may have been filed since the search under way began.
        self._worker = Worker(self)
        controller.changed.connect(self._give_way)
        if stores:
            stores.queue.changed.connect(self.search)

    def search(self) -> None:
        if self._worker.busy:
            self._again = True
        elif self._history and self._stored.store and not (self._ended or self._in_play()):
            self._again = False
            names = self._settings.now.my_names
            job = partial(_search, self._history, self._stored.store, names)
            self._worker.start(job, self._on_batch)

    def shut_down(self) -> None:
        self._ended = True
        self._worker.shut_down()

    def _in_play(self) -> bool:
        return self._controller.game.status is Status.PLAYING and not self._controller.paused

    def _give_way(self) -> None:
        if self._worker.busy and self._in_play():
            self._worker.cancel()

    def _on_batch(self, more: bool) -> None:
        self._stored.load(self.searched.emit)
        if more or self._again:
            self.search()


def _search(path: Path, store: ProgressStore, names: Collection[str], pulse: Pulse) -> bool:
    """Return whether there are more games to search."""
    history = History(path, look_only=True)
    try:
        if not history.exists():
            return False
        if not store.unsearched_games(history, 1, names=names):  # No solver is loaded then.
            store.forget_deleted_games(history)
            return False
        from demine.trainer.rounds import find_mistakes

        return find_mistakes(history, store, names, pulse=pulse)
    except StorageError:  # Nothing is lost: the games are still there for the next search.
        return False
