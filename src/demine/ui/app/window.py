"""The main window, which puts the parts together."""

import sys
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from demine.engine import Game
from demine.ui.app.auto_pause import AutoPause
from demine.ui.app.controls import Controls
from demine.ui.app.dialogs import Dialogs
from demine.ui.app.wayland import Placement
from demine.ui.assist.assistant import Assistant
from demine.ui.board.effects import Effects
from demine.ui.board.model import BoardModel
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions, Handler
from demine.ui.commands.menus import Menus
from demine.ui.figures.in_play import FiguresInPlay
from demine.ui.learn.entry import Learn
from demine.ui.learn.parts import Parts
from demine.ui.panels.captions import Captions
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.header import Header
from demine.ui.panels.menu_focus import MenuFocus
from demine.ui.panels.read_outs import ReadOuts
from demine.ui.panels.sizing import Sizing, on_wayland
from demine.ui.panels.stage import Stage
from demine.ui.panels.strip import Strip
from demine.ui.play.mode import PlayMode
from demine.ui.play.narrator import Narrator
from demine.ui.play.panel import PlayPanel
from demine.ui.play.rank_warning import RankWarning
from demine.ui.play.tips import Device, Tips
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes
from demine.ui.settings.preferences import Settings
from demine.ui.style import art
from demine.ui.style.appearance import Appearance
from demine.ui.style.on_demand import StyleOnDemand
from demine.ui.text.language import Language
from demine.ui.text.speech import Speech, reader_listens
from demine.ui.text.words import translate

if TYPE_CHECKING:
    from demine.ui.choose.mode import ChooseMode
    from demine.ui.replay.mode import ReplayMode
    from demine.ui.replay.race import Race
    from demine.ui.study.mode import StudyMode


