"""The list of all games."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QGuiApplication

from demine.engine import Game
from demine.storage.entries import Entry
from demine.storage.export import export_csv
from demine.storage.history import History
from demine.ui.saving.past_games import PastGames
from demine.ui.saving.recorder import Recorder
from demine.ui.scores.page import Page
from demine.ui.scores.table import GamesModel, GamesView
from demine.ui.style.file_dialog import ask_to_save
from demine.ui.text.words import translate

COLUMNS = ("date", "rules", "outcome", "time", "bbbv", "speed", "efficiency", "player")


class HistoryPage(Page):
    def __init__(
        self, recorder: Recorder, past_games: PastGames, history: History, game: Game
    ) -> None:
        super().__init__(history)
        self._past_games = past_games
        self._numbers: list[int] = []
        games = GamesModel(game.record.id, self)
        games.renamed.connect(recorder.rename)
        empty = translate("Records", "No game has been played yet.")
        self.view = GamesView(games, translate("Records", "History"), empty)
        self.view.verticalHeader().hide()
        header = self.view.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(self.refresh)
        self.column.addWidget(self.view)
        self._watch, self._resume, self._retry, self._delete, _, _ = self.add_buttons(
            (translate("Records", "&Watch"), lambda: self.watch(past_games, self.view)),
            (translate("Records", "C&ontinue"), self._on_resume),
            (translate("Records", "&Retry"), lambda: self.retry(past_games, self.view)),
            (translate("Records", "&Delete…"), self._on_delete),
            None,
            # A header can only be clicked, so the keyboard needs a way of its own.
            (translate("Records", "Sort &by Column"), self._on_sort),
            (translate("Records", "&Export as CSV…"), self._on_export),
        )
        self.view.selectionModel().selectionChanged.connect(self._enable)

    def refresh(self) -> None:
        header = self.view.horizontalHeader()
        column = header.sortIndicatorSection()
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        self._numbers = []
        with self.guarded():
            self._numbers = self.history.numbers(COLUMNS[column], descending)
        self.view.games.show_games(COLUMNS, len(self._numbers), self._fetch)
        self.view.setCurrentIndex(self.view.games.index(0, column))
        self._enable()

    def export(self, path: Path) -> None:
        QGuiApplication.setOverrideCursor(QCursor(Qt.CursorShape.WaitCursor))
        try:
            with self.guarded():
                export_csv(self.history.all_entries(), path)
                self.said.emit(translate("Records", "Exported to {name}").format(name=path.name))
        finally:
            QGuiApplication.restoreOverrideCursor()

    def _fetch(self, rows: slice) -> list[Entry | None]:
        with self.guarded():
            return self.history.entries(self._numbers[rows])
        return []

    def _enable(self) -> None:
        entry = self.view.only_chosen()
        self._resume.setEnabled(entry is not None and entry.resumable)
        self._retry.setEnabled(entry is not None)
        self._watch.setEnabled(entry is not None)
        self._delete.setEnabled(self.view.selectionModel().hasSelection())

    def _on_resume(self) -> None:
        if entry := self.view.only_chosen():
            with self.guarded():
                if self._past_games.take_up(entry.id):
                    self.game_started.emit()
                else:
                    self.said.emit(translate("Records", "That game is open in a window."))

    def _on_delete(self) -> None:
        numbers = [self._numbers[row] for row in self.view.chosen_rows()]
        question = translate("Records", "Delete %Ln game(s) from the history?", "", len(numbers))
        self.delete_if_confirmed(question, partial(self.history.delete, numbers))

    def _on_sort(self) -> None:
        header, column = self.view.horizontalHeader(), max(0, self.view.currentIndex().column())
        rising = Qt.SortOrder.AscendingOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, rising)
        header.setSortIndicator(column, Qt.SortOrder.DescendingOrder if again else rising)

    def _on_export(self) -> None:
        title, kind = translate("Records", "Export the History"), translate("Records", "CSV files")
        ask_to_save(self, title, {".csv": kind}, "demine", self.export)
