"""Coin tosses that may lie ahead, and how a guess changes their cost.

A toss is a pair of squares with one mine, or a box of four with mines on either diagonal, where
each *witness*, a square whose clue would tell the two ways apart, is a mine or off the board. It
loses half the games in which it comes about.
"""

from contextlib import suppress
from dataclasses import dataclass
from math import log, prod

from demine.solver.bits import bits_of
from demine.solver.budget import Budget, OutOfStepsError
from demine.solver.errors import ImpossiblePositionError
from demine.solver.guessing.outlook import Outlook, Supposer

LEAST_CHANCE = 0.02  # A toss that looks less likely than this is not worth a count.

# The mines of one way, those of the other, and the witnesses, as (x, y) from the top left square.
_SHAPES = (
    ([(0, 0)], [(1, 0)], [(x, y) for x in (-1, 2) for y in (-1, 0, 1)]),
    ([(0, 0)], [(0, 1)], [(x, y) for x in (-1, 0, 1) for y in (-1, 2)]),
    ([(0, 0), (1, 1)], [(1, 0), (0, 1)], [(x, y) for x in (-1, 2) for y in (-1, 2)]),
)


@dataclass(slots=True)
class Toss:
    bits: list[int]
    chance: float  # that it comes about
    outlook: Outlook  # if it does

    def relief(self, bit: int, risk: float) -> float:
        """Return the logarithm of what a safe guess multiplies the chance to outlive the toss by.

        Opening one of its squares or witnesses rules the toss out. Any other square that turns out
        to be safe makes it a little more or less likely.
        """
        safety = 0 if bit in self.bits else 1 - self.outlook.risk(bit)
        return log((1 - self.chance * safety / (1 - risk) / 2) / (1 - self.chance / 2))


def find_tosses(now: Outlook, supposer: Supposer, budget: Budget) -> list[Toss]:
    """Return the likely tosses with their exact chances, as far as the budget goes."""
    board, tosses = now.board, []
    with suppress(OutOfStepsError):
        for heads, tails, witnesses in _likely_places(now, budget):
            mines, safe = board.bit_grid.set_of(heads + witnesses), board.bit_grid.set_of(tails)
            one_way = board.with_known(safe=safe, mines=mines)
            with suppress(ImpossiblePositionError):
                chance, outlook = supposer.count(one_way, budget)
                tosses.append(Toss(heads + tails, 2 * chance, outlook))
    return tosses


def unavoidable(now: Outlook, tosses: list[Toss]) -> int | None:
    """Find a square that is a mine only where it is part of a toss.

    Opening it loses no game that the toss would not lose, and its clue may help with the rest.
    """
    free = [bit for toss in tosses for bit in toss.bits if now.risk(bit) < toss.chance / 2 + 1e-9]
    return min(free, key=lambda bit: (now.risk(bit), bit), default=None)


def _likely_places(now: Outlook, budget: Budget) -> list[tuple[list[int], list[int], list[int]]]:
    """Return the heads, tails and unknown witnesses of each toss, the likeliest first."""
    board, found = now.board, []
    bit_grid, unknown = board.bit_grid, board.unknown
    beside_known = bit_grid.with_neighbours(board.clues | board.mines)
    for shape in _SHAPES:
        head_steps, tail_steps, witness_steps = ([bit_grid.bit(*at) for at in of] for of in shape)
        corners, near = unknown, 0
        for step in head_steps + tail_steps:
            corners &= unknown >> step
            near |= beside_known >> step
        for step in witness_steps:
            corners &= ~(board.clues >> step if step > 0 else board.clues << -step)
        for corner in bits_of(corners & near):
            budget.spend(4 * bit_grid.cost)
            heads = [corner + step for step in head_steps]
            witnesses = [corner + step for step in witness_steps if corner + step >= 0]
            witnesses = [bit for bit in witnesses if unknown >> bit & 1]
            roughly = 2 * min(map(now.risk, heads)) * prod(map(now.risk, witnesses))
            if roughly >= LEAST_CHANCE:
                found.append((-roughly, heads, [corner + step for step in tail_steps], witnesses))
    return [place[1:] for place in sorted(found)]
