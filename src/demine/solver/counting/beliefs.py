"""Estimates for Blackjack, by belief propagation between clues and single squares.

Each clue sends each of its squares a message: how well each value would fit, given what the other
clues say of the other squares. A square's belief is its prior times all its messages. That is exact
where the clues form no loop. Where they do, it is too sure of itself, but still ranks the squares.
"""

from contextlib import suppress
from operator import mul

from demine.solver.budget import Budget, OutOfStepsError
from demine.solver.deduction.domains import Sum

ESTIMATE_STEPS = 1_500_000
_ROUNDS = 4
_MARGIN = 1e-4  # how near to 0 or 1 an estimate may come


def short_of_certain(chance: float) -> float:
    """Keep an estimate away from 0 and 1, which are reserved for proofs."""
    return min(max(chance, _MARGIN), 1 - _MARGIN)


def estimate(sums: list[Sum], priors: dict[int, list[float]], budget: Budget) -> dict[int, float]:
    """Return each square's chance of a mine. Its prior weighs each value, from 0 upwards."""
    beliefs = dict(priors)
    messages: dict[tuple[int, int], list[float]] = {}
    with suppress(OutOfStepsError):  # The beliefs so far are still the best estimates.
        for _ in range(_ROUNDS):
            for number, (need, bits) in enumerate(sums):
                budget.spend(len(bits) * (12 + 3 * need))
                incoming = [_without(beliefs[bit], messages.get((number, bit))) for bit in bits]
                for bit, weights, fits in zip(bits, incoming, _fits(need, incoming), strict=True):
                    messages[number, bit] = fits
                    belief = list(map(mul, weights, fits))
                    total = sum(belief)
                    beliefs[bit] = [weight / total for weight in belief]
    return {bit: short_of_certain(1 - belief[0] / sum(belief)) for bit, belief in beliefs.items()}


def _without(belief: list[float], fits: list[float] | None) -> list[float]:
    """Take a clue's own last message out of a belief, so that it is not counted twice."""
    if not fits:
        return belief
    weights = [weight / fit for weight, fit in zip(belief, fits, strict=True)]
    total = sum(weights)
    return [weight / total for weight in weights]


def _fits(need: int, incoming: list[list[float]]) -> list[list[float]]:
    """For each square and value, weigh the ways in which the other squares make up the need."""
    empty_sum = [1.0] + [0.0] * need
    before = [empty_sum]
    for weights in incoming[:-1]:
        before.append(_add(before[-1], weights))
    after, answers = empty_sum, []
    for weights in reversed(incoming):
        others, backwards = before.pop(), after[::-1]
        fits = [sum(map(mul, others, backwards[value:])) for value in range(len(weights))]
        top = max(fits) or 1
        answers.append([fit / top + 1e-9 for fit in fits])  # Never 0, as it is divided out later.
        if before:
            after = _add(after, weights)
    return answers[::-1]


def _add(sums: list[float], weights: list[float]) -> list[float]:
    """Return the weight of each sum once one more square is added."""
    backwards = sums[::-1]
    return [sum(map(mul, weights, backwards[at:])) for at in range(len(sums) - 1, -1, -1)]
