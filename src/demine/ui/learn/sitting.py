"""A lesson, a drill or a sitting of practice that is under way."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from demine.engine.grid import Square
from demine.trainer.practice import Round
from demine.ui.learn.marks import Mark, marks_for


class Kind(Enum):
    LESSON = auto()
    DRILL = auto()
    PRACTICE = auto()
    MISTAKES = auto()
    SECOND_TRY = auto()  # the one puzzle of a game that has just been lost


class Result(NamedTuple):
    topic: str
    mark: Mark
    ms: int


@dataclass
class Sitting:
    kind: Kind
    rounds: list[Round]
    rating: int  # at its start
    topic: str = ""  # of a lesson or a drill
    from_the_game: bool = False  # It was begun there, and its way back leads there.
    ticked: frozenset[Square] = frozenset()  # the safe squares that the loss has given away
    results: list[Result] = field(default_factory=list)

    @property
    def right(self) -> int:
        return sum(result.mark is Mark.RIGHT for result in self.results)

    def marks(self, asking: bool) -> list[Mark]:
        """Return the row of marks. It has a current one only while a puzzle is being asked."""
        done = [result.mark for result in self.results]
        marks = marks_for(done, len(self.rounds))
        return [Mark.TO_COME if mark is Mark.CURRENT and not asking else mark for mark in marks]
