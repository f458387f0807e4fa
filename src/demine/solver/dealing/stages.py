"""Finding hard steps one after another, where a whole deal would hardly ever have them all.

A *stage* is a game just after a hard step. The squares that no open clue touched before that step
are *free*: however their mines are dealt again, the game gets to the same step and proves the same.
So the search deals until there is a hard step, keeps what led to it, and deals only the free
squares again until there is another. That costs the sum of the waits, not their product.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from math import comb
from typing import NamedTuple

from demine.engine.dealing import Dice
from demine.solver.bits import BitGrid
from demine.solver.budget import Budget
from demine.solver.dealing.scatter import scatter
from demine.solver.dealing.trial import TrialGame, has_coin_toss

_TRIES = 50  # deals of one stage's free squares
_TRIES_TO_FINISH = 12
_TRIES_IN_ALL = 150  # after one first hard step, which may lead nowhere
_ROOM = 4  # the free squares that a stage must have for each hard step that is still to come


class Stage(NamedTuple):
    mines: int
    free: int
    known: int  # the squares that are open, or proved to be mines
    steps: int


class StageSearch:
    """A search on one board. It ends when the budget does, with OutOfStepsError."""

    def __init__(self, bit_grid: BitGrid, start: int, dice: Dice, budget: Budget) -> None:
        self._bit_grid, self._start, self._dice, self._budget = bit_grid, start, dice, budget
        self._tries_left = 0
        # Near the start, the same few positions come up again and again.
        self._proved_in: dict[tuple[int, ...], int] = {}
        self._visits: Counter[tuple[int, int]] = Counter()

    def stages(self, mines: int, allowed: int, steps: int) -> Iterator[Stage]:
        """Yield stages after so many hard steps, with `mines` mines among the allowed squares."""
        while True:
            self._tries_left = _TRIES_IN_ALL
            layout = scatter(allowed, mines, self._dice, self._budget)
            yield from self._follow(Stage(layout, allowed, 0, 0), steps)

    def finish(self, stage: Stage, play: Callable[[TrialGame], bool]) -> int | None:
        """Return the mines of a board that reaches a stage, and that `play` then wins, or None."""
        for dealt in self._deals(stage, _TRIES_TO_FINISH):
            if not self._has_coin_toss(dealt) and play(self._resume(dealt)):
                return dealt.mines
        return None

    def _deals(self, stage: Stage, tries: int) -> Iterator[Stage]:
        """Yield a stage with its free squares dealt afresh, as often as that is worth a try."""
        free = stage.free
        mines = (stage.mines & free).bit_count()
        yield stage
        for _ in range(min(tries, comb(free.bit_count(), min(mines, 3))) - 1):
            self._tries_left -= 1
            if self._tries_left < 0:
                return
            dealt = scatter(free, mines, self._dice, self._budget)
            yield stage._replace(mines=stage.mines & ~free | dealt)

    def _has_coin_toss(self, stage: Stage) -> bool:
        self._budget.spend(12 * self._bit_grid.cost)
        return has_coin_toss(self._bit_grid, stage.mines, self._start)

    def _resume(self, stage: Stage) -> TrialGame:
        trial = TrialGame(self._bit_grid, stage.mines, self._start, self._budget)
        trial.learn(stage.known)
        return trial

    def _follow(self, stage: Stage, steps: int) -> Iterator[Stage]:
        following = self._next_stage(stage, _ROOM * (steps - stage.steps - 1))
        if following and following.steps == steps:
            yield following
        elif following:
            # A stage that keeps coming up has led nowhere so far, so it gets ever fewer tries.
            self._visits[key := (following.mines & ~following.free, following.known)] += 1
            if self._visits[key].bit_count() == 1:
                for dealt in self._deals(following, _TRIES):
                    yield from self._follow(dealt, steps)

    def _next_stage(self, stage: Stage, room: int) -> Stage | None:
        bit_grid = self._bit_grid
        if self._has_coin_toss(stage):
            return None
        trial = self._resume(stage)
        while not trial.play_single_clues():
            position = _position_of(trial)
            if position in self._proved_in or not trial.compare_clues():
                break
        else:
            return None
        unknown = trial.unknown
        free = stage.free & unknown & ~bit_grid.with_neighbours(trial.opened)
        if free.bit_count() < room:
            return None
        if position not in self._proved_in:
            trial.count_layouts()
            self._proved_in[position] = unknown ^ trial.unknown
        if not (proved := self._proved_in[position]):
            return None
        known = bit_grid.all_squares ^ unknown | proved
        return Stage(stage.mines, free & ~proved, known, stage.steps + 1)


def _position_of(trial: TrialGame) -> tuple[int, ...]:
    """Return all that a proof can use: the unknown squares, the clues' needs and the mines left."""
    bit_grid, unknown, mines = trial.bit_grid, trial.unknown, trial.hidden_mines
    clues = trial.opened & bit_grid.with_neighbours(unknown)
    return unknown, clues, mines.bit_count(), *[plane & clues for plane in bit_grid.count(mines)]
