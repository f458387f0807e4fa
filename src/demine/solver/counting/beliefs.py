"""Estimates by belief propagation, for what cannot be counted.

Each clue tells each of its squares how well each value would fit, given what the other clues
say of the other squares. That is exact where clues form no loop, and a fair guess where they do.
"""

from contextlib import suppress
from operator import mul

from demine.solver.budget import Budget, OutOfStepsError
from demine.solver.deduction.domains import Sum

STEPS = 1_500_000
_ROUNDS = 4
_DOUBT = 1e-4  # how near to 0 or 1 an estimate may come


def doubtful(chance: float) -> float:
    return min(max(chance, _DOUBT), 1 - _DOUBT)


def believe(sums: list[Sum], priors: dict[int, list[float]], budget: Budget) -> dict[int, float]:
    """Return each spot's chance of a mine. Its prior weighs each value, from 0 upwards."""
    beliefs = dict(priors)
    said: dict[tuple[int, int], list[float]] = {}
    with suppress(OutOfStepsError):  # What has been heard so far is still the best there is.
        for _ in range(_ROUNDS):
            for number, (need, squares) in enumerate(sums):
                budget.spend(len(squares) * (12 + 3 * need))
                heard = [_without(beliefs[spot], said.get((number, spot))) for spot in squares]
                for spot, weights, fits in zip(squares, heard, _fits(need, heard), strict=True):
                    said[number, spot] = fits
                    belief = list(map(mul, weights, fits))
                    total = sum(belief)
                    beliefs[spot] = [weight / total for weight in belief]
    return {spot: doubtful(1 - belief[0] / sum(belief)) for spot, belief in beliefs.items()}


def _without(belief: list[float], fits: list[float] | None) -> list[float]:
    if not fits:
        return belief
    weights = [weight / fit for weight, fit in zip(belief, fits, strict=True)]
    total = sum(weights)
    return [weight / total for weight in weights]


def _fits(need: int, heard: list[list[float]]) -> list[list[float]]:
    """For each square and value, weigh the ways in which the other squares make up the need."""
    nothing = [1.0] + [0.0] * need
    before = [nothing]
    for weights in heard[:-1]:
        before.append(_add(before[-1], weights))
    after, answers = nothing, []
    for weights in reversed(heard):
        others, backwards = before.pop(), after[::-1]
        fits = [sum(map(mul, others, backwards[value:])) for value in range(len(weights))]
        top = max(fits) or 1
        answers.append([fit / top + 1e-9 for fit in fits])  # Never 0, as it is divided out later.
        if before:
            after = _add(after, weights)
    return answers[::-1]


def _add(sums: list[float], weights: list[float]) -> list[float]:
    backwards = sums[::-1]
    return [sum(map(mul, weights, backwards[at:])) for at in range(len(sums) - 1, -1, -1)]
