"""Making a No Guessing board, which waits for the first click."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from demine.engine import Game, Layout
from demine.engine.gestures import Request
from demine.engine.grid import Square
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.message import Step
from demine.ui.session.modes import Modes
from demine.ui.text.words import translate


class Dealer(Task):
    gave_up = Signal()

    def __init__(self, controller: GameController, modes: Modes, commentary: Commentary) -> None:
        super().__init__(modes, commentary)
        self._controller = controller
        self._click: Request | None = None
        controller.deal_needed.connect(self._deal)
        controller.interrupted.connect(self.stop)  # Or the game could start under a dialog.

    def doing(self) -> str:
        return translate("Solver", "Making a No Guessing board…")

    def on_failed(self, error: ValueError) -> None:
        self.commentary.notify(
            translate("Solver", "A No Guessing board was not found"),
            translate("Solver", "Start on another square, or choose fewer mines."),
            #: A button. An ordinary board is one that may need a guess.
            Step(translate("Solver", "Play an ordinary board"), self._play_an_ordinary_board),
        )
        self.gave_up.emit()

    def _deal(self, click: Request) -> None:
        from demine.solver import deal_without_guessing

        record = self._controller.game.record
        rules, seed, start = record.rules, record.seed, record.start or click.square
        assert seed is not None
        assert start
        self._click = click
        self.commentary.dismiss_notice()
        self.worker.start(
            lambda pulse: deal_without_guessing(rules, start=start, seed=seed, pulse=pulse),
            partial(self._place, start),
        )

    def _place(self, start: Square, layout: Layout) -> None:
        self._controller.game.place(layout, start=start)
        self._repeat_click()

    def _play_an_ordinary_board(self) -> None:
        old = self._controller.game
        game = Game(
            replace(old.rules, no_guess=False), seed=old.record.seed, start=old.record.start
        )
        game.record.origin = old.record.origin
        for aid in old.aids:
            game.use(aid)
        self._controller.start(game)
        self._repeat_click()

    def _repeat_click(self) -> None:
        if self._click:
            self._controller.request(self._click)
