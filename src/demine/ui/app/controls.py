"""What the actions of play do, and when each can be used."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from demine.engine import Rules, Status
from demine.engine.grid import Square
from demine.engine.ranking import unranked_by
from demine.engine.rules import MAX_SIDE
from demine.ui.board.input import BoardInput
from demine.ui.board.touch import TouchInput
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.commands.table import MOVES
from demine.ui.panels.commentary import Commentary
from demine.ui.session.controller import GameController
from demine.ui.session.message import Step
from demine.ui.settings.preferences import Settings
from demine.ui.text import words
from demine.ui.text.words import translate

_STEPS = {
    "left": (-1, 0),
    "right": (1, 0),
    "up": (0, -1),
    "down": (0, 1),
    "row-start": (-MAX_SIDE, 0),
    "row-end": (MAX_SIDE, 0),
}


class Controls(QObject):
    """Joins the pointer, the fingers and the actions to the controller."""

    def __init__(
        self,
        controller: GameController,
        view: BoardView,
        actions: Actions,
        commentary: Commentary,
        settings: Settings,
    ) -> None:
        super().__init__(view)
        self._controller, self._view, self._actions = controller, view, actions
        self._commentary, self._settings = commentary, settings
        self._peek_held = False
        self.input = BoardInput(view, settings)
        self._touch = TouchInput(view, self.input)
        self.input.requested.connect(controller.request)
        self.input.pointed.connect(controller.point_at)
        self.input.resume_requested.connect(controller.resume)
        controller.chord_failed.connect(self._on_chord_failed)
        controller.shown_changed.connect(self._interrupt)
        controller.paused_changed.connect(self._interrupt)
        controller.changed.connect(self._update)
        settings.changed.connect(self._update)
        actions.peek_released.connect(self._release_peek)
        actions["flag-mode"].toggled.connect(self._set_flag_mode)
        actions.on(self._handlers())
        self._update()

    def choose_board(self, board: Rules) -> None:
        self._settings.change(board=board)
        self._controller.new_game()

    def apply_rules(self) -> None:
        """Bring in a changed option: at once if nothing is lost by it."""
        game, rules = self._controller.game, self._settings.now.rules
        if rules == game.rules:
            self._commentary.dismiss_notice()
        elif not (game.begun or unranked_by(game) or game.can_undo or self._controller.replay):
            self._controller.new_game()
        else:
            self._commentary.notify(
                translate("Strip", "From the next game on"),
                words.rules_name(rules),
                Step(translate("Strip", "New game"), self._controller.new_game),
            )

    def _handlers(self) -> dict[str, Callable[[], object]]:
        controller, view, change = self._controller, self._view, self._settings.change
        return {
            **{name: partial(view.move_cursor, *step) for name, step in _STEPS.items()},
            **{name: partial(self.input.press_key, *move) for name, move in MOVES.items()},
            "page-up": lambda: view.move_cursor(0, -view.rows_in_view()),
            "page-down": lambda: view.move_cursor(0, view.rows_in_view()),
            "new": controller.new_game,
            "restart": controller.restart,
            "pause": lambda: controller.resume() if controller.paused else controller.pause(),
            "undo": controller.undo,
            "redo": controller.redo,
            "peek": lambda: controller.set_peeking(not controller.peeking),
            "hold-peek": self._hold_peek,
            "clue-sums": lambda: change(clue_sums=not self._settings.now.clue_sums),
            "tracker": lambda: change(tracker=not self._settings.now.tracker),
        }

    def _update(self) -> None:
        controller, actions, now = self._controller, self._actions, self._settings.now
        game, paused, watching = controller.game, controller.paused, bool(controller.replay)
        actions.use_keys(game.rules.blackjack, watching)
        # A replay would show a ranked game's board while its clock stands.
        watchable = game.begun and not watching and (game.status.over or bool(unranked_by(game)))
        reviewable = (watchable or watching) and not controller.shown.rules.blackjack
        for name, enabled in (
            ("restart", game.layout is not None and not watching),
            ("pause", game.status is Status.PLAYING and not watching),
            ("undo", game.can_undo and controller.at_hand),
            ("redo", game.can_redo and controller.at_hand),
            ("peek", controller.at_hand and not game.status.over),
            ("clue-sums", game.rules.blackjack),
            ("tracker", game.rules.blackjack),
            ("save", not watching),
            ("watch", watchable),
            ("review", reviewable),
        ):
            actions[name].setEnabled(enabled)
        for name, checked in (
            ("pause", paused),
            ("peek", controller.peeking),
            ("clue-sums", now.clue_sums),
            ("tracker", now.tracker),
        ):
            actions[name].setChecked(checked)
        if game.status.over and self._view.flashing:
            self._view.end_flash()

    def _interrupt(self) -> None:
        self.input.reset()
        self._touch.cancel()
        self._view.end_flash()

    def _set_flag_mode(self, on: bool) -> None:
        self.input.flag_mode = on

    def _hold_peek(self) -> None:
        if not self._controller.peeking:
            self._peek_held = True
            self._controller.set_peeking(True)

    def _release_peek(self) -> None:
        if self._peek_held:
            self._peek_held = False
            self._controller.set_peeking(False)

    def _on_chord_failed(self, square: Square) -> None:
        self._view.flash(square)
        if self._settings.now.beep:
            QApplication.beep()
