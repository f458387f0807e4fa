"""The way into Scores, and from there to a replay and back."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from demine.engine import Game
from demine.engine.stored_rules import table_of
from demine.formats.errors import FormatError
from demine.storage.errors import StorageError
from demine.ui.commands.actions import Handler
from demine.ui.commands.table import REPLAY
from demine.ui.scores.choices import Choices
from demine.ui.scores.dialog import ScoresDialog
from demine.ui.scores.page import Playlist, Sources
from demine.ui.session.controller import GameController
from demine.ui.text.errors import explain
from demine.ui.text.words import translate

if TYPE_CHECKING:
    from demine.ui.replay.mode import ReplayMode


class Scores(QObject):
    practice_wanted = Signal(str)  # the name of a pattern

    def __init__(
        self,
        window: QWidget,
        sources: Sources,
        controller: GameController,
        replay: Callable[[], "ReplayMode"],
        show: Callable[[QDialog], None],
        notify: Callable[[str, str], None],
    ) -> None:
        super().__init__(window)
        self._window, self._sources, self._controller = window, sources, controller
        self._replay, self._show, self._notify = replay, show, notify
        self._choices = Choices(table_of(controller.game.rules))
        self._game_id = ""  # of the game in progress, when the dialog was last opened
        self._playlist: Playlist | None = None  # from which a game was last watched
        sources.actions.on(
            {
                "next-game": Handler(lambda: self._step(1), self._is_in_playlist),
                "previous-game": Handler(lambda: self._step(-1), self._is_in_playlist),
            },
            REPLAY,
        )

    def open(self, page: str) -> None:
        """Open with the filters as they were left, but on the board of a game begun since."""
        game, choices = self._controller.game, self._choices
        if game.record.id != self._game_id:
            self._game_id, choices.rules = game.record.id, table_of(game.rules)
        choices.page, choices.watched = page, None
        self._open(may_change_board=choices.all_boards and not game.begun)

    def _open(self, may_change_board: bool = False) -> None:
        game = self._controller.game
        dialog = ScoresDialog(self._window, self._sources, self._choices, game, may_change_board)
        dialog.replay_chosen.connect(self._watch)
        dialog.practice_wanted.connect(self.practice_wanted)
        self._show(dialog)

    def _watch(self, game: Game, playlist: Playlist) -> None:
        replay = self._replay()
        self._playlist = playlist
        self._choices.watched = playlist.keys[playlist.at]
        if playlist.to_review:
            replay.review(game)
        else:
            replay.watch(game)
        replay.on_close = self._open
        self._sources.actions.refresh()

    def _is_in_playlist(self) -> bool:
        return self._playlist is not None and self._replay().on_close == self._open

    def _step(self, way: int) -> None:
        """Watch the next game of the list that can be watched."""
        assert self._playlist
        keys, here, id_of, _ = self._playlist
        for at in range(here + way, len(keys) if way > 0 else -1, way):
            try:
                id_ = id_of(keys[at])
                game = self._sources.past_games.give_to_watch(id_) if id_ else None
            except FormatError:
                continue  # Its record is lost.
            except StorageError as error:
                self._notify(*explain(error))
                return
            if game:
                self._watch(game, self._playlist._replace(at=at))
                return
        self._notify(translate("Records", "The list has no more games in that direction"), "")
