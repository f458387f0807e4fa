"""Connects the commands Hint, Odds and Autoplay to the tasks that run the solver."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from demine.ui.assist.autoplay import Autoplay
from demine.ui.assist.board_grade import BoardGrade
from demine.ui.assist.dealer import Dealer
from demine.ui.assist.fair_moves import FairMoves
from demine.ui.assist.forced_guesses import ForcedGuessCounter
from demine.ui.assist.hints import Hints
from demine.ui.assist.loss_review import LossReview
from demine.ui.assist.odds import OddsOverlay
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions, Handler
from demine.ui.commands.table import PLAY
from demine.ui.panels.commentary import Commentary
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes
from demine.ui.style.appearance import Appearance
from demine.ui.text.words import translate


class Assistant(QObject):
    legend_changed = Signal(object)  # the key to the colours of the odds, or None once they are off

    def __init__(
        self,
        controller: GameController,
        modes: Modes,
        view: BoardView,
        actions: Actions,
        commentary: Commentary,
        appearance: Appearance,
        guard: Callable[[str, Callable[[], object]], Callable[[], object]],
    ) -> None:
        """`guard` wraps the handler of each command that makes a game unranked."""
        super().__init__(controller)
        self._controller, self._modes, self._commentary = controller, modes, commentary
        self._appearance = appearance
        self.hints = Hints(controller, modes, commentary, view)
        self.odds = odds = OddsOverlay(controller, modes, commentary, view.board)
        self.dealer = Dealer(controller, modes, commentary)
        self.fair_moves = FairMoves(controller, modes, commentary)
        self.autoplay = autoplay = Autoplay(controller, modes, commentary, view, self.dealer)
        self.loss_review = LossReview(controller, modes, commentary, view.board)
        self.forced_guesses = ForcedGuessCounter(controller, modes, commentary)
        self.board_grade = BoardGrade(controller, modes, commentary)
        actions.on(
            {
                "hint": Handler(guard("hint", self.hints.ask), self._in_play),
                "odds": Handler(
                    guard("odds", odds.toggle),
                    enabled=lambda: (
                        odds.on or (self._in_play() and not controller.game.rules.blackjack)
                    ),
                    checked=lambda: odds.on,
                ),
                "autoplay": Handler(
                    guard("autoplay", lambda: autoplay.stop() if autoplay.on else autoplay.start()),
                    enabled=lambda: not controller.game.status.over,
                    checked=lambda: autoplay.on,
                ),
            },
            PLAY,
        )
        actions.refused.connect(self._on_refused)
        odds.toggled.connect(actions.refresh)
        odds.toggled.connect(lambda: self.legend_changed.emit(self.legend if odds.on else None))

    @cached_property
    def legend(self) -> QWidget:
        from demine.ui.assist.odds_legend import OddsLegend

        legend = OddsLegend(self._appearance)
        self.odds.guess_is_free.connect(legend.set_free_guess)
        return legend

    def shut_down(self) -> None:
        self.fair_moves.worker.shut_down()
        for task in (
            self.autoplay,
            self.dealer,
            self.odds,
            self.hints,
            self.loss_review,
            self.board_grade,
            self.forced_guesses,
        ):
            task.stop()
            task.worker.shut_down()

    def _in_play(self) -> bool:
        return not (self._controller.paused or self._controller.game.status.over)

    def _on_refused(self, name: str) -> None:
        if name == "pause":  # Pause is disabled while a board is dealt, so Esc cancels the deal.
            self.dealer.stop()
        elif name == "odds" and self._modes.current.shown.rules.blackjack:
            self._commentary.notify(
                translate("Solver", "Blackjack has no odds"),
                translate("Solver", "The cards can add up in too many ways to count. Try a hint."),
            )
