"""The few clues that prove something, where there are no steps: in Blackjack, and as a last resort.

A *goal* is a square's bit with a *claim*, the domain that is to be shown for it. The solver already
knows that the claim holds, and only looks for a short reason. `total` says whether the reason may
use the number of mines.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from demine.solver.budget import Budget, OutOfStepsError
from demine.solver.counting.exact import count_parts, join
from demine.solver.deduction.domains import SAFE, ContradictionError, Domains
from demine.solver.deduction.search import Search
from demine.solver.errors import ImpossiblePositionError
from demine.solver.explaining.knowledge import PlayerView

Argument = tuple[int, list[int]]  # a goal's bit, and the clues that prove it

ATTEMPT_STEPS = 60_000  # for testing whether one set of clues proves a claim
_MOST_GOALS = 24  # how many are tried for a longer argument
_MOST_ARGUMENTS = 6  # how many arguments are shortened, to pick the shortest


def by_one_clue(view: PlayerView, goals: dict[int, int], budget: Budget) -> Argument | None:
    for bit, claim in goals.items():
        budget.spend(1)
        for clue in view.clues_at.get(bit, ()):
            need, bits = view.sums[clue]
            budget.spend(1)
            top = view.any_value.bit_length() - 1
            least, most = max(0, need - top * (len(bits) - 1)), min(need, top)
            if not (2 << most) - (1 << least) & ~claim:
                return bit, [clue]
    return None


def by_two_clues(view: PlayerView, goals: dict[int, int], budget: Budget) -> Argument | None:
    tried = set()
    for bit in goals:
        for clue in view.clues_at.get(bit, ()):
            if clue in tried:
                continue
            tried.add(clue)
            others = {other for at in view.sums[clue][1] for other in view.clues_at[at]} - tried
            # Neighbouring clues make the patterns that players know.
            for other in sorted(others, key=lambda other: _distance(view, clue, other)):
                domains = _domains(view, [clue, other], budget)
                for at in domains.compare(clue, other):
                    if at in goals and not domains.of[at] & ~goals[at]:
                        return at, sorted([clue, other])
    return None


def by_argument(
    view: PlayerView, goals: dict[int, int], budget: Budget, *, total: bool
) -> Argument:
    """Return the shortest argument found within the budget; at worst, every linked clue.

    It doubles the number of nearby clues until they prove a goal, and then drops each that is not
    needed.
    """
    endless = Budget.endless(budget.pulse)
    bit = next(iter(goals))
    found = [(bit, list(_nearest(view, bit, endless, total=total)))]
    with suppress(OutOfStepsError):
        size = 0 if total else 4
        near: list[Argument] = []
        while not near and size < 2 * len(view.sums) + 4:
            for bit, claim in islice(goals.items(), _MOST_GOALS):
                clues = list(islice(_nearest(view, bit, budget, total=total), size))
                if len(near) < _MOST_ARGUMENTS and _proves(view, clues, bit, claim, total, budget):
                    near.append((bit, clues))
                    found.append(near[-1])
            size = 2 * size or 4
        for bit, clues in near or found:
            for clue in clues[::-1]:  # in place, so that running out of steps loses nothing
                fewer = [other for other in clues if other != clue]
                if _proves(view, fewer, bit, goals[bit], total, budget):
                    clues.remove(clue)
    bit, clues = min(found, key=lambda proof: (len(proof[1]), goals[proof[0]] != SAFE))
    return bit, sorted(clues)


def _nearest(view: PlayerView, bit: int, budget: Budget, *, total: bool) -> Iterator[int]:
    """Yield the clues linked to a square, nearest first; with the total, then all the others."""
    seen = set()
    for clue in view.linked_clues([bit], budget):
        seen.add(clue)
        yield clue
    if total:
        yield from (clue for clue in view.sums if clue not in seen)


def _proves(
    view: PlayerView, clues: list[int], bit: int, claim: int, total: bool, budget: Budget
) -> bool:
    check = _refute_cards if view.blackjack else _refute_classic
    budget.spend(len(clues) // 4)
    return bool(budget.attempt(ATTEMPT_STEPS, lambda b: check(view, clues, bit, claim, total, b)))


def _refute_classic(
    view: PlayerView, clues: list[int], bit: int, claim: int, total: bool, budget: Budget
) -> bool:
    """Assume the opposite of the claim, and say whether no layout is left."""
    mine = claim == SAFE
    unknown = view.unknown ^ 1 << bit
    beside = view.clues_at.get(bit, ())
    needs = {clue: view.sums[clue][0] - (mine and clue in beside) for clue in sorted(clues)}
    try:
        parts = count_parts(view.bit_grid, unknown, needs, budget)
        if total:
            join(parts, unknown.bit_count(), view.mines_left - mine, budget)
    except ImpossiblePositionError:
        return True
    return False


def _refute_cards(
    view: PlayerView, clues: list[int], bit: int, claim: int, total: bool, budget: Budget
) -> bool:
    domains = _domains(view, clues, budget)
    domains.of.setdefault(bit, view.any_value)
    if total:
        budget.spend(view.unknown.bit_count() // 4)
        domains.of.update(dict.fromkeys(view.unknown_bits, view.any_value))
    search = Search(domains, view.mines_left if total else None)
    try:
        domains.narrow(bit, ~claim)
        domains.propagate(clues)
        search.apply_total()
        if search.refutes(bit, ~claim):
            return True
        domains.propagate_pairs()
        search.rule_out_values()
    except ContradictionError:
        return True
    return False


def _domains(view: PlayerView, clues: list[int], budget: Budget) -> Domains:
    sums = {clue: view.sums[clue] for clue in clues}
    bits = (bit for _, around in sums.values() for bit in around)
    return Domains(sums, dict.fromkeys(bits, view.any_value), budget)


def _distance(view: PlayerView, one: int, other: int) -> tuple[int, int]:
    (x, y), (other_x, other_y) = view.bit_grid.square(one), view.bit_grid.square(other)
    return abs(x - other_x) + abs(y - other_y), other
