"""Putting games into the history."""

import time
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from demine.engine import Game
from demine.engine.moves import Delta
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid
from demine.formats.text import storable
from demine.storage.filing import Filing, Standing, Unfiled, is_worth_keeping
from demine.ui.saving.autosaves import Autosaves
from demine.ui.saving.history_queue import Error, HistoryQueue
from demine.ui.saving.status import SaveStatus
from demine.ui.session.controller import GameController
from demine.ui.settings.preferences import Settings


class Recorder(QObject):
    """A game's autosave is removed only once the history has it.

    The history stores by id. So a kill between the two loses nothing and counts nothing twice.
    """

    compared = Signal(object)  # the Standing of the current game, which is won
    marking = Signal(str, object)  # the id of a stored game that is about to get this Aid
    filing = Signal(object)  # the Filing of each game, even if the history is switched off
    _ended = Signal()

    def __init__(
        self,
        controller: GameController,
        autosaves: Autosaves,
        queue: HistoryQueue,
        settings: Settings,
        status: SaveStatus,
    ) -> None:
        super().__init__(controller)
        self.unfiled = Unfiled()
        self._controller, self._autosaves, self._queue = controller, autosaves, queue
        self._settings, self._status = settings, status
        controller.moved.connect(self._on_moved)
        controller.leaving.connect(self._on_leaving)
        controller.other_unranked.connect(self.unrank)
        # The history can wait until the result has been drawn, since the autosave has it.
        self._ended.connect(self.file_result, Qt.ConnectionType.QueuedConnection)

    def file_result(self) -> None:
        """Store the current game if it has ended, and announce a place that it has taken."""
        game = self._controller.game
        if game.status.over and self._is_news(game):
            self._file(game)

    def sweep(self) -> None:
        """Move the autosaves that no window holds into the history, oldest first."""
        for id_, game in self._autosaves.claim_free(newest_first=False):
            if game and self._is_news(game):
                self._file(game, self._autosaves[id_].saved_at())
            else:
                self.let_go(id_)

    def rename(self, id_: str, name: str) -> None:
        """Put a name to one game, and remember it for the next."""
        if self._controller.game.record.id == id_:
            self._controller.game.record.player = name
        self._settings.change(player=name)
        self._queue.write(lambda history: history.rename(id_, name), refused=self._report)

    def unrank(self, id_: str, aid: Aid) -> None:
        """Mark a game that is not the current one, wherever it is."""
        self._autosaves.marks.add(id_, aid)
        if (game := self.unfiled.game(id_)) and is_at_stake(game):
            game.use(aid)
        self.sweep()

    def let_go(self, id_: str) -> None:
        """Remove the autosave of a game of which the history has all, once it has its marks too."""
        if id_ == self._controller.game.record.id or self.unfiled.is_under_way(id_):
            return
        if not self._autosaves.claim(id_):  # The file and the marks are the other window's.
            return
        if aids := self._autosaves[id_].take_marks(only_new=True):
            self.marking.emit(id_, aids[0])
            self._queue.write(
                lambda history: history.mark(id_, aids[0]),  # One is enough.
                lambda _: self.let_go(id_),
                lambda _: self._release(id_),
            )
        else:
            self._autosaves.remove(id_)

    def _on_moved(self, delta: Delta) -> None:
        if delta.status.over and not delta.was.over:
            self._ended.emit()

    def _on_leaving(self) -> None:
        game = self._controller.timed_game()
        if self._is_news(game):
            self._autosaves.write(game)
            self._file(game)
        else:
            self._autosaves.remove(game.record.id)

    def _is_news(self, game: Game) -> bool:
        filed = game.status.over and self._autosaves[game.record.id].filed == len(game.record.log)
        return is_worth_keeping(game) and not filed

    def _file(self, game: Game, when: int | None = None) -> None:
        # A game that was filed once is not added again: the player may have deleted it. One that
        # is there is kept up to date even with the history off, or a loss could be taken back.
        add = self._settings.now.history and not self._autosaves[game.record.id].filed
        game.record.player = game.record.player or self._player()
        filing = Filing.of(game, when or time.time_ns() // 1_000_000, add)
        self.unfiled.add(game, filing)
        self._queue.write(
            filing.store, partial(self._on_filed, filing), partial(self._on_refused, filing)
        )
        self.filing.emit(filing)

    def _on_filed(self, filing: Filing, standing: Standing | None) -> None:
        id_, game = filing.record.id, self._controller.game
        if not self.unfiled.settle(filing, stored=filing.add):
            return
        if id_ != game.record.id:
            self.let_go(id_)
        elif filing.status.over:
            self._autosaves[id_].filed = len(filing.record.log)
            self._autosaves.write(game)
            if standing and game.status.over and self._settings.now.history:
                self.compared.emit(standing)

    def _on_refused(self, filing: Filing, error: Error) -> None:
        self._report(error)
        if self.unfiled.settle(filing, stored=False):
            self._release(filing.record.id)

    def _release(self, id_: str) -> None:
        if id_ != self._controller.game.record.id:
            self._autosaves.release(id_)

    def _report(self, error: Error) -> None:
        with self._status.caught():
            raise error

    def _player(self) -> str:
        """Return the remembered name, or else that of the account."""
        import getpass

        with suppress(OSError, KeyError, ImportError):  # An account need not have one.
            return self._settings.now.player or storable(getpass.getuser())
        return ""
