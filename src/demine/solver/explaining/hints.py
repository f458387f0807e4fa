"""The easiest next step, with its reason. A hint is data; the window puts it into words."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from demine.engine import Position
from demine.engine.grid import Square
from demine.solver.bits import frame_of, spots
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.deduction.domains import SAFE, ContradictionError
from demine.solver.errors import ImpossiblePositionError
from demine.solver.explaining import proofs
from demine.solver.explaining.knowledge import Findings, View, find
from demine.solver.guessing.moves import check_not_won, is_untouched, opening

PAIR_STEPS = 500_000
ARGUMENT_STEPS = 800_000


class HintKind(StrEnum):
    START = "start"  # Nothing is open yet.
    SATISFIED = "satisfied"  # One clue already has all its mines.
    FULL = "full"  # One clue has just enough covered squares.
    OVERLAP = "overlap"  # Two clues share squares.
    COUNT = "count"  # It takes the number of mines, perhaps with some clues.
    ARGUMENT = "argument"  # It takes three clues or more, or one that is too low for a flag.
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


def hint(position: Position, *, pulse: Pulse = None) -> Hint:
    """Return the easiest step that a person could take. A won position raises ValueError."""
    check_not_won(position)
    if is_untouched(position):
        # A position cannot tell whether its mines are still to be laid around the first click.
        return Hint(
            opening(position), position.rules.mines / position.rules.squares, HintKind.START
        )
    frame = frame_of(position.rules.width, position.rules.height)
    findings = find(position, pulse)
    view = View(position, frame, findings.domains, Budget.endless(pulse))
    wrong = _wrong_flags(view, findings)
    goals = wrong or _next_steps(view, findings)
    if not goals:
        spot, chance, exact = findings.guess()
        return Hint(frame.square(spot), chance, HintKind.GUESS, exact=exact)

    return _hint_for(goals, view, findings, pulse, wrong=bool(wrong))


def why(position: Position, squares: Iterable[Square], *, pulse: Pulse = None) -> Hint | None:
    """Explain the easiest of these squares that is proved, or of equally easy ones the first."""
    frame = frame_of(position.rules.width, position.rules.height)
    findings = find(position, pulse)
    wanted = (frame.spot(*square) for square in squares)
    goals = {spot: findings.domains[spot] for spot in wanted if spot in findings.domains}
    if not goals:
        return None
    view = View(position, frame, findings.domains, Budget.endless(pulse))
    return _hint_for(goals, view, findings, pulse, wrong=False)


def _hint_for(
    goals: dict[int, int], view: View, findings: Findings, pulse: Pulse, *, wrong: bool
) -> Hint:
    frame = view.frame
    try:
        kind, (spot, clues) = _explain(view, goals, findings, pulse)
    except ContradictionError:  # Estimates do not check every pair of clues.
        raise ImpossiblePositionError from None
    mines = frame.spread(frame.gather(clues)) & view.known
    claim = goals[spot]
    decided = claim == SAFE or not claim & SAFE
    return Hint(
        frame.square(spot),
        float(claim != SAFE) if decided else findings.risk(spot),
        kind,
        tuple(map(frame.square, clues)),
        tuple(map(frame.square, spots(mines))),
        wrong_flag=wrong,
        value=claim.bit_length() - 1 if view.blackjack and claim.bit_count() == 1 else 0,
        exact=decided,
    )


def _wrong_flags(view: View, findings: Findings) -> dict[int, int]:
    goals = {}
    for spot, flag in view.flags.items():
        domain = findings.domains.get(spot, view.anything)
        if not domain >> flag & 1:
            # Where the value is still open, show no more than that it is another one.
            others = view.anything ^ SAFE ^ 1 << flag | domain & SAFE
            goals[spot] = domain if domain.bit_count() == 1 else others
    return _safe_first(goals)


def _next_steps(view: View, findings: Findings) -> dict[int, int]:
    """Return the squares to open or flag. A card of unknown value gives nothing to do."""
    proved = findings.domains.items()
    return _safe_first({at: d for at, d in proved if d.bit_count() == 1 and at not in view.flags})


def _safe_first(goals: dict[int, int]) -> dict[int, int]:
    return {spot: claim for spot, claim in goals.items() if claim == SAFE} | goals


def _explain(
    view: View, goals: dict[int, int], findings: Findings, pulse: Pulse
) -> tuple[HintKind, proofs.Proof]:
    if proof := proofs.by_one_clue(view, goals, Budget.endless(pulse)):
        if (claim := goals[proof[0]]) == SAFE:
            return HintKind.SATISFIED, proof
        return HintKind.ARGUMENT if claim & SAFE else HintKind.FULL, proof
    with suppress(OutOfStepsError):
        if proof := proofs.by_two_clues(view, goals, Budget(PAIR_STEPS, pulse)):
            return HintKind.OVERLAP, proof
    if not view.left:
        return HintKind.COUNT, (next(iter(goals)), [])

    by_total = {spot: claim for spot, claim in goals.items() if spot in findings.by_total}
    by_clues = {spot: claim for spot, claim in goals.items() if spot not in by_total}
    arguments = []
    for kind, some in ((HintKind.COUNT, by_total), (HintKind.ARGUMENT, by_clues)):
        if some:
            budget = Budget(ARGUMENT_STEPS, pulse)
            arguments.append((kind, proofs.by_argument(view, some, budget, total=some is by_total)))
    # To a person, the number of mines is one more clue.
    return min(arguments, key=lambda pair: len(pair[1][1]) + (pair[0] is HintKind.COUNT))
