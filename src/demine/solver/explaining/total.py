"""Limits from the count of mines: the groups that use up all that are left, or all safe squares."""

from collections import defaultdict
from functools import cache

from demine.solver.bits import bits_of
from demine.solver.budget import Budget
from demine.solver.explaining.limits import HARD, Limit, Limits, Part

_MOST_SQUARES = 150  # in the groups; with more, the count is very unlikely to settle anything


def read_total(limits: Limits, unknown: frozenset[int], mines: int) -> None:
    """Add what the count of mines proves with the limits that are known so far."""
    for of_mines, most in ((True, mines), (False, len(unknown) - mines)):
        others = [old for old in limits.kept if old.of_mines != of_mines and old.clue is not None]
        settled = _cover([old for old in others if not old.most], limits.budget)
        rest = unknown.difference(*(part for _, part in settled))
        left = most - (len(unknown) - len(rest))
        for groups in _packings([old for old in others if old.most], rest, left, limits.budget):
            # With a group left out, the count limits that group's squares for another number.
            for some in [groups, *(groups[:at] + groups[at + 1 :] for at in range(len(groups)))]:
                limits.budget.spend(len(rest) // 10)
                squares = rest.difference(*(part for _, part in some))
                taken = sum(len(part) - group.most for group, part in some)
                limits.add(Limit(of_mines, squares, left - taken, None, (*settled, *some)))


def _cover(settled: list[Limit], budget: Budget) -> list[Part]:
    """Pick few and cheap limits that between them hold every settled square."""
    missing = {bit for limit in settled for bit in limit.squares}
    picked = []
    while settled := [limit for limit in settled if not missing.isdisjoint(limit.squares)]:
        budget.spend(len(settled))
        picked.append(min(settled, key=lambda limit: limit.cost / len(limit.squares & missing)))
        missing -= picked[-1].squares
    for limit in picked[::-1]:  # Later picks may have made an earlier one needless.
        budget.spend(len(picked) // 4)
        if not limit.squares.difference(*(other.squares for other in picked if other is not limit)):
            picked.remove(limit)
    return [(limit, limit.squares) for limit in picked]


def _packings(
    groups: list[Limit], squares: frozenset[int], left: int, budget: Budget
) -> list[tuple[Part, ...]]:
    """Return choices of groups that share no square, and together take all that is `left`.

    For each square that can be left out of them, there is a choice that does so.
    """
    if left <= 0:
        return [()]
    useful: dict[tuple[frozenset[int], int], Limit] = {}
    for group in groups:
        if len(part := group.squares & squares) > group.most:
            useful.setdefault((part, group.most), group)
    order = _in_linked_order([part for part, _ in useful])
    if len(order) > _MOST_SQUARES:
        return []
    # From here on, a set of squares has a bit for each place in that order.
    holding: dict[int, list[tuple[Limit, int]]] = defaultdict(list)
    for (part, _), group in useful.items():
        places = [order.index(bit) for bit in part]
        for place in places:
            holding[1 << place].append((group, sum(1 << place for place in places)))

    @cache
    def best(free: int) -> tuple[int, int, tuple[tuple[Limit, int], ...]]:
        """Return the most that groups can take in these squares, minus its cost, and the groups."""
        if not free:
            return 0, 0, ()
        first = free & -free
        budget.spend(2 + len(holding[first]))
        top = best(free ^ first)
        for group, whole in holding[first]:
            if (takes := (whole & free).bit_count() - group.most) > 0:
                taken, saving, picks = best(free & ~whole)
                score = taken + takes, saving - group.cost % HARD
                if score > top[:2]:
                    top = *score, ((group, whole & free), *picks)
        return top

    everything = (1 << len(order)) - 1
    if best(everything)[0] < left:
        return []
    choices = (best(everything & ~(1 << place)) for place in range(len(order) + 1))
    return [
        tuple((group, frozenset(order[at] for at in bits_of(part))) for group, part in picks)
        for picks in dict.fromkeys(picks for taken, _, picks in choices if taken >= left)
    ]


def _in_linked_order(groups: list[frozenset[int]]) -> list[int]:
    """List the groups' squares so that linked ones are close, which keeps the choices few."""
    linked: dict[int, set[int]] = defaultdict(set)
    for group in groups:
        for bit in group:
            linked[bit] |= group
    order: list[int] = []
    for start in sorted(linked):
        queue = [start]
        for bit in queue:  # The list grows as it is read.
            if bit in linked:
                order.append(bit)
                queue += sorted(linked.pop(bit))
    return order
