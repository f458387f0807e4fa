"""What the three pages share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from demine.formats.errors import FormatError
from demine.storage.errors import StorageError
from demine.ui.saving.history_edits import HistoryEdits
from demine.ui.saving.history_queue import HistoryQueue
from demine.ui.saving.past_games import PastGames
from demine.ui.scores.table import GamesView
from demine.ui.style.dialog import confirm
from demine.ui.style.fitting import WrappingRow
from demine.ui.text.words import translate


class Sources(NamedTuple):
    """What the pages read from, and act through."""

    queue: HistoryQueue
    edits: HistoryEdits
    past_games: PastGames
    rename: Callable[[str, str], None]


class Page(QWidget):
    said = Signal(str)  # a sentence for the player
    remarked = Signal(str)  # a sentence about the chosen game, or none
    failed = Signal(object)  # the error of something that the player asked for
    unread = Signal(object)  # the StorageError that kept rows from being read
    game_started = Signal()
    replay_chosen = Signal(object)  # a Game

    def __init__(self, sources: Sources) -> None:
        super().__init__()
        self.sources, self.history = sources, sources.queue.reader
        self.last_stop: QWidget | None = None  # the page's last widget in the tab order
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(10)

    def refresh(self) -> None:
        """Read the history again. Raises StorageError, and then shows what it showed before."""
        raise NotImplementedError

    def wanted_width(self) -> int:
        """Return what it takes to show every column."""
        return max((view.columns_width for view in self.findChildren(GamesView)), default=0)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except (StorageError, FormatError) as error:
            self.failed.emit(error)

    def add_buttons(self, *buttons: tuple[str, Callable[[], None]] | None) -> list[QPushButton]:
        """Add a row of buttons, with a gap in place of the one None."""
        added = []
        for text, act in filter(None, buttons):
            added.append(QPushButton(text, autoDefault=False))
            added[-1].clicked.connect(act)
        gap = buttons.index(None)
        self.column.addWidget(WrappingRow(added[:gap], added[gap:]))
        self.last_stop = added[-1]
        return added

    def start(self, view: GamesView, how: Callable[[str], bool]) -> None:
        """Retry or continue the chosen game."""
        with self.guarded():
            if entry := view.only_chosen():
                self.game_started.emit() if how(entry.id) else self._say_it_is_open()

    def watch(self, view: GamesView) -> None:
        with self.guarded():
            if entry := view.only_chosen():
                game = self.sources.past_games.give_to_watch(entry.id)
                self.replay_chosen.emit(game) if game else self._say_it_is_open()

    def delete_if_confirmed(self, question: str, delete: Callable[[], None]) -> None:
        detail = translate("Records", "You can undo this until you quit demine.")
        confirm(self, translate("Records", "Delete"), question, detail, delete)

    def _say_it_is_open(self) -> None:
        self.said.emit(translate("Records", "That game is already open in a demine window."))
