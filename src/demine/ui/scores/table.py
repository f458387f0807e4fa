"""A table of games."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from demine.storage.history.entries import Entry, Outcome
from demine.ui.board.model import Index
from demine.ui.scores.choices import Key
from demine.ui.scores.columns import COLUMNS, can_be_renamed, cell_tip, heading_tip, is_at_stake
from demine.ui.settings.preferences import clean_name
from demine.ui.style import fonts
from demine.ui.text.measures import FIGURES
from demine.ui.text.spoken_row import SpokenRow
from demine.ui.text.words import number, translate

PAGE = 50  # rows that are fetched together
MEASURED = 25  # rows by which the columns get their widths
WIDEST_LINES = 26  # the most that a column asks for, in lines of text
# A long name gets more if there is room. A long seed is cut short: its tooltip and Ctrl+C give all.
NARROWER = {"player": 7, "seed": 4}
# If there is room, these get at least so many lines, so that sorting does not move the headings.
USUAL = {"rules": 8.5, "outcome": 9, "loss": 12, "time": 6, "bbbv": 4.5, "player": 9}
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_ANSWERED = {
    _Role.DisplayRole,
    _Role.AccessibleTextRole,
    _Role.EditRole,
    _Role.FontRole,
    _Role.ToolTipRole,
    _Role.ForegroundRole,
}
_OF_WINS = {"time", "speed", "efficiency"}  # In a game that was not won, these are dimmed.

Fetch = Callable[[slice], Sequence[Entry | None]]


def best_first(column: str) -> Qt.SortOrder:
    """Return the way in which a column is sorted at first: the newest or the best at the top."""
    descends = column == "date" or (column in FIGURES and FIGURES[column].higher_is_better)
    return Qt.SortOrder.DescendingOrder if descends else Qt.SortOrder.AscendingOrder


class GamesModel(QAbstractTableModel):
    """Fetches only the rows that are looked at, so that a long history costs no more."""

    renamed = Signal(str, str)  # a game's id, and its player's new name

    def __init__(self, current_id: str, parent: QObject) -> None:
        super().__init__(parent)
        self.columns: Sequence[str] = ()
        self._current_id = current_id
        self._rows = 0
        self._fetch: Fetch = lambda rows: ()
        self._pages: dict[int, list[Entry | None]] = {}

    def show_games(self, columns: Sequence[str], rows: int, fetch: Fetch) -> None:
        self.beginResetModel()
        self.columns, self._rows, self._fetch, self._pages = columns, rows, fetch, {}
        self.endResetModel()

    def reload(self, fetch: Fetch) -> None:
        """Read the same games again, which leaves the selection as it is."""
        self._fetch, self._pages = fetch, {}
        if self._rows:
            last = self.index(self._rows - 1, len(self.columns) - 1)
            self.dataChanged.emit(self.index(0, 0), last)

    def entry(self, row: int) -> Entry | None:
        page, at = divmod(row, PAGE)
        if page not in self._pages:
            self._pages[page] = list(self._fetch(slice(page * PAGE, (page + 1) * PAGE)))
        return self._pages[page][at] if at < len(self._pages[page]) else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        is_name = index.isValid() and self.columns[index.column()] == "player"
        entry = self.entry(index.row()) if is_name else None
        return flags | Qt.ItemFlag.ItemIsEditable if entry and can_be_renamed(entry) else flags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Vertical:
            return number(section + 1) if role == _Role.DisplayRole else None
        name = self.columns[section]
        if role == _Role.ToolTipRole:
            return heading_tip(name)
        if role == _Role.InitialSortOrderRole:
            return best_first(name).value
        return COLUMNS[name].title if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role not in _ANSWERED or not index.isValid() or not (entry := self.entry(index.row())):
            return None
        name = self.columns[index.column()]
        if role == _Role.ToolTipRole:
            return cell_tip(name, entry)
        if role == _Role.ForegroundRole:
            is_dimmed = name in _OF_WINS and entry.outcome is not Outcome.WON
            return QApplication.palette().placeholderText() if is_dimmed else None
        if role == _Role.FontRole:
            return fonts.scaled(1, QFont.Weight.Bold) if entry.id == self._current_id else None
        text = COLUMNS[name].text(entry)
        if role == _Role.AccessibleTextRole and name in FIGURES:
            # A screen reader leaves the headings out when it reads a whole row.
            return translate("Figures", "{name}: {value}").format(
                name=FIGURES[name].name, value=text
            )
        return text

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        entry = self.entry(index.row()) if self.flags(index) & Qt.ItemFlag.ItemIsEditable else None
        if not entry or role != _Role.EditRole or not (name := clean_name(str(value))):
            return False
        if name != entry.player:
            page, at = divmod(index.row(), PAGE)
            self._pages[page][at] = entry._replace(player=name)
            self.dataChanged.emit(index, index)
            self.renamed.emit(entry.id, name)
        return True


class GamesView(QTableView):
    opened = Signal()  # by a double click or Enter

    def __init__(self, games: GamesModel, name: str, first_choice: Key | None) -> None:
        super().__init__()
        self.games = games
        self.columns_width = 0
        self._widths: dict[str, int] = {}  # what each column needs
        self._wishes: dict[str, int] = {}  # what more it could use
        self.keys: Sequence[Key] = ()
        self._first_choice = first_choice
        self._listing: object = None  # which games are shown, in which order; None until any are
        self.setAccessibleName(name)
        self.setModel(games)
        SpokenRow(self)
        self.setFont(fonts.scaled(1))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setEditTriggers(QTableView.EditTrigger.EditKeyPressed)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(2 * fonts.line())
        self.verticalHeader().setHighlightSections(False)
        self.horizontalHeader().setHighlightSections(False)
        leading = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
        self.horizontalHeader().setDefaultAlignment(leading)
        self.horizontalHeader().setStretchLastSection(True)
        games.modelReset.connect(self._measure_columns)
        self.doubleClicked.connect(self._open)

    def show_games(
        self,
        listing: object,
        columns: Sequence[str],
        keys: Sequence[Key],
        fetch: Fetch,
        column: int = 0,
    ) -> None:
        """Show these games. If `listing` is the same as before, the same game stays chosen."""
        if listing == self._listing and keys == self.keys:
            if self.state() != QTableView.State.EditingState:  # It would undo the typing.
                self.games.reload(fetch)
                self._measure_columns()
            return
        here, scrolled = self.currentIndex(), self.verticalScrollBar().value()
        same = listing == self._listing and here.isValid()
        row, column = (min(here.row(), len(keys) - 1), here.column()) if same else (0, column)
        wanted = self.keys[here.row()] if same else self._first_choice
        if wanted is not None and wanted in keys:
            row = keys.index(wanted)
        self._listing, self.keys, self._first_choice = listing, keys, None
        self.games.show_games(columns, len(keys), fetch)
        self.setCurrentIndex(self.games.index(row, column))
        if same:
            self.verticalScrollBar().setValue(scrolled)

    def chosen_rows(self) -> set[int]:
        spans = self.selectionModel().selection().toList()
        return {row for span in spans for row in range(span.top(), span.bottom() + 1)}

    def only_chosen(self) -> Entry | None:
        """Return the selected game, if there is exactly one."""
        spans = self.selectionModel().selection().toList()
        alone = len(spans) == 1 and spans[0].height() == 1
        return self.games.entry(spans[0].top()) if alone else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.state() != QTableView.State.EditingState:
            self._open()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.currentIndex().row() > 0 and not event.spontaneous():
            QTimer.singleShot(0, self, self._centre_the_choice)  # once it has its real height

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out_width()

    def _centre_the_choice(self) -> None:
        row = self.currentIndex().siblingAtColumn(0)
        self.scrollTo(row, QTableView.ScrollHint.PositionAtCenter)

    def _open(self) -> None:
        """Watching costs an unfinished game its ranking, so only the button does that."""
        if (entry := self.only_chosen()) and not is_at_stake(entry):
            self.opened.emit()

    def _measure_columns(self) -> None:
        """Measure the first rows only. Qt's own way asks the model eight times about each cell."""
        entries = [self.games.entry(row) for row in range(min(MEASURED, self.games.rowCount()))]
        metrics, line = QFontMetrics(fonts.scaled(1, QFont.Weight.Bold)), fonts.line()
        self._widths, self._wishes = {}, {}
        for at, name in enumerate(self.games.columns):
            texts = {COLUMNS[name].text(entry) for entry in entries if entry}
            widest = max(map(metrics.horizontalAdvance, texts), default=0) + line
            most = NARROWER.get(name, WIDEST_LINES) * line
            heading = self.horizontalHeader().sectionSizeHint(at) + 6
            self._widths[name] = max(heading, min(widest, most))
            if name != "seed":
                wished = max(min(widest, WIDEST_LINES * line), round(USUAL.get(name, 0) * line))
                self._wishes[name] = max(0, wished - self._widths[name])
        self.columns_width = sum(self._widths.values()) + 2 * line  # and the places or a scroll bar
        self._share_out_width()

    def _share_out_width(self) -> None:
        """Grant the wishes as far as the room goes, and share out evenly what is left."""
        spare = max(0, self.viewport().width() - sum(self._widths.values()))
        wished = sum(self._wishes.values())
        granted = min(spare, wished)
        for at, (name, width) in enumerate(self._widths.items()):
            if name in self._wishes:
                width += self._wishes[name] * granted // max(wished, 1)
                width += (spare - granted) // len(self._wishes)
            self.setColumnWidth(at, width)
