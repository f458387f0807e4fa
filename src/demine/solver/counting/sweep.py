"""Counting the layouts of one part of the frontier, by dynamic programming.

The *sweep* goes through the groups in order and decides how many mines each holds. Its *state* is
what each clue still needs whose groups are only partly decided, packed at five binary digits a
clue. Partial layouts that reach the same state are counted together.

A *tally* says how many layouts use each number of mines. It is packed into one integer with a field
of `field_bits` binary digits for each number. So placing mines is a shift, merging two tallies is a
sum, and joining the two halves of a part is a product.
"""

from math import comb, isqrt

from demine.solver.budget import Budget
from demine.solver.counting.frontier import Frontier, Group
from demine.solver.errors import ImpossiblePositionError

Transition = tuple[int, int, int]  # a state, the mines put in the next group, and the state after
# For a group that is the last of some clue: that clue's need, and its other groups. Groups go by
# their place in the order.
Implied = dict[int, tuple[int, list[int]]]

WAYS = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_SMALL = 200  # With no more transitions than this, pruning and trimming cost more than they save.
# These bound the memory that one part can take.
_MOST_STATES = 15_000  # at one group
_MOST_TRANSITIONS = 1_200_000
_MOST_BITS = 1_000_000_000  # of all the tallies that are kept


