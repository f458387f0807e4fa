"""What the three pages share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QMessageBox, QPushButton, QVBoxLayout, QWidget

from demine.engine import Rules
from demine.engine.rules import PRESETS
from demine.engine.stored_rules import table_of
from demine.formats.errors import FormatError
from demine.storage.errors import StorageError
from demine.storage.history import History
from demine.ui.saving.past_games import PastGames
from demine.ui.scores.table import GamesView
from demine.ui.text import words
from demine.ui.text.errors import cause, explain
from demine.ui.text.words import translate


class Page(QWidget):
    said = Signal(str)  # a sentence for the player
    game_started = Signal()
    replay_chosen = Signal(object)  # a Game

    def __init__(self, history: History) -> None:
        super().__init__()
        self.history = history
        self.last_stop: QWidget | None = None  # of the tab order
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 12, 0, 0)
        self.column.setSpacing(12)

    def refresh(self) -> None:
        """Read the history again."""
        raise NotImplementedError

    def wanted_width(self) -> int:
        """Return what it takes to show every column."""
        return max((view.columns_width for view in self.findChildren(GamesView)), default=0)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.said.emit(words.joined(*explain(error)))
        except (FormatError, OSError) as error:
            self.said.emit(cause(error))

    def add_buttons(self, *buttons: tuple[str, Callable[[], None]] | None) -> list[QPushButton]:
        """Add a row of buttons, with a gap in place of None."""
        row, added = QHBoxLayout(), []
        self.column.addLayout(row)
        for button in buttons:
            if button is None:
                row.addStretch()
                continue
            added.append(QPushButton(button[0], autoDefault=False))
            added[-1].clicked.connect(button[1])
            row.addWidget(added[-1])
        self.last_stop = added[-1]
        return added

    def retry(self, past_games: PastGames, view: GamesView) -> None:
        with self.guarded():
            if entry := view.only_chosen():
                past_games.retry(entry.id)
                self.game_started.emit()

    def watch(self, past_games: PastGames, view: GamesView) -> None:
        with self.guarded():
            if not (entry := view.only_chosen()):
                return
            if game := past_games.give_to_watch(entry.id):
                self.replay_chosen.emit(game)
            else:
                self.said.emit(translate("Records", "That game is open in a window."))

    def delete_if_confirmed(self, question: str, delete: Callable[[], object]) -> None:
        box = QMessageBox(self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setWindowTitle(translate("Records", "Delete"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(question)
        box.setInformativeText(translate("Records", "This cannot be undone."))
        confirm = box.addButton(box.windowTitle(), QMessageBox.ButtonRole.DestructiveRole)
        cancel = box.addButton(QMessageBox.StandardButton.Cancel)
        cancel.setIcon(QIcon())
        box.setDefaultButton(cancel)

        def go_ahead() -> None:
            with self.guarded():
                delete()
            self.refresh()

        confirm.clicked.connect(go_ahead)
        box.open()


class TableChoice(QComboBox):
    """The presets, and every other set of rules under which a game was played."""

    def __init__(self, played: list[Rules], current: Rules) -> None:
        super().__init__()
        self.setAccessibleName(translate("Records", "Game"))
        self.setMaxVisibleItems(20)
        others = sorted(
            {*played, table_of(current)} - {*PRESETS.values()},
            key=lambda r: (r.blackjack, r.squares, r.width, r.mines, r.lives, r.no_guess),
        )
        self._tables = [*PRESETS.values(), *others]
        self.addItems([words.table_name(rules) for rules in self._tables])
        self.choose(current)

    def choose(self, rules: Rules) -> None:
        if table_of(rules) in self._tables:
            self.setCurrentIndex(self._tables.index(table_of(rules)))

    def rules(self) -> Rules:
        return self._tables[self.currentIndex()]
