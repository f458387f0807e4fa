"""A table of games."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from demine.storage.entries import Entry
from demine.ui.board.model import Index
from demine.ui.scores.columns import COLUMNS, MEANINGS
from demine.ui.settings.preferences import clean_name
from demine.ui.style import fonts
from demine.ui.text.words import number, translate

PAGE = 50  # rows that are fetched together
WIDEST_LINES = 26  # the most that a column asks for, in lines of text
SEED_LINES = 6  # A long seed is cut short. Its tooltip and Ctrl+C give all of it.
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_ANSWERED = {_Role.DisplayRole, _Role.EditRole, _Role.FontRole, _Role.ToolTipRole}

Fetch = Callable[[slice], Sequence[Entry | None]]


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
        editable = index.isValid() and self.columns[index.column()] == "player"
        return flags | Qt.ItemFlag.ItemIsEditable if editable else flags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Vertical:
            return number(section + 1) if role == _Role.DisplayRole else None
        name = self.columns[section]
        if role == _Role.ToolTipRole and name in MEANINGS:
            return translate("Records", MEANINGS[name])
        return translate("Records", COLUMNS[name].title) if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role not in _ANSWERED or not index.isValid() or not (entry := self.entry(index.row())):
            return None
        name = self.columns[index.column()]
        if role == _Role.ToolTipRole and name != "seed":
            return None
        if role == _Role.FontRole:
            return fonts.scaled(1, QFont.Weight.Bold) if entry.id == self._current_id else None
        return COLUMNS[name].text(entry)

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
    def __init__(self, games: GamesModel, name: str, when_empty: str) -> None:
        super().__init__()
        self.games = games
        self.columns_width = 0
        self._widths: dict[str, int] = {}  # what each column needs
        self._when_empty = when_empty
        self._listing: object = None  # which games are shown, in which order; None until any are
        self.setAccessibleName(name)
        self.setModel(games)
        self.setFont(fonts.scaled(1))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setEditTriggers(
            QTableView.EditTrigger.DoubleClicked | QTableView.EditTrigger.EditKeyPressed
        )
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(2 * fonts.line())
        self.verticalHeader().setHighlightSections(False)
        self.horizontalHeader().setHighlightSections(False)
        leading = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
        self.horizontalHeader().setDefaultAlignment(leading)
        self.horizontalHeader().setStretchLastSection(True)
        games.modelReset.connect(self._measure_columns)

    def show_games(
        self, listing: object, columns: Sequence[str], rows: int, fetch: Fetch, column: int = 0
    ) -> None:
        """Show these games. If `listing` is the same as before, the same row stays chosen."""
        here, scrolled = self.currentIndex(), self.verticalScrollBar().value()
        same = listing == self._listing and here.isValid()
        row, column = (min(here.row(), rows - 1), here.column()) if same else (0, column)
        self._listing = listing
        self.games.show_games(columns, rows, fetch)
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

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._listing and not self.games.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().color(QPalette.ColorRole.PlaceholderText))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), flags, self._when_empty)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out_width()

    def _measure_columns(self) -> None:
        """Measure the first rows only. Qt's own way asks the model eight times about each cell."""
        entries = [self.games.entry(row) for row in range(min(PAGE, self.games.rowCount()))]
        metrics, line = QFontMetrics(fonts.scaled(1, QFont.Weight.Bold)), fonts.line()
        self._widths = {}
        for at, name in enumerate(self.games.columns):
            texts = {COLUMNS[name].text(entry) for entry in entries if entry}
            widest = max(map(metrics.horizontalAdvance, texts), default=0) + line
            most = (SEED_LINES if name == "seed" else WIDEST_LINES) * line
            heading = self.horizontalHeader().sectionSizeHint(at) + 6
            self._widths[name] = max(heading, min(widest, most))
        self.columns_width = sum(self._widths.values()) + 2 * line  # and the places or a scroll bar
        self._share_out_width()

    def _share_out_width(self) -> None:
        """Widen each column but the seed by an equal share of the room that is left over."""
        spare = max(0, self.viewport().width() - sum(self._widths.values()))
        growing = self._widths.keys() - {"seed"}
        for at, (name, width) in enumerate(self._widths.items()):
            self.setColumnWidth(at, width + (spare // len(growing) if name in growing else 0))
