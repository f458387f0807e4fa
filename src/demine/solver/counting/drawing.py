"""Drawing one of the layouts that fit a position, each with the same chance.

The counts that give the odds also give a draw: each choice is made in proportion to the number of
layouts that remain after it. All weights are whole numbers, so the draw is exactly uniform.
"""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from operator import mul
from random import Random

from demine.solver.bits import bits_of
from demine.solver.budget import Budget
from demine.solver.counting.exact import weights_after
from demine.solver.counting.frontier import Frontier, Group
from demine.solver.counting.sweep import WAYS, find_transitions, prune, sweep_back
from demine.solver.deduction.board import Board
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError


def draw_mines(board: Board, dice: Random, budget: Budget) -> int:
    """Return the set of all the mines of a layout, on a board with single clues applied.

    Raises ImpossiblePositionError if none fits, and OutOfStepsError if they cannot be counted.
    """
    bit_grid = board.bit_grid
    frontier = Frontier(bit_grid, board.unknown, board.needs(budget), budget)
    parts = [_CountedPart(frontier, order, budget) for order in frontier.parts(budget)]
    far = bits_of(board.unknown & ~bit_grid.with_neighbours(board.clues))
    spare = board.mines_left - sum(part.least for part in parts)
    varying = [part.tally for part in parts if len(part.tally) > 1]
    later, _ = weights_after(varying, len(far), spare, budget)
    mines: list[int] = []
    used = 0  # of the spare mines, by the parts so far
    for part in parts:
        extra = _pick(map(mul, part.tally, later.pop()[used:]), dice) if part.tally[1:] else 0
        mines += part.draw(part.least + extra, dice, budget)
        used += extra
    budget.spend(spare - used)
    return board.mines | bit_grid.set_of(mines + dice.sample(far, spare - used))


class _CountedPart:
    """A part of the frontier that keeps the tallies of its sweep, to walk through them again."""

    def __init__(self, frontier: Frontier, order: list[Group], budget: Budget) -> None:
        self._groups = [frontier.bits_in[group] for group in order]
        sizes = list(map(len, self._groups))
        self._layers, layouts = prune(find_transitions(frontier, order, budget), sizes, budget)
        self._field_bits = layouts.bit_length()
        *self._ahead, (whole, self.least) = sweep_back(
            self._layers, sizes, self._field_bits, budget
        )
        fields = range(-(-whole[0].bit_length() // self._field_bits))
        self.tally = [self._field(whole[0], number) for number in fields]  # as in Part

    def draw(self, mines: int, dice: Random, budget: Budget) -> list[int]:
        """Return the bits of one of the part's layouts with this many mines."""
        bits: list[int] = []
        state = 0
        for group, transitions, (ahead, base) in zip(
            self._groups, self._layers, reversed(self._ahead), strict=True
        ):
            budget.spend(6 + len(transitions) // 16)
            choices = [(here, after) for before, here, after in transitions if before == state]
            weights = (
                WAYS[len(group)][here] * self._field(ahead[after], mines - len(bits) - here - base)
                for here, after in choices
            )
            here, state = choices[_pick(weights, dice)]
            bits += dice.sample(group, here)
        return bits

    def _field(self, packed: int, number: int) -> int:
        width = self._field_bits
        return packed >> number * width & (1 << width) - 1 if number >= 0 else 0


def _pick(weights: Iterable[int], dice: Random) -> int:
    """Choose an index in proportion to its weight. `Random.choices` would round them to floats."""
    totals = list(accumulate(weights))
    if not totals[-1]:
        raise ImpossiblePositionError(WRONG_TOTAL)
    return bisect_right(totals, dice.randrange(totals[-1]))
