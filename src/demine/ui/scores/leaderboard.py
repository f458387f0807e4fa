"""The top ten of each table."""

from functools import partial

from demine.engine import Game
from demine.storage.entries import Entry
from demine.storage.history import History
from demine.ui.saving.past_games import PastGames
from demine.ui.saving.recorder import Recorder
from demine.ui.scores.page import Page, TableChoice
from demine.ui.scores.table import GamesModel, GamesView
from demine.ui.text import words
from demine.ui.text.words import translate

CLASSIC = ("player", "time", "date", "bbbv", "speed", "seed")
BLACKJACK = (
    "player",
    "time",
    "rating",
    "guesses",
    "hits",
    "date",
    "bbbv",
    "speed",
    "options",
    "seed",
)


class LeaderboardPage(Page):
    def __init__(
        self,
        recorder: Recorder,
        past_games: PastGames,
        history: History,
        tables: TableChoice,
        game: Game,
    ) -> None:
        super().__init__(history)
        self._tables = tables
        games = GamesModel(game.record.id, self)
        games.renamed.connect(recorder.rename)
        empty = translate("Records", "No ranked game has been won here yet.")
        self.view = GamesView(games, translate("Records", "Leaderboard"), empty)
        self.view.setSelectionMode(GamesView.SelectionMode.SingleSelection)
        self.column.addWidget(self.view)
        self._watch, self._retry, self._rename, self._clear = self.add_buttons(
            (translate("Records", "&Watch"), lambda: self.watch(past_games, self.view)),
            (translate("Records", "&Retry"), lambda: self.retry(past_games, self.view)),
            (translate("Records", "Re&name"), self._on_rename),
            None,
            (translate("Records", "Clear &Table…"), self._on_clear),
        )
        self.view.selectionModel().selectionChanged.connect(self._enable)

    def refresh(self) -> None:
        rules = self._tables.rules()
        leaders: list[Entry] = []
        with self.guarded():
            leaders = self.history.leaders(rules)
        columns = BLACKJACK if rules.blackjack else CLASSIC
        self.view.games.show_games(columns, len(leaders), leaders.__getitem__)
        self.view.setCurrentIndex(self.view.games.index(0, 0))
        self._enable()

    def _enable(self) -> None:
        for button in (self._watch, self._retry, self._rename):
            button.setEnabled(self.view.only_chosen() is not None)

    def _on_rename(self) -> None:
        name = self.view.currentIndex().siblingAtColumn(0)
        self.view.setFocus()
        self.view.setCurrentIndex(name)
        self.view.edit(name)

    def _on_clear(self) -> None:
        rules = self._tables.rules()
        question = translate("Records", "Delete all games of “{table}”, and their statistics?")
        self.delete_if_confirmed(
            question.format(table=words.table_name(rules)), partial(self.history.clear, rules)
        )
