"""Proving a move from the clues near it, at a cost that does not grow with the board."""

from contextlib import suppress

from demine.engine import Position
from demine.engine.grid import Square
from demine.solver.bits import bits_of
from demine.solver.budget import Budget, OutOfStepsError
from demine.solver.counting.exact import count_parts
from demine.solver.deduction.board import Board
from demine.solver.errors import ImpossiblePositionError

REACH = 5  # Nearly every move follows from the clues within this many squares.
NEARBY_STEPS = 30_000


def proved_nearby(
    position: Position,
    centre: Square,
    squares: list[Square],
    *,
    mines: bool,
    steps: int = NEARBY_STEPS,
) -> bool:
    """Say whether nearby clues prove these squares safe, or mines."""
    board, (left, top) = Board.cut_out(position, *centre, REACH)
    budget = Budget(steps)
    claimed = board.bit_grid.set_of(board.bit_grid.bit(x - left, y - top) for x, y in squares)
    with suppress(OutOfStepsError):
        board.apply_single_clues(budget)
        if claimed & (board.safe if mines else board.mines):
            return False
        for bit in bits_of(claimed & board.unknown):
            mask = 1 << bit
            opposite = board.with_known(safe=mask) if mines else board.with_known(mines=mask)
            with suppress(ImpossiblePositionError):
                opposite.apply_single_clues(budget)
                count_parts(board.bit_grid, opposite.unknown, opposite.needs(budget), budget)
                return False
        return True
    return False
