"""Judging each click under fair rules before it is carried out."""

from importlib import import_module
from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from demine.engine import Game, Layout
from demine.engine.gestures import Intent, Request
from demine.engine.record import Kind
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes
from demine.ui.session.worker import Pulse

if TYPE_CHECKING:
    from demine.solver.fair.moves import Attempt

# The solver pulses at each stage of its work, and every few milliseconds within one. Work that
# takes more pulses than this could miss a frame, and starts again on the worker.
QUICK_PULSES = 12
LOAD_MS = 300  # The solver is loaded this long into a game: after the first frame, before a click.
_KINDS = {Intent.REVEAL: Kind.REVEAL, Intent.CHORD: Kind.CHORD}


class _TooSlowError(Exception):
    pass


class FairMoves(Task):
    """Works through the controller's waiting clicks in order. During a pause they go on waiting."""

    def __init__(self, controller: GameController, modes: Modes, commentary: Commentary) -> None:
        super().__init__(modes, commentary)
        self._controller = controller
        self._loading = QTimer(self, singleShot=True, interval=LOAD_MS)
        self._loading.timeout.connect(lambda: import_module("demine.solver"))
        controller.started.connect(self._on_started)
        controller.waiting_changed.connect(self._go_on)
        controller.paused_changed.connect(self._go_on)

    def stop(self) -> None:
        super().stop()
        if self._controller.takes_moves:
            self._controller.drop_waiting()

    def _on_started(self) -> None:
        if self._controller.game.rules.fair:
            self._loading.start()

    def _go_on(self) -> None:
        controller = self._controller
        while controller.waiting and controller.takes_moves:
            if self.worker.busy:
                return
            if attempt := _attempt(controller.game, controller.waiting[0][0]):
                try:
                    layout = attempt.fair_layout(_quick_pulse())
                except _TooSlowError:
                    self.worker.start(attempt.fair_layout, self._play)
                    return
            controller.play_waiting(layout if attempt else None)
        self.worker.cancel()

    def _play(self, layout: Layout | None) -> None:
        self._controller.play_waiting(layout)
        self._go_on()


def _attempt(game: Game, request: Request) -> "Attempt | None":
    if not (game.layout and request.square and request.intent in _KINDS):
        return None
    from demine.solver.fair.moves import Attempt

    return Attempt.of(game, _KINDS[request.intent], request.square)


def _quick_pulse() -> Pulse:
    pulses = count(1)

    def pulse() -> None:
        if next(pulses) > QUICK_PULSES:
            raise _TooSlowError

    return pulse
