"""Putting games into the history."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from demine.engine import Game, Status
from demine.engine.moves import Delta
from demine.engine.record import Origin
from demine.formats.text import storable
from demine.storage.places import Places
from demine.ui.saving.autosave_file import AutosaveFile, free_files
from demine.ui.saving.autosaver import Autosaver
from demine.ui.session.controller import GameController
from demine.ui.settings.preferences import Settings
from demine.ui.text.errors import ErrorReporter

if TYPE_CHECKING:
    from demine.storage.history import History

MOST_UNFILED = 20


def is_worth_keeping(game: Game) -> bool:
    """Say no to a mere restart, and to a loaded game in which nothing was played."""
    if game.record.origin is Origin.LOADED:
        return game.begun and game.moves_made > 0
    return game.result is not None or (game.begun and game.moves_made > 1)


def free_games(places: Places | None, errors: ErrorReporter) -> Iterator[tuple[AutosaveFile, Game]]:
    """Claim the autosaved games that no window has open, newest first."""
    with errors.caught():
        for file in free_files(places.autosaves) if places else ():
            game = None
            with errors.caught():
                game = file.read()
            if game:
                yield file, game
            else:
                file.release()


class Recorder(QObject):
    """A game's autosave is removed only once the history has it.

    The history stores by id. So a kill between the two loses nothing and counts nothing twice.
    """

    placed = Signal(int)  # The current game has taken this place on its leaderboard.
    _ended = Signal()

    def __init__(
        self,
        controller: GameController,
        autosaver: Autosaver,
        settings: Settings,
        places: Places | None,
        errors: ErrorReporter,
    ) -> None:
        super().__init__(controller)
        self._controller, self._autosaver, self._settings = controller, autosaver, settings
        self._places, self._errors = places, errors
        # By id and oldest first: the unfinished games that the history has not taken, and
        # None for each later one that it has.
        self.unfiled: dict[str, Game | None] = {}
        controller.moved.connect(self._on_moved)
        controller.leaving.connect(self._on_leaving)
        # The autosave has the result already, so the history can wait for the board to be drawn.
        self._ended.connect(self.file_result, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def history(self) -> "History | None":
        from demine.storage.history import History  # SQLite is not needed for the first frame.

        return History(self._places.history) if self._places else None

    def player(self) -> str:
        """Return the remembered name, or else that of the account."""
        import getpass

        with suppress(OSError, KeyError, ImportError):  # An account need not have one.
            return self._settings.now.player or storable(getpass.getuser())
        return ""

    def file_result(self) -> None:
        """Store the current game if it has ended, and announce a place that it has taken."""
        game, file = self._controller.game, self._autosaver.file
        if not (game.status.over and self._is_news(game, file) and self._store(game, file)):
            return
        if file:
            file.filed = len(game.record.log)
            self._autosaver.save()
        if game.status is Status.WON and self.history and self._settings.now.history:
            with self._errors.caught():
                leaders = [entry.id for entry in self.history.leaders(game.rules)]
                if game.record.id in leaders:
                    self.placed.emit(leaders.index(game.record.id) + 1)

    def sweep(self) -> None:
        """Move the autosaves that no window holds into the history, oldest first."""
        working = True  # One failure will do: each try may wait for a lock.
        for file, game in reversed(list(free_games(self._places, self._errors))):
            working = working and self._put_away(game, file, file.saved_at())
            file.remove() if working else file.release()

    def rename(self, id_: str, name: str) -> None:
        """Put a name to one game, and remember it for the next."""
        if self._controller.game.record.id == id_:
            self._controller.game.record.player = name
        self._settings.change(player=name)
        with self._errors.caught():
            if self.history:
                self.history.rename(id_, name)

    def _on_moved(self, delta: Delta) -> None:
        if delta.status.over and not delta.was.over:
            self._ended.emit()

    def _on_leaving(self) -> None:
        stored = self._put_away(self._controller.timed_game(), self._autosaver.file)
        self._autosaver.let_go(keep=not stored)

    def _put_away(self, game: Game, file: AutosaveFile | None, when: int | None = None) -> bool:
        """Store a game that is left. Return whether its autosave can go."""
        if not self._is_news(game, file):
            return True
        stored = self._store(game, file, when)
        self.unfiled.pop(game.record.id, None)
        kept = None if stored and self._settings.now.history else game
        if (kept or any(self.unfiled.values())) and not game.status.over:
            self.unfiled = dict([*self.unfiled.items(), (game.record.id, kept)][-MOST_UNFILED:])
        return stored

    def _is_news(self, game: Game, file: AutosaveFile | None) -> bool:
        filed = file is not None and game.status.over and file.filed == len(game.record.log)
        return is_worth_keeping(game) and not filed

    def _store(self, game: Game, file: AutosaveFile | None, when: int | None = None) -> bool:
        """Return False if the history failed."""
        # A game that was filed once is not added again: the player may have deleted it. One that
        # is there is kept up to date even with the history off, or a loss could be taken back.
        add = self._settings.now.history and not (file and file.filed)
        if not (self.history and (add or self.history.exists())):
            return not add
        game.record.player = game.record.player or self.player()
        for _attempt in range(2):  # A damaged database is set aside, and a new one will do.
            with self._errors.caught():
                self.history.store(game, when, add=add)
                return True
            if self.history.exists():
                break
        return False
