"""Choosing a square when none is safe."""

from contextlib import suppress
from dataclasses import replace
from math import log

from demine.solver.bits import bits_of
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.counting.chances import settled
from demine.solver.counting.exact import Chances, join
from demine.solver.deduction.board import Board
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError
from demine.solver.guessing import endgame
from demine.solver.guessing.look_ahead import LookAhead
from demine.solver.guessing.outlook import Outlook, Supposer
from demine.solver.guessing.tosses import find_tosses, unavoidable

ENDGAME_LAYOUTS = 1000
ENDGAME_SQUARES = 200
ENDGAME_STEPS = 150_000
TOSS_STEPS = 150_000
LOOK_AHEAD_STEPS = 500_000


def choose(board: Board, chances: Chances, pulse: Pulse) -> tuple[int, float]:
    """Return the bit of the best guess, and its risk, where no square is proved safe."""
    safest = _safest(board, chances)
    best = _reasoned(board, chances, pulse) if chances.exact else None
    bit = safest if best is None else best
    return bit, chances.at(bit)


def _reasoned(board: Board, chances: Chances, pulse: Pulse) -> int | None:
    endgame_budget, budget = Budget(ENDGAME_STEPS, pulse), Budget(LOOK_AHEAD_STEPS, pulse)
    try:
        # Without its proved mines, the frontier falls into smaller parts.
        _, now = Supposer(board, chances, budget).count(settled(board, chances), budget)
        supposer = Supposer(now.board, now.chances, budget)
    except OutOfStepsError:
        return None
    if (best := _in_pocket(now, endgame_budget)) is not None:
        return best
    if (best := _in_endgame(now.board, now.chances, endgame_budget)) is not None:
        return best
    tosses = find_tosses(now, supposer, Budget(TOSS_STEPS, pulse))
    if (best := unavoidable(now, tosses)) is not None:
        return best
    return LookAhead(now, supposer, tosses).best_guess(budget)


def _safest(board: Board, chances: Chances) -> int:
    bit_grid, unknown = board.bit_grid, board.unknown
    risks = [(risk, group[0]) for group, risk in chances.groups]
    if far := chances.far(bit_grid, unknown):
        # Of equally safe squares, one with few neighbours is the likeliest to open an area.
        risks.append((chances.elsewhere, bits_of(bit_grid.with_fewest_around(far, unknown))[0]))
    risk, bit = min(risks, default=(1, 0))
    if risk == 1:
        raise ImpossiblePositionError(WRONG_TOTAL)
    return bit


def _in_pocket(now: Outlook, budget: Budget) -> int | None:
    """Play a part that is walled in and has a known number of mines, as an endgame of its own.

    Nothing elsewhere can ever help there, and with it gone the real endgame comes sooner.
    """
    board, bit_grid = now.board, now.board.bit_grid
    with suppress(OutOfStepsError):
        for part in now.chances.parts:
            if len(part.tally) > 1 or part.tally[0] > ENDGAME_LAYOUTS:
                continue
            budget.spend(10 * bit_grid.cost)
            squares = bit_grid.set_of(part.bits)
            if bit_grid.with_neighbours(squares) & board.unknown == squares:
                pocket = replace(board, unknown=squares, total=board.mines.bit_count() + part.least)
                chances = join([part], squares.bit_count(), part.least, budget)
                best = endgame.best_guess(pocket, chances, budget)
                return _safest(pocket, chances) if best is None else best
    return None


def _in_endgame(board: Board, chances: Chances, budget: Budget) -> int | None:
    few_layouts = chances.log_layouts < log(ENDGAME_LAYOUTS + 0.5)
    if few_layouts and board.unknown.bit_count() <= ENDGAME_SQUARES:
        with suppress(OutOfStepsError):
            return endgame.best_guess(board, chances, budget)
    return None
