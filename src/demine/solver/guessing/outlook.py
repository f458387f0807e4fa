"""A counted position, and the positions that would follow from knowing a little more."""

from math import exp

from demine.solver.budget import Budget
from demine.solver.counting.chances import settled
from demine.solver.counting.exact import Chances, count_parts, join
from demine.solver.deduction.board import Board


class Outlook:
    """A board with all that its chances prove, and the risk on each square that is left."""

    def __init__(self, board: Board, chances: Chances) -> None:
        self.board, self.chances = settled(board, chances), chances
        # The undecided squares of the frontier.
        self.risks = {bit: risk for group, risk in chances.groups if 0 < risk < 1 for bit in group}

    def risk(self, bit: int) -> float:
        """Return the chance of a mine on any covered square."""
        if bit in self.risks:
            return self.risks[bit]
        if self.board.unknown >> bit & 1:
            return self.chances.elsewhere
        return self.board.mines >> bit & 1


class Supposer:
    """Counts variations of one board, and reuses the parts that a variation leaves alone."""

    def __init__(self, board: Board, chances: Chances, budget: Budget) -> None:
        self._board, self._chances = board, chances
        self._parts = []
        for part in chances.parts:
            budget.spend(10 * board.bit_grid.cost)
            squares = board.bit_grid.set_of(part.bits)
            self._parts.append(
                (part, squares, board.bit_grid.with_neighbours(squares) & board.clues)
            )

    def count(self, variation: Board, budget: Budget) -> tuple[float, Outlook]:
        """Return the chance of a board with more clues or fewer unknown squares, and its outlook.

        The variation gains what its single clues prove. If it has no chance, this raises
        ImpossiblePositionError.
        """
        bit_grid, before = variation.bit_grid, self._board
        variation.apply_single_clues(budget)
        touched = bit_grid.with_neighbours(variation.clues ^ before.clues)
        touched |= variation.unknown ^ before.unknown
        parts, same_clues = [], 0
        budget.spend(len(self._parts) * bit_grid.cost)
        for part, squares, clues in self._parts:
            if not squares & touched:
                parts.append(part)
                same_clues |= clues
        needs = variation.needs(budget, same_clues)
        parts += count_parts(bit_grid, variation.unknown, needs, budget)
        chances = join(parts, variation.unknown.bit_count(), variation.mines_left, budget)
        budget.spend(2 * len(chances.groups))
        return exp(chances.log_layouts - self._chances.log_layouts), Outlook(variation, chances)
