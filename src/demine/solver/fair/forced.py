"""Which guesses fair rules rescue. Only what the player sees decides it, never the mines."""

from collections.abc import Collection

from demine.engine import Position
from demine.engine.grid import Square
from demine.solver.bits import bits_of
from demine.solver.budget import Budget, Pulse
from demine.solver.counting.chances import chances_of, settled
from demine.solver.counting.nearby import proved_nearby
from demine.solver.deduction.board import Board
from demine.solver.errors import ImpossiblePositionError

QUICK_STEPS = 2000  # for a proof from nearby clues, which every click waits for
ESTIMATE_ERROR = 0.1  # how far from a half the estimate for a coin toss may be


def is_forced(position: Position, squares: Collection[Square], pulse: Pulse = None) -> bool:
    """Say whether opening these covered squares in one move is a guess that cannot be avoided.

    It is a guess if they can all be safe together, but need not be. It cannot be avoided if no
    square on the board is proved safe, or if each doubtful one is a coin toss that nothing can ever
    settle. Flags are no evidence. Past the solver's budget, a proof that is not found is no proof.

    An untouched board counts as a guess, since a position does not know of a safe start.
    """
    if all(proved_nearby(position, at, [at], mines=False, steps=QUICK_STEPS) for at in squares):
        return False
    board = Board.read(position)
    bit_grid = board.bit_grid
    opened = bit_grid.set_of(bit_grid.bit(*square) for square in squares)
    board.apply_single_clues(Budget.endless(pulse))
    if opened & board.mines or not opened & board.unknown:
        return False
    far = board.unknown & ~bit_grid.with_neighbours(board.clues)
    if board.safe and opened == opened & far and far.bit_count() > 2:
        return False  # Squares that touch no clue are all alike, so only two can make a coin toss.
    chances = chances_of(board, pulse)
    board = settled(board, chances)
    doubtful = opened & board.unknown
    if opened & board.mines or not doubtful:
        return False
    for bit in bits_of(doubtful) if board.safe else ():
        is_even = abs(chances.at(bit) - 0.5) <= (0 if chances.exact else ESTIMATE_ERROR)
        if not (is_even and _is_coin_toss(board, bit, pulse)):
            return False
    return doubtful.bit_count() == 1 or _supposing(board, pulse, safe=doubtful) is not None


def _is_coin_toss(board: Board, bit: int, pulse: Pulse) -> bool:
    """Say whether a square is one of some that have two ways to lie, which nothing can tell apart.

    That is a pair with one mine, a chain of such pairs, or a box with mines on either diagonal.
    Both ways must take as many mines, and give the same number to each square that may yet open.
    """
    if_safe = _supposing(board, pulse, safe=1 << bit)
    if_mine = _supposing(board, pulse, mines=1 << bit)
    if not (if_safe and if_mine):
        return False
    heads, tails = if_mine.mines & if_safe.safe, if_safe.mines & if_mine.safe
    if heads.bit_count() != tails.bit_count():
        return False
    bit_grid = board.bit_grid
    witnesses = bit_grid.all_squares & ~(heads | tails | board.mines)
    counts = zip(bit_grid.count(heads), bit_grid.count(tails), strict=True)
    return not any((one ^ other) & witnesses for one, other in counts)


def _supposing(board: Board, pulse: Pulse, *, safe: int = 0, mines: int = 0) -> Board | None:
    """Return all that follows if some unknown squares are safe or mines; None if they cannot be."""
    board = board.with_known(safe=safe, mines=mines)
    try:
        board.apply_single_clues(Budget.endless(pulse))
        return settled(board, chances_of(board, pulse))
    except ImpossiblePositionError:
        return None
