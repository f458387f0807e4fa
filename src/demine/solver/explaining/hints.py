"""The easiest next move, with its proof. A hint is data; the window puts it into words."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from demine.engine import Position
from demine.engine.grid import Square
from demine.solver.bits import bit_grid_of, bits_of
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.deduction.domains import SAFE, ContradictionError
from demine.solver.errors import ImpossiblePositionError
from demine.solver.explaining import arguments, proofs
from demine.solver.explaining.knowledge import Findings, PlayerView, findings_of
from demine.solver.explaining.naming import Heart, heart_of
from demine.solver.explaining.patterns import PATTERNS
from demine.solver.explaining.steps import Cases, ProofStep
from demine.solver.guessing.moves import check_not_won, is_untouched, opening

PAIR_STEPS = 500_000
ARGUMENT_STEPS = 800_000


class HintKind(StrEnum):
    """What the hardest part of a hint's proof takes. Other steps may find its known mines."""

    START = "start"  # Nothing is open yet.
    SATISFIED = "satisfied"  # One clue already has all its mines.
    FULL = "full"  # One clue has just enough covered squares.
    OVERLAP = "overlap"  # Two clues share squares.
    COUNT = "count"  # It takes the number of mines, perhaps with some clues.
    ARGUMENT = "argument"  # It takes three clues or more, or one that rules out a flag's value.
    GUESS = "guess"  # No square is proved safe.


@dataclass(frozen=True, slots=True)
class Hint:
    square: Square
    chance: float  # of a mine: exactly 0 or 1 when proved, and otherwise strictly between
    kind: HintKind
    clues: tuple[Square, ...] = ()  # the open squares that prove it
    mines: tuple[Square, ...] = ()  # the flagged or exposed mines beside them that it counts on
    wrong_flag: bool = False  # In Blackjack, the square may be undecided though its flag is wrong.
    value: int = 0  # of the card, where Blackjack proves one
    exact: bool = True  # If not, the chance is an estimate, and a proof may have been missed.
    steps: tuple[ProofStep, ...] = ()  # The last settles the square. A guess has none.
    pattern: str | None = None  # one of `PATTERNS`
    heart: tuple[Square, ...] = ()  # where to look: the pattern's numbers, or the hardest part's
    cases: Cases | None = None  # for a proof without steps; if None too, there are only `clues`
    lowest: float = 0  # for a guess, the chance on the safest square, which need not be the best


def hint(position: Position, *, flagging: bool = True, pulse: Pulse = None) -> Hint:
    """Return the easiest move that a person could make. A won position raises ValueError.

    With no safe square it points at a mine, or at a guess if the player is not `flagging`.
    """
    check_not_won(position)
    if is_untouched(position):
        # A position cannot tell whether its mines are still to be laid around the first click.
        return Hint(
            opening(position), position.rules.mines / position.rules.squares, HintKind.START
        )
    bit_grid = bit_grid_of(position.rules.width, position.rules.height)
    findings = findings_of(position, pulse)
    view = PlayerView(position, bit_grid, findings.domains, Budget.endless(pulse))
    wrong = _wrong_flags(view, findings)
    goals = wrong or _next_moves(view, findings, flagging=flagging)
    if not goals:
        bit, chance, exact = findings.guess()
        lowest = findings.lowest()
        return Hint(bit_grid.square(bit), chance, HintKind.GUESS, exact=exact, lowest=lowest)

    return _hint_for(goals, view, findings, pulse, wrong=bool(wrong))


def explain_easiest(
    position: Position, squares: Iterable[Square], *, pulse: Pulse = None
) -> Hint | None:
    """Explain the easiest of these squares that is proved, or of equally easy ones the first."""
    bit_grid = bit_grid_of(position.rules.width, position.rules.height)
    findings = findings_of(position, pulse)
    wanted = (bit_grid.bit(*square) for square in squares)
    goals = {bit: findings.domains[bit] for bit in wanted if bit in findings.domains}
    if not goals:
        return None
    view = PlayerView(position, bit_grid, findings.domains, Budget.endless(pulse))
    return _hint_for(goals, view, findings, pulse, wrong=False)