class MainWindow(QMainWindow):
    greeted = Signal()  # The first frame has been drawn.
    choosing = Signal()  # The page for choosing a game has opened.
    rivals_wanted = Signal(object)  # a Game that is watched, to be compared with the history's
    closing = Signal()  # It is still on the screen.
    closed = Signal()  # It is out of sight, so there is time for slow work.

    def __init__(
        self,
        settings: Settings,
        game: Game | None,
        room: QSize | None = None,
        resumed: bool = False,
    ) -> None:
        """Open on this game, or on a new one. `room` stands in for the size of the screen."""
        # These come first, so that the window starts in its palette and its direction.
        self.appearance = appearance = Appearance(settings.now.theme)
        self.language = Language(settings.now.language)
        super().__init__()
        appearance.setParent(self)
        game = game or Game(settings.now.rules)
        self.settings = settings

        # What every mode uses.
        self.board = BoardModel(game, self)
        self.board.set_dimming(settings.now.dim_finished)
        self.view = view = BoardView(self.board, appearance.theme)
        StyleOnDemand(view.horizontalScrollBar())
        StyleOnDemand(view.verticalScrollBar())
        self.commands = actions = Actions(self, view, settings)
        self.menus = Menus(self.menuBar(), actions, settings)
        self.modes = modes = Modes(view, actions)
        self.header, self.strip = Header(modes, appearance), Strip(appearance)
        self.stage = Stage(self.header, view, self.strip)
        self.setCentralWidget(self.stage)
        self.captions = Captions(modes, self.stage)
        self.commentary = commentary = Commentary(self.strip, modes)
        self.controls = Controls(modes, view, actions, settings)
        self.sizing = Sizing(self, self.stage, view, settings, room)
        self.speech = Speech(self.stage)
        self.read_outs = ReadOuts(self.speech, modes, view, self.strip, self.captions, actions)
        self.auto_pause = AutoPause(self, modes, settings, appearance)
        if on_wayland():
            Placement(self, modes)

        # The game in progress.
        self.controller = controller = GameController(settings, game, view, modes)
        self.tips = tips = Tips(controller, actions, settings)
        panel = PlayPanel(controller, view, actions, tips, settings, appearance, self.strip)
        self.rank_warning = warning = RankWarning(controller, actions, commentary, tips)
        self.play = modes.home = PlayMode(
            controller, view, panel, actions, commentary, tips, warning, settings
        )
        self.narrator = Narrator(self.speech, controller, view)
        self.effects = Effects(view, settings)
        self.assistant = Assistant(
            controller, modes, view, actions, commentary, appearance, warning.guard
        )
        self.dialogs = Dialogs(self, controller, modes, actions, settings, appearance)
        self.figures = FiguresInPlay(self.play, self.stage, actions, settings)
        self.learn = Learn(self._parts_for_learn(), self)

        self._connect()
        self._name_the_board()
        self.stage.make_room_for(self.menus.width())
        controller.start(game, paused=resumed)
        view.setFocus()

    @cached_property
    def replay(self) -> "ReplayMode":
        from demine.ui.replay.mode import ReplayMode

        replay = ReplayMode(
            self.modes,
            self.view,
            self.commands,
            self.commentary,
            self.sizing,
            self.speech,
            self.appearance,
            self.settings,
            lambda: self.controller.clock.source(),
        )
        replay.branched.connect(self.controller.start)
        replay.closed.connect(self.read_outs.say_status)
        replay.practice_wanted.connect(self.assistant.hints.practice_wanted)
        replay.race_wanted.connect(self.race.start)
        replay.rivals_wanted.connect(
            lambda game: replay.analysis.add_rivals(game, self.race.rivals_of(game))
        )
        replay.rivals_wanted.connect(self.rivals_wanted)
        self.closing.connect(replay.shut_down)
        return replay

    @cached_property
    def race(self) -> "Race":
        from demine.ui.replay.race import Race

        race = Race(self.controller, self.play, self.commands, self.commentary)
        self.assistant.legend_changed.connect(race.take_back_the_strip)
        return race

    @cached_property
    def study(self) -> "StudyMode":
        from demine.ui.study.mode import StudyMode

        parts = self.modes, self.view, self.commands, self.commentary, self.sizing
        study = StudyMode(*parts, self.speech, self.appearance)
        study.closed.connect(self.read_outs.say_status)
        study.practice_wanted.connect(self.assistant.hints.practice_wanted)
        self.closing.connect(study.shut_down)
        return study

    @cached_property
    def choose(self) -> "ChooseMode":
        from demine.ui.app.learn_card import link_to_learn
        from demine.ui.choose.mode import ChooseMode

        choose = ChooseMode(self.modes, self.commands, self.settings, self.appearance)
        choose.opened.connect(self.choosing)
        choose.rules_chosen.connect(self.play.choose_rules)
        choose.custom_wanted.connect(self.dialogs.custom)
        choose.keyboard_used.connect(lambda: self.tips.use_device(Device.KEYBOARD))
        choose.page.said.connect(self.speech.say)
        link_to_learn(choose.page.learn, self.learn, self.commands, self.settings)
        return choose

    def greet(self) -> None:
        """Once the first frame has been drawn, do what would have delayed it."""
        self.stage.first_painted.connect(
            self._after_first_frame, Qt.ConnectionType.QueuedConnection
        )

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if reader_listens():  # The keys may have led through pages, and never touched the board.
            self.tips.use_device(Device.KEYBOARD)
        super().keyReleaseEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.modes.current.pause()
        self.assistant.shut_down()
        self.learn.shut_down()
        self.figures.shut_down()
        self.dialogs.close_all()
        self.closing.emit()
        self.hide()
        self.closed.emit()
        self.appearance.restore()
        self.language.restore()

    def _parts_for_learn(self) -> Parts:
        return Parts(
            modes=self.modes,
            view=self.view,
            actions=self.commands,
            settings=self.settings,
            speech=self.speech,
            header=self.header,
            strip=self.strip,
            stage=self.stage,
            sizing=self.sizing,
            commentary=self.commentary,
            effects=self.effects,
            tips=self.tips,
            controller=self.controller,
            play=self.play,
            assistant=self.assistant,
            replay=lambda: self.replay,
        )

    def _connect(self) -> None:
        board_input, play = self.controls.input, self.play
        self.settings.changed.connect(self._on_settings_changed)
        self.language.changed.connect(self._retranslate)
        self.appearance.changed.connect(self._on_theme_changed)
        self.auto_pause.state_changed.connect(self._on_state_changed)
        self.modes.entered.connect(self._on_mode_entered)
        self.modes.changed.connect(lambda: self.sizing.follow_side(self.modes.current))
        self.captions.title_changed.connect(self.setWindowTitle)
        self.strip.keyboard_freed.connect(self.stage.give_focus)
        self.header.face.clicked.connect(self._on_face_clicked)
        self.menus.rules_changed.connect(self._on_rules_changed)
        self.dialogs.rules_chosen.connect(play.choose_rules)
        self.controller.moved.connect(self.effects.show_move)
        self.controls.device_used.connect(self.tips.use_device)
        play.renamed.connect(self.captions.retranslate)
        play.panel.advised.connect(self.speech.say)
        self.assistant.legend_changed.connect(play.panel.show_legend)
        board_input.pressing_changed.connect(self.header.set_pressing)
        board_input.zoom_requested.connect(self.sizing.zoom)
        self.assistant.autoplay.took_a_click.connect(board_input.ignore_double_click)
        self.assistant.loss_review.judged.connect(play.explain_loss)
        self.assistant.loss_review.proof_found.connect(partial(play.add_to_result, "proof", None))
        self.assistant.loss_review.proof_wanted.connect(
            lambda reason: self.replay.explain_loss(play.game(), reason)
        )
        self.assistant.board_grade.graded.connect(play.show_grade)
        self.assistant.forced_guesses.counted.connect(partial(play.add_to_result, "forced"))
        self.commands.on(
            {
                "zoom-in": lambda: self.sizing.zoom(1),
                "zoom-out": lambda: self.sizing.zoom(-1),
                "zoom-reset": self.sizing.reset,
                "zoom-fit": self.sizing.fit,
                "full-screen": self._toggle_full_screen,
                "quit": self.close,
                "choose": lambda: self.choose.open(),
            }
        )
        self.commands.on(
            {
                "watch": Handler(lambda: self.replay.watch(play.game()), play.can_be_watched),
                "review": Handler(lambda: self.replay.review(play.game()), play.can_be_watched),
            },
            play.commands,
        )

    def _on_mode_entered(self) -> None:
        if self.modes.current.sizes_window:
            self.sizing.follow_mode(self.modes.current)

    def _on_rules_changed(self) -> None:
        if not self.modes.current.page:  # The page shows the new rules itself.
            self.play.apply_rules()

    def _after_first_frame(self) -> None:
        self.setWindowIcon(art.icon())
        if QGuiApplication.windowIcon().isNull() and sys.platform == "darwin":
            QGuiApplication.setWindowIcon(self.windowIcon())  # for the Dock
        MenuFocus(self.menuBar(), self.stage.give_focus)
        self.greeted.emit()

    def _retranslate(self) -> None:
        self.commentary.dismiss_notice()
        for part in (self.commands, self.menus, self.header, self.captions, self.dialogs):
            part.retranslate()
        self.modes.current.retranslate()
        self.commentary.refresh()
        self._name_the_board()
        self.stage.make_room_for(self.menus.width())

    def _name_the_board(self) -> None:
        self.view.setAccessibleName(translate("Window", "Minefield"))

    def _on_settings_changed(self) -> None:
        self.appearance.choose(self.settings.now.theme)
        self.language.choose(self.settings.now.language)
        self.board.set_dimming(self.settings.now.dim_finished)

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
