"""Cutting the frontier into parts, each in a good order for counting.

The *frontier* is the unknown squares beside clues. Squares that touch the same clues are
interchangeable, and form a *group*. Groups that are linked by shared clues form a *part*, whose
layouts can be counted apart from the others. A clue's *need* is the mines that it has still to
find, and its *room* is the number of unknown squares around it.
"""

from collections.abc import Iterator

from demine.solver.bits import BitGrid
from demine.solver.budget import Budget
from demine.solver.errors import ImpossiblePositionError

Group = tuple[int, ...]  # A group goes by the bits of the clues that its squares touch.

_SMALL = 40  # A part with no more groups than this is quick to count in any order.
_OTHER_STARTS = 8


class Frontier:
    """The unknown squares that touch the given clues, merged into groups."""

    __slots__ = ("bit_grid", "bits_in", "groups_of", "needs", "rooms")

    def __init__(
        self, bit_grid: BitGrid, unknown: int, needs: dict[int, int], budget: Budget
    ) -> None:
        self.bit_grid, self.needs = bit_grid, needs
        self.rooms: dict[int, int] = {}  # how many unknown squares each clue touches
        self.bits_in: dict[Group, list[int]] = {}
        self.groups_of: dict[int, list[Group]] = {}
        rooms, bits_in, groups_of = self.rooms, self.bits_in, self.groups_of
        unknown <<= bit_grid.margin
        offsets_in, window, cost = bit_grid.offsets_in, bit_grid.window, bit_grid.cost
        clues_at: dict[int, Group] = {}
        for clue, need in needs.items():
            if cost > 1:
                budget.spend(cost + 4)
            offsets = offsets_in[unknown >> clue & window]
            rooms[clue] = room = len(offsets)
            if not 0 <= need <= room:
                raise ImpossiblePositionError(f"the clue at {bit_grid.square(clue)} cannot be met")
            groups_of[clue] = []
            alone = (clue,)
            for offset in offsets:
                bit = clue + offset
                clues_at[bit] = clues_at[bit] + alone if bit in clues_at else alone
        for bit, group in clues_at.items():
            if cost > 1:
                budget.spend(2)
            if group in bits_in:
                bits_in[group].append(bit)
            else:
                bits_in[group] = [bit]
                for clue in group:
                    groups_of[clue].append(group)
        budget.spend(4 * len(needs))

    def parts(self, budget: Budget) -> Iterator[list[Group]]:
        """Yield the groups of each part, in the order in which to sweep them."""
        done: set[Group] = set()
        for clue, groups in self.groups_of.items():
            if groups and groups[0] not in done:
                order = self._walk(clue, done, budget)
                yield order if len(order) <= _SMALL else self._improve(order, budget)

    def _walk(self, start: int, done: set[Group], budget: Budget) -> list[Group]:
        """Order a part by always finishing the started clue with the fewest groups to go."""
        groups_of = self.groups_of
        order = []
        to_go = {start: len(groups_of[start])}
        while to_go:
            if len(to_go) > 4:
                budget.spend(4 + len(to_go) // 8)
            for group in groups_of[min(to_go, key=to_go.__getitem__)]:
                if group not in done:
                    done.add(group)
                    order.append(group)
                    for clue in group:
                        if left := (to_go.pop(clue, 0) or len(groups_of[clue])) - 1:
                            to_go[clue] = left
        budget.spend(2 * len(order))
        return order

    def _improve(self, order: list[Group], budget: Budget) -> list[Group]:
        """Try other orders, for as long as that looks cheaper than sweeping in the best so far."""
        cost = self._cost(order, budget)
        others = self._other_orders(order, budget)
        effort = 60 * len(order)
        while cost > effort and (other := next(others, None)):
            effort += 60 * len(order)
            if (other_cost := self._cost(other, budget)) < cost:
                order, cost = other, other_cost
        return order

    def _other_orders(self, order: list[Group], budget: Budget) -> Iterator[list[Group]]:
        bits_in, stride = self.bits_in, self.bit_grid.stride
        yield self._walk(order[-1][0], set(), budget)
        yield sorted(order, key=lambda group: (bits_in[group][0] % stride, bits_in[group][0]))
        yield sorted(order, key=lambda group: bits_in[group][0])
        for group in order[1 :: len(order) // _OTHER_STARTS]:
            yield self._walk(group[0], set(), budget)

    def _cost(self, order: list[Group], budget: Budget) -> int:
        """Estimate the work of a sweep in this order, from the most states that it can have."""
        passed: dict[int, int] = {}
        states, cost = 1, 0
        for group in order:
            budget.spend(2 * len(group))
            size = len(self.bits_in[group])
            for clue in group:
                need, room = self.needs[clue], self.rooms[clue]
                before = passed.get(clue, 0)
                passed[clue] = after = before + size
                states //= 1 + min(before, room - before, need, room - need)
                states *= 1 + min(after, room - after, need, room - need)
            cost += states
        return cost
