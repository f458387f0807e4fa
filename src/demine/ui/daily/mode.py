"""The mode in which the calendar is shown, while the game in progress waits."""

from demine.engine import Game
from demine.ui.commands.actions import Actions
from demine.ui.commands.table import ModeCommands
from demine.ui.daily import captions, tries
from demine.ui.daily.page import DailyPage
from demine.ui.session.mode import Mode
from demine.ui.session.modes import Modes


class DailyMode(Mode):
    commands = ModeCommands("daily", unbound=("R", "M"))
    page: DailyPage

    def __init__(self, modes: Modes, actions: Actions, daily: tries.Tries) -> None:
        super().__init__(modes.home.shown, modes)
        self._modes, self._file = modes, daily.file
        self.page = DailyPage()
        self.page.back.clicked.connect(self._go_back)
        self.page.played.connect(daily.play)
        self.page.copied.connect(daily.copy_result)
        actions.on({"pause": self._go_back}, self.commands)  # Esc, as from the pause

    def open(self) -> None:
        self._file.load()
        self.page.show_days(self._file.days, tries.today())
        with self._modes.switching_to(self):
            self.shown = Game(self._modes.home.shown.rules)  # The page covers it.
        self.page.month.chosen_button().setFocus()

    def title(self) -> str:
        return captions.title()

    def game(self) -> Game:
        return self._modes.home.game()

    def retranslate(self) -> None:
        self.page.refresh()

    def _go_back(self) -> None:
        self._modes.enter(self._modes.home)
