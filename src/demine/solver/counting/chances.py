"""The odds of a classic position: exact within a budget, and estimated beyond it."""

from contextlib import suppress
from dataclasses import dataclass
from operator import itemgetter

from demine.engine import Position
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.counting.estimates import estimate
from demine.solver.counting.exact import Chances, join
from demine.solver.counting.frontier import Frontier, Group
from demine.solver.counting.sweep import Part
from demine.solver.deduction.board import Board
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError

COUNT_STEPS = 3_500_000
JOIN_STEPS = 2_000_000
ORDER_STEPS = 1_000_000


@dataclass(frozen=True, slots=True)
class Odds:
    """Each square's chance of a mine, by rows from the top; None where it is open."""

    rows: list[list[float | None]]
    exact: bool  # If not, only the chances of 0 and 1 are more than estimates.


def odds(position: Position, *, pulse: Pulse = None) -> Odds:
    """Return the chance of a mine on every square. Flags are not evidence.

    Raises ImpossiblePositionError if no layout fits, and ValueError for Blackjack.
    """
    if position.rules.blackjack:
        raise ValueError("Blackjack has too many layouts for exact odds")
    board = Board.read(position)
    board.apply_single_clues(Budget.endless(pulse))
    chances = chances_of(board, pulse)
    bit_grid = board.bit_grid
    # Most squares are open, far from any clue, a proved mine or proved safe. A number from 0 to 3
    # for each square picks those four values without a loop in Python.
    kinds = (None, chances.elsewhere, 1.0, 0.0)
    low, high = bit_grid.unpad(board.unknown | board.safe), bit_grid.unpad(board.mines | board.safe)
    picks = (int.from_bytes(low) + 2 * int.from_bytes(high)).to_bytes(len(low))
    flat = list(itemgetter(*picks)(kinds))
    width, stride = bit_grid.width, bit_grid.stride
    for group, chance in chances.groups:
        for bit in group:
            flat[bit - bit // stride] = chance
    return Odds([flat[at : at + width] for at in range(0, len(flat), width)], chances.exact)


def chances_of(board: Board, pulse: Pulse) -> Chances:
    """Work out the chances of a board to which single clues have been applied."""
    square_count, mines = board.unknown.bit_count(), board.mines_left
    if not 0 <= mines <= square_count:
        raise ImpossiblePositionError(WRONG_TOTAL)
    endless = Budget.endless(pulse)
    frontier = Frontier(board.bit_grid, board.unknown, board.needs(endless), endless)
    parts, complete = _count_within_budget(frontier, pulse)
    if complete:
        with suppress(OutOfStepsError):
            return join(parts, square_count, mines, Budget(JOIN_STEPS, pulse))
    return estimate(frontier, parts, square_count, mines, pulse)


def settled(board: Board, chances: Chances) -> Board:
    """Take all that the chances prove out of the unknown squares."""
    safe, mines = chances.proved(board.bit_grid, board.unknown)
    return board.with_known(safe=safe, mines=mines)


def _count_within_budget(frontier: Frontier, pulse: Pulse) -> tuple[list[Part], bool]:
    """Return the parts that could be counted within the budget, and whether that is all of them."""
    orders: list[list[Group]] = []
    parts: list[Part] = []
    ordered = False
    with suppress(OutOfStepsError):
        for order in frontier.parts(Budget(ORDER_STEPS, pulse)):
            orders.append(order)
        ordered = True
    budget = Budget(COUNT_STEPS, pulse)
    for order in sorted(orders, key=len):  # Small ones first, as a large one may use up the budget.
        try:
            parts.append(Part(frontier, order, budget))
        except OutOfStepsError:
            if budget.left < 0:
                break
    return parts, ordered and len(parts) == len(orders)
