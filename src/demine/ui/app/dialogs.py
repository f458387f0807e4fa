"""Opening the dialogs, and acting on their answers."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog, QMainWindow

from demine.engine import Game
from demine.ui.commands.actions import Actions
from demine.ui.session.controller import GameController
from demine.ui.settings.preferences import Settings
from demine.ui.style.appearance import Appearance


class Dialogs(QObject):
    def __init__(
        self,
        window: QMainWindow,
        controller: GameController,
        actions: Actions,
        settings: Settings,
        appearance: Appearance,
    ) -> None:
        super().__init__(window)
        self._window, self._controller, self._actions = window, controller, actions
        self._settings, self._appearance = settings, appearance
        self._current = controller.game
        self._previous: Game | None = None
        controller.started.connect(self._remember_game)
        actions.on(
            {
                "seed": self.seed,
                "preferences": self.preferences,
                "help": self.help,
                "welcome": self.welcome,
                "about": self.about,
            }
        )

    def custom(self) -> None:
        from demine.ui.play.custom_dialog import CustomDialog

        dialog = CustomDialog(self._window, self._settings.now)
        dialog.chosen.connect(self._controller.start)
        self.open(dialog)

    def seed(self) -> None:
        from demine.ui.play.seed_dialog import SeedDialog

        rules = self._settings.now.rules
        dialog = SeedDialog(self._window, self._controller.shown_game(), self._previous, rules)
        dialog.chosen.connect(self._controller.start)
        self.open(dialog)

    def preferences(self) -> None:
        from demine.ui.settings.dialog import PreferencesDialog

        self.open(PreferencesDialog(self._window, self._settings, self._actions))

    def about(self) -> None:
        from demine.ui.help.about import AboutDialog

        self.open(AboutDialog(self._window))

    def help(self) -> None:
        """Show How to Play, which can stay open beside the game."""
        from demine.ui.help.dialog import HelpDialog

        parts = self._actions, self._appearance, self._settings
        dialog = self._shown_help() or HelpDialog(self._window, *parts)
        dialog.setObjectName("help")
        self.open(dialog, modal=False)
        dialog.raise_()
        dialog.activateWindow()

    def welcome(self) -> None:
        from demine.ui.help.welcome import Welcome

        window, stage = self._window, self._window.centralWidget()
        assert stage
        if any(welcome.isVisible() for welcome in stage.findChildren(Welcome)):
            return
        self._controller.pause()
        focused, size = window.focusWidget(), window.size()
        welcome = Welcome(stage, self._appearance.theme)
        if (lack := welcome.card.height() - stage.height()) > 0:
            window.resize(size.width(), size.height() + lack)
            welcome.dismissed.connect(lambda: window.resize(size))
        welcome.dismissed.connect(lambda: self._settings.change(welcomed=True))
        if focused:
            welcome.dismissed.connect(focused.setFocus)
        self._controller.started.connect(welcome.dismiss)
        welcome.show()
        welcome.setFocus()

    def open(self, dialog: QDialog, modal: bool = True) -> None:
        self._controller.pause()
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setModal(modal)
        dialog.show()

    def retranslate(self) -> None:
        """Renew How to Play. No other dialog can be open while the language is chosen."""
        if old := self._shown_help():
            old.close()
            self.help()

    def close_all(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.close()

    def _shown_help(self) -> QDialog | None:
        return next(filter(QDialog.isVisible, self._window.findChildren(QDialog, "help")), None)

    def _remember_game(self) -> None:
        if self._current is not self._controller.game and self._current.begun:
            self._previous = self._current
        self._current = self._controller.game
