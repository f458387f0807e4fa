"""Showing why a puzzle's answer is what it is: by a proof in steps, or by the odds."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from demine.engine.grid import Square
from demine.solver.explaining.hints import Hint
from demine.trainer.puzzles import Puzzle
from demine.ui.assist.proof_view import ProofView
from demine.ui.board.looks import Advice, Group, GroupKind, Risk
from demine.ui.board.view import BoardView
from demine.ui.learn import puzzle_words
from demine.ui.learn.names import topic_name
from demine.ui.session.message import Message, Step
from demine.ui.text.speech import listed


class AnswerView(QObject):
    changed = Signal()

    def __init__(self, view: BoardView, parent: QObject) -> None:
        super().__init__(parent)
        self.proof = ProofView(view)
        self._board = view.board
        self._dead_end: Puzzle | None = None  # whose odds are on the board
        self._marks: dict[Square, Advice] = {}
        self.proof.changed.connect(self._on_page_turned)
        view.board.replaced.connect(self._forget)

    @property
    def shown(self) -> bool:
        return self.proof.shown or self._dead_end is not None

    def show(
        self,
        puzzle: Puzzle,
        hint: Hint | None,
        marks: dict[Square, Advice] | None = None,
        *,
        by_degrees: bool = False,
    ) -> None:
        """Show a proof or, with none, the odds. `marks` stay wherever the proof has none."""
        self._marks = marks or {}
        if hint:
            self.proof.show(hint, puzzle.position, by_degrees=by_degrees)
            return
        self._dead_end = puzzle
        self._board.set_odds(_risks(puzzle))
        best = tuple(sorted(puzzle.guesses))
        groups = [Group(GroupKind.OUTLINED, best)]
        # A mark would hide the chance, which is all that a right guess has to show.
        missed = {at: mark for at, mark in self._marks.items() if at not in best}
        self._board.set_advice(missed, groups if best else ())
        self.changed.emit()

    def clear(self) -> None:
        self.proof.clear()
        self._board.set_odds(None)
        self._board.set_advice({})
        self._forget()

    def message(self, last: Step | None, links: Iterable[Step] = ()) -> Message | None:
        """`last` is the main button once all has been shown."""
        if not (puzzle := self._dead_end):
            return self.proof.message(last, links)
        return Message(
            topic_name(puzzle.topic or ""),
            puzzle_words.dead_end(puzzle),
            last,
            tuple(links),
            spoken=listed(*map(self._board.describe, sorted(puzzle.guesses))),
            series=self,
        )

    def _on_page_turned(self) -> None:
        if self._marks:
            self._board.set_advice(self._marks | self._board.advice, self._board.groups)
        self.changed.emit()

    def _forget(self) -> None:
        self._dead_end, self._marks = None, {}


def _risks(puzzle: Puzzle) -> list[list[Risk | None]]:
    return [
        [None if chance is None else Risk.of(chance, exact=True) for chance in row]
        for row in puzzle.odds.rows
    ]
