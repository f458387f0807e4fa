"""Boards that logic alone can solve from the first square."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from math import comb

from demine.engine import Layout, Logic, Rules
from demine.engine.dealing import Dice, check_seed, fresh_seed
from demine.engine.grid import Square, grid_of
from demine.solver.bits import BitGrid, bit_grid_of, bits_of
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.dealing.blackjack import deal_cards
from demine.solver.dealing.graded import GradedDealer
from demine.solver.dealing.grading import play_for_grade
from demine.solver.dealing.repair import repair
from demine.solver.dealing.scatter import room_for, scatter
from demine.solver.dealing.trial import TRIAL_STEPS, TrialGame, has_coin_toss
from demine.solver.errors import DealError

TYPICAL_DENSITY = 0.225  # Up to here, fresh deals get their full budget.
FRESH_STEPS = 600_000
DENSE_FRESH_STEPS = 20_000
REPAIR_STEPS = 10_000_000

_GRADES = Logic.BASIC, Logic.PATTERNS, Logic.HARD, Logic.EVIL
_FEW_LAYOUTS = 3000  # With no more layouts, all are tried, so a failure proves that none exists.


def deal_without_guessing(
    rules: Rules, start: Square, seed: int | None = None, *, pulse: Pulse = None
) -> Layout:
    """Return a layout that can be won from `start` without a guess, or raise DealError.

    It has the grade `rules.logic`. The same rules, start and seed give the same outcome on every
    system.
    """
    grid_of(rules.width, rules.height).index(*start)
    seed = fresh_seed() if seed is None else seed
    check_seed(seed)
    if rules.blackjack:
        return deal_cards(rules, start, seed, pulse)
    bit_grid = bit_grid_of(rules.width, rules.height)
    first = bit_grid.bit(*start)
    allowed = room_for(bit_grid, rules.mines, first)
    if _always_needs_a_guess(rules, bit_grid, first, allowed):
        raise _refusal(replace(rules, logic=Logic.ANY), start, impossible=True)
    dice = Dice(seed)
    size = allowed.bit_count()
    few = (
        min(rules.mines, size - rules.mines) < 8
        and size < 64
        and comb(size, rules.mines) <= _FEW_LAYOUTS
    )
    if few:
        mines = _try_all(rules, bit_grid, first, allowed, dice, pulse)
    elif rules.logic is Logic.ANY:
        mines = _search(rules, bit_grid, first, allowed, dice, pulse)
    else:
        mines = GradedDealer(bit_grid, rules.mines, first, rules.logic, dice).search(pulse)
    if mines is None:
        raise _refusal(rules, start, impossible=few)
    return Layout(rules.width, rules.height, bit_grid.unpad(mines))


def nearest_grade(rules: Rules, start: Square, seed: int, *, pulse: Pulse = None) -> Logic | None:
    """Return the grade nearest to `rules.logic` that this start and seed can deal, if any.

    Of two that are as near, it is the easier.
    """

    def can_deal(logic: Logic) -> bool:
        try:
            deal_without_guessing(replace(rules, logic=logic), start, seed, pulse=pulse)
        except DealError:
            return False
        return True

    if not can_deal(Logic.ANY):  # One failed search is enough to wait for.
        return None
    wanted = _GRADES.index(rules.logic)
    others = sorted(_GRADES, key=lambda logic: abs(_GRADES.index(logic) - wanted))[1:]
    return next(filter(can_deal, others), None)


def _refusal(rules: Rules, start: Square, *, impossible: bool) -> DealError:
    what = f"{rules.width}x{rules.height} board with {rules.mines} mines"
    if rules.logic is not Logic.ANY:
        verb = "has" if impossible else "was found that has"
        message = f"no {what} {verb} the grade {rules.logic} from {start}"
    elif impossible:
        message = f"every {what} needs a guess from {start}"
    else:
        message = f"no {what} was found that can be solved from {start} without a guess"
    return DealError(message, impossible=impossible)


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
    rules: Rules, bit_grid: BitGrid, first: int, allowed: int, dice: Dice, pulse: Pulse
) -> int | None:
    budget = Budget.endless(pulse)
    layouts = list(map(sum, combinations([1 << bit for bit in bits_of(allowed)], rules.mines)))
    for mines in dice.shuffled(layouts):
        grade = play_for_grade(TrialGame(bit_grid, mines, first, budget))
        if grade and rules.logic in (grade, Logic.ANY):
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
    return bool(budget.attempt(TRIAL_STEPS, lambda b: TrialGame(bit_grid, mines, first, b).play()))
