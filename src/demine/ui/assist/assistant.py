"""Joins the solver's tasks to their actions."""

from PySide6.QtCore import QObject

from demine.ui.assist.autoplay import Autoplay
from demine.ui.assist.dealer import Dealer
from demine.ui.assist.hints import Hints
from demine.ui.assist.loss_review import LossReview
from demine.ui.assist.odds import OddsOverlay
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.panels.commentary import Commentary
from demine.ui.session.controller import GameController
from demine.ui.text.words import translate


class Assistant(QObject):
    def __init__(
        self, controller: GameController, view: BoardView, actions: Actions, commentary: Commentary
    ) -> None:
        super().__init__(controller)
        self._controller, self._actions, self._commentary = controller, actions, commentary
        self.hints = Hints(controller, commentary, view)
        self.odds = OddsOverlay(controller, commentary, view.board)
        self.dealer = Dealer(controller, commentary)
        self.autoplay = Autoplay(controller, commentary, view, self.dealer)
        self.loss_review = LossReview(controller, commentary)
        actions.on({"hint": self.hints.ask, "odds": self.odds.toggle, "autoplay": self._autoplay})
        actions.refused.connect(self._on_refused)
        controller.changed.connect(self._update)
        actions.keys_changed.connect(self.retranslate)  # as they do with the kind of rules
        self.retranslate()
        self._update()

    def retranslate(self) -> None:
        if self._controller.game.rules.blackjack:
            self._actions["odds"].setText(translate("Solver", "Odds (not in Blackjack)"))

    def shut_down(self) -> None:
        for task in (self.autoplay, self.dealer, self.odds, self.hints, self.loss_review):
            task.stop()
            task.worker.shut_down()

    def _autoplay(self) -> None:
        self.autoplay.stop() if self.autoplay.on else self.autoplay.start()

    def _update(self) -> None:
        game, actions = self._controller.game, self._actions
        in_play = self._controller.at_hand and not game.status.over
        actions["hint"].setEnabled(in_play)
        actions["odds"].setEnabled(self.odds.on or (in_play and not game.rules.blackjack))
        actions["odds"].setChecked(self.odds.on)
        actions["autoplay"].setEnabled(not (game.status.over or self._controller.replay))
        actions["autoplay"].setChecked(self.autoplay.on)

    def _on_refused(self, name: str) -> None:
        if name == "pause":  # There is nothing to pause yet, but Esc also means "stop".
            self.dealer.stop()
        elif name == "odds" and self._controller.shown.rules.blackjack:
            self._commentary.notify(
                translate("Solver", "No odds in Blackjack"),
                translate("Solver", "Cards can add up in too many ways to count. Hints do work."),
            )
