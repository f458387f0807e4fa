"""After a game under fair rules: how many of its guesses could not be avoided?"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from demine.engine import Game
from demine.ui.assist.footnote import Footnote
from demine.ui.text.words import number, translate

if TYPE_CHECKING:
    from demine.solver.review.game_review import ForcedGuesses


class ForcedGuessCounter(Footnote):
    counted = Signal(object)  # a function that puts the count into a short phrase

    def work_out(self, game: Game) -> None:
        if game.rules.fair:
            from demine.solver.review.game_review import Review

            review = Review(game)
            self.worker.start(lambda pulse: review.forced_guesses(pulse=pulse), self._tell)

    def _tell(self, guesses: "ForcedGuesses") -> None:
        # That there were none is worth saying only of a win, and only if all moves were looked at.
        if guesses.found or (guesses.complete and not self._controller.game.fatal):
            self.counted.emit(partial(_phrase, guesses))


def _phrase(guesses: "ForcedGuesses") -> str:
    if guesses.complete:
        #: A short note in the result of a game. A forced guess is one that could not be avoided.
        text = translate("Result", "Forced guesses: {count}")
    else:
        #: The same, where the game was too long for all its moves to be looked at.
        text = translate("Result", "Forced guesses: at least {count}")
    return text.format(count=number(guesses.found))
