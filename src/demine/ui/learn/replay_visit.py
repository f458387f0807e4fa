"""A look at the replay of a mistake, from which closing leads back to the puzzle."""

from PySide6.QtCore import QObject, Signal

from demine.engine import Game
from demine.formats.errors import FormatError
from demine.storage.errors import StorageError
from demine.trainer.puzzles import Mistake
from demine.ui.learn.parts import Parts, Stores
from demine.ui.text.errors import cause, explain
from demine.ui.text.words import translate


class ReplayVisit(QObject):
    ended = Signal()  # The replay was closed, and not left for something else.

    def __init__(self, parts: Parts, stores: Stores | None, parent: QObject) -> None:
        super().__init__(parent)
        self._parts, self._stores = parts, stores
        self._replay = parts.replay()

    def begin(self, mistake: Mistake) -> None:
        notify, modes = self._parts.commentary.notify, self._parts.modes
        try:
            game = self._game(mistake.game_id)
        except StorageError as error:
            notify(*explain(error))
            return
        except FormatError as error:
            notify(translate("Replay", "Replay"), cause(error))
            return
        if game is None:
            notify(translate("Puzzle", "That game is no longer in your history"))
            return
        modes.enter(modes.home)  # so that the window's own size is the one that the replay restores
        self._replay.watch(game)
        self._replay.go_to_move(mistake.move)
        self._replay.on_close = self.ended.emit

    def _game(self, id_: str) -> Game | None:
        if self._stores and self._stores.places:
            return self._stores.past_games.give_to_watch(id_)
        game = self._parts.controller.game
        return game if game.record.id == id_ else None
