"""The search for a proof in steps.

Everything that a step can say is a *limit*: at most so many of these squares are mines, or at most
so many are safe. A number starts with one of each. If a group of its squares has few safe ones, it
has mines, and so the number's other squares have fewer; and the same with mine and safe swapped.
That one rule gives known mines, the 1-1, the 1-2, corners and chains. A limit of 0 settles squares.

Limits are derived cheapest first, so the first that settles a goal ends the easiest proof.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import combinations, count

from demine.solver.bits import BitGrid, bits_of
from demine.solver.budget import Budget

# A step costs 2, or 1 if it settles squares at a glance. A proof that has to keep an unsettled
# group in mind costs this much more, so that single numbers always come first.
HARD = 10_000
_MOST_BEYOND = 4  # the most squares that a step may speak of outside its own number


@dataclass(eq=False, slots=True)
class Limit:
    """At most `most` of the squares are mines, or, if not `of_mines`, are safe."""

    of_mines: bool
    squares: frozenset[int]
    most: int  # below 0 in a contradiction
    clue: int | None  # None for the count of mines
    parts: tuple["Part", ...] = ()  # what was taken off the clue
    beyond: bool = False  # whether the squares are what is left of the last two parts instead
    before: int = 0  # the limits that its proof needs, as a bit for each index in `Limits.kept`
    hard: bool = False
    cost: int = 0
    spread: int = 0  # how far apart its proof's numbers lie, which decides between equal costs
    index: int = -1


Part = tuple[Limit, frozenset[int]]  # a limit, and those of its squares that are used


class Limits:
    """Derives limits until some are wanted. `found` holds the cheapest of those."""

    def __init__(self, bit_grid: BitGrid, wanted: Callable[[Limit], bool], budget: Budget) -> None:
        self.kept: list[Limit] = []
        self.found: list[Limit] = []
        self.budget = budget
        self._bit_grid, self._wanted = bit_grid, wanted
        self._queue: list[tuple[int, int, int, Limit]] = []
        self._order = count()
        self._at_a_glance = 0  # a bit for each kept limit that costs 1
        self._of_clue: dict[tuple[bool, int | None], list[Limit]] = defaultdict(list)
        self._at_square: dict[tuple[bool, int], list[int]] = defaultdict(list)

    def read(self, clue: int, need: int, bits: Iterable[int]) -> None:
        squares = frozenset(bits)
        self.add(Limit(True, squares, need, clue))
        self.add(Limit(False, squares, len(squares) - need, clue))

    def add(self, limit: Limit) -> None:
        """Price a new limit, and queue it unless it says nothing."""
        if limit.most >= len(limit.squares):
            return
        self.budget.spend(6 + len(limit.parts) + len(self.kept) // 2000)
        limit.hard = limit.clue is None
        for used, _ in limit.parts:
            limit.before |= used.before | 1 << used.index
            limit.hard |= used.hard or used.most > 0
            if used.most and used.clue is not None and limit.clue is not None:
                (x, y), (i, j) = map(self._bit_grid.square, (limit.clue, used.clue))
                limit.spread += used.spread + (x - i) ** 2 + (y - j) ** 2
        earlier = 2 * limit.before.bit_count() - (limit.before & self._at_a_glance).bit_count()
        limit.cost = HARD * limit.hard + earlier + (2 if limit.most or limit.parts else 1)
        if limit.most > 0 or not self._wanted(limit):
            heappush(self._queue, (limit.cost, limit.spread, next(self._order), limit))
        elif not self.found or limit.cost < self.found[0].cost:
            self.found = [limit]
        elif limit.cost == self.found[0].cost:
            self.found.append(limit)

    def derive(self) -> None:
        """Go on until nothing cheaper than what was found can follow."""
        while self._queue and not (self.found and self._queue[0][0] >= self.found[0].cost):
            limit = heappop(self._queue)[-1]
            if self._keep(limit):
                for other in self._touching(limit.squares, not limit.of_mines):
                    if other.clue != limit.clue:
                        self._take_off(limit, other)
                        self._take_off(other, limit)

    def reach_beyond(self) -> None:
        """Let each number take its mines out of two groups, which limits the rest of them.

        This closes a chain that runs in a ring. It is harder to see, so it is a last resort.
        """
        for limit in self.kept:
            plain = not any(used.most for used, _ in limit.parts)
            if limit.clue is None or not limit.most or not plain:
                continue
            groups = [
                group
                for group in self._touching(limit.squares, not limit.of_mines)
                if group.most and 0 < len(group.squares - limit.squares) < _MOST_BEYOND
            ]
            for one, other in combinations(groups, 2):
                self.budget.spend(1)
                both = one.squares | other.squares
                rest, taken = both - limit.squares, len(both & limit.squares) - limit.most
                if taken > 0 and len(rest) <= _MOST_BEYOND and not one.squares & other.squares:
                    most = one.most + other.most - taken
                    parts = (*limit.parts, (one, one.squares), (other, other.squares))
                    self.add(Limit(one.of_mines, rest, most, limit.clue, parts, beyond=True))

    def proof_of(self, limit: Limit) -> list[Limit]:
        """Return the limits that lead to this one, each after those that it needs."""
        return [*(self.kept[index] for index in bits_of(limit.before)), limit]

    def _keep(self, limit: Limit) -> bool:
        """Keep a limit, unless an earlier one of the same clue says as much."""
        squares, earlier = limit.squares, self._of_clue[limit.of_mines, limit.clue]
        self.budget.spend(3 + len(earlier) // 2)
        if any(old.most + len(squares - old.squares) <= limit.most for old in earlier):
            return False
        earlier.append(limit)
        limit.index = len(self.kept)
        self.kept.append(limit)
        if not limit.most and not limit.parts:
            self._at_a_glance |= 1 << limit.index
        self.budget.spend(len(squares) // 2)
        for bit in squares:
            self._at_square[limit.of_mines, bit].append(limit.index)
        return True

    def _touching(self, squares: frozenset[int], of_mines: bool) -> list[Limit]:
        indexes = {index for bit in squares for index in self._at_square.get((of_mines, bit), ())}
        self.budget.spend(2 + len(indexes))
        return [self.kept[index] for index in sorted(indexes)]

    def _take_off(self, limit: Limit, group: Limit) -> None:
        if limit.clue is None or limit.beyond:
            return  # `total.py` picks the count's groups, since there are too many ways to try.
        part = limit.squares & group.squares
        if (taken := len(part) - group.most) > 0:
            rest, parts = limit.squares - part, (*limit.parts, (group, part))
            self.add(Limit(limit.of_mines, rest, limit.most - taken, limit.clue, parts))
