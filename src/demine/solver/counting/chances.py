"""The odds of a classic position: exact within a budget, and estimated beyond it."""

from contextlib import suppress
from dataclasses import dataclass
from math import exp, log
from operator import itemgetter

from demine.engine import Position
from demine.solver.bits import bits_of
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
    board.apply_single_clues(Budget.endless(pulse))
    chances = chances_of(board, pulse)
    bit_grid = board.bit_grid
    # Most squares are open, far from any clue, a proved mine or proved safe. A number from 0 to 3
    # for each square picks those four values without a loop in Python.
    kinds = (None, chances.elsewhere, 1.0, 0.0)
    low, high = bit_grid.unpad(board.unknown | board.safe), bit_grid.unpad(board.mines | board.safe)
    picks = (int.from_bytes(low) + 2 * int.from_bytes(high)).to_bytes(len(low))
    flat = list(itemgetter(*picks)(kinds))
    width, stride = bit_grid.width, bit_grid.stride
    for group, chance in chances.groups:
        for bit in group:
            flat[bit - bit // stride] = chance
    return Odds([flat[at : at + width] for at in range(0, len(flat), width)], chances.exact)


def chances_of(board: Board, pulse: Pulse) -> Chances:
    """Work out the chances of a board to which single clues have been applied."""
    square_count, mines = board.unknown.bit_count(), board.mines_left
    if not 0 <= mines <= square_count:
        raise ImpossiblePositionError(WRONG_TOTAL)
    endless = Budget.endless(pulse)
    frontier = Frontier(board.bit_grid, board.unknown, board.needs(endless), endless)
    parts, complete = _count_within_budget(frontier, pulse)
    if complete:
        with suppress(OutOfStepsError):
            return join(parts, square_count, mines, Budget(JOIN_STEPS, pulse))
    return _estimate(board, frontier, parts, pulse)


def _count_within_budget(frontier: Frontier, pulse: Pulse) -> tuple[list[Part], bool]:
    """Return the parts that could be counted within the budget, and whether that is all of them."""
    orders: list[list[Group]] = []
    parts: list[Part] = []
    ordered = False
    with suppress(OutOfStepsError):
        for order in frontier.parts(Budget(ORDER_STEPS, pulse)):
            orders.append(order)
        ordered = True
    budget = Budget(COUNT_STEPS, pulse)
    for order in sorted(orders, key=len):  # Small ones first, as a large one may use up the budget.
        try:
            parts.append(Part(frontier, order, budget))
        except OutOfStepsError:
            if budget.left < 0:
                break
    return parts, ordered and len(parts) == len(orders)


def _estimate(board: Board, frontier: Frontier, parts: list[Part], pulse: Pulse) -> Chances:
    """Estimate the chances where not everything could be counted and joined.

    The parts that were counted are taken as independent, so the number of mines only enters as a
    density. The rest get deduction from pairs of clues, and then belief propagation.
    """
    endless = Budget.endless(pulse)
    square_count, mines = board.unknown.bit_count(), board.mines_left
    if mines in (0, square_count):
        if any(need != frontier.rooms[at] * bool(mines) for at, need in frontier.needs.items()):
            raise ImpossiblePositionError(WRONG_TOTAL)
        return Chances([], float(bool(mines)), True)
    density = mines / square_count
    groups = []
    for part in parts:
        groups += shares(part, _density_weights(part, density), endless)
    # These weights are rough, so only what the clues alone prove may come near to certainty.
    groups = [(group, p if p in (0, 1) else beliefs.short_of_certain(p)) for group, p in groups]

    counted = {bit for group, _ in groups for bit in group}
    sums = {}
    for clue, need in frontier.needs.items():
        endless.spend(4)
        around = [bit for group in frontier.groups_of[clue] for bit in frontier.bits_in[group]]
        if around[0] not in counted:
            sums[clue] = need, around
    near = board.unknown & board.bit_grid.with_neighbours(board.clues)
    domains = Domains(sums, {bit: EITHER for bit in bits_of(near) if bit not in counted}, endless)
    domains.budget = Budget(PAIR_STEPS, pulse)
    try:
        with suppress(OutOfStepsError):
            domains.propagate_pairs()
    except ContradictionError:
        raise ImpossiblePositionError from None
    prior_of = {SAFE: [1.0, 0.0], MINE: [0.0, 1.0], EITHER: [1 - density, density]}
    priors = {bit: prior_of[domain] for bit, domain in domains.of.items()}
    estimates = beliefs.estimate(list(sums.values()), priors, Budget(beliefs.ESTIMATE_STEPS, pulse))
    for bit, domain in domains.of.items():
        endless.spend(1)
        groups.append(([bit], estimates[bit] if domain == EITHER else float(domain == MINE)))

    far = square_count - near.bit_count()
    mines_far = mines - sum(len(group) * chance for group, chance in groups)
    # The mines left over for the far squares carry the error of all the estimates above. Where
    # those squares are few that error would dominate, so lean towards the overall density.
    elsewhere = (mines_far + density * square_count**0.5) / (far + square_count**0.5)
    return Chances(groups, beliefs.short_of_certain(elsewhere), False)


def _density_weights(part: Part, density: float) -> list[int]:
    """Return a weight for each entry of a part's tally, as whole numbers that are never 0.

    Each further mine multiplies the weight by the odds of a mine at this density.
    """
    step = log(density / (1 - density))
    logs = [step * mines for mines in range(len(part.tally))]
    lowest = min(logs)
    digits = [divmod((value - lowest) / log(2), 1) for value in logs]
    return [int(exp(rest * log(2)) * 1024) << int(whole) for whole, rest in digits]
