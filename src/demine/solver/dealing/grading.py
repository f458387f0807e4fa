"""The grade of a board: the hardest reasoning that it needs.

A board is played with the weakest kind of step that proves anything: one clue, two clues, or
anything more, the number of mines included. The last kind is a *hard step*. Each step takes all
that its kind proves at once. What one or two clues prove stays proved as more is opened, so the
order of those steps cannot change where they get stuck, nor the number of hard steps.

Today's board is defined by these grades, so they must never change.
"""

from demine.engine import Layout, Logic
from demine.engine.grid import Square
from demine.solver.bits import bit_grid_of, cell_filter, select
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.dealing.trial import TrialGame, has_coin_toss

EVIL_STEPS = 3  # the fewest hard steps on an evil board

_MINE = cell_filter(bool)


def grade_of(layout: Layout, start: Square, *, pulse: Pulse = None) -> Logic | None:
    """Return the grade of a board that is played from `start`, or None if it needs a guess.

    The answer is exact. A board whose layouts cannot be counted in memory raises ValueError.
    """
    if max(layout.values) > 1:
        raise ValueError("Blackjack has no grades of logic")
    if layout.values[layout.grid.index(*start)]:
        raise ValueError(f"the start square {start} holds a mine")
    bit_grid = bit_grid_of(layout.width, layout.height)
    mines, first = select(bit_grid.pad(layout.values), _MINE), bit_grid.bit(*start)
    if has_coin_toss(bit_grid, mines, first):
        return None
    try:
        return play_for_grade(TrialGame(bit_grid, mines, first, Budget.endless(pulse)))
    except OutOfStepsError:
        raise ValueError("this board has too many layouts to be graded") from None


def play_for_grade(trial: TrialGame, *, at_most: Logic = Logic.EVIL) -> Logic | None:
    """Play a new trial and return its grade, or None if it needs a guess.

    It also gives None, without playing on, once a kind of step is needed that `at_most` never has.
    """
    if trial.play_single_clues():
        return Logic.BASIC
    if at_most is Logic.BASIC:
        return None
    hard_steps = 0
    while not trial.play_pairs():
        if at_most is Logic.PATTERNS or not trial.count_layouts():
            return None
        hard_steps += 1
    if not hard_steps:
        return Logic.PATTERNS
    return Logic.HARD if hard_steps < EVIL_STEPS else Logic.EVIL
