"""Moving mines until a board can be solved, for boards that chance alone never makes so."""

from demine.engine.dealing import Dice
from demine.solver.bits import Frame, spots
from demine.solver.budget import Budget
from demine.solver.dealing.scatter import draw
from demine.solver.dealing.trial import Trial

_PASSES = 40  # A layout that is still stuck after these is better dealt afresh.
_CLUES_PER_REPAIR = 60  # A long frontier is repaired in several places at once.


def repair(
    frame: Frame, mines: int, start: int, room: int, dice: Dice, budget: Budget
) -> int | None:
    """Return a solvable layout made from this one, with its mines still in `room`, or None."""
    for _ in range(_PASSES):
        # A moved mine changes clues that were already used, so only a pass without one counts.
        trial = Trial(frame, mines, start, budget)
        if trial.play(counting=False):
            return mines
        for _ in range(frame.size // 4 + 4):
            if not _unstick(trial, room, dice) or trial.play(counting=False):
                break
        mines = trial.mines
    return None


def _unstick(trial: Trial, room: int, dice: Dice) -> bool:
    """Make the unknown squares of some clues all safe or all mines. Say whether any moved."""
    frame = trial.frame
    trial.budget.spend(30 * frame.cost)
    clues = spots(trial.opened & frame.spread(trial.hidden_safe | trial.hidden_mines))
    if not clues:  # Mines wall the rest in, so open the wall.
        wall = frame.spread(trial.hidden_safe) & trial.mines & frame.spread(trial.opened)
        wall = wall or frame.spread(trial.hidden_mines) & trial.mines & ~trial.hidden_mines
        return bool(wall) and _move(trial, draw(wall, 1, dice), room, dice)
    moved = False
    for _ in range(1 + len(clues) // _CLUES_PER_REPAIR):
        trial.budget.spend(40 * frame.cost)
        around = frame.spread(1 << clues[dice.below(len(clues))])
        mines, safe = around & trial.hidden_mines, around & trial.hidden_safe
        # Moving few keeps the board near to the one that was dealt; the die breaks cycles.
        fill = safe.bit_count() + dice.below(3) <= mines.bit_count() and not safe & ~room
        if mines and safe:
            moved |= _move(trial, safe if fill else mines, room & ~around, dice)
    return moved


def _move(trial: Trial, squares: int, room: int, dice: Dice) -> bool:
    """Swap these squares, all mines or all safe, with as many of the other kind."""
    frame, wanted = trial.frame, squares.bit_count()
    others = room & (~trial.mines if squares & trial.mines else trial.mines)
    unknown = trial.hidden_safe | trial.hidden_mines
    # The less the player has seen of a square, the less a change there undoes.
    for pool in (others & unknown & ~frame.spread(trial.opened), others & unknown, others):
        if pool.bit_count() >= wanted:
            changed = squares | draw(pool, wanted, dice)
            trial.mines ^= changed
            trial.opened &= ~changed
            unknown |= changed
            trial.hidden_mines, trial.hidden_safe = unknown & trial.mines, unknown & ~trial.mines
            return True
    return False
