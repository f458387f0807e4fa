"""The dialog that holds the three pages."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QStackedWidget, QTabBar, QWidget

from demine.engine import Game
from demine.storage.errors import StorageCause, StorageError
from demine.ui.saving.history_queue import Error, can_be_got_past
from demine.ui.scores.history import HistoryPage
from demine.ui.scores.leaderboard import LeaderboardPage
from demine.ui.scores.page import Page, Sources
from demine.ui.scores.statistics import StatisticsPage
from demine.ui.scores.table_choice import TableChoice
from demine.ui.settings.preferences import Settings
from demine.ui.style import fonts
from demine.ui.style.dialog import Dialog, Note
from demine.ui.style.fitting import WrappingRow
from demine.ui.text import words
from demine.ui.text.errors import cause, explain
from demine.ui.text.words import translate

PAGES = ("leaderboard", "statistics", "history")
READ_AGAIN_MS = 2000  # while another program keeps the history locked


class ScoresDialog(Dialog):
    """Each page is built, and reads the history, only when its tab is first chosen."""

    replay_chosen = Signal(object)  # a Game

    def __init__(
        self, parent: QWidget, sources: Sources, game: Game, settings: Settings, page: str
    ) -> None:
        #: The title of the dialog with the best times, the statistics and the history.
        super().__init__(parent, translate("Records", "Scores"), lines=(56, 37), scrolls=False)
        self._sources, self._game, self._settings = sources, game, settings
        self._pages: dict[str, Page] = {}
        self._passing = ""  # the text of the note, if it is one that clears itself
        self._read_again = QTimer(self, singleShot=True, interval=READ_AGAIN_MS)
        self.note = Note()
        if not settings.now.history:
            self.note.say(
                translate(
                    "Records", "New games are not being kept. Switch the history on in Preferences."
                )
            )
        self.undo = QPushButton(translate("Records", "Undo Delete"), autoDefault=False)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(self.windowTitle())
        self.tabs.setExpanding(False)
        self.tabs.addTab(translate("Records", "Best &Times"))
        self.tabs.addTab(translate("Records", "&Statistics"))
        #: The list of all the games that were played.
        self.tabs.addTab(translate("Records", "&History"))
        self.tabs.setCurrentIndex(PAGES.index(page))
        self.tables = TableChoice(game.rules)
        self._stack = QStackedWidget()
        self.column.addWidget(WrappingRow([self.tabs], [self.tables]))
        self.column.addWidget(self._stack, 1)
        self.footer.addWidget(self.note, 1)
        self.footer.addWidget(self.undo)
        self._offer_undo()
        self.undo.clicked.connect(sources.edits.undo)
        QShortcut(QKeySequence.StandardKey.Undo, self, sources.edits.undo)
        sources.edits.done.connect(self._on_edited)
        sources.edits.failed.connect(self._tell)
        sources.queue.changed.connect(self._turn)
        sources.queue.unreadable.connect(self._on_unreadable)
        self._read_again.timeout.connect(self._turn)
        self.tabs.currentChanged.connect(self._turn)
        QShortcut(QKeySequence.StandardKey.NextChild, self, lambda: self._step(1))
        QShortcut(QKeySequence.StandardKey.PreviousChild, self, lambda: self._step(-1))
        self.tables.changed.connect(self._turn)
        self._turn()

    @property
    def page(self) -> Page:
        return self._pages[PAGES[self.tabs.currentIndex()]]

    def _step(self, pages: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + pages) % len(PAGES))

    def _turn(self) -> None:
        """Show the page of the current tab, and read it."""
        name = PAGES[self.tabs.currentIndex()]
        self.tables.setVisible(name != "history")
        self._say_in_passing("")
        try:
            if name not in self._pages:
                self._add_page(name)
            self._stack.setCurrentWidget(self.page)
            self.page.refresh()
            self.tables.add_tables(self._sources.queue.reader.tables())
        except StorageError as error:
            self._on_unread(error)
        if name in self._pages:
            self.make_room(self.page.wanted_width() + 4 * fonts.line())
            if self.isVisible():  # Qt puts a new page after Close in the tab order.
                self.setTabOrder(self.page.last_stop or self.tables.variants, self.undo)
                self.setTabOrder(self.undo, self.buttons.buttons()[0])

    def _add_page(self, name: str) -> None:
        page: Page
        if name == "leaderboard":
            page = LeaderboardPage(self._sources, self.tables, self._game)
        elif name == "statistics":
            page = StatisticsPage(self._sources, self.tables)
        else:
            page = HistoryPage(self._sources, self._game, self._settings)
        page.said.connect(self.note.say)
        page.remarked.connect(self._say_in_passing)
        page.failed.connect(self._on_failed)
        page.unread.connect(self._on_unread)
        page.game_started.connect(self.accept)
        page.replay_chosen.connect(self._watch)
        self._pages[name] = page
        self._stack.addWidget(page)

    def _watch(self, game: Game) -> None:
        self.accept()
        self.replay_chosen.emit(game)

    def _on_unread(self, error: StorageError) -> None:
        """Leave a locked or outdated file to the history's thread, which says when it is ready."""
        if can_be_got_past(error):
            self._sources.queue.look_into(error)
            if error.cause is StorageCause.NEEDS_UPKEEP:
                self._say_in_passing(translate("Files", "Reading…"))
        else:
            self._tell(error)

    def _on_failed(self, error: Error) -> None:
        self._tell(error)
        if isinstance(error, StorageError) and can_be_got_past(error):
            self._passing = self.note.text()
            self._sources.queue.look_into(error)

    def _on_unreadable(self, error: Error) -> None:
        self._tell(error)
        if isinstance(error, StorageError) and error.cause is StorageCause.BUSY:
            self._passing = self.note.text()
            self._read_again.start()

    def _tell(self, error: Error) -> None:
        self.note.say(
            words.joined(*explain(error)) if isinstance(error, StorageError) else cause(error)
        )
        self._offer_undo()

    def _on_edited(self, text: str) -> None:
        self.note.say(text)
        self._offer_undo()

    def _offer_undo(self) -> None:
        if self.undo.hasFocus() and not self._sources.edits.can_undo:
            self.tabs.setFocus()
        self.undo.setVisible(self._sources.edits.can_undo)

    def _say_in_passing(self, text: str) -> None:
        """Show a temporary note. It replaces another temporary one, but never a lasting one."""
        if text != self._passing and self.note.text() in ("", self._passing):
            self._passing = text
            self.note.say(text)
