"""Games: the history as a list."""

from functools import partial

from PySide6.QtCore import Qt

from demine.engine import Game
from demine.storage.errors import StorageError
from demine.storage.history import History
from demine.storage.history.entries import Entry, Outcome
from demine.storage.queries import listing
from demine.storage.queries.filters import Filter, Source
from demine.ui.saving.file_dialog import ask_to_save
from demine.ui.scores.choices import Choices, Key
from demine.ui.scores.columns import COLUMNS, is_at_stake
from demine.ui.scores.page import Playlist, Sources, TablePage
from demine.ui.scores.reading import Reading
from demine.ui.scores.table import best_first
from demine.ui.style.popup import offer
from demine.ui.text.measures import outcome_name
from demine.ui.text.words import translate

SHOWN = ("date", "rules", "outcome", "loss", "time", "bbbv", "speed", "efficiency", "player")
OUTCOMES = (None, Outcome.WON, Outcome.LOST, Outcome.UNFINISHED)  # of the tabs
_UP, _DOWN = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder


class GamesPage(TablePage):
    usual_source = Source.ALL
    mixes_boards = True

    def __init__(self, sources: Sources, choices: Choices, reading: Reading, game: Game) -> None:
        super().__init__(sources, choices, reading)
        self._numbers: list[int] = []
        #: A tab, beside Won, Lost and Unfinished: the list has every game.
        names = [translate("Records", "All games"), *map(outcome_name, filter(None, OUTCOMES))]
        self.outcomes = self.add_tabs(
            COLUMNS["outcome"].title,
            names,
            OUTCOMES.index(choices.outcome),
            self._on_outcome_chosen,
        )
        self.add_table(translate("Records", "Games"), game.record.id)
        self.view.verticalHeader().hide()
        header, (order, descending) = self.view.horizontalHeader(), choices.order
        header.setSortIndicatorShown(True)
        header.setSortIndicator(SHOWN.index(order), _DOWN if descending else _UP)
        header.sortIndicatorChanged.connect(self._on_sorted)
        self._watch, self._resume, self._retry, self._delete, self._sort, _ = self.add_buttons(
            (translate("Records", "&Watch Replay"), self.watch_chosen),
            #: Go on with an unfinished game.
            (translate("Records", "C&ontinue"), lambda: self.start(sources.past_games.take_up)),
            (translate("Records", "&Retry Board"), lambda: self.start(sources.past_games.retry)),
            (translate("Records", "&Delete…"), self._on_delete),
            None,
            # The keyboard cannot reach a column's heading, so it needs this button.
            #: It opens a menu of the table's columns.
            (translate("Records", "Sort &by Column"), self._offer_orders),
            (translate("Records", "&Export as CSV…"), self._on_export),
        )
        self.view.selectionModel().selectionChanged.connect(self._enable)

    def refresh(self, has_imports: bool) -> None:
        chosen, order, outcome = self.filter(), self.choices.order, self.choices.outcome
        # The newest games are quick to list, and the way back from a replay needs its row now.
        at_once = self.is_blank and (order[0] == "date" or self.choices.watched is not None)
        if self.is_blank and self.reading.in_background and not at_once:
            self.view.show_games(None, SHOWN, [], self._fetch)
            self._enable()
        self.reading.start(
            lambda _: listing.numbers(self.history, chosen, *order, outcome),
            partial(self._show, chosen, order),
            at_once,
        )

    def _show(self, chosen: Filter, order: tuple[str, bool], numbers: list[int]) -> None:
        self._numbers, outcome = numbers, self.choices.outcome
        self.view.show_games(
            (chosen, order, outcome), SHOWN, numbers, self._fetch, SHOWN.index(order[0])
        )
        self.outcomes.setVisible(bool(numbers or outcome))
        self.show_if_empty(
            not numbers, translate("Records", "Play a game, and it will be listed here.")
        )
        self._sort.setEnabled(bool(numbers))
        self._enable()

    def playlist(self, row: int) -> Playlist:
        return Playlist(self._numbers, row, partial(_id_if_free_to_watch, self.history))

    def is_narrowed(self) -> bool:
        return super().is_narrowed() or self.choices.outcome is not None

    def _on_outcome_chosen(self, at: int) -> None:
        self.choices.outcome = OUTCOMES[at]
        self.changed.emit()

    def _on_sorted(self, column: int, way: Qt.SortOrder) -> None:
        self.choices.order = SHOWN[column], way == _DOWN
        self.changed.emit()

    def _fetch(self, rows: slice) -> list[Entry | None]:
        try:
            return self.history.entries(self._numbers[rows])
        except StorageError as error:
            self.unread.emit(error)
            return []

    def _enable(self) -> None:
        entry = self.view.only_chosen()
        cost = translate(
            "Records",
            "Continue keeps this game ranked. Watching or retrying it makes it unranked.",
        )
        self.remarked.emit(cost if entry and is_at_stake(entry) else "")
        self._resume.setEnabled(entry is not None and entry.resumable)
        self._retry.setEnabled(entry is not None)
        self._watch.setEnabled(entry is not None)
        self._delete.setEnabled(self.view.selectionModel().hasSelection())

    def _on_delete(self) -> None:
        numbers = [self._numbers[row] for row in self.view.chosen_rows()]
        question = translate("Records", "Delete %Ln game(s) from the history?", "", len(numbers))
        self.delete_if_confirmed(question, partial(self.sources.edits.delete, numbers))

    def _offer_orders(self) -> None:
        titles = (COLUMNS[name].title for name in SHOWN)
        offer(self._sort, titles, SHOWN.index(self.choices.order[0]), self._sort_by)

    def _sort_by(self, column: int) -> None:
        """Do as a click on the heading does: the best come first, and the next time last."""
        (order, descending), name = self.choices.order, SHOWN[column]
        way = (_UP if descending else _DOWN) if name == order else best_first(name)
        self.view.horizontalHeader().setSortIndicator(column, way)

    def _on_export(self) -> None:
        title, kind = translate("Records", "Export the History"), translate("Records", "CSV files")
        settings, export = self.sources.settings, self.sources.edits.export
        ask_to_save(self, settings, title, {".csv": kind}, "demine", export)


def _id_if_free_to_watch(history: History, number: Key) -> str | None:
    """Stepping past a game must not cost it its ranking, as watching it would."""
    [entry] = history.entries([int(number)])
    return entry.id if entry and not is_at_stake(entry) else None
