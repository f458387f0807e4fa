"""The start of a lesson: its idea, and then the steps on a clean example."""

from PySide6.QtCore import Signal

from demine.engine.grid import Square
from demine.solver.explaining.hints import Hint
from demine.trainer.puzzles import Puzzle, Task
from demine.ui.board.looks import Advice, Group, GroupKind
from demine.ui.commands.table import ModeCommands
from demine.ui.learn.answer_view import AnswerView
from demine.ui.learn.board_mode import BoardMode
from demine.ui.learn.frame import Frame
from demine.ui.learn.ideas import idea_of
from demine.ui.learn.marks import Mark
from demine.ui.learn.names import topic_name
from demine.ui.learn.parts import Parts
from demine.ui.learn.sitting import Sitting
from demine.ui.session.message import Message, Step
from demine.ui.text.words import translate


class ExampleMode(BoardMode):
    finished = Signal()
    drill_chosen = Signal(str)

    commands = ModeCommands("example", unbound=("R", "M"))
    takes_moves = False
    puzzle: Puzzle
    _sitting: Sitting

    def __init__(self, parts: Parts, frame: Frame) -> None:
        super().__init__(parts, frame)
        self._answer = AnswerView(parts.view, self)
        self._answer.changed.connect(self.changed)

    def show(self, puzzle: Puzzle, sitting: Sitting) -> None:
        self.puzzle, self._sitting = puzzle, sitting
        self.parts.speech.say(self.task())
        self.show_board(puzzle.game())
        if puzzle.hint:
            self._point_out(puzzle.hint)
        elif puzzle.task is Task.COIN_TOSS:
            board, pair = self.parts.view.board, tuple(sorted(puzzle.guesses))
            board.set_advice({}, [Group(GroupKind.OUTLINED, pair)])
            self.parts.speech.say(*map(board.describe, pair))
        self.focus_main_button()

    def task(self) -> str:
        return topic_name(self._sitting.topic)

    def marks(self) -> list[Mark]:
        return self._sitting.marks(asking=False)

    def cursor(self) -> Square:
        return self.puzzle.place

    def message(self) -> Message:
        #: A button that ends a lesson's example, and starts its puzzles.
        your_turn = Step(translate("Lesson", "Your turn"), self._finish)
        return self._answer.message(your_turn) or Message(
            #: The title over the sentences that begin a lesson.
            translate("Lesson", "The idea"),
            idea_of(self._sitting.topic),
            #: A button that goes through a lesson's example step by step.
            Step(translate("Lesson", "Show me"), self._show_steps),
            (Step(translate("Hint", "Practise this"), self._drill),),
        )

    def _point_out(self, hint: Hint) -> None:
        """Mark the pattern's numbers and all that they prove, and veil the rest of the board."""
        puzzle, grid = self.puzzle, self.puzzle.position.grid
        numbers = hint.heart or hint.clues
        near = {hint.square, *numbers}
        near.update(grid.square(at) for one in numbers for at in grid.around(grid.index(*one)))
        by_count = any(step.clue is None for step in hint.steps)  # Then the whole board matters.
        proved = dict.fromkeys(puzzle.safe, Advice.SAFE) | dict.fromkeys(puzzle.mines, Advice.MINE)
        advice = dict.fromkeys(numbers, Advice.CLUE)
        advice |= {
            square: proved[square] for square in sorted(proved) if by_count or square in near
        }
        board = self.parts.view.board
        board.set_advice(advice, () if by_count else [Group(GroupKind.AREA, tuple(near))])
        self.parts.speech.say(*map(board.describe, advice))

    def _show_steps(self) -> None:
        self._answer.show(self.puzzle, self.puzzle.hint)
        self.focus_main_button()

    def _finish(self) -> None:
        self.finished.emit()

    def _drill(self) -> None:
        self.drill_chosen.emit(self._sitting.topic)
