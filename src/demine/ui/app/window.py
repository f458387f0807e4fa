"""The main window, which puts the parts together."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from demine.engine import Game
from demine.ui.app.auto_pause import AutoPause
from demine.ui.app.controls import Controls
from demine.ui.app.dialogs import Dialogs
from demine.ui.app.display import Display
from demine.ui.assist.assistant import Assistant
from demine.ui.board.effects import Effects
from demine.ui.board.model import BoardModel
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.commands.menus import Menus
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.header import Header
from demine.ui.panels.sizing import Sizing
from demine.ui.panels.stage import Stage
from demine.ui.panels.strip import Strip
from demine.ui.play.narrator import Speech
from demine.ui.session.controller import GameController
from demine.ui.settings.preferences import Settings
from demine.ui.style import art
from demine.ui.style.appearance import Appearance
from demine.ui.text.language import Language

if TYPE_CHECKING:
    from demine.ui.replay.viewer import Viewer


class MainWindow(QMainWindow):
    greeted = Signal()  # The first frame has been drawn.
    closed = Signal()

    def __init__(
        self,
        settings: Settings,
        game: Game | None,
        room: QSize | None = None,
        resumed: bool = False,
    ) -> None:
        """Open on this game, or on a new one. `room` stands in for the size of the screen."""
        # These first, so that the window starts in its palette and its direction.
        self.appearance = Appearance(settings.now.theme)
        self.language = Language(settings.now.language)
        super().__init__()
        self.appearance.setParent(self)
        game = game or Game(settings.now.rules)
        self.settings = settings
        self.controller = controller = GameController(settings, game, self)
        self.board = BoardModel(game, self)
        self.view = view = BoardView(self.board, self.appearance.theme)
        self.header = Header(controller)
        self.strip = Strip(self.appearance)
        self.stage = Stage(self.header, view, self.strip)
        self.setCentralWidget(self.stage)
        self.display = Display(controller, view, self.stage)
        self.commands = Actions(self, view, settings, game.rules.blackjack)
        self.menus = Menus(self.menuBar(), self.commands, settings)
        self.commentary = Commentary(self.strip, controller, view, self.commands, settings)
        self.controls = Controls(controller, view, self.commands, self.commentary, settings)
        self.sizing = Sizing(self, self.stage, view, settings, room)
        self.dialogs = Dialogs(self, controller, self.commands, settings, self.appearance)
        self.speech = Speech(controller, view, self.strip, self.commands)
        self.assistant = Assistant(controller, view, self.commands, self.commentary)
        self.effects = Effects(view, controller, settings)
        self.auto_pause = AutoPause(self, controller, settings, self.appearance)
        self.stage.make_room_for(self.menus.width())
        self._connect()
        controller.start(game, paused=resumed, keep_choices=resumed)
        self.sizing.suit_board()
        view.setFocus()

    @cached_property
    def viewer(self) -> "Viewer":
        from demine.ui.replay.viewer import Viewer

        return Viewer(self)

    def greet(self, welcome: bool = True) -> None:
        """Once the board has been drawn, do what would have delayed it."""
        self._may_welcome = welcome
        self.view.first_painted.connect(self._after_first_frame, Qt.ConnectionType.QueuedConnection)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.view.setFocus()  # A name that is being typed is kept.
        self.controller.pause()
        self.assistant.shut_down()
        self.dialogs.close_all()
        self.closed.emit()
        self.appearance.restore()
        self.language.restore()

    def _connect(self) -> None:
        controls, flag_mode = self.controls, self.commands["flag-mode"]
        self.settings.changed.connect(self._on_settings_changed)
        self.language.changed.connect(self._retranslate)
        self.appearance.changed.connect(self._on_theme_changed)
        self.auto_pause.state_changed.connect(self._on_state_changed)
        self.header.face.clicked.connect(self._on_face_clicked)
        self.menus.board_chosen.connect(controls.choose_board)
        self.menus.custom_chosen.connect(self.dialogs.custom)
        self.menus.rules_changed.connect(controls.apply_rules)
        controls.input.pressing_changed.connect(self.header.set_pressing)
        controls.input.zoom_requested.connect(self.sizing.zoom)
        self.assistant.autoplay.took_a_click.connect(controls.input.ignore_double_click)
        flag_mode.toggled.connect(self.strip.flag_switch.setChecked)
        self.strip.flag_switch.toggled.connect(flag_mode.setChecked)
        self.commands.on(
            {
                "zoom-in": lambda: self.sizing.zoom(1),
                "zoom-out": lambda: self.sizing.zoom(-1),
                "zoom-reset": self.sizing.reset,
                "zoom-fit": self.sizing.fit,
                "full-screen": self._toggle_full_screen,
                "quit": self.close,
                "watch": lambda: self.viewer.watch(self.controller.timed_game()),
                "review": lambda: self.viewer.review(self.controller.shown_game()),
            }
        )

    def _after_first_frame(self) -> None:
        self.setWindowIcon(art.icon())
        if QGuiApplication.windowIcon().isNull() and sys.platform == "darwin":
            QGuiApplication.setWindowIcon(self.windowIcon())  # for the Dock
        if self._may_welcome and not self.settings.now.welcomed:
            self.dialogs.welcome()
        self.greeted.emit()

    def _retranslate(self) -> None:
        self.commentary.dismiss_notice()
        for part in (self.commands, self.assistant, self.menus, self.header, self.commentary):
            part.retranslate()
        self.dialogs.retranslate()
        self.display.retranslate()
        self.stage.make_room_for(self.menus.width())
        self.stage.arrange()

    def _on_settings_changed(self) -> None:
        self.appearance.choose(self.settings.now.theme)
        self.language.choose(self.settings.now.language)

    def _on_theme_changed(self) -> None:
        self.view.set_theme(self.appearance.theme)

    def _on_face_clicked(self) -> None:
        self.controller.new_game()
        self.view.setFocus()

    def _on_state_changed(self) -> None:
        self.commands["full-screen"].setChecked(self.isFullScreen())
        self.sizing.state_changed()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
