"""What to reveal next."""

from demine.engine import Position, cells
from demine.engine.grid import Square
from demine.solver.bits import bits_of
from demine.solver.budget import Budget, Pulse
from demine.solver.counting.cards import Cards
from demine.solver.counting.chances import chances_of, odds
from demine.solver.deduction.board import Board
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError
from demine.solver.guessing import guesses


def best_move(position: Position, *, pulse: Pulse = None) -> Square:
    """Return the (x, y) to reveal next: a safe square if one is proved, or else the best guess.

    Flags are not evidence, so the square may carry one. A won position raises ValueError.
    """
    return best_moves(position, pulse=pulse)[0][0]


def best_moves(position: Position, *, pulse: Pulse = None) -> tuple[list[Square], bool]:
    """Return some safe squares and True, or the one best guess and False.

    It stops at the cheapest reasoning that finds any, which makes it the fast way to play.
    """
    check_not_won(position)
    if is_untouched(position):
        return [opening(position)], True  # The mines are laid around the first move.
    if position.rules.blackjack:
        cards = Cards(position, pulse)
        cards.deduce(thorough=False)
        safe = cards.safe
        return list(map(cards.bit_grid.square, safe or cards.least_risky()[:1])), bool(safe)
    board = Board.read(position)
    board.apply_single_clues(Budget.endless(pulse))
    if not 0 <= board.mines_left <= board.unknown.bit_count():
        raise ImpossiblePositionError(WRONG_TOTAL)
    bit_grid, found = board.bit_grid, board.safe
    if not found:
        chances = chances_of(board, pulse)
        if not (found := chances.proved(bit_grid, board.unknown)[0]):
            return [bit_grid.square(guesses.choose(board, chances, pulse)[0])], False
    return list(map(bit_grid.square, bits_of(found))), True


def check_not_won(position: Position) -> None:
    if position.safe_left < 0:
        raise ImpossiblePositionError("more squares are open than are safe")
    if not position.safe_left:
        if not position.rules.blackjack:
            odds(position)  # This raises if the position is impossible rather than won.
        raise ValueError("every safe square is open, so there is no move to make")


def is_untouched(position: Position) -> bool:
    return not position.opened and position.mines_left + position.flags == position.rules.mines


def opening(position: Position) -> Square:
    """Return the best first square that has no flag.

    Where it opens its neighbours too, a little way in from a corner is best: that opening is
    large, and the edges that it often reaches make it easier to read.
    """
    rules = position.rules
    inset = 3 if min(rules.width, rules.height) > 10 else 2
    if not rules.opening or rules.mines > rules.squares - 9:
        inset = 0  # With no opening promised, a corner is the likeliest to give one.
    best = min(inset, (rules.width - 1) // 2), min(inset, (rules.height - 1) // 2)
    if cells.can_reveal(position.cell(*best)):
        return best
    start = position.grid.index(*best)
    free = (position.cells.find(cell, at) for at in (start, 0) for cell in cells.REVEALABLE)
    return position.grid.square(next((index for index in free if index >= 0), start))
