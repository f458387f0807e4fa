"""The mode that shows one of Learn's pages, while the game in progress waits."""

from demine.engine import Game
from demine.ui.commands.table import ModeCommands
from demine.ui.learn.page import Page
from demine.ui.learn.parts import Parts
from demine.ui.session.mode import Mode
from demine.ui.text.words import translate


class PageMode(Mode):
    page: Page

    def __init__(self, parts: Parts, page: Page, name: str) -> None:
        super().__init__(parts.modes.home.shown, parts.modes)
        self._modes = parts.modes
        self.page, self.commands = page, ModeCommands(name, unbound=("R", "M"))
        # Pause's key, Esc, leads back, as it does from the pause.
        parts.actions.on({"pause": page.back.click}, self.commands)

    def open(self) -> None:
        with self._modes.switching_to(self):
            self.shown = Game(self._modes.home.shown.rules)  # The page covers it.
        self.page.scrolling.verticalScrollBar().setValue(0)
        self.page.first_stop().setFocus()

    def title(self) -> str:
        return translate("Learn", "Learn")

    def game(self) -> Game:
        return self._modes.home.game()

    def retranslate(self) -> None:
        self.page.refresh()
