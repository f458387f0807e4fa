"""Finding the few clues that prove something.

A *goal* is a spot with the domain to be shown for it. The solver already knows that it holds.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from demine.solver.budget import Budget, OutOfStepsError
from demine.solver.counting.exact import count_parts, join
from demine.solver.deduction.domains import SAFE, ContradictionError, Domains
from demine.solver.deduction.search import Search
from demine.solver.errors import ImpossiblePositionError
from demine.solver.explaining.knowledge import View

Proof = tuple[int, list[int]]  # a goal's spot, and the clues that prove it

_TRIAL_STEPS = 60_000  # for one set of clues
_GOALS = 24  # how many are tried for a longer argument
_RIVALS = 6  # how many arguments are cut down, to pick the shortest


def by_one_clue(view: View, goals: dict[int, int], budget: Budget) -> Proof | None:
    for spot, claim in goals.items():
        budget.spend(1)
        for clue in view.clues_at.get(spot, ()):
            need, squares = view.sums[clue]
            budget.spend(1)
            top = view.anything.bit_length() - 1
            least, most = max(0, need - top * (len(squares) - 1)), min(need, top)
            if not (2 << most) - (1 << least) & ~claim:
                return spot, [clue]
    return None


def by_two_clues(view: View, goals: dict[int, int], budget: Budget) -> Proof | None:
    tried = set()
    for spot in goals:
        for clue in view.clues_at.get(spot, ()):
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


def by_argument(view: View, goals: dict[int, int], budget: Budget, *, total: bool) -> Proof:
    """Return the shortest argument that the budget finds; at worst, every clue that could count."""
    endless = Budget.endless(budget.pulse)
    spot = next(iter(goals))
    found = [(spot, list(_nearest(view, spot, endless, total=total)))]
    with suppress(OutOfStepsError):
        size = 0 if total else 4
        near: list[Proof] = []
        while not near and size < 2 * len(view.sums) + 4:
            for spot, claim in islice(goals.items(), _GOALS):
                clues = list(islice(_nearest(view, spot, budget, total=total), size))
                if len(near) < _RIVALS and _proves(view, clues, spot, claim, total, budget):
                    near.append((spot, clues))
                    found.append(near[-1])
            size = 2 * size or 4
        for spot, clues in near or found:
            for clue in clues[::-1]:  # in place, so that running out of steps loses nothing
                fewer = [other for other in clues if other != clue]
                if _proves(view, fewer, spot, goals[spot], total, budget):
                    clues.remove(clue)
    spot, clues = min(found, key=lambda proof: (len(proof[1]), goals[proof[0]] != SAFE))
    return spot, sorted(clues)


def _nearest(view: View, spot: int, budget: Budget, *, total: bool) -> Iterator[int]:
    """Yield the clues that are linked to a spot, nearest first; with the total, all the others."""
    queue = list(view.clues_at.get(spot, ()))
    seen = set(queue)
    for clue in queue:  # The list grows as it is read.
        budget.spend(5)
        yield clue
        linked = {other for at in view.sums[clue][1] for other in view.clues_at[at]} - seen
        seen |= linked
        queue += sorted(linked)
    if total:
        yield from (clue for clue in view.sums if clue not in seen)


def _proves(
    view: View, clues: list[int], spot: int, claim: int, total: bool, budget: Budget
) -> bool:
    check = _refute_cards if view.blackjack else _refute_classic
    budget.spend(len(clues) // 4)
    return bool(budget.attempt(_TRIAL_STEPS, lambda b: check(view, clues, spot, claim, total, b)))


def _refute_classic(
    view: View, clues: list[int], spot: int, claim: int, total: bool, budget: Budget
) -> bool:
    """Assume the opposite of the claim, and say whether no layout is left."""
    mine = claim == SAFE
    unknown = view.unknown ^ 1 << spot
    beside = view.clues_at.get(spot, ())
    needs = {clue: view.sums[clue][0] - (mine and clue in beside) for clue in sorted(clues)}
    try:
        parts = count_parts(view.frame, unknown, needs, budget)
        if total:
            join(parts, unknown.bit_count(), view.left - mine, budget)
    except ImpossiblePositionError:
        return True
    return False


def _refute_cards(
    view: View, clues: list[int], spot: int, claim: int, total: bool, budget: Budget
) -> bool:
    domains = _domains(view, clues, budget)
    domains.of.setdefault(spot, view.anything)
    if total:
        budget.spend(view.unknown.bit_count() // 4)
        domains.of.update(dict.fromkeys(view.unknown_spots, view.anything))
    search = Search(domains, view.left if total else None)
    try:
        domains.narrow(spot, ~claim)
        domains.follow(clues)
        search.apply_total()
        if search.refutes(spot, ~claim):
            return True
        domains.follow_pairs()
        search.probe()
    except ContradictionError:
        return True
    return False


def _domains(view: View, clues: list[int], budget: Budget) -> Domains:
    sums = {clue: view.sums[clue] for clue in clues}
    squares = (spot for _, around in sums.values() for spot in around)
    return Domains(sums, dict.fromkeys(squares, view.anything), budget)


def _distance(view: View, one: int, other: int) -> tuple[int, int]:
    (x, y), (other_x, other_y) = view.frame.square(one), view.frame.square(other)
    return abs(x - other_x) + abs(y - other_y), other
