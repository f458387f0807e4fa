"""A mode that shows a page, while the game in progress waits."""

from demine.engine import Game
from demine.ui.commands.actions import Actions
from demine.ui.commands.table import ModeCommands
from demine.ui.panels.page import Page
from demine.ui.session.mode import Mode
from demine.ui.session.modes import Modes
from demine.ui.text.words import translate


class PageMode(Mode):
    page: Page

    def __init__(self, name: str, page: Page, modes: Modes, actions: Actions) -> None:
        super().__init__(modes.home.shown, modes)
        self.page, self._modes = page, modes
        self.commands = ModeCommands(name, unbound=("R", "M"))
        page.back.clicked.connect(self.go_back)
        # Pause's key, Esc, leads back to the game, as it does from the pause.
        actions.on({"pause": self.go_back}, self.commands)

    def open(self) -> None:
        with self._modes.switching_to(self):
            self.shown = Game(self._modes.home.shown.rules)  # The page covers it.
        self.page.scroller.verticalScrollBar().setValue(0)
        self.page.first_stop().setFocus()

    def go_back(self) -> None:
        self._modes.enter(self._modes.home)

    def title(self) -> str:
        return self.page.accessibleName()

    def game(self) -> Game:
        return self._modes.home.game()

    def retranslate(self) -> None:
        self.page.back.setText(translate("Choose", "Back to your game"))
        self.page.refresh()
