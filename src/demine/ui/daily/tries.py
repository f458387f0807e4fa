"""Starting a day's board, and noting what becomes of each game on it."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication

from demine.engine import Game
from demine.engine.daily import rules_of_day
from demine.engine.moves import Delta
from demine.engine.record import Aid
from demine.storage.days import Day, Try, checksum, has_been_tried
from demine.ui.choose.card import CardText
from demine.ui.daily import captions
from demine.ui.daily.file import DaysFile
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.play.mode import PlayMode
from demine.ui.saving.past_games import PastGames
from demine.ui.session.controller import GameController
from demine.ui.session.message import Step
from demine.ui.session.modes import Modes
from demine.ui.text.words import translate


def today() -> date:
    return date.today()


class Tries(Task):
    """A game is known by its layout, so a restart, a retry or a board code is a try too."""

    def __init__(
        self,
        controller: GameController,
        modes: Modes,
        commentary: Commentary,
        play: PlayMode,
        past_games: PastGames,
        file: DaysFile,
    ) -> None:
        super().__init__(modes, commentary)
        self.file = file
        self._controller, self._modes, self._play = controller, modes, play
        self._past_games = past_games
        self._when: date | None = None  # the day of the game in progress
        self._noted: object = None  # how far that game had got when it was last noted
        controller.leaving.connect(self._forget)
        controller.moved.connect(self._on_moved)

    def doing(self) -> str:
        return translate("Solver", "Making a No Guessing board…")

    def play(self, when: date) -> None:
        """Go on with a game on this day's board if there is one, or else start one."""
        from demine.solver import daily_game

        self.file.load()
        if not self._go_on(when):
            self.worker.start(lambda _: daily_game(when), partial(self._start, when))

    def play_today(self) -> None:
        self.play(today())

    def follow(self) -> None:
        """Note what becomes of the game in progress, if its board is that of a day."""
        game = self._controller.game
        board = checksum(game.layout) if game.layout else None
        self.file.load()
        for when, day in self.file.days.items():
            if day.board == board and rules_of_day(when) == game.rules:
                self._when = when
                self._play.name_the_game(partial(self._name, when))
                self._note()
                return

    def is_for_the_streak(self) -> bool:
        """Say whether a ranked win of the game in progress would add to the streak."""
        if self._when is None:
            return False
        return self.file.days[self._when].is_on_time(on_its_day=self._when == today())

    def card(self) -> CardText:
        self.file.load()
        return captions.card(self.file.days, today())

    def copy_result(self, when: date) -> None:
        QGuiApplication.clipboard().setText(captions.to_pass_on(when, self.file.days, today()))
        self.commentary.notify(*captions.copied())

    def _go_on(self, when: date) -> bool:
        day, game = self.file.days.get(when), self._controller.game
        first = day.game if day and day.first_try is Try.PLAYING else None
        if first and first != game.record.id and self._past_games.go_on_with(first):
            return True
        if self._when == when and not game.status.over:
            self._modes.enter(self._modes.home)
            return True
        return False

    def _start(self, when: date, game: Game) -> None:
        assert game.layout
        self.file.load()
        day = self.file.days.get(when) or Day(checksum(game.layout))
        self.file.put(when, day)
        if day.is_later_try(game):
            game.use(Aid.RETRY)
        self._controller.start(game)

    def _forget(self) -> None:
        self._when = self._noted = None

    def _name(self, when: date) -> str:
        return captions.name(when, today())

    def _on_moved(self, _: Delta) -> None:
        if self._when:
            self._note()

    def _note(self) -> None:
        game, when = self._controller.game, self._when
        progress = has_been_tried(game), game.status
        if when is None or progress == self._noted:  # Most moves must not wait for the disk.
            return
        self._noted = progress
        self.file.load()
        day = self.file.days[when]
        self.file.put(when, day.after(game, on_its_day=when == today()))
        if day.is_later_try(game) and has_been_tried(game):
            # With two windows, both games may have started as the first.
            self._controller.unrank(game.record.id, Aid.RETRY)
            if day.first_try is Try.PLAYING:
                self._controller.unrank(day.game, Aid.RETRY)
        if game.status.over:
            self._play.add_to_result("daily", partial(self._standing, when), self._link(when))

    def _standing(self, when: date) -> str:
        day = self.file.days[when]
        counts = day.counts and not day.is_later_try(self._controller.game)
        return captions.days_in_a_row(self.file.days, today()) if counts else ""

    def _link(self, when: date) -> Callable[[], Step] | None:
        if self.file.days[when].is_later_try(self._controller.game):
            return None
        return lambda: Step(captions.copy_result(), partial(self.copy_result, when))
