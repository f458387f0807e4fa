"""Steering a deal towards a grade.

Fresh deals come first, since they make every board of the grade equally likely. The two rare grades
are steered: a basic board by nudging mines, and an evil one in stages. On a board that is too large
or too dense for all that, the steps that make the grade are *planted* at the start, and the rest is
repaired until it needs no more of them. Every candidate is graded before it is returned.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import repeat

from demine.engine import Logic, Rules
from demine.engine.dealing import Dice
from demine.engine.rules import preset_of
from demine.solver.bits import BitGrid
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.dealing.grading import EVIL_STEPS, play_for_grade
from demine.solver.dealing.patch import Beginning, Patch
from demine.solver.dealing.repair import repair
from demine.solver.dealing.scatter import draw, room_for, scatter
from demine.solver.dealing.stages import StageSearch
from demine.solver.dealing.trial import TRIAL_STEPS, TrialGame, has_coin_toss

QUICK_STEPS = 10_000  # for fresh deals where they seldom succeed
FRESH_STEPS = 300_000
STEERING_STEPS = 2_000_000
PRESET_STEPS = 40_000_000  # Every grade exists on a preset, so its search goes on for longer.
PLANTING_STEPS = 3_000_000
PLANTING_STEPS_PER_SQUARE = 300

_DENSE = 0.25  # Above this, hardly any fresh deal can be solved.
_NUDGES_PER_MINE = 5  # A board that is still stuck after these is better dealt afresh.
_LARGE = 1500  # squares; on a larger board, it takes too long to play it again after every change


class GradedDealer:
    """One deal of a board with a given grade."""

    def __init__(self, bit_grid: BitGrid, mines: int, start: int, logic: Logic, dice: Dice) -> None:
        self._bit_grid, self._count, self._start = bit_grid, mines, start
        self._logic, self._dice = logic, dice
        self._allowed = room_for(bit_grid, mines, start)

    def search(self, pulse: Pulse) -> int | None:
        """Return the set of the mines, or None if the budgets run out."""
        for candidates, steps in self._plan():
            budget = Budget(steps, pulse)
            with suppress(OutOfStepsError):
                return next(mines for mines in candidates(budget) if self._has_grade(mines, budget))
        return None

    def _plan(self) -> Iterator[tuple[Callable[[Budget], Iterator[int]], int]]:
        """Yield the ways to find candidates, the most natural first, each with its budget."""
        squares = self._bit_grid.all_squares.bit_count()
        typical = self._count <= _DENSE * squares
        if not typical or self._logic is Logic.BASIC:
            yield self._fresh, QUICK_STEPS
        if typical and self._logic in (Logic.PATTERNS, Logic.HARD):
            yield self._fresh, FRESH_STEPS
        elif typical and squares <= _LARGE:
            board = Rules(self._bit_grid.width, self._bit_grid.height, self._count)
            steps = PRESET_STEPS if preset_of(board) else STEERING_STEPS
            yield self._nudged if self._logic is Logic.BASIC else self._staged, steps
        yield self._planted, PLANTING_STEPS + PLANTING_STEPS_PER_SQUARE * squares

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

    def _nudged(self, budget: Budget) -> Iterator[int]:
        """Move one mine at a time where single clues get stuck, unless they then get less far."""
        bit_grid, allowed, dice = self._bit_grid, self._allowed, self._dice

        def played(mines: int) -> TrialGame:
            budget.spend(20)
            trial = TrialGame(bit_grid, mines, self._start, budget)
            trial.play_single_clues()
            return trial

        for mines in self._fresh(budget):
            best = played(mines)
            for _ in range(_NUDGES_PER_MINE * self._count):
                if best.won:
                    yield best.mines
                    break
                stuck = best.unknown & bit_grid.with_neighbours(best.opened) & allowed
                one = draw(stuck or bit_grid.with_neighbours(best.unknown) & allowed, 1, dice)
                others = allowed & (~best.mines if one & best.mines else best.mines)
                if not others:
                    break
                # A mine that moves far leaves gaps and makes clumps, which can be seen.
                pool = others & bit_grid.with_neighbours(one)
                trial = played(best.mines ^ one ^ draw(pool or others, 1, dice))
                if trial.won or trial.unknown.bit_count() <= best.unknown.bit_count():
                    best = trial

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
