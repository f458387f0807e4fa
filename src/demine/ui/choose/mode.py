"""The mode in which a game is chosen."""

from PySide6.QtCore import Signal

from demine.ui.choose.page import ChoosePage
from demine.ui.commands.actions import Actions
from demine.ui.panels.page_mode import PageMode
from demine.ui.session.modes import Modes
from demine.ui.settings.preferences import Settings
from demine.ui.style.appearance import Appearance


class ChooseMode(PageMode):
    opened = Signal()
    rules_chosen = Signal(object)
    custom_wanted = Signal(object)  # the Preferences to begin with
    keyboard_used = Signal()

    page: ChoosePage

    def __init__(
        self,
        modes: Modes,
        actions: Actions,
        settings: Settings,
        appearance: Appearance,
    ) -> None:
        super().__init__("choose", ChoosePage(appearance), modes, actions)
        self._settings = settings
        self._rules = settings.now.rules
        self.page.played.connect(self._play)
        self.page.tabbed.connect(self.keyboard_used)
        self.page.custom_wanted.connect(lambda: self.custom_wanted.emit(self.page.draft))
        settings.changed.connect(self._follow_the_menus)
        actions.on({"choose": self.go_back}, self.commands)

    def open(self) -> None:
        self._rules = self._settings.now.rules
        self.page.show_preferences(self._settings.now)
        self.page.back.setVisible(self._settings.now.welcomed or self._modes.home.game().begun)
        super().open()
        self.opened.emit()

    def leave(self) -> None:
        self._settings.change(welcomed=True)

    def _play(self, by_key: bool) -> None:
        if by_key:
            self.keyboard_used.emit()
        self.rules_chosen.emit(self.page.draft.rules)

    def _follow_the_menus(self) -> None:
        if self._rules != self._settings.now.rules:
            self._rules = self._settings.now.rules
            self.page.show_preferences(self._settings.now)
