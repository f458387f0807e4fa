"""Finding a layout in which a guess is safe."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from random import Random

from demine.engine import Layout, Position
from demine.engine.grid import Square
from demine.solver.bits import cell_filter, select
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.counting.chances import COUNT_STEPS, JOIN_STEPS, ORDER_STEPS
from demine.solver.counting.drawing import draw_mines
from demine.solver.deduction.board import Board
from demine.solver.errors import ImpossiblePositionError

DRAW_STEPS = ORDER_STEPS + COUNT_STEPS + JOIN_STEPS  # Where the odds are exact, so is the draw.
NEARBY_STEPS = 3_000_000
_MINES = cell_filter(bool)


def draw_layout(
    seen: Position, squares: Collection[Square], old: Layout, dice: Random, pulse: Pulse = None
) -> Layout | None:
    """Draw uniformly from the layouts that fit what was seen, and have these squares safe.

    If they are too many to count, keep as much of the old layout as it takes to count the rest.
    Return None if there is no such layout, or none was found.
    """
    board = Board.read(seen)
    bit_grid = board.bit_grid
    opened = bit_grid.set_of(bit_grid.bit(*square) for square in squares)
    if opened & board.mines:  # It was exposed, and the move was undone.
        return None
    board.unknown &= ~opened
    try:
        board.apply_single_clues(Budget.endless(pulse))
        mines: int | None = draw_mines(board, dice, Budget(DRAW_STEPS, pulse))
    except ImpossiblePositionError:
        return None
    except OutOfStepsError:
        old_mines = select(bit_grid.pad(old.values), _MINES)
        mines = _draw_nearby(board, opened, old_mines, dice, Budget(NEARBY_STEPS, pulse))
    return None if mines is None else replace(old, values=bit_grid.unpad(mines))


def _draw_nearby(
    board: Board, opened: int, old_mines: int, dice: Random, budget: Budget
) -> int | None:
    """Draw only the squares near those opened, and reach further until some layout fits.

    The squares that touch no clue are drawn too, as they can make up the number of mines.
    """
    bit_grid = board.bit_grid
    frontier = board.unknown & bit_grid.with_neighbours(board.clues)
    nearby, reach = opened, 0
    with suppress(OutOfStepsError):
        while nearby != bit_grid.all_squares:
            for _ in range(more := 1 + reach // 2):
                nearby = bit_grid.with_neighbours(nearby) & bit_grid.all_squares
            reach += more
            kept = frontier & ~nearby
            rest = replace(
                board, unknown=board.unknown ^ kept, mines=board.mines | old_mines & kept
            )
            with suppress(ImpossiblePositionError):
                rest.apply_single_clues(budget)
                return draw_mines(rest, dice, budget)
    return None
