"""After a No Guessing game with no chosen grade: which grade did its board have?"""

from PySide6.QtCore import Signal

from demine.engine import Game, Logic
from demine.ui.assist.footnote import Footnote


class BoardGrade(Footnote):
    graded = Signal(object)  # the Logic

    def work_out(self, game: Game) -> None:
        rules, layout, start = game.rules, game.layout, game.start
        ungraded = rules.no_guess and rules.logic is Logic.ANY and not rules.blackjack
        if ungraded and layout and start:  # A given board that was lost at once has no start.
            from demine.solver.dealing.grading import grade_of

            self.worker.start(lambda pulse: grade_of(layout, start, pulse=pulse), self._tell)

    def on_failed(self, error: ValueError) -> None:
        """Say nothing. A board from a code or a file can be too tangled to grade."""

    def _tell(self, logic: Logic | None) -> None:
        if logic:
            self.graded.emit(logic)
