"""The mode in which the game in progress is played."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Logic, Rules, Status
from demine.engine.gestures import Request
from demine.engine.grid import Square
from demine.engine.moves import Delta, costs_a_life
from demine.engine.ranking import is_at_stake, unranked_by
from demine.engine.record import Origin
from demine.engine.rules import PRESETS
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions, Handler, switch_for
from demine.ui.commands.table import PLAY
from demine.ui.panels.commentary import Commentary
from demine.ui.play import blackjack
from demine.ui.play.panel import PlayPanel
from demine.ui.play.rank_warning import RankWarning
from demine.ui.play.result import Addition, Scored, result_of, with_additions
from demine.ui.play.tips import INTRODUCTION, Tips
from demine.ui.session.controller import GameController
from demine.ui.session.message import Message, Name, Step
from demine.ui.session.mode import Mode
from demine.ui.settings.preferences import Settings
from demine.ui.text import words
from demine.ui.text.speech import lives_left
from demine.ui.text.words import translate

PEEK_HOLD_MS = 600  # In a ranked game the key must be held, so that a slip does not unrank it.

# A fast player's next click is already on its way when a mine goes off, and is not meant for this.
QUICK_RESTART_MS = 300


class PlayMode(Mode):
    renamed = Signal()

    commands = PLAY
    takes_moves = True
    stores = True
    may_be_compact = True
    panel: PlayPanel

    def __init__(
        self,
        controller: GameController,
        view: BoardView,
        panel: PlayPanel,
        actions: Actions,
        commentary: Commentary,
        tips: Tips,
        warning: RankWarning,
        settings: Settings,
    ) -> None:
        super().__init__(controller.game, controller)
        self.panel = panel
        self._controller, self._view, self._actions = controller, view, actions
        self._commentary, self._settings = commentary, settings
        self._peek_held = False
        self.peek_timer = QTimer(self, singleShot=True, interval=PEEK_HOLD_MS)
        self.peek_timer.timeout.connect(self._begin_peek)
        self._tips = tips
        self._scored: Scored | None = None
        self._asking_name = self._life_lost = False
        self._ended_at = 0  # by the clock's source
        self._auto_flag = settings.now.auto_flag
        self._why_lost: Callable[[], str] | None = None
        self._additions: dict[str, Addition] = {}
        controller.leaving.connect(self._forget_result)
        controller.leaving.connect(lambda: self.name_the_game(None))
        controller.started.connect(self._warn_of_an_unsafe_start)
        controller.moved.connect(self._on_moved)
        controller.paused_changed.connect(commentary.forget_notice)
        controller.chord_failed.connect(self._on_chord_failed)
        controller.changed.connect(self.changed)
        settings.changed.connect(self._on_settings_changed)
        controller.clock.ticked.connect(self.ticked)
        actions.peek_released.connect(self._release_peek)
        actions.on(self._handlers(warning), PLAY)
        actions.on({"new": controller.new_game, **{name: self._preset(name) for name in PRESETS}})

    def hidden(self) -> bool:
        return self._controller.paused

    def cursor(self) -> Square | None:
        game = self._controller.game
        # The first move opens the start wherever the cursor is, and is spoken as if made there.
        return game.record.cursor or (None if game.begun else game.record.start)

    def ms(self) -> int:
        return self._controller.clock.glance()

    def clock(self) -> str | None:
        game, now = self._controller.game, self._settings.now
        if game.status.over and now.compact:  # There is no result to give the exact time.
            return words.decimal(game.ms / 1000, 2)
        return super().clock() if now.show_clock or game.status.over else None

    def title(self) -> str:
        return self.panel.game_name() if self.panel.game_name else ""

    def label(self) -> str:
        return words.why_unranked(self._controller.game)

    def message(self) -> Message | None:
        controller = self._controller
        if controller.paused:
            how = translate("Strip", "Click the board or press {key} to go on.")
            return Message(
                translate("Strip", "Paused"),
                how.format(key=self._actions.key_name("pause")),
                Step(translate("Strip", "Resume"), controller.resume),
            )
        game, why_lost = controller.game, self._why_lost() if self._why_lost else ""
        if self._asking_name and self._scored:
            return Message(
                translate("Strip", "Your name"),
                translate(
                    "Strip", "Your best times show it with this win, and with your next ones."
                ),
                Step(translate("Strip", "OK"), self._stop_asking_name),
                name=Name(game.record.player, self._scored.rename),
            )
        if game.status.over:
            now, standing = self._settings.now, self._scored.standing if self._scored else None
            ask_name = None if now.player else self._ask_name
            result = result_of(
                game, self.title(), self._actions, standing, why_lost, ask_name, now.result_figures
            )
            return with_additions(result, self._additions)
        if self._life_lost:
            #: %Ln counts the lives that remain, the one in use included.
            title = translate("Result", "You lost a life: %Ln left", "", lives_left(game.position))
            return Message(title, why_lost, Step(translate("Strip", "OK"), self._play_on))
        if game.rules.blackjack and self._tips.is_due(INTRODUCTION) and not game.begun:
            return Message(
                translate("Custom", "Blackjack"),
                blackjack.introduction(),
                Step(translate("Strip", "OK"), self._end_introduction),
                (Step(translate("Strip", "How to play"), self._actions["help"].trigger),),
                picture=blackjack.example(),
            )
        return None

    def remark(self, square: Square) -> str:
        return self.panel.sums_at(square)

    def game(self) -> Game:
        return self._controller.timed_game()

    def retranslate(self) -> None:
        self.panel.retranslate()

    def can_be_watched(self) -> bool:
        """Say no while the ranking is at stake: a replay shows the board with no clock running."""
        game = self._controller.game
        return game.begun and not is_at_stake(game)

    def request(self, request: Request) -> None:
        controller = self._controller
        if not (controller.game.status is Status.LOST and self._settings.now.quick_restart):
            controller.request(request)
        elif request.square and controller.clock.source() - self._ended_at >= QUICK_RESTART_MS:
            controller.new_game()

    def point_at(self, x: float, y: float, click: bool) -> None:
        self._controller.point_at(x, y, click)

    def pause(self) -> None:
        self._controller.pause()

    def resume(self) -> None:
        self._controller.resume()

    def leave(self) -> None:
        self._controller.set_peeking(False)

    def announce(self, scored: Scored) -> None:
        """Add to a win how it compares with the others."""
        self._scored = scored
        self.changed.emit()

    def explain_loss(self, line: Callable[[], str]) -> None:
        """Say why the game or a life was lost. As a function, it follows the language."""
        self._why_lost = line
        self.changed.emit()

    def add_to_result(
        self,
        key: str,
        note: Callable[[], str] | None = None,
        link: Callable[[], Step] | None = None,
    ) -> None:
        """Add a short phrase or a link to this game's result, in place of any with the same key."""
        self._additions[key] = Addition(note, link)
        self.changed.emit()

    def show_grade(self, logic: Logic) -> None:
        #: In a result. {grade} is the board's grade, such as "Pattern logic".
        self.add_to_result(
            "grade",
            lambda: translate("Result", "Grade: {grade}").format(grade=words.logic_name(logic)),
        )

    def name_the_game(self, name: Callable[[], str] | None) -> None:
        """Call the game in progress by a name of its own, and not only by its rules."""
        self.panel.game_name = name
        if name:
            self.panel.retranslate()
            self.renamed.emit()

    def choose_rules(self, rules: Rules) -> None:
        self._settings.choose_rules(rules)
        self._controller.new_game()

    def apply_rules(self) -> None:
        """Bring in an option that the player has changed: at once, if nothing is lost by it."""
        controller, rules = self._controller, self._settings.now.rules
        game = controller.game
        if rules == game.rules:
            self._commentary.dismiss_notice()
        elif controller.in_view and not (game.begun or unranked_by(game) or game.can_undo):
            controller.new_game()
        else:
            self._commentary.notify(
                translate("Strip", "From the next game on"),
                words.rules_name(rules),
                Step(translate("Strip", "New game"), controller.new_game),
            )

    def _handlers(self, warning: RankWarning) -> dict[str, Handler]:
        controller = self._controller
        undo = warning.guard("undo", controller.undo)
        return {
            "restart": Handler(controller.restart, lambda: controller.game.layout),
            "pause": Handler(
                lambda: controller.resume() if controller.paused else controller.pause(),
                enabled=lambda: controller.game.status is Status.PLAYING,
                checked=lambda: controller.paused,
            ),
            "undo": Handler(
                # A click that still waits has shown nothing, so taking it back is free.
                lambda: controller.undo() if controller.waiting else undo(),
                enabled=lambda: controller.game.can_undo and not controller.paused,
            ),
            "redo": Handler(
                controller.redo, lambda: controller.game.can_redo and not controller.paused
            ),
            "peek": Handler(
                warning.guard("peek", lambda: controller.set_peeking(not controller.peeking)),
                enabled=lambda: not (controller.paused or controller.game.status.over),
                checked=lambda: controller.peeking,
            ),
            "hold-peek": Handler(self._hold_peek),
            "clue-sums": self._blackjack_switch("clue_sums"),
            "tracker": self._blackjack_switch("tracker"),
        }

    def _preset(self, name: str) -> Handler:
        def choose() -> None:
            self._settings.change(board=PRESETS[name])
            self._controller.new_game()

        return Handler(choose, checked=lambda: self._settings.now.board == PRESETS[name])

    def _blackjack_switch(self, preference: str) -> Handler:
        switch = switch_for(self._settings, preference)
        return switch._replace(enabled=lambda: self._controller.game.rules.blackjack)

    def _ask_name(self) -> None:
        self._asking_name = True
        self.changed.emit()

    def _stop_asking_name(self) -> None:
        self._asking_name = False
        self.changed.emit()

    def _play_on(self) -> None:
        self._life_lost = False
        self.changed.emit()

    def _end_introduction(self) -> None:
        self._tips.retire(INTRODUCTION)

    def _hold_peek(self) -> None:
        if is_at_stake(self._controller.game) and self._controller.takes_moves:
            self.peek_timer.start()
        else:
            self._begin_peek()

    def _begin_peek(self) -> None:
        if not self._controller.peeking:
            self._peek_held = True
            self._controller.set_peeking(True)

    def _release_peek(self) -> None:
        tapped = self.peek_timer.isActive()
        self.peek_timer.stop()
        if tapped and is_at_stake(self._controller.game):  # The notice must not hide a result.
            title = translate("Strip", "Hold {key} to see the mines")
            self._commentary.notify(
                title.format(key=self._actions.key_name("hold-peek")),
                translate("Strip", "That makes the game unranked, so a short press does nothing."),
            )
        if self._peek_held:
            self._peek_held = False
            self._controller.set_peeking(False)

    def _on_moved(self, delta: Delta) -> None:
        if delta.status.over != delta.was.over:
            self._view.end_flash()
            self._forget_result()
            self._ended_at = self._controller.clock.source()
        elif delta:
            self._commentary.forget_notice()
            self._life_lost, self._why_lost = costs_a_life(delta, self._controller.game.rules), None

    def _on_settings_changed(self) -> None:
        if self._auto_flag != self._settings.now.auto_flag:
            self._auto_flag = self._settings.now.auto_flag
            self.apply_rules()
        self.changed.emit()

    def _forget_result(self) -> None:
        self._scored = self._why_lost = None
        self._additions.clear()
        self._asking_name = self._life_lost = False
        self._commentary.forget_what_was_seen()

    def _on_chord_failed(self, square: Square) -> None:
        self._view.flash(square)
        if self._settings.now.beep:
            QApplication.beep()

    def _warn_of_an_unsafe_start(self) -> None:
        game = self._controller.game
        safe = game.starts_safely or game.rules.fair  # A first click is a forced guess.
        if game.record.origin is Origin.LOADED and not (game.begun or safe):
            self._commentary.notify(
                translate("Strip", "This board has no safe start"),
                translate("Strip", "The first square that you open may hide a mine."),
            )
