"""Moving mines until a board can be solved, where a random deal hardly ever can."""

from collections.abc import Callable

from demine.engine.dealing import Dice
from demine.solver.bits import BitGrid, bits_of
from demine.solver.budget import Budget
from demine.solver.dealing.scatter import draw
from demine.solver.dealing.trial import TrialGame

_PASSES = 40  # A layout that is still stuck after these is better dealt afresh.
_CLUES_PER_REPAIR = 60  # A long frontier is repaired in several places at once.


def repair(
    bit_grid: BitGrid,
    mines: int,
    start: int,
    allowed: int,
    dice: Dice,
    budget: Budget,
    *,
    play: Callable[[TrialGame], bool] = TrialGame.play_pairs,
    known: int = 0,
) -> int | None:
    """Return a layout made from this one that `play` wins, or None.

    Mines move only to squares in `allowed`. The `known` squares are taken as already worked out.
    """
    for _ in range(_PASSES):
        # Moving a mine changes clues that were already used, so play again from the start.
        trial = TrialGame(bit_grid, mines, start, budget)
        trial.learn(known)
        if play(trial):
            return mines
        for _ in range(bit_grid.size // 4 + 4):
            if not _repair_some_clues(trial, allowed, dice) or play(trial):
                break
        mines = trial.mines
    return None


def _repair_some_clues(trial: TrialGame, allowed: int, dice: Dice) -> bool:
    """Make the unknown squares of some clues all safe or all mines. Say whether any moved."""
    bit_grid = trial.bit_grid
    trial.budget.spend(30 * bit_grid.cost)
    clues = bits_of(trial.opened & bit_grid.with_neighbours(trial.unknown))
    if not clues:  # Known mines enclose all the unknown squares, so move one of them away.
        wall = (
            bit_grid.with_neighbours(trial.hidden_safe)
            & trial.mines
            & bit_grid.with_neighbours(trial.opened)
        )
        wall = (
            wall or bit_grid.with_neighbours(trial.hidden_mines) & trial.mines & ~trial.hidden_mines
        )
        return bool(wall) and _move(trial, draw(wall, 1, dice), allowed, dice)
    moved = False
    for _ in range(1 + len(clues) // _CLUES_PER_REPAIR):
        trial.budget.spend(40 * bit_grid.cost)
        around = bit_grid.with_neighbours(1 << clues[dice.below(len(clues))])
        mines, safe = around & trial.hidden_mines, around & trial.hidden_safe
        # Prefer the change that moves fewer mines, which keeps the board near to the one that was
        # dealt. A little chance keeps two repairs from undoing each other for ever.
        fill = safe.bit_count() + dice.below(3) <= mines.bit_count() and not safe & ~allowed
        if mines and safe:
            moved |= _move(trial, safe if fill else mines, allowed & ~around, dice)
    return moved


def _move(trial: TrialGame, squares: int, allowed: int, dice: Dice) -> bool:
    """Swap these squares, all mines or all safe, with as many of the other kind."""
    bit_grid, wanted = trial.bit_grid, squares.bit_count()
    others = allowed & (~trial.mines if squares & trial.mines else trial.mines)
    unknown = trial.unknown
    # Prefer squares far from the open ones, where a change spoils none of the clues so far.
    for pool in (
        others & unknown & ~bit_grid.with_neighbours(trial.opened),
        others & unknown,
        others,
    ):
        if pool.bit_count() >= wanted:
            changed = squares | draw(pool, wanted, dice)
            trial.mines ^= changed
            trial.opened &= ~changed
            unknown |= changed
            trial.hidden_mines, trial.hidden_safe = unknown & trial.mines, unknown & ~trial.mines
            return True
    return False
