"""Small overlapping pieces of the frontier, each with every way to fill it.

A *window* begins as the squares around one clue. Windows that overlap are merged for as long as
they have few fillings. Clues that lie close together are then counted exactly, and whatever all of
a window's fillings agree on is proved.

A *filling* is a set of mines in one integer. To keep it short on a large board, the board is cut
into tiles, and a square's binary digit is its place in its tile. No window may hold two squares
with the same digit.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from itertools import chain, combinations, compress
from operator import and_, or_

from demine.solver.budget import Budget, OutOfStepsError
from demine.solver.deduction.domains import Sum
from demine.solver.errors import ImpossiblePositionError

_TILE = 12  # squares along each side
# The most fillings that a merged window may have, in each pass over the windows. The small merges
# come first: they are cheap, and they close the tight rings of clues that mislead estimates most.
_PASSES = (16, 64, 64, 256, 256)


class Windows:
    """The undecided squares and the fillings of each window. A window goes by a number."""

    def __init__(self, sums: list[Sum], stride: int, budget: Budget) -> None:
        self.squares: dict[int, set[int]] = {}
        self.fillings: dict[int, list[int]] = {}
        self.windows_at: dict[int, list[int]] = {}  # for the bit of each undecided square
        self.digit: dict[int, int] = {}
        self.proved: dict[int, bool] = {}  # whether each decided square is a mine
        for window, (need, bits) in enumerate(sums):
            budget.spend(3 * len(bits))
            for bit in bits:
                self.windows_at.setdefault(bit, []).append(window)
                self.digit[bit] = 1 << bit % stride % _TILE + bit // stride % _TILE * _TILE
            self.squares[window] = set(bits)
            digits = map(self.digit.__getitem__, bits)
            self.fillings[window] = list(map(sum, combinations(digits, need)))

    def mask(self, bits: Iterable[int]) -> int:
        """Return the digits of these squares."""
        return reduce(or_, map(self.digit.__getitem__, bits), 0)

    def merge(self, budget: Budget) -> None:
        """Merge windows, the smallest first, until they are large or the budget is used up."""
        with suppress(OutOfStepsError):
            for most in _PASSES:
                for window in sorted(self.fillings, key=lambda at: len(self.fillings[at])):
                    if window in self.fillings:
                        self._merge_with_a_neighbour(window, most, budget)

    def _merge_with_a_neighbour(self, window: int, most: int, budget: Budget) -> None:
        """Merge with the window that overlaps most, of those that give at most `most` fillings.

        Each that would give more still rules out the fillings that disagree with all of its own.
        """
        budget.spend(5 + len(self.squares[window]) // 2)
        overlaps = Counter(
            chain.from_iterable(map(self.windows_at.__getitem__, self.squares[window]))
        )
        del overlaps[window]
        for other, overlap in overlaps.most_common():
            if overlap < 2:  # Messages lose nothing across a single square.
                return
            ours, theirs = self.fillings[window], self.fillings[other]
            budget.spend(10 + (len(ours) + len(theirs)) // 3)
            shared = self.mask(self.squares[window] & self.squares[other])
            by_overlap: dict[int, list[int]] = {}
            for filling in theirs:
                by_overlap.setdefault(filling & shared, []).append(filling)
            matches = [by_overlap.get(filling & shared, ()) for filling in ours]
            both = self.squares[window] | self.squares[other]
            if sum(map(len, matches)) <= most and self.mask(both).bit_count() == len(both):
                for bit in self.squares.pop(other):
                    self.windows_at[bit].remove(other)
                    if bit not in self.squares[window]:
                        self.windows_at[bit].append(window)
                del self.fillings[other]
                self.squares[window] = both
                pairs = zip(ours, matches, strict=True)
                self._narrow({window: [one | match for one, found in pairs for match in found]})
                return
            agreed = {filling & shared for filling in compress(ours, matches)}
            if not all(matches) or len(agreed) < len(by_overlap):
                kept = [filling for filling in theirs if filling & shared in agreed]
                self._narrow({window: list(compress(ours, matches)), other: kept})

    def _narrow(self, fillings: dict[int, list[int]]) -> None:
        """Give some windows these fillings, and take each square that they decide out of all."""
        self.fillings |= fillings
        waiting = list(fillings)
        while waiting:
            window = waiting.pop()
            if not (left := self.fillings[window]):
                raise ImpossiblePositionError
            always = reduce(and_, left)
            varying = reduce(or_, left) ^ always
            for bit in [bit for bit in self.squares[window] if not self.digit[bit] & varying]:
                digit = self.digit[bit]
                mine = always & digit
                self.proved[bit] = bool(mine)
                for other in self.windows_at.pop(bit):
                    self.squares[other].remove(bit)
                    before = self.fillings[other]
                    self.fillings[other] = [one ^ mine for one in before if one & digit == mine]
                    if other != window:
                        waiting.append(other)
