"""Making a No Guessing board, which waits for the first click."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from demine.engine import Game, Layout, Logic, Rules
from demine.engine.gestures import Request
from demine.engine.grid import Square
from demine.engine.rules import PRESETS, without_options
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.message import Step
from demine.ui.session.modes import Modes
from demine.ui.session.worker import Pulse
from demine.ui.text.words import logic_name, translate

_SMALL_PRESETS = PRESETS["easy"], PRESETS["standard"], PRESETS["beginner"]

Deal = tuple[Rules, Square, int]  # with the start and the seed


def is_dealt_ahead(rules: Rules) -> bool:
    """Say whether a first click would wait too long, so that the start is marked beforehand."""
    return rules.logic is Logic.EVIL and without_options(rules) in _SMALL_PRESETS


class Dealer(Task):
    gave_up = Signal()

    def __init__(self, controller: GameController, modes: Modes, commentary: Commentary) -> None:
        super().__init__(modes, commentary)
        self._controller = controller
        self._click: Request | None = None
        self._quiet = False  # No click is waiting for the deal.
        self._dealt_ahead: dict[Deal, Layout | Logic] = {}
        controller.deal_needed.connect(self._deal)
        controller.interrupted.connect(self.stop)  # Or the game could start under a dialog.
        modes.entered.connect(self._deal_ahead)

    def doing(self) -> str:
        return translate("Solver", "Making a No Guessing board…")

    def show_progress(self, shown: bool) -> None:
        super().show_progress(shown and not self._quiet)

    def on_failed(self, error: ValueError) -> None:
        rules = replace(self._controller.game.rules, no_guess=False, logic=Logic.ANY)
        self.commentary.notify(
            translate("Solver", "A No Guessing board was not found"),
            translate("Solver", "Start on another square, or choose fewer mines."),
            #: A button. An ordinary board is one that may need a guess.
            Step(translate("Solver", "Play an ordinary board"), partial(self._play_instead, rules)),
        )
        self.gave_up.emit()

    def _deal_ahead(self) -> None:
        game = self._controller.game
        record, rules = game.record, game.rules
        if is_dealt_ahead(rules) and game.layout is None and self._controller.in_view:
            record.start = record.start or (rules.width // 2, rules.height // 2)
            assert record.seed is not None
            deal = rules, record.start, record.seed
            self._click, self._quiet = None, True
            self.worker.start(partial(_board_or_grade, deal), partial(self._keep, deal))

    def _keep(self, deal: Deal, answer: Layout | Logic) -> None:
        self._dealt_ahead = {deal: answer}

    def _deal(self, click: Request) -> None:
        record = self._controller.game.record
        start = record.start or click.square
        assert record.seed is not None
        assert start
        deal, ready = (record.rules, start, record.seed), self._dealt_ahead
        self._click, self._quiet = click, False
        self.commentary.dismiss_notice()
        self.worker.start(
            lambda pulse: ready[deal] if deal in ready else _board_or_grade(deal, pulse),
            partial(self._on_dealt, start),
        )

    def _on_dealt(self, start: Square, answer: Layout | Logic) -> None:
        if isinstance(answer, Layout):
            self._controller.game.place(answer, start=start)
            self._repeat_click()
        else:
            self._offer_a_grade(answer)

    def _offer_a_grade(self, logic: Logic) -> None:
        rules = replace(self._controller.game.rules, logic=logic)
        self.commentary.notify(
            #: A grade says how hard the reasoning is that a No Guessing board needs.
            translate("Solver", "A board of this grade was not found"),
            #: {grade} is a name such as "Hard logic".
            translate(
                "Solver", "If you start from this square, the nearest grade is “{grade}”."
            ).format(grade=logic_name(logic)),
            #: A button. It starts a board of the nearest grade.
            Step(translate("Solver", "Play that grade"), partial(self._play_instead, rules)),
        )
        self.gave_up.emit()

    def _play_instead(self, rules: Rules) -> None:
        old = self._controller.game
        game = Game(rules, seed=old.record.seed, start=old.record.start)
        game.record.origin = old.record.origin
        for aid in old.aids:
            game.use(aid)
        self._controller.start(game)
        self._repeat_click()

    def _repeat_click(self) -> None:
        if self._click:
            self._controller.request(self._click)


def _board_or_grade(deal: Deal, pulse: Pulse) -> Layout | Logic:
    """Return the board, or else the nearest grade that can be dealt. Raise if there is none."""
    from demine.solver import DealError, deal_without_guessing
    from demine.solver.dealing.dealer import nearest_grade

    rules, start, seed = deal
    try:
        return deal_without_guessing(rules, start=start, seed=seed, pulse=pulse)
    except DealError:
        if rules.logic is not Logic.ANY and (logic := nearest_grade(*deal, pulse=pulse)):
            return logic
        raise
