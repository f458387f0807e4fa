"""The dialog that holds the three pages."""

from PySide6.QtCore import QElapsedTimer, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QStackedWidget, QTabBar, QWidget

from demine.engine import Game, Rules
from demine.engine.rules import preset_of
from demine.storage.errors import StorageCause, StorageError
from demine.storage.history.analyses import count_waiting
from demine.storage.queries.bests import personal_best
from demine.storage.queries.listing import Survey, survey
from demine.ui.saving.history_queue import Error, can_be_got_past
from demine.ui.scores.best_times import BestTimesPage
from demine.ui.scores.choices import Choices
from demine.ui.scores.filter_bar import FilterBar
from demine.ui.scores.games import GamesPage
from demine.ui.scores.page import Page, Playlist, Sources
from demine.ui.scores.progress import ProgressPage
from demine.ui.scores.reading import Reading
from demine.ui.style import fonts
from demine.ui.style.appearance import appearance_of
from demine.ui.style.dialog import Dialog, Note, plain
from demine.ui.style.fitting import WrappingRow
from demine.ui.text import words
from demine.ui.text.errors import cause, explain
from demine.ui.text.words import translate

PAGES = ("leaderboard", "statistics", "history")  # by the names of their commands
READ_AGAIN_MS = 2000  # while another program keeps the history locked
REST_FACTOR = 10  # While it follows the analysis, it rests this many times as long as it reads.


