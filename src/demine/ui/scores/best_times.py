"""Best Times: the top ten by time, speed or efficiency, and the best time for each 3BV."""

from functools import partial
from typing import NamedTuple

from demine.engine import Game
from demine.storage.history.entries import Entry
from demine.storage.queries.bests import best_by_each, best_for_each_bbbv
from demine.storage.queries.filters import Filter, Source
from demine.ui.scores.choices import Choices
from demine.ui.scores.columns import COLUMNS, below_least_bbbv, can_be_renamed
from demine.ui.scores.page import Sources, TablePage
from demine.ui.scores.reading import Reading
from demine.ui.scores.table import GamesView
from demine.ui.session.worker import Pulse
from demine.ui.style.dialog import plain
from demine.ui.text import words
from demine.ui.text.measures import FIGURES
from demine.ui.text.words import translate

RANKINGS = ("time", "speed", "efficiency", "bbbv")  # The last has a row for each 3BV.
CLASSIC = ("time", "bbbv", "speed", "efficiency", "date", "seed")
BLACKJACK = ("score", "time", "rating", "date", "guesses", "hits", "options", "bbbv", "speed")


class _Read(NamedTuple):
    tops: dict[str, list[Entry]]  # by the ranking
    leaders: list[Entry]  # in the table
    is_played_here: bool


class BestTimesPage(TablePage):
    usual_source = Source.HERE

    def __init__(self, sources: Sources, choices: Choices, reading: Reading, game: Game) -> None:
        super().__init__(sources, choices, reading)
        self.rankings = self.add_tabs(
            #: Said by a screen reader: the tabs that choose what the best games are ordered by.
            translate("Records", "Order"),
            [""] * len(RANKINGS),
            RANKINGS.index(choices.ranking),
            self._on_ranking_chosen,
        )
        self.add_table(translate("Records", "Best Times"), game.record.id)
        self.view.setSelectionMode(GamesView.SelectionMode.SingleSelection)
        self.explanation = plain(quiet=True, wrap=True)
        self.column.addWidget(self.explanation)
        self._watch, self._retry, self._rename, self._clear = self.add_buttons(
            (translate("Records", "&Watch Replay"), self.watch_chosen),
            #: Play the same board again, from its start.
            (translate("Records", "&Retry Board"), lambda: self.start(sources.past_games.retry)),
            #: Change the player's name in the chosen row.
            (translate("Records", "Change &Name"), self._on_rename),
            None,
            #: Delete every game of the kind that the table shows.
            (translate("Records", "&Clear Table…"), self._on_clear),
        )
        self.view.selectionModel().selectionChanged.connect(self._enable)

    def refresh(self, has_imports: bool) -> None:
        chosen, ranking, history = self.filter(), self.choices.ranking, self.history

        def read(pulse: Pulse) -> _Read:
            tops = best_by_each(history, chosen, RANKINGS[:-1])
            pulse()
            leaders = tops[ranking] if ranking in tops else best_for_each_bbbv(history, chosen)
            return _Read(tops, leaders, chosen.rules in history.tables())

        self.reading.start(read, partial(self._show, chosen, has_imports), at_once=self.is_blank)

    def _show(self, chosen: Filter, has_imports: bool, read: _Read) -> None:
        tops, leaders, is_played_here = read
        ranking, rules = self.choices.ranking, self.choices.rules
        self._clear.setEnabled(is_played_here)
        time = "score" if rules.blackjack else "time"
        for at, (by, top) in enumerate(tops.items()):
            column = COLUMNS[time if by == "time" else by]
            record = words.isolated(column.text(top[0])) if top else ""
            self.rankings.setTabText(at, words.in_reading_order(words.joined(column.title, record)))
        #: A tab: a table with the player's best time on boards of each 3BV.
        self.rankings.setTabText(len(tops), translate("Records", "Best for each 3BV"))
        first = time if ranking == "time" else ranking
        columns = dict.fromkeys(["player", first, *(BLACKJACK if rules.blackjack else CLASSIC)])
        if not any(entry.seed for entry in leaders):  # Imported games have none.
            columns.pop("seed", None)
        ids = [entry.id for entry in leaders]
        self.view.verticalHeader().setVisible(ranking in tops)
        self.view.show_games((chosen, ranking), list(columns), ids, leaders.__getitem__)
        self._explain(leaders)
        self.rankings.setVisible(bool(tops["time"]))
        self.show_if_empty(
            not tops["time"],
            translate(
                "Records",
                "Win on this board without hints or undo, and your time will be listed here.",
            ),
            translate("Records", "To see imported games too, change the filter “Played here”.")
            if has_imports and chosen.source is Source.HERE
            else "",
        )
        self._enable()

    def _explain(self, leaders: list[Entry]) -> None:
        ranking, rules, sentences = self.choices.ranking, self.choices.rules, []
        if ranking != "time":
            sentences.append(FIGURES[ranking].definition)
        elif rules.blackjack:
            sentences.append(
                translate(
                    "Records",
                    "The lowest score is the best. It is your time × (2 − rating). The rating "
                    "starts at 1, and guesses, hits and easier options lower it.",
                )
            )
        sentences += {below_least_bbbv(entry) for entry in leaders if entry.is_below_least_bbbv}
        self.explanation.setText("\n".join(map(words.in_reading_order, sentences)))
        self.explanation.setVisible(bool(leaders and sentences))

    def _on_ranking_chosen(self, at: int) -> None:
        self.choices.ranking = RANKINGS[at]
        self.changed.emit()

    def _enable(self) -> None:
        entry = self.view.only_chosen()
        self._watch.setEnabled(entry is not None)
        self._retry.setEnabled(entry is not None)
        self._rename.setEnabled(entry is not None and can_be_renamed(entry))

    def _on_rename(self) -> None:
        name = self.view.currentIndex().siblingAtColumn(0)
        self.view.setFocus()
        self.view.setCurrentIndex(name)
        self.view.edit(name)

    def _on_clear(self) -> None:
        rules = self.choices.rules
        with self.guarded():
            games = self.history.count(rules)
            text = translate(
                "Records", "Delete %Ln game(s) of “{table}” from the history?", "", games
            )
            question = text.format(table=words.table_name(rules))
            self.delete_if_confirmed(question, partial(self.sources.edits.clear, rules))
