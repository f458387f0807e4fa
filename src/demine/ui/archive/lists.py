"""The three lists of the dialog for importing: names, files that were left out, and imports."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from demine.formats.text import storable
from demine.storage.history.imported import Import
from demine.storage.imports.files import LeftOut
from demine.ui.settings.preferences import Settings
from demine.ui.style import fonts
from demine.ui.style.dialog import plain
from demine.ui.text.errors import cause
from demine.ui.text.measures import NO_VALUE, moment_text
from demine.ui.text.spoken_row import SpokenRow
from demine.ui.text.words import left_to_right, number, translate

_KEY = Qt.ItemDataRole.UserRole


class _List(QWidget):
    """A sentence over a table, whose cells never take their text for markup."""

    def __init__(self, title: str, sentence: str, headings: list[str]) -> None:
        super().__init__()
        self.title = title
        self.rows = rows = QTreeWidget()
        rows.setAccessibleName(sentence)
        SpokenRow(rows)
        rows.setHeaderLabels(headings)
        rows.setRootIsDecorated(False)
        rows.setUniformRowHeights(True)
        rows.setAlternatingRowColors(True)
        rows.setAllColumnsShowFocus(True)
        rows.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        rows.setStyleSheet(f"QTreeView::item {{ padding: {fonts.line() // 4}px; }}")
        rows.setMinimumHeight(6 * fonts.line())
        rows.header().setSectionsMovable(False)
        self.setFocusProxy(rows)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 10, 0, 0)
        self.column.addWidget(plain(sentence, wrap=True))
        self.column.addWidget(rows, 1)

    def _fill(self, items: list[QTreeWidgetItem]) -> None:
        at = max(self.rows.currentIndex().row(), 0)
        with QSignalBlocker(self.rows):
            self.rows.clear()
            self.rows.addTopLevelItems(items)
        if items:
            self.rows.setCurrentItem(items[min(at, len(items) - 1)])
        header, line = self.rows.header(), fonts.line()
        for column in range(header.count()):
            width = max(self.rows.sizeHintForColumn(column), header.sectionSizeHint(column)) + line
            is_last = column == header.count() - 1
            header.resizeSection(column, width if is_last else min(width, 18 * line))


class Names(_List):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            #: A tab that lists the players' names in the imported games.
            translate("Import", "Your &Names"),
            translate(
                "Import",
                "Tick the names that you played under. Those games then count in your progress.",
            ),
            #: The headings of two columns: a player's name, and the number of that player's games.
            [translate("Import", "Player"), translate("Import", "Games")],
        )
        self._settings = settings
        self._pressed: QTreeWidgetItem | None = None
        self.rows.itemChanged.connect(self._on_ticked)
        self.rows.itemPressed.connect(self._on_pressed)
        self.rows.itemClicked.connect(self._on_clicked)

    def show_names(self, counts: Mapping[str, int]) -> None:
        items = []
        for name, games in counts.items():
            #: It stands for the player of the games whose files name nobody.
            item = QTreeWidgetItem([name or translate("Import", "(no name)"), number(games)])
            item.setData(0, _KEY, name)
            is_mine = name in self._settings.now.my_names
            item.setCheckState(0, Qt.CheckState.Checked if is_mine else Qt.CheckState.Unchecked)
            items.append(item)
        self._fill(items)

    def _on_pressed(self, item: QTreeWidgetItem) -> None:
        self._pressed = item  # Qt reports no press on the box itself, which it ticks.

    def _on_clicked(self, item: QTreeWidgetItem) -> None:
        """A click anywhere in a row ticks it, as a click on a check box's text does."""
        pressed, self._pressed = self._pressed, None
        if pressed is item:
            was_mine = item.checkState(0) == Qt.CheckState.Checked
            item.setCheckState(0, Qt.CheckState.Unchecked if was_mine else Qt.CheckState.Checked)

    def _on_ticked(self, item: QTreeWidgetItem) -> None:
        name, others = item.data(0, _KEY), set(self._settings.now.my_names)
        is_mine = item.checkState(0) == Qt.CheckState.Checked
        self._settings.change(
            my_names=tuple(sorted(others | {name} if is_mine else others - {name}))
        )


class LeftOutFiles(_List):
    def __init__(self) -> None:
        super().__init__(
            #: A tab that lists the files from which no game was imported.
            translate("Import", "&Left Out"),
            translate("Import", "No game came from these files. They have not been changed."),
            #: The headings of two columns: a file's name, and why it was not imported.
            [translate("Import", "File"), translate("Import", "Reason")],
        )

    def show_files(self, left_out: Sequence[LeftOut]) -> None:
        """List first what may have held a game, and leave out the folders that all paths share."""
        ordered = sorted(left_out, key=lambda file: not file.may_hold_games)
        levels = zip(*(Path(file.path).parent.parts for file in ordered), strict=False)
        shared = list(takewhile(lambda folders: len(set(folders)) == 1, levels))
        items = []
        for path, error in ordered:
            name = storable(str(Path(*Path(path).parts[len(shared) :])))
            items.append(QTreeWidgetItem([left_to_right(name), cause(error)]))
        self._fill(items)


class Imports(_List):
    def __init__(self) -> None:
        super().__init__(
            #: A tab that lists each time that games were imported.
            translate("Import", "&Imports"),
            translate("Import", "Take an import back to remove its games from the history."),
            [
                #: The heading of a column: when an import was made.
                translate("Import", "Date"),
                #: The heading of a column: the folder or the file that was imported.
                translate("Import", "From"),
                translate("Import", "Games"),
            ],
        )
        self._imports: Sequence[Import] = ()

    def show_imports(self, imports: Sequence[Import]) -> None:
        self._imports, items = imports, []
        for id_, source, games in imports:
            date = moment_text(id_) if id_ else NO_VALUE
            items.append(QTreeWidgetItem([date, source or NO_VALUE, number(games)]))
        self._fill(items)

    def chosen(self) -> Import:
        return self._imports[self.rows.currentIndex().row()]
