"""The mode in which a game is chosen, while the game in progress waits."""

from PySide6.QtCore import Signal

from demine.engine import Game
from demine.ui.choose.page import ChoosePage
from demine.ui.commands.actions import Actions
from demine.ui.commands.table import ModeCommands
from demine.ui.session.mode import Mode
from demine.ui.session.modes import Modes
from demine.ui.settings.preferences import Settings
from demine.ui.style.appearance import Appearance
from demine.ui.text.words import translate


class ChooseMode(Mode):
    opened = Signal()
    rules_chosen = Signal(object)
    custom_wanted = Signal(object)  # the Preferences to begin with
    keyboard_used = Signal()

    commands = ModeCommands("choose", unbound=("R", "M"))
    page: ChoosePage

    def __init__(
        self,
        modes: Modes,
        actions: Actions,
        settings: Settings,
        appearance: Appearance,
    ) -> None:
        super().__init__(modes.home.shown, modes)
        self._modes, self._settings = modes, settings
        self._rules = settings.now.rules
        self.page = ChoosePage(appearance)
        self.page.back.clicked.connect(self._go_back)
        self.page.played.connect(self._play)
        self.page.custom_wanted.connect(lambda: self.custom_wanted.emit(self.page.draft))
        settings.changed.connect(self._follow_the_menus)
        # Pause's key, Esc, leads back to the game, as it does from the pause.
        actions.on({"pause": self._go_back, "choose": self._go_back}, self.commands)

    def open(self) -> None:
        self._rules = self._settings.now.rules
        self.page.show_preferences(self._settings.now)
        self.page.back.setVisible(self._settings.now.welcomed or self._modes.home.game().begun)
        with self._modes.switching_to(self):
            self.shown = Game(self._modes.home.shown.rules)  # The page covers it.
        self.page.chosen_tile().setFocus()
        self.opened.emit()

    def title(self) -> str:
        return translate("Strip", "Choose a game")

    def game(self) -> Game:
        return self._modes.home.game()

    def retranslate(self) -> None:
        self.page.refresh()

    def leave(self) -> None:
        self._settings.change(welcomed=True)

    def _go_back(self) -> None:
        self._modes.enter(self._modes.home)

    def _play(self, by_key: bool) -> None:
        if by_key:
            self.keyboard_used.emit()
        self.rules_chosen.emit(self.page.draft.rules)

    def _follow_the_menus(self) -> None:
        if self._rules != self._settings.now.rules:
            self._rules = self._settings.now.rules
            self.page.show_preferences(self._settings.now)
