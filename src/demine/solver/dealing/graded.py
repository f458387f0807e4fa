"""Steering a deal towards a grade.

Fresh deals come first, since they make every board of the grade equally likely. Where they fail,
the steps that make the grade are *planted* at the start, and the rest of the board is repaired
until it needs no more of them. Either way, a board is returned only once it has been graded.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import repeat

from demine.engine import Logic
from demine.engine.dealing import Dice
from demine.solver.bits import BitGrid
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.dealing.grading import EVIL_STEPS, play_for_grade
from demine.solver.dealing.patch import Beginning, Patch
from demine.solver.dealing.repair import repair
from demine.solver.dealing.scatter import room_for, scatter
from demine.solver.dealing.stages import StageSearch
from demine.solver.dealing.trial import TRIAL_STEPS, TrialGame, has_coin_toss

FRESH_STEPS = {
    Logic.BASIC: 20_000,
    Logic.PATTERNS: 300_000,
    Logic.HARD: 300_000,
    Logic.EVIL: 2_000_000,
}
DENSE_FRESH_STEPS = 20_000
PLANTING_STEPS = 3_000_000
PLANTING_STEPS_PER_SQUARE = 300

_DENSE = 0.25  # Above this, hardly any fresh deal can be solved.
_LARGE = 1500  # squares; on a larger board, a deal takes too long to wait for three hard steps


class GradedDealer:
    """One deal of a board with a given grade."""

    def __init__(self, bit_grid: BitGrid, mines: int, start: int, logic: Logic, dice: Dice) -> None:
        self._bit_grid, self._count, self._start = bit_grid, mines, start
        self._logic, self._dice = logic, dice
        self._allowed = room_for(bit_grid, mines, start)

    def search(self, pulse: Pulse) -> int | None:
        """Return the set of the mines, or None if the budgets run out."""
        squares = self._bit_grid.all_squares.bit_count()
        fresh_steps = FRESH_STEPS[self._logic]
        if self._count > _DENSE * squares or (self._logic is Logic.EVIL and squares > _LARGE):
            fresh_steps = DENSE_FRESH_STEPS
        for candidates, steps in (
            (self._staged if self._logic is Logic.EVIL else self._fresh, fresh_steps),
            (self._planted, PLANTING_STEPS + PLANTING_STEPS_PER_SQUARE * squares),
        ):
            budget = Budget(steps, pulse)
            with suppress(OutOfStepsError):
                return next(mines for mines in candidates(budget) if self._has_grade(mines, budget))
        return None

    def _has_grade(self, mines: int, budget: Budget) -> bool:
        def play(share: Budget) -> bool:
            trial = TrialGame(bit_grid, mines, self._start, share)
            return play_for_grade(trial, at_most=self._logic) is self._logic

        bit_grid = self._bit_grid
        budget.spend(4 * bit_grid.cost)
        if has_coin_toss(bit_grid, mines, self._start):
            return False
        return bool(budget.attempt(TRIAL_STEPS * bit_grid.cost, play))

    def _fresh(self, budget: Budget) -> Iterator[int]:
        while True:
            yield scatter(self._allowed, self._count, self._dice, budget)

    def _staged(self, budget: Budget) -> Iterator[int]:
        search = StageSearch(self._bit_grid, self._start, self._dice, budget)
        for stage in search.stages(self._count, self._allowed, EVIL_STEPS):
            if (mines := search.finish(stage, TrialGame.play)) is not None:
                yield mines

    def _planted(self, budget: Budget) -> Iterator[int]:
        bit_grid, dice = self._bit_grid, self._dice
        beginnings: Iterator[Beginning]
        if self._logic is Logic.BASIC:
            beginnings, play = repeat(Beginning()), TrialGame.play_single_clues
        else:
            patch = Patch(bit_grid, self._count, self._start)
            beginnings, play = patch.beginnings(self._logic, dice, budget), TrialGame.play_pairs
        for mines, fixed, known in beginnings:
            free = self._allowed & ~fixed
            if not 0 <= (rest := self._count - mines.bit_count()) <= free.bit_count():
                continue
            dealt = mines | scatter(free, rest, dice, budget) if rest else mines
            repaired = repair(
                bit_grid, dealt, self._start, free, dice, budget, play=play, known=known
            )
            if repaired is not None:
                yield repaired
