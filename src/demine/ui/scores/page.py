"""What the three pages share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QTabBar, QVBoxLayout, QWidget

from demine.formats.errors import FormatError
from demine.storage.errors import StorageError
from demine.storage.queries.filters import Filter, Source
from demine.ui.commands.actions import Actions
from demine.ui.saving.analyser import Analyser
from demine.ui.saving.history_edits import HistoryEdits
from demine.ui.saving.history_queue import HistoryQueue
from demine.ui.saving.past_games import PastGames
from demine.ui.scores.cards import Card
from demine.ui.scores.choices import Choices, Key
from demine.ui.scores.reading import Reading
from demine.ui.scores.table import GamesModel, GamesView
from demine.ui.settings.preferences import Settings
from demine.ui.style import fonts
from demine.ui.style.dialog import confirm, plain
from demine.ui.style.fitting import WrappingRow
from demine.ui.text.words import translate


class Sources(NamedTuple):
    """What the pages read from, and act through."""

    queue: HistoryQueue
    analyser: Analyser
    edits: HistoryEdits
    past_games: PastGames
    rename: Callable[[str, str], None]
    settings: Settings
    actions: Actions


class Playlist(NamedTuple):
    """The games that a replay can step through."""

    keys: Sequence[Key]
    at: int
    id_of: Callable[[Key], str | None] = str  # None for a game to pass over
    to_review: bool = False  # Each then opens just before the move that lost it.


class Page(QWidget):
    said = Signal(str)  # a sentence for the player
    remarked = Signal(str)  # a sentence about the chosen game, or none
    failed = Signal(object)  # the error of something that the player asked for
    changed = Signal()  # The player has chosen something for which the page must be read again.
    unread = Signal(object)  # the StorageError that kept rows from being read
    game_started = Signal()
    replay_chosen = Signal(object, object)  # a Game, and its Playlist
    practice_wanted = Signal(str)  # the name of a pattern
    import_wanted = Signal()

    usual_source: Source  # whose games it shows until the player chooses
    mixes_boards = False
    main: QWidget  # the part that shows the games

    def __init__(self, sources: Sources, choices: Choices, reading: Reading) -> None:
        super().__init__()
        self.reading = reading
        self.is_blank = True  # until it has shown something
        self.sources, self.choices, self.history = sources, choices, sources.queue.reader
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(10)
        self.empty = EmptyCard(self)
        self.empty.button.clicked.connect(self.import_wanted)
        self.column.addWidget(self.empty, 1)
        self.last_stop: QWidget = self.empty.button  # the page's last widget in the tab order

    def filter(self) -> Filter:
        names = frozenset(self.sources.settings.now.my_names)
        return self.choices.filter(self.usual_source, names, self.mixes_boards)

    def refresh(self, has_imports: bool) -> None:
        """Read again, through `reading`. After a StorageError it shows what it showed before."""
        raise NotImplementedError

    def wanted_width(self) -> int:
        """Return what it takes to show every column."""
        return 0

    def is_narrowed(self) -> bool:
        """Whether a filter other than the board's may be hiding games."""
        choices = self.choices
        by_source = choices.source not in (None, Source.ALL)
        return any(choices.period) or choices.flags is not None or by_source

    def show_if_empty(self, is_empty: bool, how_to_fill: str, about_imports: str = "") -> None:
        """Show a card that says how to fill the page, or else take it away."""
        narrow = translate("Records", "No games match these filters.")
        sentences = (narrow if self.is_narrowed() else "", how_to_fill, about_imports)
        self.empty.text.setText("\n".join(filter(None, sentences)))
        self.empty.button.setAccessibleDescription(self.empty.text.text())
        self.empty.setVisible(is_empty)
        self.is_blank = False

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except (StorageError, FormatError) as error:
            self.failed.emit(error)

    def watch(self, id_: str, playlist: Playlist) -> None:
        with self.guarded():
            if game := self.sources.past_games.give_to_watch(id_):
                self.replay_chosen.emit(game, playlist)
            else:
                self.say_it_is_open()

    def say_it_is_open(self) -> None:
        self.said.emit(translate("Records", "That game is already open in a demine window."))


class TablePage(Page):
    """A page with a table of games, and buttons that act on the chosen one."""

    def add_tabs(
        self, name: str, texts: Sequence[str], current: int, choose: Callable[[int], None]
    ) -> QTabBar:
        """Put tabs at the top of the page, where they also stay while it is empty."""
        tabs = QTabBar(self)
        tabs.setAccessibleName(name)
        tabs.setExpanding(False)
        for text in texts:
            tabs.addTab(text)
        tabs.setCurrentIndex(current)
        tabs.currentChanged.connect(choose)
        self.column.insertWidget(0, tabs, 0, Qt.AlignmentFlag.AlignLeading)
        self.setTabOrder(tabs, self.empty.button)
        return tabs

    def add_table(self, name: str, current_id: str) -> None:
        games = GamesModel(current_id, self)
        games.renamed.connect(self.sources.rename)
        self.view = self.main = GamesView(games, name, self.choices.watched)
        self.view.opened.connect(self.watch_chosen)
        self.column.addWidget(self.view, 1)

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

    def wanted_width(self) -> int:
        return self.view.columns_width

    def show_if_empty(self, is_empty: bool, how_to_fill: str, about_imports: str = "") -> None:
        super().show_if_empty(is_empty, how_to_fill, about_imports)
        self.view.setHidden(is_empty)

    def playlist(self, row: int) -> Playlist:
        return Playlist(self.view.keys, row)

    def watch_chosen(self) -> None:
        if entry := self.view.only_chosen():
            self.watch(entry.id, self.playlist(*self.view.chosen_rows()))

    def start(self, how: Callable[[str], bool]) -> None:
        """Retry or continue the chosen game."""
        with self.guarded():
            if entry := self.view.only_chosen():
                if how(entry.id):
                    self.game_started.emit()
                else:
                    self.say_it_is_open()

    def delete_if_confirmed(self, question: str, delete: Callable[[], None]) -> None:
        detail = translate("Records", "You can undo this until you quit demine.")
        confirm(self, translate("Records", "Delete"), question, detail, delete)


class EmptyCard(Card):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = plain(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        #: Bring in games from other programs' files.
        self.button = QPushButton(translate("Records", "&Import…"), autoDefault=False)
        self.button.setStyleSheet("QPushButton:!focus { border-color: palette(link); }")
        column = self.column
        column.setSpacing(fonts.line())
        column.addStretch()
        column.addWidget(self.text)
        column.addWidget(self.button, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        self.hide()