class Part:
    """Groups that share clues, with their layouts counted.

    `tally[n]` is the number of layouts with `least + n` mines. `group_mines` has a packed tally for
    each group, in which a layout counts once for each mine that it puts in that group.
    """

    __slots__ = ("field_bits", "group_mines", "groups", "least", "tally")

    def __init__(self, frontier: Frontier, order: list[Group], budget: Budget) -> None:
        self.groups = [frontier.bits_in[group] for group in order]
        layers = find_transitions(frontier, order, budget)
        sizes = list(map(len, self.groups))
        if sum(map(len, layers)) <= _SMALL:
            self.field_bits = field_bits = sum(sizes) + 4
            packed, self.least, self.group_mines = _sweep(layers, sizes, field_bits, None, {})
        else:
            layers, layouts = prune(layers, sizes, budget)
            self.field_bits = field_bits = layouts.bit_length() + 4
            implied = _implied(frontier, order)
            packed, self.least, self.group_mines = _sweep(
                layers, sizes, field_bits, budget, implied
            )
        self.tally = []  # the layouts with `least` mines, with one more, and so on
        mask = (1 << field_bits) - 1
        while packed:
            self.tally.append(packed & mask)
            packed >>= field_bits

    @property
    def bits(self) -> list[int]:
        return [bit for group in self.groups for bit in group]

    def weigh(self, weights: list[int], budget: Budget) -> list[int]:
        """Return each group's mines over all layouts, given a weight for each entry of `tally`."""
        if weights == [1]:
            return self.group_mines
        field_bits, mask = self.field_bits, (1 << self.field_bits) - 1
        cost = len(weights) * (
            field_bits * (len(weights) + max(weights).bit_length() // 30) // 60_000
        )
        sums = []
        for packed in self.group_mines:
            if cost:
                budget.spend(cost)
            total = 0
            for weight in weights:
                total += (packed & mask) * weight
                packed >>= field_bits
            sums.append(total)
        budget.spend(len(sums) * len(weights) // 3)
        return sums


def find_transitions(
    frontier: Frontier, order: list[Group], budget: Budget
) -> list[list[Transition]]:
    """Return the transitions at each group that leave every clue able to meet its need."""
    needs, rooms, bits_in = frontier.needs, frontier.rooms, frontier.bits_in
    # For each partly decided clue: what a need of 1 is worth in the state, and the room left.
    started: dict[int, tuple[int, int]] = {}
    free_places: list[int] = []
    next_place = 1
    states = {0}
    layers = []
    kept = steps_owed = 0
    for group in order:
        size = len(bits_in[group])
        one_mine = new_needs = slack = 0
        finished = []
        for clue in group:
            if clue in started:
                place, room = started[clue]
            else:
                if free_places:
                    place = free_places.pop()
                else:
                    place, next_place = next_place, next_place << 5
                room = rooms[clue]
                new_needs += place * needs[clue]
            room -= size
            one_mine += place
            slack += place * (15 - room)
            if room:
                started[clue] = place, room
            else:
                finished.append(place)
        free_places += finished
        # A need below zero sets the fifth binary digit of its clue. Once `slack` is added, so
        # does a need that is larger than the clue's room. One mask tests all clues at once.
        guard = one_mine << 4
        transitions = []
        for state in states:
            after = state + new_needs
            for mines in range(size + 1):
                if after & guard:
                    break
                if not after + slack & guard:
                    transitions.append((state, mines, after))
                after -= one_mine
        if not transitions:
            raise ImpossiblePositionError
        states = {transition[2] for transition in transitions}
        layers.append(transitions)
        steps_owed += 4 + len(transitions)
        if steps_owed > _SMALL:
            budget.spend(steps_owed * (1 + next_place.bit_length() // 400))
            kept, steps_owed = kept + steps_owed, 0
            if len(states) > _MOST_STATES or kept > _MOST_TRANSITIONS:
                budget.give_up()
    budget.spend(steps_owed + 10)
    return layers


def prune(
    layers: list[list[Transition]], sizes: list[int], budget: Budget
) -> tuple[list[list[Transition]], int]:
    """Drop the transitions that lead to no whole layout, and count the layouts."""
    ahead = {0: 1}
    alive = []
    for transitions, size in zip(reversed(layers), reversed(sizes), strict=True):
        budget.spend(len(transitions) // 2)
        alive.append([transition for transition in transitions if transition[2] in ahead])
        here: dict[int, int] = {}
        for state, mines, after in alive[-1]:
            here[state] = here.get(state, 0) + ahead[after] * WAYS[size][mines]
        ahead = here
    return alive[::-1], ahead[0]


def _implied(frontier: Frontier, order: list[Group]) -> Implied:
    """Find the groups that are the last of a clue, whose mines follow by subtraction."""
    number_of = {group: number for number, group in enumerate(order)}
    implied = {}
    for clue in {clue: None for group in order for clue in group}:
        *earlier, last = sorted(number_of[group] for group in frontier.groups_of[clue])
        implied[last] = frontier.needs[clue], earlier
    return implied


def sweep_back(
    layers: list[list[Transition]], sizes: list[int], field_bits: int, budget: Budget | None
) -> list[tuple[dict[int, int], int]]:
    """Tally the ways to finish from each state, after the last group and then before each group.

    Each set of tallies comes with the number of mines that its lowest field stands for.
    """
    ahead, base, bits = {0: 1}, 0, 0
    tallies_ahead = []
    for transitions, size in zip(reversed(layers), reversed(sizes), strict=True):
        tallies_ahead.append((ahead, base))
        ways = WAYS[size]
        here: dict[int, int] = {}
        for state, mines, after in transitions:
            if after in ahead:
                tally = ahead[after] * ways[mines] << mines * field_bits if mines else ahead[after]
                here[state] = here[state] + tally if state in here else tally
        ahead = here
        if budget:
            base += _trim(ahead, field_bits)
            length = max(ahead.values()).bit_length()
            budget.spend(4 + len(transitions) * (1 + length // 2000))
            if (bits := bits + length * len(ahead)) > _MOST_BITS:
                budget.give_up()
    return [*tallies_ahead, (ahead, base + _trim(ahead, field_bits))]


def _sweep(
    layers: list[list[Transition]],
    sizes: list[int],
    field_bits: int,
    budget: Budget | None,
    implied: Implied,
) -> tuple[int, int, list[int]]:
    """Return the part's packed tally, its `least`, and its `group_mines`.

    A pass backwards tallies the ways to finish from each state. A pass forwards tallies the ways to
    reach each state, and the product of the two gives each group's mines. A small part comes
    without a budget, and its tallies are not worth trimming.
    """
    tallies_ahead = sweep_back(layers, sizes, field_bits, budget)
    ahead, least = tallies_ahead.pop()
    whole = ahead[0]

    behind, start = {0: 1}, 0
    group_mines: list[int] = []
    for transitions, size in zip(layers, sizes, strict=True):
        ahead, base = tallies_ahead.pop()
        ways = WAYS[size]
        here: dict[int, int] = {}
        total, rest = 0, implied.get(len(group_mines))
        cost = _product_cost(max(behind.values()), max(ahead.values())) if budget else 0
        for state, mines, after in transitions:
            if after in ahead:
                tally = behind[state]
                if mines:
                    tally = tally * ways[mines] << mines * field_bits
                    if not rest:
                        total += tally * mines * ahead[after]
                        if budget:
                            budget.spend(cost)
                here[after] = here[after] + tally if after in here else tally
        if rest:
            group_mines.append(rest[0] * whole - sum(group_mines[number] for number in rest[1]))
        else:
            group_mines.append(total >> (least - start - base) * field_bits)
        behind = here
        if budget:
            start += _trim(behind, field_bits)
            budget.spend(4 + len(transitions) * (1 + max(behind.values()).bit_length() // 4000))
    return whole, least, group_mines


def _trim(tallies: dict[int, int], field_bits: int) -> int:
    """Drop the low fields that are empty in every tally, and return how many they were."""
    used = 0
    for tally in tallies.values():
        used |= tally
    if empty := ((used & -used).bit_length() - 1) // field_bits:
        for state in tallies:
            tallies[state] >>= empty * field_bits
    return empty


def _product_cost(first: int, second: int) -> int:
    """Estimate the steps that it takes to multiply two big integers."""
    short, long = sorted((first.bit_length(), second.bit_length()))
    return 1 + long * isqrt(short * min(short, 3000)) // 1_000_000
