"""Boards that logic alone can solve from the first square."""

from contextlib import suppress
from itertools import combinations
from math import comb

from demine.engine import Layout, Rules
from demine.engine.dealing import Dice, check_seed, fresh_seed
from demine.engine.grid import Square, grid_of
from demine.solver.bits import BitGrid, bit_grid_of, bits_of
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.dealing.repair import repair
from demine.solver.dealing.scatter import scatter
from demine.solver.dealing.trial import TrialGame, has_coin_toss
from demine.solver.errors import DealError

TYPICAL_DENSITY = 0.225  # Up to here, fresh deals get their full budget.
FRESH_STEPS = 600_000
DENSE_FRESH_STEPS = 20_000
REPAIR_STEPS = 10_000_000

_TRIAL_STEPS = 200_000  # for one fresh deal; a board that needs more is too hard for a person
_FEW_LAYOUTS = 3000  # With no more layouts, all are tried, so a failure proves that none exists.


def deal_without_guessing(
    rules: Rules, start: Square, seed: int | None = None, *, pulse: Pulse = None
) -> Layout:
    """Return a layout that can be won from `start` without a guess, or raise DealError.

    The same rules, start and seed give the same outcome on every system.
    """
    if rules.blackjack:
        raise DealError("Blackjack cannot be dealt without guesses", impossible=True)
    grid_of(rules.width, rules.height).index(*start)
    seed = fresh_seed() if seed is None else seed
    check_seed(seed)
    bit_grid = bit_grid_of(rules.width, rules.height)
    first = bit_grid.bit(*start)
    allowed = bit_grid.all_squares & ~bit_grid.with_neighbours(1 << first)
    if rules.mines > allowed.bit_count():
        allowed = bit_grid.all_squares ^ 1 << first

    what = f"{rules.width}x{rules.height} board with {rules.mines} mines"
    none_exists = DealError(f"every {what} needs a guess from {start}", impossible=True)
    if _always_needs_a_guess(rules, bit_grid, first, allowed):
        raise none_exists
    dice = Dice(seed)
    size = allowed.bit_count()
    if (
        min(rules.mines, size - rules.mines) < 8
        and size < 64
        and comb(size, rules.mines) <= _FEW_LAYOUTS
    ):
        if (mines := _try_all(bit_grid, rules.mines, first, allowed, dice, pulse)) is None:
            raise none_exists
    elif (mines := _search(rules, bit_grid, first, allowed, dice, pulse)) is None:
        raise DealError(f"no {what} was found that can be solved from {start} without a guess")
    return Layout(rules.width, rules.height, bit_grid.unpad(mines))


def _always_needs_a_guess(rules: Rules, bit_grid: BitGrid, first: int, allowed: int) -> bool:
    """Recognise some boards on which no layout can be solved, without trying any."""
    if rules.mines == rules.squares - 1:
        return False  # The first reveal wins.
    if beside := (allowed & bit_grid.with_neighbours(1 << first)).bit_count():
        # Without an opening, the first clue helps only if it can account for every mine.
        return beside < rules.mines
    # On a board two squares wide, an odd number of mines leaves some row with just one. A clue in
    # another row touches both of its squares or neither, so none can tell which is the mine.
    return 2 in (rules.width, rules.height) and rules.mines % 2 == 1


def _try_all(
    bit_grid: BitGrid, count: int, first: int, allowed: int, dice: Dice, pulse: Pulse
) -> int | None:
    budget = Budget.endless(pulse)
    layouts = list(map(sum, combinations([1 << bit for bit in bits_of(allowed)], count)))
    for mines in dice.shuffled(layouts):
        if TrialGame(bit_grid, mines, first, budget).play(counting=True):
            return mines
    return None


def _search(
    rules: Rules, bit_grid: BitGrid, first: int, allowed: int, dice: Dice, pulse: Pulse
) -> int | None:
    typical = rules.mines <= TYPICAL_DENSITY * rules.squares
    budget = Budget(FRESH_STEPS if typical else DENSE_FRESH_STEPS, pulse)
    with suppress(OutOfStepsError):
        while True:
            mines = scatter(allowed, rules.mines, dice, budget)
            budget.spend(4 * bit_grid.cost)
            if not has_coin_toss(bit_grid, mines, first) and _solves(
                bit_grid, mines, first, budget
            ):
                return mines
    budget = Budget(REPAIR_STEPS, pulse)
    with suppress(OutOfStepsError):
        while True:
            mines = scatter(allowed, rules.mines, dice, budget)
            if (repaired := repair(bit_grid, mines, first, allowed, dice, budget)) is not None:
                return repaired
    return None


def _solves(bit_grid: BitGrid, mines: int, first: int, budget: Budget) -> bool:
    return bool(
        budget.attempt(
            _TRIAL_STEPS, lambda b: TrialGame(bit_grid, mines, first, b).play(counting=True)
        )
    )
