"""Best Times: the top ten of each kind of game."""

from functools import partial

from demine.engine import Game
from demine.ui.scores.page import Page, Sources
from demine.ui.scores.table import GamesModel, GamesView
from demine.ui.scores.table_choice import TableChoice
from demine.ui.style.dialog import plain
from demine.ui.text import words
from demine.ui.text.words import translate

CLASSIC = ("player", "time", "date")
BLACKJACK = ("player", "score", "time", "rating", "date", "guesses", "hits", "options")
FOR_EXPERTS = ("bbbv", "speed", "seed")  # These follow in both tables.


class LeaderboardPage(Page):
    def __init__(self, sources: Sources, tables: TableChoice, game: Game) -> None:
        super().__init__(sources)
        self._tables = tables
        games = GamesModel(game.record.id, self)
        games.renamed.connect(sources.rename)
        empty = translate(
            "Records", "Win this game without hints or undo, and your time will be listed here."
        )
        self.view = GamesView(games, translate("Records", "Best Times"), empty)
        self.view.setSelectionMode(GamesView.SelectionMode.SingleSelection)
        self.column.addWidget(self.view)
        ranking = translate(
            "Records",
            "The lowest score is the best. It is your time × (2 − rating). The rating starts at 1, "
            "and guesses, hits and easier options lower it.",
        )
        self.ranking = plain(ranking, quiet=True, wrap=True)
        self.column.addWidget(self.ranking)
        self._watch, self._retry, self._rename, self._clear = self.add_buttons(
            (translate("Records", "&Watch Replay"), lambda: self.watch(self.view)),
            (
                #: Play the same board again, from its start.
                translate("Records", "&Retry Board"),
                lambda: self.start(self.view, sources.past_games.retry),
            ),
            #: Change the player's name in the chosen row.
            (translate("Records", "Change &Name"), self._on_rename),
            None,
            #: Delete every game of the kind that the table shows.
            (translate("Records", "&Clear Table…"), self._on_clear),
        )
        self.view.selectionModel().selectionChanged.connect(self._enable)

    def refresh(self) -> None:
        rules = self._tables.rules()
        leaders = self.history.leaders(rules)
        columns = (BLACKJACK if rules.blackjack else CLASSIC) + FOR_EXPERTS
        self.ranking.setVisible(rules.blackjack)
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
