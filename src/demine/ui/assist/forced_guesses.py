"""After a game under fair rules: how many of its guesses could not be avoided?"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from demine.engine.moves import Delta
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes
from demine.ui.session.worker import Worker
from demine.ui.text.words import number, translate

if TYPE_CHECKING:
    from demine.solver.review.game_review import ForcedGuesses


class ForcedGuessCounter(QObject):
    """It shows no progress, as that would cover the result for the sake of a footnote."""

    counted = Signal(object)  # a function that puts the count into a short phrase

    def __init__(self, controller: GameController, modes: Modes) -> None:
        super().__init__(modes)
        self._controller = controller
        self.worker = Worker(self)
        self._timer = QTimer(self, singleShot=True)  # The end of the game is drawn first.
        self._timer.timeout.connect(self._count)
        controller.moved.connect(self._on_moved)
        modes.leaving.connect(self.stop)
        modes.entered.connect(self._start)

    def stop(self) -> None:
        self._timer.stop()
        self.worker.cancel()

    def shut_down(self) -> None:
        self.stop()
        self.worker.shut_down()

    def _on_moved(self, delta: Delta) -> None:
        if delta:
            self.stop()
            self._start()

    def _start(self) -> None:
        game = self._controller.game
        if game.rules.fair and game.status.over and self._controller.in_view:
            self._timer.start(0)

    def _count(self) -> None:
        from demine.solver.review.game_review import Review

        review = Review(self._controller.game)
        self.worker.start(lambda pulse: review.forced_guesses(pulse=pulse), self._tell)

    def _tell(self, guesses: "ForcedGuesses") -> None:
        if guesses.complete or guesses.found:  # "At least none" would say nothing.
            self.counted.emit(partial(_phrase, guesses))


def _phrase(guesses: "ForcedGuesses") -> str:
    if guesses.complete:
        #: A short note in the result of a game. A forced guess is one that could not be avoided.
        text = translate("Result", "Forced guesses: {count}")
    else:
        #: The same, where the game was too long for all its moves to be looked at.
        text = translate("Result", "Forced guesses: at least {count}")
    return text.format(count=number(guesses.found))