def _hint_for(
    goals: dict[int, int], view: PlayerView, findings: Findings, pulse: Pulse, *, wrong: bool
) -> Hint:
    bit_grid = view.bit_grid
    steps: tuple[ProofStep, ...] = ()
    heart = cases = None
    if not view.blackjack and (proof := _best_proof(view, goals, pulse)):
        bit, steps, heart = proof
        kind, clues = _kind(heart, steps[-1]), _bits(view, (step.clue for step in steps))
    elif not view.blackjack and (failure := proofs.by_cases(view, goals, pulse)):
        bit, cases = failure
        read = [cases.fails, *(step.clue for step in cases.steps)]
        kind, clues = HintKind.COUNT if None in read else HintKind.ARGUMENT, _bits(view, read)
    else:
        try:
            kind, (bit, clues) = _find_clues(view, goals, findings, pulse)
        except ContradictionError:  # Estimates do not check every pair of clues.
            raise ImpossiblePositionError from None
    mines = bit_grid.with_neighbours(bit_grid.set_of(clues)) & view.known
    claim = goals[bit]
    decided = claim == SAFE or not claim & SAFE
    return Hint(
        bit_grid.square(bit),
        float(claim != SAFE) if decided else findings.risk(bit),
        kind,
        tuple(map(bit_grid.square, clues)),
        tuple(map(bit_grid.square, bits_of(mines))),
        wrong_flag=wrong,
        value=claim.bit_length() - 1 if view.blackjack and claim.bit_count() == 1 else 0,
        exact=decided,
        steps=steps,
        pattern=heart.pattern if heart else None,
        heart=heart.numbers if heart else tuple(map(bit_grid.square, clues)),
        cases=cases,
    )


def _best_proof(
    view: PlayerView, goals: dict[int, int], pulse: Pulse
) -> tuple[int, tuple[ProofStep, ...], Heart] | None:
    """Of equally easy proofs, return the one that a player is likeliest to recognise."""

    def strangeness(heart: Heart) -> tuple[int, bool, int, int]:
        taught = PATTERNS.index(heart.pattern) if heart.pattern else len(PATTERNS)
        return heart.size + heart.counts, heart.pattern == "chain", -len(heart.numbers), taught

    found = proofs.easiest_proofs(view, goals, pulse)
    named = [(bit, steps, heart_of(steps, view)) for bit, steps in found]
    return min(named, key=lambda proof: strangeness(proof[2]), default=None)


def _kind(heart: Heart, last: ProofStep) -> HintKind:
    if heart.counts:
        return HintKind.COUNT
    if heart.size == 1:
        return HintKind.FULL if last.most else HintKind.SATISFIED
    return HintKind.OVERLAP if heart.size == 2 else HintKind.ARGUMENT


def _bits(view: PlayerView, clues: Iterable[Square | None]) -> list[int]:
    return sorted({view.bit_grid.bit(*clue) for clue in clues if clue is not None})


def _wrong_flags(view: PlayerView, findings: Findings) -> dict[int, int]:
    """Return a goal for each flag that is provably wrong."""
    goals = {}
    for bit, flag in view.flags.items():
        domain = findings.domains.get(bit, view.any_value)
        if not domain >> flag & 1:
            # If the value is not proved, only explain why it is not the flag's.
            others = view.any_value ^ SAFE ^ 1 << flag | domain & SAFE
            goals[bit] = domain if domain.bit_count() == 1 else others
    return _safe_first(goals)


def _next_moves(view: PlayerView, findings: Findings, *, flagging: bool) -> dict[int, int]:
    """Return the squares to open, or else those to flag. A card needs a proved value for that."""
    proved = findings.domains.items()
    goals = {at: d for at, d in proved if d.bit_count() == 1 and at not in view.flags}
    if view.blackjack:  # Without steps, a card has to be flagged before a hint can count on it.
        return _safe_first(goals)
    safe = {bit: claim for bit, claim in goals.items() if claim == SAFE}
    return safe if safe or not flagging else goals


def _safe_first(goals: dict[int, int]) -> dict[int, int]:
    return {bit: claim for bit, claim in goals.items() if claim == SAFE} | goals


def _find_clues(
    view: PlayerView, goals: dict[int, int], findings: Findings, pulse: Pulse
) -> tuple[HintKind, arguments.Argument]:
    if proof := arguments.by_one_clue(view, goals, Budget.endless(pulse)):
        if (claim := goals[proof[0]]) == SAFE:
            return HintKind.SATISFIED, proof
        return HintKind.ARGUMENT if claim & SAFE else HintKind.FULL, proof
    with suppress(OutOfStepsError):
        if proof := arguments.by_two_clues(view, goals, Budget(PAIR_STEPS, pulse)):
            return HintKind.OVERLAP, proof
    if not view.mines_left:
        return HintKind.COUNT, (next(iter(goals)), [])

    by_total = {bit: claim for bit, claim in goals.items() if bit in findings.by_total}
    by_clues = {bit: claim for bit, claim in goals.items() if bit not in by_total}
    found = []
    for kind, some in ((HintKind.COUNT, by_total), (HintKind.ARGUMENT, by_clues)):
        if some:
            budget = Budget(ARGUMENT_STEPS, pulse)
            found.append((kind, arguments.by_argument(view, some, budget, total=some is by_total)))
    # Take the shorter argument. To a person, the number of mines counts as one more clue.
    return min(found, key=lambda pair: len(pair[1][1]) + (pair[0] is HintKind.COUNT))
