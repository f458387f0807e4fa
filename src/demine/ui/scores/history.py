"""The list of all games."""

from functools import partial

from PySide6.QtCore import Qt

from demine.engine import Game
from demine.storage.entries import Entry, Outcome
from demine.storage.errors import StorageError
from demine.ui.saving.file_dialog import ask_to_save
from demine.ui.scores.page import Page, Sources
from demine.ui.scores.table import GamesModel, GamesView
from demine.ui.settings.preferences import Settings
from demine.ui.text.words import translate

COLUMNS = ("date", "rules", "outcome", "time", "bbbv", "speed", "efficiency", "player")


class HistoryPage(Page):
    def __init__(self, sources: Sources, game: Game, settings: Settings) -> None:
        super().__init__(sources)
        self._settings = settings
        self._numbers: list[int] = []
        games = GamesModel(game.record.id, self)
        games.renamed.connect(sources.rename)
        empty = translate("Records", "Play a game, and it will be listed here.")
        self.view = GamesView(games, translate("Records", "History"), empty)
        self.view.verticalHeader().hide()
        header = self.view.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(self._on_sorted)
        self.column.addWidget(self.view)
        self._watch, self._resume, self._retry, self._delete, _, _ = self.add_buttons(
            (translate("Records", "&Watch Replay"), lambda: self.watch(self.view)),
            (
                #: Go on with an unfinished game.
                translate("Records", "C&ontinue"),
                lambda: self.start(self.view, sources.past_games.take_up),
            ),
            (
                translate("Records", "&Retry Board"),
                lambda: self.start(self.view, sources.past_games.retry),
            ),
            (translate("Records", "&Delete…"), self._on_delete),
            None,
            # The keyboard cannot reach a column's heading, so it needs this button.
            #: Sort the table by the column that the keyboard's cursor is in.
            (translate("Records", "Sort &by Column"), self._on_sort),
            (translate("Records", "&Export as CSV…"), self._on_export),
        )
        self.view.selectionModel().selectionChanged.connect(self._enable)

    def refresh(self) -> None:
        header = self.view.horizontalHeader()
        column = header.sortIndicatorSection()
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        self._numbers = self.history.numbers(COLUMNS[column], descending)
        order, games = (column, descending), len(self._numbers)
        self.view.show_games(order, COLUMNS, games, self._fetch, column)
        self._enable()

    def _on_sorted(self) -> None:
        try:
            self.refresh()
        except StorageError as error:
            self.unread.emit(error)

    def _fetch(self, rows: slice) -> list[Entry | None]:
        try:
            return self.history.entries(self._numbers[rows])
        except StorageError as error:
            self.unread.emit(error)
            return []

    def _enable(self) -> None:
        entry = self.view.only_chosen()
        at_stake = entry and entry.ranked and entry.outcome not in (Outcome.WON, Outcome.LOST)
        cost = translate(
            "Records",
            "Continue keeps this game ranked. Watching or retrying it makes it unranked.",
        )
        self.remarked.emit(cost if at_stake else "")
        self._resume.setEnabled(entry is not None and entry.resumable)
        self._retry.setEnabled(entry is not None)
        self._watch.setEnabled(entry is not None)
        self._delete.setEnabled(self.view.selectionModel().hasSelection())

    def _on_delete(self) -> None:
        numbers = [self._numbers[row] for row in self.view.chosen_rows()]
        question = translate("Records", "Delete %Ln game(s) from the history?", "", len(numbers))
        self.delete_if_confirmed(question, partial(self.sources.edits.delete, numbers))

    def _on_sort(self) -> None:
        header, column = self.view.horizontalHeader(), max(0, self.view.currentIndex().column())
        rising = Qt.SortOrder.AscendingOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, rising)
        header.setSortIndicator(column, Qt.SortOrder.DescendingOrder if again else rising)

    def _on_export(self) -> None:
        title, kind = translate("Records", "Export the History"), translate("Records", "CSV files")
        ask_to_save(
            self, self._settings, title, {".csv": kind}, "demine", self.sources.edits.export
        )
