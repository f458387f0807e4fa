"""Belief propagation between windows, about all the squares that two of them share at once.

Messages about single squares would count evidence twice wherever two clues share two squares, and
soon call a coin toss certain. Here a message weighs each way to fill an overlap. The windows that
hold a square are linked in a tree, so that news of that square never comes straight back.
"""

from dataclasses import dataclass
from itertools import combinations, compress
from math import exp
from operator import mul, truediv

from demine.solver.budget import Budget
from demine.solver.counting.windows import Windows

_FLOOR = 1e-5  # is added to each weight in a message, which is divided out again later
_TRUST = 0.95  # Each message is weakened by this power, since some of it may be an echo.


@dataclass(slots=True)
class _Link:
    """One window's end of an overlap with another. The ways to fill the overlap are numbered."""

    ways: list[int]  # the way in which each of this window's fillings does it
    other: int
    heard: list[float]  # the other window's weight for each way
    told: list[float]  # this window's, in the very list that the other one hears


class Messages:
    """How likely each window's fillings are, by what the windows have told each other so far."""

    def __init__(self, windows: Windows, budget: Budget) -> None:
        self._windows = windows
        order = sorted(window for window, squares in windows.squares.items() if squares)
        self._links: dict[int, list[_Link]] = {window: [] for window in order}
        self._link(budget)
        # Each square is its first window's own, so that its mine is weighed and counted only once.
        self._own: dict[int, list[int]] = {window: [] for window in order}
        for bit, holders in windows.windows_at.items():
            budget.spend(1)
            self._own[min(holders)].append(bit)
        self._mines: dict[int, list[int]] = {}  # on its own squares, in each filling of a window
        for window, bits in self._own.items():
            fillings, own = windows.fillings[window], windows.mask(bits)
            budget.spend(4 + len(fillings) // 4)
            self._mines[window] = [(filling & own).bit_count() for filling in fillings]

    def send(self, log_odds: float, budget: Budget, *, forwards: bool) -> tuple[float, float]:
        """Go through the windows in one direction, and let each tell those that are still to come.

        `log_odds` is for a mine on a square that touches no clue. Return the mean and the variance
        of the number of mines in the windows.
        """
        mean = variance = 0.0
        for window in self._links if forwards else reversed(self._links):
            weights = self._weights(window, log_odds, budget)
            for link in self._links[window]:
                if (link.other > window) == forwards:
                    sums = [0.0] * len(link.told)
                    for way, weight in zip(link.ways, weights, strict=True):
                        sums[way] += weight
                    news = list(map(truediv, sums, link.heard))
                    top = max(news)
                    link.told[:] = [(weight / top + _FLOOR) ** _TRUST for weight in news]
            own_mean, own_variance = moments(self._mines[window], weights)
            mean += own_mean
            variance += own_variance
        return mean, variance

    def chances(self, log_odds: float, budget: Budget) -> dict[int, float]:
        """Return the chance of a mine on each undecided square."""
        found = {}
        for window, bits in self._own.items():
            if bits:
                weights = self._weights(window, log_odds, budget)
                fillings, total = self._windows.fillings[window], sum(weights)
                for bit in bits:
                    budget.spend(2 + len(fillings) // 8)
                    has_mine = map(self._windows.digit[bit].__and__, fillings)
                    found[bit] = sum(compress(weights, has_mine)) / total
        return found

    def _weights(self, window: int, log_odds: float, budget: Budget) -> list[float]:
        """Weigh each filling of a window by its mines and by all that the window has heard."""
        mines, links = self._mines[window], self._links[window]
        budget.spend((2 + len(links)) * (3 + len(mines) // 6))
        likeliest = max(mines) if log_odds > 0 else min(mines)
        weight_of = {count: exp((count - likeliest) * log_odds) for count in set(mines)}
        weights = map(weight_of.__getitem__, mines)
        for link in links:
            weights = map(mul, weights, map(link.heard.__getitem__, link.ways))
        return list(weights)

    def _link(self, budget: Budget) -> None:
        """Link the largest overlaps first, each by the squares for which it closes no ring."""
        windows = self._windows
        overlaps: dict[tuple[int, int], list[int]] = {}
        # For each square, the windows that hold it, and which of its trees each is in so far.
        trees: dict[int, dict[int, int]] = {}
        for bit, holders in windows.windows_at.items():
            budget.spend(len(holders) ** 2)
            trees[bit] = {window: window for window in holders}
            for pair in combinations(sorted(holders), 2):
                overlaps.setdefault(pair, []).append(bit)
        for one, other in sorted(overlaps, key=lambda pair: -len(overlaps[pair])):
            budget.spend(4)
            shared = 0
            for bit in overlaps[one, other]:
                tree_of = trees[bit]
                if (kept := tree_of[one]) != (gone := tree_of[other]):
                    shared |= windows.digit[bit]
                    trees[bit] = {
                        at: kept if tree == gone else tree for at, tree in tree_of.items()
                    }
            if shared:
                numbers: dict[int, int] = {}
                ours, theirs = (
                    [numbers.setdefault(filling & shared, len(numbers)) for filling in fillings]
                    for fillings in (windows.fillings[one], windows.fillings[other])
                )
                budget.spend(8 + (len(ours) + len(theirs)) // 4)
                there, back = [1.0] * len(numbers), [1.0] * len(numbers)
                self._links[one].append(_Link(ours, other, back, there))
                self._links[other].append(_Link(theirs, one, there, back))


def moments(values: list[int], weights: list[float]) -> tuple[float, float]:
    """Return the mean and the variance of some weighted values."""
    total, weighted = sum(weights), list(map(mul, values, weights))
    mean = sum(weighted) / total
    return mean, sum(map(mul, values, weighted)) / total - mean * mean