class ScoresDialog(Dialog):
    """Each page is built, and reads the history, only when its tab is first chosen."""

    replay_chosen = Signal(object, object)  # a Game, and its Playlist
    practice_wanted = Signal(str)  # the name of a pattern

    def __init__(
        self,
        parent: QWidget,
        sources: Sources,
        choices: Choices,
        game: Game,
        may_change_board: bool,
    ) -> None:
        """With `may_change_board`, a board with no games gives way to one that has some."""
        #: The title of the dialog with the best times, the progress and the list of games.
        super().__init__(parent, translate("Records", "Scores"), lines=(74, 46), scrolls=False)
        self._sources, self._choices, self._game = sources, choices, game
        self._may_change_board = may_change_board
        self._pages: dict[str, Page] = {}
        self._may_grow = True  # It may for a new page, but not under a filter or a heading in use.
        self._passing = ""  # the text of the note, if it is one that clears itself
        self._read_again = QTimer(self, singleShot=True, interval=READ_AGAIN_MS)
        self._follow = QTimer(self, singleShot=True)
        self._clock = QElapsedTimer()  # since the page was last asked for
        self._surveyed: Survey | None = None
        self.reading, self._counting = Reading(self), Reading(self)
        self.note = Note()
        if not sources.settings.now.history:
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
        #: The page that shows how the player has improved.
        self.tabs.addTab(translate("Records", "&Progress"))
        #: The list of all the games that were played.
        self.tabs.addTab(translate("Records", "&Games"))
        self.tabs.setCurrentIndex(PAGES.index(choices.page))
        self.filters = FilterBar(choices, self)
        self.waiting = plain(quiet=True, wrap=True)
        self.waiting.hide()
        self._stack = QStackedWidget()
        self.column.addWidget(WrappingRow([self.tabs], self.filters.boxes))
        self.column.addWidget(self._stack, 1)
        self.footer.addWidget(self.waiting, 1)
        self.footer.addWidget(self.note, 1)
        self.footer.addWidget(self.undo)
        self._offer_undo()
        self.undo.clicked.connect(sources.edits.undo)
        QShortcut(QKeySequence.StandardKey.Undo, self, sources.edits.undo)
        sources.edits.done.connect(self._on_edited)
        sources.edits.failed.connect(self._tell)
        sources.queue.changed.connect(self._on_history_changed)
        sources.analyser.progressed.connect(self._on_analysed)
        self._follow.timeout.connect(self._on_follow)
        self.reading.shown.connect(self._on_shown)
        for reading in (self.reading, self._counting):
            reading.unread.connect(self._on_unread)
            self.finished.connect(reading.close)
        appearance_of(self).changed.connect(self._turn)
        sources.queue.unreadable.connect(self._on_unreadable)
        self._read_again.timeout.connect(self._turn)
        self.tabs.currentChanged.connect(self._on_page_chosen)
        QShortcut(QKeySequence.StandardKey.NextChild, self, lambda: self._step(1))
        QShortcut(QKeySequence.StandardKey.PreviousChild, self, lambda: self._step(-1))
        self.filters.changed.connect(self._on_filtered)
        self._turn()
        if choices.watched is not None and self._pages:
            self.page.main.setFocus()

    @property
    def page(self) -> Page:
        return self._pages[PAGES[self.tabs.currentIndex()]]

    def _step(self, pages: int) -> None:
        self.tabs.setFocus()  # Else Qt passes it through the new page, and that is spoken too.
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + pages) % len(PAGES))

    def _on_page_chosen(self) -> None:
        self._may_grow = True
        self._turn()

    def _on_filtered(self) -> None:
        self._may_grow = False
        self._turn()

    def _turn(self) -> None:
        """Show the page of the current tab, and read it."""
        name = self._choices.page = PAGES[self.tabs.currentIndex()]
        self._say_in_passing("")
        self.reading.worker.cancel()
        try:
            if name not in self._pages:
                self._add_page(name)
            self._stack.setCurrentWidget(self.page)
            self._read()
        except StorageError as error:
            self._on_unread(error)
        if name in self._pages:
            self.filters.show_filter(self.page.filter(), self.page.mixes_boards)
            self._fit_page()
            if self.isVisible():  # Qt puts a new page after Close in the tab order.
                self.setTabOrder(self.page.last_stop, self.undo)
                self.setTabOrder(self.undo, self.buttons.buttons()[0])

    def _fit_page(self) -> None:
        if self._may_grow:
            self.make_room(self.page.wanted_width() + 4 * fonts.line())

    def _on_history_changed(self) -> None:
        self._surveyed = None
        self._turn()

    def _on_analysed(self) -> None:
        if not self._follow.isActive():
            self._follow.start()

    def _on_follow(self) -> None:
        if self.reading.worker.busy:  # To begin again each time might never show anything.
            self._follow.start(READ_AGAIN_MS)
        else:
            self._on_history_changed()

    def _read(self) -> None:
        self._clock.start()
        if self._surveyed is None:
            self._surveyed = self._survey()
        self.page.refresh(self._surveyed.has_imports)

    def _on_shown(self) -> None:
        self._follow.setInterval(REST_FACTOR * self._clock.elapsed())
        if self.reading.in_background:
            self._fit_page()

    def _survey(self) -> Survey:
        """Read what no filter changes."""
        history = self._sources.queue.reader
        tables, surveyed = history.tables(with_imported=True), survey(history)
        if self._may_change_board and self._choices.rules not in history.tables():
            self._choices.rules = self._board_with_wins(tables)
        self._may_change_board = False
        self.filters.add_tables(tables, surveyed.has_imports)
        self.reading.in_background = self._counting.in_background = surveyed.is_long
        self._counting.start(lambda _: count_waiting(history), self._show_waiting)
        return surveyed

    def _show_waiting(self, games: int) -> None:
        #: A quiet note. The analysis finds each game's figures, patterns and cause of loss.
        text = translate("Records", "%Ln game(s) still to be analysed.", "", games)
        self.waiting.setText(text)
        self.waiting.setVisible(games > 0)

    def _board_with_wins(self, tables: list[Rules]) -> Rules:
        """Return the chosen board if the player has won on it, or else the hardest such preset."""
        history, names = self._sources.queue.reader, self._sources.settings.now.my_names
        others = sorted(tables, key=lambda one: (not preset_of(one), one.blackjack, -one.mines))
        boards = (self._choices.rules, *others)
        return next((one for one in boards if personal_best(history, one, names)), boards[0])

    def _add_page(self, name: str) -> None:
        page: Page
        if name == "leaderboard":
            page = BestTimesPage(self._sources, self._choices, self.reading, self._game)
        elif name == "statistics":
            page = ProgressPage(self._sources, self._choices, self.reading)
        else:
            page = GamesPage(self._sources, self._choices, self.reading, self._game)
        page.changed.connect(self._on_filtered)
        page.practice_wanted.connect(self._practise)
        page.import_wanted.connect(self._import)
        page.said.connect(self.note.say)
        page.remarked.connect(self._say_in_passing)
        page.failed.connect(self._on_failed)
        page.unread.connect(self._on_unread)
        page.game_started.connect(self.accept)
        page.replay_chosen.connect(self._watch)
        self._pages[name] = page
        self._stack.addWidget(page)

    def _watch(self, game: Game, playlist: Playlist) -> None:
        self.accept()
        self.replay_chosen.emit(game, playlist)

    def _practise(self, pattern: str) -> None:
        self.accept()
        self.practice_wanted.emit(pattern)

    def _import(self) -> None:
        self.accept()
        self._sources.actions["import"].trigger()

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
