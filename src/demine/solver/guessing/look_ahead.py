"""Rating guesses by the positions that their clues would give.

A rating estimates the logarithm of the chance to win, up to a term that all guesses in a position
share. docs/developers/solver.md says how the weights were fitted.
"""

from contextlib import suppress
from heapq import nsmallest
from math import log, prod

from demine.solver.bits import bits_of
from demine.solver.budget import Budget, OutOfStepsError
from demine.solver.errors import ImpossiblePositionError
from demine.solver.guessing.outlook import Outlook, Supposer
from demine.solver.guessing.tosses import Toss

CANDIDATES = 10  # the most squares from which to look ahead
UNSEEN = 0.005  # The highest clues are left out once they are together this unlikely.

# The weights of a guess itself. The logarithm of its chance to be safe weighs 1.
TOSS_RELIEF = 0.79
OVERLAP = -0.015  # the share of its unknown neighbours that touch a clue already

# The weights of the position after it. The first two are divided by 1 + the number of safe squares
# that can show something new, since each may spare the next guess.
NEXT_RISK, SECOND_RISK = -0.9, -0.41  # on the safest square that is not proved, and the next
LEAST_RISK = 0.2  # the first of those again, undivided
OPENING = 0.42  # the chance that a safe square has no more mines around it, times the risk now
DOUBT = -0.02  # the sum of risk * (1 - risk) over the frontier
EDGE = 0.0035  # for each square of the frontier on the board's edge, where clues say more

# The weights of a guess's promise, which picks the candidates without counting anything.
PROMISE_OPENING, PROMISE_OVERLAP, PROMISE_SHELTER = 0.1, 0.12, 0.16


class LookAhead:
    def __init__(self, now: Outlook, supposer: Supposer, tosses: list[Toss]) -> None:
        self._now, self._supposer, self._tosses = now, supposer, tosses
        bit_grid = now.board.bit_grid
        *_, eights = bit_grid.count(bit_grid.all_squares)
        self._edge = bit_grid.all_squares & ~eights
        self._least_risk = _two_least_risks(now)[0]

    def best_guess(self, budget: Budget) -> int | None:
        """Return the best-rated square that the budget reaches, or None if none tells anything."""
        best, top, tried = None, 0.0, 0
        with suppress(OutOfStepsError):
            for bit, rating in self._candidates(budget):
                if tried == CANDIDATES:
                    break
                if (ahead := self._rate_clues(bit, budget)) is not None:
                    tried += 1
                    # Rounding must not break ties, as it differs between systems.
                    if best is None or rating + ahead > top + 1e-9:
                        best, top = bit, rating + ahead
        return best

    def _candidates(self, budget: Budget) -> list[tuple[int, float]]:
        """Return squares, the most promising first, each with the rating of the guess itself."""
        now, board = self._now, self._now.board
        bit_grid, unknown = board.bit_grid, board.unknown
        near = unknown & bit_grid.with_neighbours(bit_grid.set_of(now.risks))
        # The other squares are all alike, but for how many neighbours they have.
        sheltered = bits_of(bit_grid.with_fewest_around(unknown ^ near, unknown))[:2]
        rated = []
        for bit in bits_of(near) + sheltered:
            budget.spend(bit_grid.cost + 2 * len(self._tosses) + 4)
            if around := bit_grid.around(bit, unknown):
                risk = now.risk(bit)
                relief = sum(toss.relief(bit, risk) for toss in self._tosses)
                rating = log(1 - risk) + TOSS_RELIEF * relief
                overlap = sum(other in now.risks for other in around) / len(around)
                promise = rating + PROMISE_OVERLAP * overlap + PROMISE_SHELTER / len(around)
                promise += PROMISE_OPENING * _all_safe(now, around)
                rated.append((round(-promise, 9), bit, rating + OVERLAP * overlap))
        return [(bit, rating) for _, bit, rating in sorted(rated)]

    def _rate_clues(self, bit: int, budget: Budget) -> float | None:
        """Return the mean rating of the position after a safe guess; None if it tells nothing."""
        board, safety = self._now.board, 1 - self._now.risk(bit)
        least = len(board.bit_grid.around(bit, board.mines))
        total = seen = 0.0
        for clue in range(least, least + len(board.bit_grid.around(bit, board.unknown)) + 1):
            with suppress(ImpossiblePositionError):
                chance, after = self._supposer.count(board.with_clue(bit, clue), budget)
                if chance > safety * (1 - 1e-9):
                    return None
                total += chance * self._rate_position(after)
                if (seen := seen + chance) > safety * (1 - UNSEEN):
                    break
        return total / seen

    def _rate_position(self, after: Outlook) -> float:
        board = after.board
        bit_grid, unknown = board.bit_grid, board.unknown
        telling = bits_of(board.safe & bit_grid.with_neighbours(unknown))
        no_opening = prod(1 - _all_safe(after, bit_grid.around(bit, unknown)) for bit in telling)
        least, second = _two_least_risks(after)
        on_edge = unknown & self._edge & bit_grid.with_neighbours(board.clues)
        return (
            (NEXT_RISK * least + SECOND_RISK * second) / (1 + len(telling))
            + LEAST_RISK * least
            + OPENING * (1 - no_opening) * self._least_risk
            + DOUBT * sum([risk * (1 - risk) for risk in after.risks.values()])
            + EDGE * on_edge.bit_count()
        )


def _all_safe(outlook: Outlook, bits: list[int]) -> float:
    """Estimate the chance that some unknown squares are all safe, as if they were independent."""
    risks, elsewhere = outlook.risks, outlook.chances.elsewhere
    return prod([1 - risks.get(bit, elsewhere) for bit in bits])


def _two_least_risks(outlook: Outlook) -> tuple[float, float]:
    far = min(2, outlook.board.unknown.bit_count() - len(outlook.risks))
    risks = nsmallest(2, [*outlook.risks.values(), *[outlook.chances.elsewhere] * far]) or [0]
    return risks[0], risks[-1]
