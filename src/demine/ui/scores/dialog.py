"""The dialog that holds the three pages."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QTabBar, QWidget

from demine.engine import Game, Rules
from demine.storage.errors import StorageCause, StorageError
from demine.ui.saving.past_games import PastGames
from demine.ui.saving.recorder import Recorder
from demine.ui.scores.history import HistoryPage
from demine.ui.scores.leaderboard import LeaderboardPage
from demine.ui.scores.page import Page, TableChoice
from demine.ui.scores.statistics import StatisticsPage
from demine.ui.settings.preferences import Settings
from demine.ui.style import fonts
from demine.ui.style.dialog import Dialog, Note
from demine.ui.text import words
from demine.ui.text.errors import explain
from demine.ui.text.words import translate

PAGES = ("leaderboard", "statistics", "history")


class ScoresDialog(Dialog):
    """A page is made and read only when it is turned to."""

    replay_chosen = Signal(object)  # a Game

    def __init__(
        self,
        parent: QWidget,
        recorder: Recorder,
        past_games: PastGames,
        game: Game,
        settings: Settings,
        page: str,
    ) -> None:
        super().__init__(parent, translate("Records", "Records"))
        self._recorder, self._past_games, self._game = recorder, past_games, game
        self._pages: dict[str, Page] = {}
        self.note = Note()
        if not settings.now.history:
            self.note.say(translate("Records", "The history is switched off in Preferences."))
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(self.windowTitle())
        self.tabs.setExpanding(False)
        self.tabs.addTab(translate("Records", "&Leaderboard"))
        self.tabs.addTab(translate("Records", "&Statistics"))
        self.tabs.addTab(translate("Records", "&History"))
        self.tabs.setCurrentIndex(PAGES.index(page))
        self.tables = TableChoice(self._played(), game.rules)
        self._stack = QStackedWidget()
        top = QHBoxLayout()
        self.column.addLayout(top)
        top.addWidget(self.tabs, 1)
        top.addWidget(self.tables)
        self.column.addWidget(self._stack, 1)
        self.column.addWidget(self.note)
        self.tabs.currentChanged.connect(self._turn)
        QShortcut(QKeySequence.StandardKey.NextChild, self, lambda: self._step(1))
        QShortcut(QKeySequence.StandardKey.PreviousChild, self, lambda: self._step(-1))
        self.tables.currentIndexChanged.connect(self._turn)
        self._widen_to(56 * fonts.line())
        self._turn()

    @property
    def page(self) -> Page:
        return self._pages[PAGES[self.tabs.currentIndex()]]

    def _widen_to(self, width: int) -> None:
        wanted = QSize(width, 37 * fonts.line()).boundedTo(self.screen().availableSize() * 0.95)
        self.resize(self.size().expandedTo(wanted))

    def _played(self) -> list[Rules]:
        try:
            if not self._recorder.history:
                raise StorageError(StorageCause.NO_HOME)
            return self._recorder.history.tables()
        except StorageError as error:
            self.note.say(words.joined(*explain(error)))
            return []

    def _step(self, pages: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + pages) % len(PAGES))

    def _turn(self) -> None:
        name, history = PAGES[self.tabs.currentIndex()], self._recorder.history
        self.tables.setVisible(name != "history")
        if history is None:
            return
        if name not in self._pages:
            page: Page
            sources = self._recorder, self._past_games, history
            if name == "leaderboard":
                page = LeaderboardPage(*sources, self.tables, self._game)
            elif name == "statistics":
                page = StatisticsPage(history, self.tables)
            else:
                page = HistoryPage(*sources, self._game)
            page.said.connect(self.note.say)
            page.game_started.connect(self.accept)
            page.replay_chosen.connect(self.accept)
            page.replay_chosen.connect(self.replay_chosen)
            self._pages[name] = page
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(self.page)
        self.page.refresh()
        self._widen_to(self.page.wanted_width() + 4 * fonts.line())
        if self.isVisible():  # A new page joins the tab order behind Close.
            self.setTabOrder(self.page.last_stop or self.tables, self.buttons.buttons()[0])
