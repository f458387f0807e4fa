"""Proofs in steps for a classic position: running the search, and writing down what it finds.

A *goal* is a square's bit with the domain that is to be shown for it. The solver already knows that
it holds, and only looks for the easiest reason.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from demine.engine.grid import Square
from demine.solver.bits import bits_of
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.deduction.domains import MINE, SAFE
from demine.solver.errors import ImpossiblePositionError
from demine.solver.explaining.knowledge import PlayerView
from demine.solver.explaining.limits import HARD, Limit, Limits
from demine.solver.explaining.steps import Cases, ProofStep, StepKind
from demine.solver.explaining.total import read_total

PROOF_STEPS = 600_000
CASE_STEPS = 150_000  # for each square that is supposed otherwise

_MOST_CLUES = 1000  # On a larger board, only those nearest to the first goals are read.
_MOST_GOALS = 40
_MOST_TIES = 30  # how many equally easy proofs are offered
_MOST_IN_SHAPE = 20  # the most steps of a proof for which its ties are worth writing down
_MOST_CASES = 3
_ROUNDS = 2  # of closing rings and reading the count of mines, where single chains prove nothing
_LONG = HARD + 6  # the cost from which a proof by the count of mines may be easier
_FEW_MINES = 10  # With more of them left to find, it is not.

Proof = tuple[int, tuple[ProofStep, ...]]  # a goal's bit, and the steps that settle it


def easiest_proofs(view: PlayerView, goals: dict[int, int], pulse: Pulse) -> Iterator[Proof]:
    """Yield the equally easy proofs of any of the goals, in their order. There may be none."""
    rank = {bit: at for at, bit in enumerate(goals)}

    def settled_by(limit: Limit) -> list[int]:
        if limit.most < 0:  # Estimates do not check every clue.
            raise ImpossiblePositionError
        claim = SAFE if limit.of_mines else MINE
        return [bit for bit in limit.squares if goals.get(bit) == claim]

    limits = _search(view, goals, lambda limit: bool(settled_by(limit)), Budget(PROOF_STEPS, pulse))
    ends = [(min(settled_by(limit), key=rank.__getitem__), limit) for limit in limits.found]
    for bit, limit in sorted(ends, key=lambda end: (rank[end[0]], end[1].spread))[:_MOST_TIES]:
        yield bit, _write(limits.proof_of(limit), view)
        if not limit.hard or limit.before.bit_count() > _MOST_IN_SHAPE:
            break  # There are no shapes to choose between.


def by_cases(view: PlayerView, goals: dict[int, int], pulse: Pulse) -> tuple[int, Cases] | None:
    """Suppose the opposite of some goals in turn, and return the one that fails soonest."""
    found = []
    for bit, claim in islice(goals.items(), _MOST_CASES):
        supposed = view.supposing(bit, mine=claim == SAFE)
        budget = Budget(CASE_STEPS, pulse)
        limits = _search(supposed, {bit: claim}, lambda limit: limit.most < 0, budget)
        for limit in limits.found[:1]:
            *steps, last = _write(limits.proof_of(limit), supposed)
            too_many = limit.of_mines != limit.beyond
            found.append((limit.cost, bit, Cases(claim == SAFE, tuple(steps), last.clue, too_many)))
    return min(found, key=lambda case: case[0])[1:] if found else None


def _search(
    view: PlayerView, goals: dict[int, int], wanted: Callable[[Limit], bool], budget: Budget
) -> Limits:
    limits = Limits(view.bit_grid, wanted, budget)
    clues = _clues_to_read(view, goals, budget.pulse)
    with suppress(OutOfStepsError):  # What was found by then is still a proof.
        for clue in clues:
            limits.read(clue, *view.sums[clue])
        limits.derive()
        for _ in range(_ROUNDS):
            if not limits.found:
                limits.reach_beyond()
                limits.derive()
            long = bool(limits.found) and limits.found[0].cost >= _LONG
            if not limits.found or (long and view.mines_left <= _FEW_MINES):
                read_total(limits, frozenset(view.unknown_bits), view.mines_left)
                limits.derive()
            if limits.found:
                break
    return limits


def _clues_to_read(view: PlayerView, goals: dict[int, int], pulse: Pulse) -> list[int]:
    if len(view.sums) <= _MOST_CLUES:
        return list(view.sums)
    plain = {bit for need, bits in view.sums.values() if need in (0, len(bits)) for bit in bits}
    first = sorted(goals, key=lambda bit: bit not in plain)[:_MOST_GOALS]
    return list(islice(view.linked_clues(first, Budget.endless(pulse)), _MOST_CLUES))


def _write(proof: list[Limit], view: PlayerView) -> tuple[ProofStep, ...]:
    """Turn limits into steps, each of which speaks only of the squares that a later one needs."""
    shown = {limit: [limit.squares] if limit is proof[-1] else [] for limit in proof}
    for limit in proof[::-1]:
        for squares in shown[limit]:
            for used, part in _parts(limit, squares):
                if part not in shown[used]:
                    shown[used].append(part)
    steps: list[ProofStep] = []
    index: dict[tuple[Limit, frozenset[int]], int] = {}
    for limit in sorted(proof, key=lambda limit: limit is proof[-1] or limit.cost > 1):
        for squares in shown[limit]:
            used_steps = {index[part]: steps[index[part]] for part in _parts(limit, squares)}
            index[limit, squares] = len(steps)
            steps.append(_step(limit, squares, dict(sorted(used_steps.items())), view))
    return tuple(steps)


def _parts(limit: Limit, squares: frozenset[int]) -> Iterator[tuple[Limit, frozenset[int]]]:
    """Yield what a limit uses, with the squares to show, when it is stated for these squares."""
    unneeded = limit.squares - squares if limit.beyond else frozenset()
    for used, part in limit.parts:
        yield used, part - unneeded if used.most else used.squares


def _step(
    limit: Limit, bits: frozenset[int], used: dict[int, ProofStep], view: PlayerView
) -> ProofStep:
    bit_grid = view.bit_grid

    def squares(some: frozenset[int] | set[int]) -> tuple[Square, ...]:
        return tuple(map(bit_grid.square, sorted(some)))

    if limit.clue is None:
        need, known = view.mines_left, bits_of(view.known)
    else:
        need, known = view.sums[limit.clue][0], bit_grid.around(limit.clue, view.known)
    settled = {bit for old, part in limit.parts if not old.most for bit in part}
    found = settled if limit.of_mines != limit.beyond else set()
    groups = {at: step for at, step in used.items() if not step.settled}
    others = frozenset() if limit.beyond else limit.squares - bits
    least, most = (0, limit.most) if limit.of_mines else (len(bits) - limit.most, len(bits))
    inside = {bit for _, part in limit.parts for bit in part}
    whole = not limit.beyond or limit.clue is None or inside.issuperset(view.sums[limit.clue][1])
    if whole and not others and all(group.least == group.most for group in groups.values()):
        least = most = most if limit.of_mines else least
    if groups:
        kind = StepKind.BEYOND if limit.beyond else StepKind.REST
    else:
        kind = StepKind.PART if others else StepKind.WHOLE
    return ProofStep(
        squares(bits),
        least,
        most,
        None if limit.clue is None else bit_grid.square(limit.clue),
        tuple(used),
        kind,
        need - len(found),
        squares(found.union(known)),
        squares(settled - found),
        tuple(groups),
        sum(group.least or group.most for group in groups.values()),
        squares(others),
    )
