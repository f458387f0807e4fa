"""The mode in which the game in progress is played."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Rules, Status
from demine.engine.gestures import Request
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.ranking import is_at_stake, unranked_by
from demine.engine.record import Origin
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions, Handler
from demine.ui.commands.table import PLAY
from demine.ui.panels.commentary import Commentary
from demine.ui.play.panel import PlayPanel
from demine.ui.play.result import Place, result_of
from demine.ui.session.controller import GameController
from demine.ui.session.message import Message, Step
from demine.ui.session.mode import Mode
from demine.ui.settings.preferences import Settings
from demine.ui.text import words
from demine.ui.text.words import translate

PEEK_HOLD_MS = 600  # In a ranked game the key must be held, so that a slip does not unrank it.


class PlayMode(Mode):
    commands = PLAY
    takes_moves = True
    stores = True
    panel: PlayPanel

    def __init__(
        self,
        controller: GameController,
        view: BoardView,
        panel: PlayPanel,
        actions: Actions,
        commentary: Commentary,
        settings: Settings,
    ) -> None:
        super().__init__(controller.game, controller)
        self.panel = panel
        self._controller, self._view, self._actions = controller, view, actions
        self._commentary, self._settings = commentary, settings
        self._peek_held = False
        self.peek_timer = QTimer(self, singleShot=True, interval=PEEK_HOLD_MS)
        self.peek_timer.timeout.connect(self._begin_peek)
        self._place: Place | None = None
        self._why_lost: Callable[[], str] | None = None
        controller.leaving.connect(self._forget_result)
        controller.started.connect(self._warn_of_an_unsafe_start)
        controller.moved.connect(self._on_moved)
        controller.paused_changed.connect(commentary.forget_notice)
        controller.chord_failed.connect(self._on_chord_failed)
        controller.changed.connect(self.changed)
        settings.changed.connect(self.changed)  # The result shows the player's name.
        controller.clock.ticked.connect(self.ticked)
        actions.peek_released.connect(self._release_peek)
        actions.on(self._handlers(), PLAY)

    def hidden(self) -> bool:
        return self._controller.paused

    def cursor(self) -> Square | None:
        return self._controller.game.record.cursor

    def ms(self) -> int:
        return self._controller.clock.glance()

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
        if not controller.game.status.over:
            return None
        why_lost = self._why_lost() if self._why_lost else ""
        return result_of(controller, self._actions, self._place, why_lost)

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
        self._controller.request(request)

    def point_at(self, x: float, y: float, click: bool) -> None:
        self._controller.point_at(x, y, click)

    def pause(self) -> None:
        self._controller.pause()

    def resume(self) -> None:
        self._controller.resume()

    def leave(self) -> None:
        self._controller.set_peeking(False)

    def announce(self, place: Place) -> None:
        """Add to the result that the game has taken a place on its leaderboard."""
        self._place = place
        self.changed.emit()

    def explain_loss(self, line: Callable[[], str]) -> None:
        """Add a line to the result. It is a function, so that it follows the language."""
        self._why_lost = line
        self.changed.emit()

    def choose_rules(self, rules: Rules) -> None:
        self._settings.choose_rules(rules)
        self._controller.new_game()

    def choose_board(self, board: Rules) -> None:
        self._settings.change(board=board)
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

    def _handlers(self) -> dict[str, Handler]:
        controller = self._controller
        return {
            "restart": Handler(controller.restart, lambda: controller.game.layout),
            "pause": Handler(
                lambda: controller.resume() if controller.paused else controller.pause(),
                enabled=lambda: controller.game.status is Status.PLAYING,
                checked=lambda: controller.paused,
            ),
            "undo": Handler(
                controller.undo, lambda: controller.game.can_undo and not controller.paused
            ),
            "redo": Handler(
                controller.redo, lambda: controller.game.can_redo and not controller.paused
            ),
            "peek": Handler(
                lambda: controller.set_peeking(not controller.peeking),
                enabled=lambda: not (controller.paused or controller.game.status.over),
                checked=lambda: controller.peeking,
            ),
            "hold-peek": Handler(self._hold_peek),
            "clue-sums": self._blackjack_switch("clue_sums"),
            "tracker": self._blackjack_switch("tracker"),
        }

    def _blackjack_switch(self, preference: str) -> Handler:
        def is_on() -> bool:
            return bool(getattr(self._settings.now, preference))

        return Handler(
            lambda: self._settings.change(**{preference: not is_on()}),
            enabled=lambda: self._controller.game.rules.blackjack,
            checked=is_on,
        )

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
        elif delta:
            self._commentary.forget_notice()

    def _forget_result(self) -> None:
        self._place = self._why_lost = None
        self._commentary.forget_what_was_seen()

    def _on_chord_failed(self, square: Square) -> None:
        self._view.flash(square)
        if self._settings.now.beep:
            QApplication.beep()

    def _warn_of_an_unsafe_start(self) -> None:
        game = self._controller.game
        if game.record.origin is Origin.LOADED and not (game.begun or game.starts_safely):
            self._commentary.notify(
                translate("Strip", "This board has no safe start"),
                translate("Strip", "The first square that you open may hide a mine."),
            )
