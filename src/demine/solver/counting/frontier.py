"""Cutting the unknown squares beside clues into parts, each in a good order for a sweep."""

from collections.abc import Iterator

from demine.solver.bits import Frame
from demine.solver.budget import Budget
from demine.solver.errors import ImpossiblePositionError

Group = tuple[int, ...]  # Squares that touch the same clues are alike, and named by those clues.

_SMALL = 40  # groups; no order of so few is worth improving
_OTHER_STARTS = 8


class Frontier:
    """The unknown squares that touch the given clues, merged into groups."""

    __slots__ = ("frame", "groups_of", "needs", "rooms", "squares")

    def __init__(self, frame: Frame, unknown: int, needs: dict[int, int], budget: Budget) -> None:
        self.frame, self.needs = frame, needs
        self.rooms: dict[int, int] = {}  # how many unknown squares each clue touches
        self.squares: dict[Group, list[int]] = {}
        self.groups_of: dict[int, list[Group]] = {}
        rooms, squares, groups_of = self.rooms, self.squares, self.groups_of
        unknown <<= frame.margin
        steps_in, window, cost = frame.steps_in, frame.window, frame.cost
        touched: dict[int, Group] = {}
        for clue, need in needs.items():
            if cost > 1:
                budget.spend(cost + 4)
            steps = steps_in[unknown >> clue & window]
            rooms[clue] = room = len(steps)
            if not 0 <= need <= room:
                raise ImpossiblePositionError(f"the clue at {frame.square(clue)} cannot be met")
            groups_of[clue] = []
            alone = (clue,)
            for step in steps:
                spot = clue + step
                touched[spot] = touched[spot] + alone if spot in touched else alone
        for spot, group in touched.items():
            if cost > 1:
                budget.spend(2)
            if group in squares:
                squares[group].append(spot)
            else:
                squares[group] = [spot]
                for clue in group:
                    groups_of[clue].append(group)
        budget.spend(4 * len(needs))

    def parts(self, budget: Budget) -> Iterator[list[Group]]:
        """Yield the sets of groups that share no clue."""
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
        squares, stride = self.squares, self.frame.stride
        yield self._walk(order[-1][0], set(), budget)
        yield sorted(order, key=lambda group: (squares[group][0] % stride, squares[group][0]))
        yield sorted(order, key=lambda group: squares[group][0])
        for group in order[1 :: len(order) // _OTHER_STARTS]:
            yield self._walk(group[0], set(), budget)

    def _cost(self, order: list[Group], budget: Budget) -> int:
        """Bound the states of a sweep by the needs that its half-finished clues can have."""
        passed: dict[int, int] = {}
        states, cost = 1, 0
        for group in order:
            budget.spend(2 * len(group))
            size = len(self.squares[group])
            for clue in group:
                need, room = self.needs[clue], self.rooms[clue]
                before = passed.get(clue, 0)
                passed[clue] = after = before + size
                states //= 1 + min(before, room - before, need, room - need)
                states *= 1 + min(after, room - after, need, room - need)
            cost += states
        return cost
