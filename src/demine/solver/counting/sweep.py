"""Counting the layouts of one part of the frontier.

The sweep passes the groups in order. Its state is only what each half-finished clue still needs,
five bits a clue, so partial layouts with the same needs merge. A *tally* counts layouts by the
mines that they use, and is packed into one integer with a field for each number of mines:
placing mines is a shift, merging is a sum, and joining two halves is a product.
"""

from math import comb, isqrt

from demine.solver.budget import Budget
from demine.solver.counting.frontier import Frontier, Group
from demine.solver.errors import ImpossiblePositionError

Transition = tuple[int, int, int]  # a state, the mines put in the next group, and the state after
Implied = dict[int, tuple[int, list[int]]]  # by a group's number: a need, and the other groups

_WAYS = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_SMALL = 200  # moves; a part with no more is swept without the savings that large ones need
# These bound the memory that one part can take.
_MOST_STATES = 15_000  # at one group
_MOST_MOVES = 1_200_000
_MOST_BITS = 1_000_000_000  # of all the tallies that are kept


class Part:
    """Groups that share clues, with their layouts counted by the mines used."""

    __slots__ = ("field", "groups", "held", "least", "tally")

    def __init__(self, frontier: Frontier, order: list[Group], budget: Budget) -> None:
        self.groups = [frontier.squares[group] for group in order]
        layers = _find_moves(frontier, order, budget)
        sizes = list(map(len, self.groups))
        if sum(map(len, layers)) <= _SMALL:
            self.field = field = sum(sizes) + 4
            packed, self.least, self.held = _sweep(layers, sizes, field, None, {})
        else:
            layers, layouts = _prune(layers, sizes, budget)
            self.field = field = layouts.bit_length() + 4
            implied = _implied(frontier, order)
            packed, self.least, self.held = _sweep(layers, sizes, field, budget, implied)
        self.tally = []  # the layouts with `least` mines, with one more, and so on
        mask = (1 << field) - 1
        while packed:
            self.tally.append(packed & mask)
            packed >>= field

    def weigh(self, weights: list[int], budget: Budget) -> list[int]:
        """Return each group's mines over all layouts, weighted as the tally is listed."""
        if weights == [1]:
            return self.held
        field, mask = self.field, (1 << self.field) - 1
        cost = len(weights) * (field * (len(weights) + max(weights).bit_length() // 30) // 60_000)
        sums = []
        for packed in self.held:
            if cost:
                budget.spend(cost)
            total = 0
            for weight in weights:
                total += (packed & mask) * weight
                packed >>= field
            sums.append(total)
        budget.spend(len(sums) * len(weights) // 3)
        return sums


def _find_moves(frontier: Frontier, order: list[Group], budget: Budget) -> list[list[Transition]]:
    """Return the moves at each group that overfill no clue and leave each one room enough."""
    needs, rooms, squares = frontier.needs, frontier.rooms, frontier.squares
    started: dict[int, tuple[int, int]] = {}  # a clue's lowest bit in the state, and its room
    spare: list[int] = []
    unused = 1
    states = {0}
    layers = []
    kept = unpaid = 0
    for group in order:
        size = len(squares[group])
        unit = fresh = slack = 0
        finished = []
        for clue in group:
            if clue in started:
                bit, room = started[clue]
            else:
                if spare:
                    bit = spare.pop()
                else:
                    bit, unused = unused, unused << 5
                room = rooms[clue]
                fresh += bit * needs[clue]
            room -= size
            unit += bit
            slack += bit * (15 - room)
            if room:
                started[clue] = bit, room
            else:
                finished.append(bit)
        spare += finished
        # A clue's fifth bit shows a need below zero, or with the slack a need above its room.
        guard = unit << 4
        moves = []
        for state in states:
            after = state + fresh
            for mines in range(size + 1):
                if after & guard:
                    break
                if not after + slack & guard:
                    moves.append((state, mines, after))
                after -= unit
        if not moves:
            raise ImpossiblePositionError
        states = {move[2] for move in moves}
        layers.append(moves)
        unpaid += 4 + len(moves)
        if unpaid > _SMALL:
            budget.spend(unpaid * (1 + unused.bit_length() // 400))
            kept, unpaid = kept + unpaid, 0
            if len(states) > _MOST_STATES or kept > _MOST_MOVES:
                budget.give_up()
    budget.spend(unpaid + 10)
    return layers


def _prune(
    layers: list[list[Transition]], sizes: list[int], budget: Budget
) -> tuple[list[list[Transition]], int]:
    """Drop the moves that lead nowhere, and count the layouts."""
    ahead = {0: 1}
    alive = []
    for moves, size in zip(reversed(layers), reversed(sizes), strict=True):
        budget.spend(len(moves) // 2)
        alive.append([move for move in moves if move[2] in ahead])
        here: dict[int, int] = {}
        for state, mines, after in alive[-1]:
            here[state] = here.get(state, 0) + ahead[after] * _WAYS[size][mines]
        ahead = here
    return alive[::-1], ahead[0]


def _implied(frontier: Frontier, order: list[Group]) -> Implied:
    """Find the groups that finish a clue. They hold what its earlier groups leave of its need."""
    number_of = {group: number for number, group in enumerate(order)}
    implied = {}
    for clue in {clue: None for group in order for clue in group}:
        *earlier, last = sorted(number_of[group] for group in frontier.groups_of[clue])
        implied[last] = frontier.needs[clue], earlier
    return implied


def _sweep(
    layers: list[list[Transition]],
    sizes: list[int],
    field: int,
    budget: Budget | None,
    implied: Implied,
) -> tuple[int, int, list[int]]:
    """Return the part's tally, the mines that its first field stands for, and each group's.

    A small part comes without a budget, and its tallies are not worth trimming.
    """
    ahead, base, bits = {0: 1}, 0, 0
    futures = []
    for moves, size in zip(reversed(layers), reversed(sizes), strict=True):
        futures.append((ahead, base))
        ways = _WAYS[size]
        here: dict[int, int] = {}
        for state, mines, after in moves:
            if after in ahead:
                tally = ahead[after] * ways[mines] << mines * field if mines else ahead[after]
                here[state] = here[state] + tally if state in here else tally
        ahead = here
        if budget:
            base += _trim(ahead, field)
            length = max(ahead.values()).bit_length()
            budget.spend(4 + len(moves) * (1 + length // 2000))
            if (bits := bits + length * len(ahead)) > _MOST_BITS:
                budget.give_up()
    least = base + _trim(ahead, field)
    whole = ahead[0]

    behind, start = {0: 1}, 0
    held: list[int] = []
    for moves, size in zip(layers, sizes, strict=True):
        ahead, base = futures.pop()
        ways = _WAYS[size]
        here = {}
        total, rest = 0, implied.get(len(held))
        cost = _product_cost(max(behind.values()), max(ahead.values())) if budget else 0
        for state, mines, after in moves:
            if after in ahead:
                tally = behind[state]
                if mines:
                    tally = tally * ways[mines] << mines * field
                    if not rest:
                        total += tally * mines * ahead[after]
                        if budget:
                            budget.spend(cost)
                here[after] = here[after] + tally if after in here else tally
        if rest:
            held.append(rest[0] * whole - sum(held[number] for number in rest[1]))
        else:
            held.append(total >> (least - start - base) * field)
        behind = here
        if budget:
            start += _trim(behind, field)
            budget.spend(4 + len(moves) * (1 + max(behind.values()).bit_length() // 4000))
    return whole, least, held


def _trim(tallies: dict[int, int], field: int) -> int:
    """Drop the low fields that are empty in every tally, and return how many they were."""
    used = 0
    for tally in tallies.values():
        used |= tally
    if empty := ((used & -used).bit_length() - 1) // field:
        for state in tallies:
            tallies[state] >>= empty * field
    return empty


def _product_cost(first: int, second: int) -> int:
    short, long = sorted((first.bit_length(), second.bit_length()))
    return 1 + long * isqrt(short * min(short, 3000)) // 1_000_000
