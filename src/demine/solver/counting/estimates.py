"""Estimated chances, for a classic position that could not all be counted and joined.

The parts that were counted keep their counts. The other clues are counted in small windows, which
pass messages to each other. All of them heed the number of mines through one figure, the odds of a
mine on a square that touches no clue. It is adjusted until the expected mines add up.
"""

from math import exp, log

from demine.solver.budget import Budget, Pulse
from demine.solver.counting.beliefs import short_of_certain
from demine.solver.counting.exact import Chances, shares
from demine.solver.counting.frontier import Frontier
from demine.solver.counting.messages import Messages, moments
from demine.solver.counting.sweep import Part
from demine.solver.counting.windows import Windows
from demine.solver.deduction.domains import Sum
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError

MERGE_STEPS = 1_000_000
# More passes would hardly sharpen the estimates. But in each one, news can go once more round a
# ring of windows and be taken for more evidence, until a doubtful square looks certain.
_PASSES = 4
# About this share of the squares that messages make nearly certain turn out otherwise.
_DOUBT = 0.002
_CORRECTIONS = 3

Groups = list[tuple[list[int], float]]


def estimate(
    frontier: Frontier, parts: list[Part], square_count: int, mines: int, pulse: Pulse
) -> Chances:
    """Estimate the chances on so many unknown squares, given the parts that could be counted."""
    if mines in (0, square_count):
        if any(need != frontier.rooms[at] * bool(mines) for at, need in frontier.needs.items()):
            raise ImpossiblePositionError(WRONG_TOTAL)
        return Chances([], float(bool(mines)), True)
    endless = Budget.endless(pulse)
    windows = Windows(_uncounted(frontier, parts, endless), frontier.bit_grid.stride, endless)
    windows.merge(Budget(MERGE_STEPS, pulse))
    messages = Messages(windows, endless)

    far = square_count - sum(map(len, frontier.bits_in.values()))
    unproved = mines - sum(windows.proved.values())
    log_odds = _log_odds((unproved + 0.5) / (square_count - len(windows.proved) + 1))
    for number in range(_PASSES):
        density = _chance(log_odds)
        spreads = [messages.send(log_odds, endless, forwards=not number % 2)]
        spreads += [(far * density, far * density * (1 - density))]
        spreads += [_mines_in(part, log_odds, endless) for part in parts]
        if number:  # In the first pass, a window has heard from only half of its neighbours.
            mean, variance = map(sum, zip(*spreads, strict=True))
            log_odds += _correction(unproved - mean, variance)

    groups = [([bit], float(mine)) for bit, mine in windows.proved.items()]
    estimates = messages.chances(log_odds, endless)
    groups += [([bit], _DOUBT + (1 - 2 * _DOUBT) * chance) for bit, chance in estimates.items()]
    for part in parts:
        groups += shares(part, _whole_weights(part, log_odds), endless)
    return _adding_up(groups, far, _chance(log_odds), mines, endless)


def _uncounted(frontier: Frontier, parts: list[Part], budget: Budget) -> list[Sum]:
    """Return the need and the squares of each clue that is in none of these parts."""
    counted = {bit for part in parts for bit in part.bits}
    sums = []
    for clue, need in frontier.needs.items():
        budget.spend(4)
        around = [bit for group in frontier.groups_of[clue] for bit in frontier.bits_in[group]]
        if around[0] not in counted:
            sums.append((need, around))
    return sums


def _mines_in(part: Part, log_odds: float, budget: Budget) -> tuple[float, float]:
    """Return the mean and the variance of the number of mines in a counted part."""
    budget.spend(5 + len(part.tally))
    logs = {more: log(count) + more * log_odds for more, count in enumerate(part.tally) if count}
    top = max(logs.values())
    mean, variance = moments(list(logs), [exp(value - top) for value in logs.values()])
    return part.least + mean, variance


def _whole_weights(part: Part, log_odds: float) -> list[int]:
    """Return a weight for each entry of a part's tally, as whole numbers that are never 0.

    Each further mine multiplies the weight by the odds of a mine.
    """
    logs = [log_odds * mines for mines in range(len(part.tally))]
    lowest = min(logs)
    digits = [divmod((value - lowest) / log(2), 1) for value in logs]
    return [int(exp(rest * log(2)) * 1024) << int(whole) for whole, rest in digits]


def _adding_up(groups: Groups, far: int, elsewhere: float, mines: int, budget: Budget) -> Chances:
    """Multiply the odds of all that is not proved by one factor, so that the mines add up."""
    proved = [(group, chance) for group, chance in groups if chance in (0, 1)]
    undecided = [(group, chance) for group, chance in groups if 0 < chance < 1]
    mines -= sum(len(group) for group, chance in proved if chance)
    sizes = [far] + [len(group) for group, _ in undecided]
    chances = [elsewhere] + [chance for _, chance in undecided]
    for _ in range(_CORRECTIONS):
        budget.spend(len(chances))
        mean = sum(size * p for size, p in zip(sizes, chances, strict=True))
        variance = sum(size * p * (1 - p) for size, p in zip(sizes, chances, strict=True))
        factor = exp(_correction(mines - mean, variance))
        chances = [p * factor / (p * factor + 1 - p) for p in chances]
    elsewhere, *rest = map(short_of_certain, chances)
    estimated = [(group, chance) for (group, _), chance in zip(undecided, rest, strict=True)]
    return Chances(proved + estimated, elsewhere, False)


def _correction(missing: float, variance: float) -> float:
    """Return what to add to the log odds to expect `missing` more mines, in a cautious step."""
    return max(-1, min(missing / (variance + 0.25), 1))


def _log_odds(chance: float) -> float:
    chance = short_of_certain(chance)
    return log(chance / (1 - chance))


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
