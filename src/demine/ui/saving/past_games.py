"""Taking games out of the history again: to go on with, to retry or to watch."""

from collections.abc import Callable, Iterator

from demine.engine import Game
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid
from demine.formats.errors import FormatError
from demine.storage.errors import StorageError
from demine.ui.saving.autosaves import Autosaves
from demine.ui.saving.history_queue import Error, HistoryQueue, can_be_got_past, upkeep_after
from demine.ui.saving.recorder import Recorder
from demine.ui.session.controller import GameController
from demine.ui.text.errors import cause, explain
from demine.ui.text.words import translate

LOOK_BACK = 20  # How many unfinished games are tried, to find one that no window has open.


class PastGames:
    def __init__(
        self,
        controller: GameController,
        autosaves: Autosaves,
        recorder: Recorder,
        queue: HistoryQueue,
        notify: Callable[[str, str], None],
    ) -> None:
        self._controller, self._autosaves, self._recorder = controller, autosaves, recorder
        self._queue, self._notify = queue, notify

    def go_back(self, first_try: bool = True) -> None:
        """Take up the unfinished game that was left last."""
        try:
            if not self._take_up_last():
                self._notify(translate("Files", "You have no unfinished game"), "")
        except StorageError as error:
            if first_try and can_be_got_past(error):
                self._go_back_after_upkeep(error)
            else:
                self._tell(error)
        except FormatError as error:
            self._tell(error)

    def take_up(self, id_: str) -> bool:
        """Go on with a game that was left. Return False if it is open, or has ended since."""
        self._recorder.sweep()
        game = None if id_ == self._controller.game.record.id else self._latest_copy(id_)
        if game is None or game.status.over:
            self._recorder.let_go(id_)
            return False
        self._controller.start(game, paused=True)
        self._queue.write(lambda history: history.mark_resumed(id_))
        return True

    def go_on_with(self, id_: str) -> bool:
        """Take up a game, or say why that cannot be done now. Return False if the game is gone."""
        self._recorder.sweep()
        if not self._autosaves.claim(id_):
            self._notify(
                translate("Seed", "Previous game"),
                translate("Records", "That game is already open in a demine window."),
            )
            return True
        try:
            return self.take_up(id_)
        except FormatError:
            return False
        except StorageError as error:
            self._tell(error)
            if passing := can_be_got_past(error):
                self._queue.look_into(error)
            return passing

    def retry(self, id_: str) -> bool:
        """Play a game's board again. Return False if another window is playing it ranked."""
        if game := self._to_look_at(id_):
            self._controller.start(game.again(Aid.RETRY))
        return game is not None

    def give_to_watch(self, id_: str) -> Game | None:
        """Return a stored game, or None if another window is playing it ranked."""
        if game := self._to_look_at(id_):
            # A replay shows the board with no clock running, and its review gives hints.
            self._controller.unrank(id_, Aid.PEEK)
            if is_at_stake(game):
                game.use(Aid.PEEK)
        return game

    def _take_up_last(self) -> bool:
        """Raises FormatError if there are only damaged games to go back to."""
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

    def _last_left(self) -> Iterator[str]:
        yield from self._recorder.unfiled.last_left()
        yield from self._queue.reader.last_left(LOOK_BACK)  # It may fail, so it is asked last.

    def _go_back_after_upkeep(self, error: StorageError) -> None:
        game = self._controller.game
        entries = len(game.record.log)

        def again(_: object) -> None:
            if self._controller.game is game and len(game.record.log) == entries:
                self.go_back(first_try=False)  # unless the player has moved on meanwhile

        self._queue.try_once(upkeep_after(error), again, self._tell)

    def _tell(self, error: Error) -> None:
        if isinstance(error, StorageError):
            self._notify(*explain(error))
        else:
            self._notify(translate("Seed", "Previous game"), cause(error))

    def _to_look_at(self, id_: str) -> Game | None:
        if id_ == self._controller.game.record.id:
            return self._controller.timed_game()
        self._recorder.sweep()  # A window that has closed since may have left a later copy.
        game = self._recorder.unfiled.game(id_) or self._queue.reader.game(id_)
        if game and is_at_stake(game):
            game = self._latest_copy(id_)
            self._recorder.let_go(id_)
        return game

    def _latest_copy(self, id_: str) -> Game | None:
        """Claim a game and return it, or None if another window has it."""
        if not self._autosaves.claim(id_):
            return None
        file = self._autosaves[id_]
        try:
            game = self._recorder.unfiled.game(id_) or file.read() or self._queue.reader.game(id_)
        except (StorageError, FormatError):
            self._autosaves.release(id_)
            raise
        return game and file.bring_back(game)
