"""Opening the dialogs, and acting on their answers."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QMainWindow

from demine.engine.rules import preset_of
from demine.ui.commands.actions import Actions, Handler
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes
from demine.ui.settings.preferences import Preferences, Settings
from demine.ui.style.appearance import Appearance


class Dialogs(QObject):
    rules_chosen = Signal(object)  # in the dialog for a custom game

    def __init__(
        self,
        window: QMainWindow,
        controller: GameController,
        modes: Modes,
        actions: Actions,
        settings: Settings,
        appearance: Appearance,
    ) -> None:
        super().__init__(window)
        self._window, self._controller, self._modes = window, controller, modes
        self._actions, self._settings, self._appearance = actions, settings, appearance
        actions.on(
            {
                "seed": self.seed,
                "preferences": self.preferences,
                "help": self.help,
                "custom": Handler(self.custom, checked=lambda: not preset_of(settings.now.board)),
                "about": self.about,
            }
        )

    def custom(self, now: Preferences | None = None) -> None:
        from demine.ui.play.custom_dialog import CustomDialog

        dialog = CustomDialog(self._window, now or self._settings.now)
        dialog.chosen.connect(self.rules_chosen)
        self.open(dialog)

    def seed(self) -> None:
        from demine.ui.play.seed_dialog import SeedDialog

        games = self._modes.current.game(), self._controller.previous
        dialog = SeedDialog(self._window, *games, self._settings.now.rules)
        dialog.chosen.connect(self._controller.start)
        dialog.giving_away.connect(self._controller.unrank)
        self.open(dialog)

    def preferences(self) -> None:
        from demine.ui.archive.wins_options import WinsOptions
        from demine.ui.commands.key_editor import KeysPage
        from demine.ui.settings.dialog import PreferencesDialog

        keys = KeysPage(self._settings, self._actions)
        wins = WinsOptions(self._settings)
        self.open(PreferencesDialog(self._window, self._settings, keys, wins))

    def about(self) -> None:
        from demine.ui.help.about import AboutDialog

        self.open(AboutDialog(self._window))

    def help(self) -> None:
        """Show How to Play, which can stay open beside the game."""
        from demine.ui.help.dialog import HelpDialog

        parts = self._actions, self._appearance, self._settings
        dialog = self._shown_help() or HelpDialog(self._window, *parts)
        dialog.setObjectName("help")
        if isinstance(dialog, HelpDialog) and self._modes.current.shown.rules.blackjack:
            dialog.show_page("blackjack")
        self.open(dialog, modal=False)
        dialog.raise_()
        dialog.activateWindow()

    def open(self, dialog: QDialog, modal: bool = True) -> None:
        from demine.ui.style.dialog import show_dialog

        self._modes.current.pause()
        show_dialog(dialog, modal)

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
