"""The odds of a classic position: exact within a budget, and estimated beyond it."""

from contextlib import suppress
from dataclasses import dataclass
from math import exp, log
from operator import itemgetter

from demine.engine import Position
from demine.solver.bits import spots
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.counting import beliefs
from demine.solver.counting.exact import Chances, join, shares
from demine.solver.counting.frontier import Frontier, Group
from demine.solver.counting.sweep import Part
from demine.solver.deduction.board import Board
from demine.solver.deduction.domains import EITHER, MINE, SAFE, ContradictionError, Domains
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError

COUNT_STEPS = 3_500_000
JOIN_STEPS = 2_000_000
ORDER_STEPS = 1_000_000
PAIR_STEPS = 500_000


@dataclass(frozen=True, slots=True)
class Odds:
    """Each square's chance of a mine, by rows from the top; None where it is open."""

    rows: list[list[float | None]]
    exact: bool  # If not, only the chances of 0 and 1 are more than estimates.


def odds(position: Position, *, pulse: Pulse = None) -> Odds:
    """Return the chance of a mine on every square. Flags are not evidence.

    Raises ImpossiblePositionError if no layout fits, and ValueError for Blackjack.
    """
    if position.rules.blackjack:
        raise ValueError("Blackjack has too many layouts for exact odds")
    board = Board.read(position)
    board.settle(Budget.endless(pulse))
    chances = chances_of(board, pulse)
    frame = board.frame
    # Two binary digits for each square pick one of the four things that most squares show.
    kinds = (None, chances.elsewhere, 1.0, 0.0)
    low, high = frame.unpad(board.unknown | board.safe), frame.unpad(board.mines | board.safe)
    picks = (int.from_bytes(low) + 2 * int.from_bytes(high)).to_bytes(len(low))
    flat = list(itemgetter(*picks)(kinds))
    width, stride = frame.width, frame.stride
    for group, chance in chances.groups:
        for spot in group:
            flat[spot - spot // stride] = chance
    return Odds([flat[at : at + width] for at in range(0, len(flat), width)], chances.exact)


def chances_of(board: Board, pulse: Pulse) -> Chances:
    """Work out the chances of a settled board."""
    squares, mines = board.unknown.bit_count(), board.left
    if not 0 <= mines <= squares:
        raise ImpossiblePositionError(WRONG_TOTAL)
    endless = Budget.endless(pulse)
    frontier = Frontier(board.frame, board.unknown, board.needs(endless), endless)
    parts, whole = _count_what_can_be(frontier, pulse)
    if whole:
        with suppress(OutOfStepsError):
            return join(parts, squares, mines, Budget(JOIN_STEPS, pulse))
    return _estimate(board, frontier, parts, pulse)


def _count_what_can_be(frontier: Frontier, pulse: Pulse) -> tuple[list[Part], bool]:
    """Return the parts that the budget reaches, and whether they are all."""
    orders: list[list[Group]] = []
    parts: list[Part] = []
    ordered = False
    with suppress(OutOfStepsError):
        for order in frontier.parts(Budget(ORDER_STEPS, pulse)):
            orders.append(order)
        ordered = True
    budget = Budget(COUNT_STEPS, pulse)
    for order in sorted(orders, key=len):  # A part that is too hard must not starve the rest.
        try:
            parts.append(Part(frontier, order, budget))
        except OutOfStepsError:
            if budget.left < 0:
                break
    return parts, ordered and len(parts) == len(orders)


def _estimate(board: Board, frontier: Frontier, parts: list[Part], pulse: Pulse) -> Chances:
    """Treat the parts as independent, with one price for a mine in place of the exact total."""
    endless = Budget.endless(pulse)
    squares, mines = board.unknown.bit_count(), board.left
    if mines in (0, squares):
        if any(need != frontier.rooms[at] * bool(mines) for at, need in frontier.needs.items()):
            raise ImpossiblePositionError(WRONG_TOTAL)
        return Chances([], float(bool(mines)), True)
    density = mines / squares
    groups = []
    for part in parts:
        groups += shares(part, _prices(part, density), endless)
    # Prices are rough, so only what the clues alone prove may come near to certainty.
    groups = [(group, p if p in (0, 1) else beliefs.doubtful(p)) for group, p in groups]

    counted = {spot for group, _ in groups for spot in group}
    sums = {}
    for clue, need in frontier.needs.items():
        endless.spend(4)
        around = [spot for group in frontier.groups_of[clue] for spot in frontier.squares[group]]
        if around[0] not in counted:
            sums[clue] = need, around
    near = board.unknown & board.frame.spread(board.clues)
    domains = Domains(sums, {spot: EITHER for spot in spots(near) if spot not in counted}, endless)
    domains.budget = Budget(PAIR_STEPS, pulse)
    try:
        with suppress(OutOfStepsError):
            domains.follow_pairs()
    except ContradictionError:
        raise ImpossiblePositionError from None
    prior_of = {SAFE: [1.0, 0.0], MINE: [0.0, 1.0], EITHER: [1 - density, density]}
    priors = {spot: prior_of[domain] for spot, domain in domains.of.items()}
    believed = beliefs.believe(list(sums.values()), priors, Budget(beliefs.STEPS, pulse))
    for spot, domain in domains.of.items():
        endless.spend(1)
        groups.append(([spot], believed[spot] if domain == EITHER else float(domain == MINE)))

    far = squares - near.bit_count()
    mines_far = mines - sum(len(group) * chance for group, chance in groups)
    # With few squares far from the clues, what is left over for them is mostly error.
    elsewhere = (mines_far + density * squares**0.5) / (far + squares**0.5)
    return Chances(groups, beliefs.doubtful(elsewhere), False)


def _prices(part: Part, density: float) -> list[int]:
    """Weigh each further mine by the odds of a mine, in whole numbers that are never 0."""
    step = log(density / (1 - density))
    logs = [step * mines for mines in range(len(part.tally))]
    lowest = min(logs)
    digits = [divmod((value - lowest) / log(2), 1) for value in logs]
    return [int(exp(rest * log(2)) * 1024) << int(whole) for whole, rest in digits]
