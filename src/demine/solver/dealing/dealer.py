"""Boards that logic alone can solve from the first square."""

from contextlib import suppress
from itertools import combinations
from math import comb

from demine.engine import Layout, Rules
from demine.engine.dealing import Dice, check_seed, fresh_seed
from demine.engine.grid import Square, grid_of
from demine.solver.bits import Frame, frame_of, spots
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.dealing.repair import repair
from demine.solver.dealing.scatter import scatter
from demine.solver.dealing.trial import Trial, has_coin_toss
from demine.solver.errors import DealError

TYPICAL_DENSITY = 0.225  # Up to here, fresh deals get their full budget.
FRESH_STEPS = 600_000
DENSE_FRESH_STEPS = 20_000
REPAIR_STEPS = 10_000_000

_TRIAL_STEPS = 200_000  # for one fresh deal; a board that needs more is too hard for a person
_FEW_LAYOUTS = 3000  # Up to this many are all tried, so failing proves that none will do.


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
    frame = frame_of(rules.width, rules.height)
    first = frame.spot(*start)
    room = frame.everything & ~frame.spread(1 << first)
    if rules.mines > room.bit_count():
        room = frame.everything ^ 1 << first

    what = f"{rules.width}x{rules.height} board with {rules.mines} mines"
    none_exists = DealError(f"every {what} needs a guess from {start}", impossible=True)
    if _is_hopeless(rules, frame, first, room):
        raise none_exists
    dice = Dice(seed)
    size = room.bit_count()
    if (
        min(rules.mines, size - rules.mines) < 8
        and size < 64
        and comb(size, rules.mines) <= _FEW_LAYOUTS
    ):
        if (mines := _try_all(frame, rules.mines, first, room, dice, pulse)) is None:
            raise none_exists
    elif (mines := _search(rules, frame, first, room, dice, pulse)) is None:
        raise DealError(f"no {what} was found that can be solved from {start} without a guess")
    return Layout(rules.width, rules.height, frame.unpad(mines))


def _is_hopeless(rules: Rules, frame: Frame, first: int, room: int) -> bool:
    if rules.mines == rules.squares - 1:
        return False  # The first reveal wins.
    if beside := (room & frame.spread(1 << first)).bit_count():
        # Without an opening, the first clue helps only if it can account for every mine.
        return beside < rules.mines
    # Some pair across a board this narrow holds one mine, and every clue sees both or neither.
    return 2 in (rules.width, rules.height) and rules.mines % 2 == 1


def _try_all(
    frame: Frame, count: int, first: int, room: int, dice: Dice, pulse: Pulse
) -> int | None:
    budget = Budget.endless(pulse)
    layouts = list(map(sum, combinations([1 << spot for spot in spots(room)], count)))
    for mines in dice.shuffled(layouts):
        if Trial(frame, mines, first, budget).play(counting=True):
            return mines
    return None


def _search(
    rules: Rules, frame: Frame, first: int, room: int, dice: Dice, pulse: Pulse
) -> int | None:
    typical = rules.mines <= TYPICAL_DENSITY * rules.squares
    budget = Budget(FRESH_STEPS if typical else DENSE_FRESH_STEPS, pulse)
    with suppress(OutOfStepsError):
        while True:
            mines = scatter(room, rules.mines, dice, budget)
            budget.spend(4 * frame.cost)
            if not has_coin_toss(frame, mines, first) and _solves(frame, mines, first, budget):
                return mines
    budget = Budget(REPAIR_STEPS, pulse)
    with suppress(OutOfStepsError):
        while True:
            mines = scatter(room, rules.mines, dice, budget)
            if (repaired := repair(frame, mines, first, room, dice, budget)) is not None:
                return repaired
    return None


def _solves(frame: Frame, mines: int, first: int, budget: Budget) -> bool:
    return bool(
        budget.attempt(_TRIAL_STEPS, lambda b: Trial(frame, mines, first, b).play(counting=True))
    )
