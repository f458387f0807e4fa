"""The top ten of each table."""

from functools import partial

from demine.engine import Game
from demine.ui.scores.page import Page, Sources, TableChoice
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
    def __init__(self, sources: Sources, tables: TableChoice, game: Game) -> None:
        super().__init__(sources)
        self._tables = tables
        games = GamesModel(game.record.id, self)
        games.renamed.connect(sources.rename)
        empty = translate("Records", "No ranked game has been won here yet.")
        self.view = GamesView(games, translate("Records", "Leaderboard"), empty)
        self.view.setSelectionMode(GamesView.SelectionMode.SingleSelection)
        self.column.addWidget(self.view)
        self._watch, self._retry, self._rename, self._clear = self.add_buttons(
            (translate("Records", "&Watch"), lambda: self.watch(self.view)),
            (
                translate("Records", "&Retry"),
                lambda: self.start(self.view, sources.past_games.retry),
            ),
            (translate("Records", "Re&name"), self._on_rename),
            None,
            (translate("Records", "Clear &Table…"), self._on_clear),
        )
        self.view.selectionModel().selectionChanged.connect(self._enable)

    def refresh(self) -> None:
        rules = self._tables.rules()
        leaders = self.history.leaders(rules)
        columns = BLACKJACK if rules.blackjack else CLASSIC
        self.view.show_games(rules, columns, len(leaders), leaders.__getitem__)
        self._clear.setEnabled(rules in self.history.tables())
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
        with self.guarded():
            games = self.history.count(rules)
            text = translate(
                "Records", "Delete %Ln game(s) of “{table}” from the history?", "", games
            )
            question = text.format(table=words.table_name(rules))
            self.delete_if_confirmed(question, partial(self.sources.edits.clear, rules))
