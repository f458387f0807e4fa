"""The beginning of a graded game, found on a patch whose size does not grow with the board's."""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from demine.engine import Logic
from demine.engine.dealing import Dice
from demine.solver.bits import BitGrid, bit_grid_of, bits_of
from demine.solver.budget import Budget
from demine.solver.dealing.grading import EVIL_STEPS
from demine.solver.dealing.scatter import room_for, scatter
from demine.solver.dealing.stages import Stage, StageSearch
from demine.solver.dealing.trial import TrialGame

_SQUARES_PER_MINE = 5  # With fewer mines, hard steps are rare; with more, few patches can be won.
_SIDES = 6, 14  # the least and the most, on a board that is wide and high enough


class Beginning(NamedTuple):
    """Sets of the whole board's squares."""

    mines: int = 0
    fixed: int = 0  # These must stay as they are, or the game would begin in another way.
    known: int = 0  # after the hard steps


class Patch:
    """A small board that stands for the squares around the start of a whole one."""

    def __init__(self, whole: BitGrid, mines: int, start: int) -> None:
        least, most = _SIDES
        side = min(max(isqrt(mines * _SQUARES_PER_MINE), least), most)
        height = min(whole.height, side * side // min(whole.width, side))
        width = min(whole.width, side * side // height)
        x, y = whole.square(start)
        left = min(max(x - width // 2, 0), whole.width - width)
        top = min(max(y - height // 2, 0), whole.height - height)
        self._whole, self._corner = whole, whole.bit(left, top)
        self._bit_grid = bit_grid_of(width, height)
        self._start = self._bit_grid.bit(x - left, y - top)
        self._count = max(1, min(mines, width * height // _SQUARES_PER_MINE))
        beyond = whole.with_neighbours(whole.all_squares ^ self._lift(self._bit_grid.all_squares))
        self._cut_edges = self._bit_grid.set_of(
            bit for bit in bits_of(self._bit_grid.all_squares) if self._lift(1 << bit) & beyond
        )

    def beginnings(self, logic: Logic, dice: Dice, budget: Budget) -> Iterator[Beginning]:
        """Yield beginnings with the steps that a grade needs, until the budget runs out."""
        for stage in self._stages(logic, dice, budget):
            fixed = self._bit_grid.all_squares ^ stage.free
            if not fixed & self._cut_edges:  # A clue there would also count squares outside.
                yield Beginning(*map(self._lift, (stage.mines & fixed, fixed, stage.known)))

    def _lift(self, squares: int) -> int:
        """Turn a set of the patch's squares into the same squares of the whole board."""
        whole, square = self._whole, self._bit_grid.square
        return sum(1 << whole.bit(*square(bit)) for bit in bits_of(squares)) << self._corner

    def _stages(self, logic: Logic, dice: Dice, budget: Budget) -> Iterator[Stage]:
        """Yield stages after the steps that a grade needs, from which the patch can be won."""
        allowed = room_for(self._bit_grid, self._count, self._start)
        if logic is Logic.PATTERNS:
            yield from self._after_a_pattern(allowed, dice, budget)
        search = StageSearch(self._bit_grid, self._start, dice, budget)
        for stage in search.stages(self._count, allowed, EVIL_STEPS if logic is Logic.EVIL else 1):
            if search.finish(stage, TrialGame.play_pairs) is not None:
                yield stage

    def _after_a_pattern(self, allowed: int, dice: Dice, budget: Budget) -> Iterator[Stage]:
        while True:
            mines = scatter(allowed, self._count, dice, budget)
            trial = TrialGame(self._bit_grid, mines, self._start, budget)
            if not trial.play_single_clues():
                free = allowed & trial.unknown & ~self._bit_grid.with_neighbours(trial.opened)
                if trial.play_pairs():
                    yield Stage(mines, free, 0, 1)
