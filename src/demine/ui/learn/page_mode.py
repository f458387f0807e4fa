"""The mode that shows Learn's page, while the game in progress waits."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QVBoxLayout, QWidget

from demine.engine import Game
from demine.ui.commands.table import ModeCommands
from demine.ui.learn.parts import Parts
from demine.ui.panels.plan import page_size
from demine.ui.session.mode import Mode
from demine.ui.style import fonts
from demine.ui.style.widgets import TextButton
from demine.ui.text.words import translate


class LearnPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.first_game, self.back = TextButton(self), TextButton(self)
        column = QVBoxLayout(self)
        column.addWidget(self.first_game)
        column.addWidget(self.back)

    def sizeHint(self) -> QSize:
        return page_size(fonts.line(self))


class PageMode(Mode):
    commands = ModeCommands("learn", unbound=("R", "M"))
    page: LearnPage

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.modes.home.shown, parts.modes)
        self._modes = parts.modes
        self.page = LearnPage()
        self.page.setParent(parts.stage)
        self.page.back.clicked.connect(self._go_back)
        self.page.first_game.clicked.connect(parts.actions["first-game"].trigger)
        # Pause's key, Esc, leads back to the game, as it does from the pause.
        parts.actions.on({"pause": self._go_back}, self.commands)

    def open(self) -> None:
        with self._modes.switching_to(self):
            self.shown = Game(self._modes.home.shown.rules)  # The page covers it.
        self.page.first_game.setFocus()

    def title(self) -> str:
        #: The part of the game that has the lessons and the puzzles.
        return translate("Learn", "Learn")

    def game(self) -> Game:
        return self._modes.home.game()

    def retranslate(self) -> None:
        self.page.back.setText(translate("Choose", "Back to your game"))
        self.page.first_game.setText(translate("Learn", "Your first game"))

    def _go_back(self) -> None:
        self._modes.enter(self._modes.home)
