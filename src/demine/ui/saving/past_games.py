"""Taking games out of the history again: to go on with, to retry or to watch."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from demine.engine import Game
from demine.engine.ranking import unranked_by
from demine.engine.record import Aid
from demine.formats.errors import FormatError
from demine.storage.places import Places
from demine.ui.saving.autosave_file import AutosaveFile
from demine.ui.saving.autosaver import Autosaver
from demine.ui.saving.recorder import Recorder, is_worth_keeping
from demine.ui.session.controller import GameController
from demine.ui.text.errors import ErrorReporter

LOOK_BACK = 20  # unfinished games, for one that no window has open
_TELLING = {Aid.PEEK, Aid.HINT, Aid.ODDS}


class PastGames(QObject):
    """An unfinished game stays ranked only while nothing has shown its board."""

    def __init__(
        self,
        controller: GameController,
        autosaver: Autosaver,
        recorder: Recorder,
        places: Places | None,
        errors: ErrorReporter,
    ) -> None:
        super().__init__(controller)
        self._controller, self._autosaver, self._recorder = controller, autosaver, recorder
        self._places, self._errors = places, errors
        self._claimed: AutosaveFile | None = None  # for the game that is about to start
        # Hashes of the layouts that unranked games have shown. The history may not have these.
        self._shown: set[int] = set()
        controller.leaving.connect(self._on_leaving)
        controller.started.connect(self._on_started)

    def take_up_last(self) -> bool:
        """Go back to the unfinished game that was left last. Return whether there is one.

        Raises FormatError if there are only damaged ones.
        """
        self._recorder.sweep()
        damage = None
        for id_ in self._last_left():
            try:
                if self.take_up(id_):
                    return True
            except FormatError as error:
                damage = damage or error
        if damage:
            raise damage
        return False

    def take_up(self, id_: str) -> bool:
        """Go on with a game that was left. Return False if it is open, or has ended since."""
        history, unfiled = self._recorder.history, self._recorder.unfiled.pop(id_, None)
        if not self._claim(id_):
            return False
        try:
            # An autosave that the history could not take in yet is the later of the two.
            game = (self._claimed and self._claimed.read()) or unfiled
            game = game or (history.game(id_) if history else None)
            if game is None or game.status.over:
                return False
            self._controller.start(game, paused=True)
        finally:
            self._release()
        known = hash(game.layout) in self._shown
        with self._errors.caught():
            if history and history.exists():
                history.mark_resumed(id_)
                known = known or history.has_twin(id_)
        if known and not unranked_by(game):
            self._controller.use(Aid.RETRY)
        return True

    def retry(self, id_: str) -> None:
        if (history := self._recorder.history) and (game := history.game(id_)):
            self._controller.start(game.again(Aid.RETRY))

    def give_to_watch(self, id_: str) -> Game | None:
        """Return a stored game, or None if another window is playing it for a ranking.

        One that is unfinished is unranked for this: a replay shows its board with no clock
        running, and a review gives hints.
        """
        self._recorder.sweep()  # A window that has closed since may have left a later copy.
        history, is_current = self._recorder.history, self._controller.game.record.id == id_
        game = history.game(id_) if history else None
        if history and game and not (game.result or unranked_by(game)):
            if not (is_current or self._claim(id_)):
                return None
            try:
                game.use(Aid.RETRY)
                history.amend(game)
            finally:
                self._release()
            self._shown.add(hash(game.layout))  # for a copy that the history has not taken
            if is_current:
                self._controller.use(Aid.RETRY)
        return self._controller.timed_game() if is_current else game

    def _last_left(self) -> Iterator[str]:
        yield from reversed(list(self._recorder.unfiled))
        if history := self._recorder.history:  # It may be broken, so it is asked last.
            yield from history.last_left(LOOK_BACK)

    def _claim(self, id_: str) -> bool:
        if id_ == self._controller.game.record.id:
            return False
        with self._errors.caught():  # Where nothing can be written, nothing can be spoilt.
            if self._places:
                self._claimed = AutosaveFile.claim(self._places.autosaves, id_)
                return self._claimed is not None
        return True

    def _release(self) -> None:
        if self._claimed:
            self._claimed.release()
            self._claimed = None

    def _on_leaving(self) -> None:
        game = self._controller.game
        if (
            game.layout
            and unranked_by(game)
            and (is_worth_keeping(game) or _TELLING & {*game.aids})
        ):
            self._shown.add(hash(game.layout))

    def _on_started(self) -> None:
        self._autosaver.file, self._claimed = self._claimed, None
        self._autosaver.save()
