"""The link after a loss that turns it into a puzzle."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from demine.engine import Game, Status
from demine.engine.moves import Delta
from demine.engine.record import Record
from demine.ui.board.looks import Advice
from demine.ui.learn.parts import Parts
from demine.ui.session.message import Step
from demine.ui.session.worker import Pulse, Worker
from demine.ui.text.words import translate

if TYPE_CHECKING:
    from demine.trainer.puzzles import Puzzle


class SecondTry(QObject):
    """It offers the link only where there was something to find, and so not for bad luck."""

    chosen = Signal(object, object)  # the Puzzle, and the squares that are ticked as safe

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(parent)
        self._controller, self._play, self._board = parts.controller, parts.play, parts.view.board
        self._puzzle: Puzzle | None = None
        self.worker = Worker(self)
        parts.controller.leaving.connect(self.worker.cancel)
        parts.controller.moved.connect(self._on_moved)

    def look_for_a_puzzle(self) -> None:
        game = self._controller.game
        if game.status is Status.LOST:
            record = replace(game.record, log=list(game.record.log))
            self.worker.start(partial(_puzzle_of, record), self._offer)

    def _on_moved(self, delta: Delta) -> None:
        if delta:
            self.worker.cancel()

    def _offer(self, puzzle: "Puzzle | None") -> None:
        self._puzzle = puzzle
        if puzzle:
            self._play.add_to_result("learn", link=self._link)

    def _link(self) -> Step:
        #: A link after a loss, with little room. It shows the last position again, as a puzzle.
        return Step(translate("Learn", "Try that again"), self._choose)

    def _choose(self) -> None:
        ticked = frozenset(at for at, mark in self._board.advice.items() if mark is Advice.SAFE)
        self.chosen.emit(self._puzzle, ticked)


def _puzzle_of(record: Record, pulse: Pulse) -> "Puzzle | None":
    from demine.trainer.mistakes import try_again

    return try_again(Game.from_record(record), pulse=pulse)
