"""Exact chances: the parts of the frontier, joined through the number of mines left."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import lgamma, log, nextafter, perm
from operator import mul

from demine.solver.bits import BitGrid
from demine.solver.budget import Budget
from demine.solver.counting.frontier import Frontier
from demine.solver.counting.sweep import Part
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError

_NEARLY_0, _NEARLY_1 = nextafter(0, 1), nextafter(1, 0)


@dataclass(slots=True)
class Chances:
    """The chance of a mine on each unknown square. Only a proof makes one 0 or 1."""

    groups: list[tuple[list[int], float]]  # the bits of each group, and the chance on each square
    elsewhere: float  # on an unknown square that is in no group
    exact: bool
    parts: Sequence[Part] = ()
    log_layouts: float = 0.0  # the logarithm of the number of layouts that fit, if exact

    def at(self, bit: int) -> float:
        return next((chance for group, chance in self.groups if bit in group), self.elsewhere)

    def lowest(self, bit_grid: BitGrid, unknown: int) -> float:
        chances = [chance for _, chance in self.groups]
        return min([*chances, self.elsewhere] if self.far(bit_grid, unknown) else chances)

    def proved(self, bit_grid: BitGrid, unknown: int) -> tuple[int, int]:
        """Return the sets of the safe squares and of the mines."""
        safe, mines = self._with(0, bit_grid, unknown), self._with(1, bit_grid, unknown)
        return safe, mines

    def far(self, bit_grid: BitGrid, unknown: int) -> int:
        """Return the set of the unknown squares that are in no group."""
        return unknown & ~bit_grid.set_of([bit for group, _ in self.groups for bit in group])

    def _with(self, wanted: int, bit_grid: BitGrid, unknown: int) -> int:
        found = [bit for group, chance in self.groups if chance == wanted for bit in group]
        far = self.far(bit_grid, unknown) if self.elsewhere == wanted else 0
        return bit_grid.set_of(found) | far if found else far


def count_parts(
    bit_grid: BitGrid, unknown: int, needs: dict[int, int], budget: Budget
) -> list[Part]:
    frontier = Frontier(bit_grid, unknown, needs, budget)
    return [Part(frontier, order, budget) for order in frontier.parts(budget)]


def join(parts: Sequence[Part], square_count: int, mines: int, budget: Budget) -> Chances:
    """Weigh each part's layouts by the ways to lay the other mines on the other squares."""
    groups: list[tuple[list[int], float]] = []
    variable_parts = []
    log_layouts = 0.0
    for part in parts:
        square_count -= sum(map(len, part.groups))
        mines -= part.least
        if len(part.tally) > 1:
            variable_parts.append(part)
        else:  # It always holds the same number of mines, so the other parts cannot affect it.
            groups += shares(part, [1], budget)
            log_layouts += log(part.tally[0])

    tallies = [part.tally for part in variable_parts]
    later, log_unit = weights_after(tallies, square_count, mines, budget)
    weights = later[0]
    span = len(weights) - 1
    # A part's own weights sum over the layouts of all the other parts. `later` holds those sums
    # for the parts after it, and `before` the joint tally of the parts before it.
    before = [1]
    for part in variable_parts:
        own = _fold(later.pop(), before, budget, _weight_cost(span))
        if not any(map(mul, own, part.tally)):
            raise ImpossiblePositionError(WRONG_TOTAL)
        groups += shares(part, own, budget)
        before = _multiply(before, part.tally, budget)

    layouts = list(map(mul, before, weights))
    total = sum(layouts)
    far_mines = sum(map(mul, layouts, range(mines, mines - span - 1, -1)))
    elsewhere = _share(far_mines, total * square_count) if square_count else 0.5
    return Chances(groups, elsewhere, True, parts, log_layouts + log_unit + log(total))


def weights_after(
    tallies: Sequence[list[int]], square_count: int, mines: int, budget: Budget
) -> tuple[list[list[int]], float]:
    """Weigh the ways to lay the remaining mines after each part, the last part first.

    Entry n of a part's weights is for n of the `mines` in it and the parts before it. The others go
    into the later parts and onto `square_count` squares off the frontier. The logarithm of the
    number of ways that a weight of 1 stands for is returned too.
    """
    span = sum(len(tally) - 1 for tally in tallies)
    fewest, most = max(0, mines - span), min(square_count, mines)  # of mines off the frontier
    if fewest > most:
        raise ImpossiblePositionError(WRONG_TOTAL)
    cost = _weight_cost(span)
    budget.spend(span * cost)
    # weights[n] is in proportion to C(squares, mines - n). The binomials themselves are huge.
    weights = [0] * (span + 1)
    weight = perm(most, most - fewest)
    log_unit = _log_comb(square_count, fewest) - log(weight)
    for far in range(fewest, most + 1):
        weights[mines - far] = weight
        weight = weight * (square_count - far) // (far + 1)
    later = [weights]
    for tally in tallies[:0:-1]:
        later.append(_fold(later[-1], tally, budget, cost // 8))
    return later, log_unit


def shares(part: Part, weights: list[int], budget: Budget) -> list[tuple[list[int], float]]:
    """Return the chance in each group of a part, given a weight for each entry of its tally."""
    total = sum(map(mul, weights, part.tally))
    found = []
    for group, group_mines in zip(part.groups, part.weigh(weights, budget), strict=True):
        share = group_mines / (total * len(group))
        found.append((group, share if 0 < share < 1 else _share(group_mines, total * len(group))))
    return found


def _share(some: int, whole: int) -> float:
    """Divide, and never let rounding turn a near certainty into a certainty."""
    return min(max(some / whole, _NEARLY_0), _NEARLY_1) if 0 < some < whole else some / whole


def _weight_cost(span: int) -> int:
    """Estimate the steps for multiplying two weights, where the frontier's mines vary so much."""
    return 1 + span * span // 40_000


def _fold(weights: list[int], tally: list[int], budget: Budget, cost: int) -> list[int]:
    """Sum a tally out of the weights: entry n of the result adds up tally[k] * weights[n + k]."""
    size = len(tally)
    folded = []
    for at in range(len(weights) - size + 1):
        if cost > 1:
            budget.spend(size * cost)
        folded.append(sum(map(mul, tally, weights[at : at + size])))
    budget.spend(len(folded) * (1 + size // 4))
    return folded


def _multiply(first: list[int], second: list[int], budget: Budget) -> list[int]:
    """Return the joint tally of two parts, which is their product as polynomials."""
    product = [0] * (len(first) + len(second) - 1)
    for shift, factor in enumerate(second):
        budget.spend(1 + len(first) // 3)
        for at, count in enumerate(first, shift):
            product[at] += factor * count
    return product


def _log_comb(square_count: int, mines: int) -> float:
    return lgamma(square_count + 1) - lgamma(mines + 1) - lgamma(square_count - mines + 1)
