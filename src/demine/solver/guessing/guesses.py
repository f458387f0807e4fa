"""Choosing a square when none is safe."""

from contextlib import suppress
from math import exp, log

from demine.solver.bits import bits_of
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.counting.exact import Chances, count_parts, join
from demine.solver.deduction.board import Board
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError
from demine.solver.guessing import endgame

ENDGAME_LAYOUTS = 1000
ENDGAME_SQUARES = 200
ENDGAME_STEPS = 150_000
LOOK_AHEAD_STEPS = 500_000

CANDIDATES = 12  # the most squares from which to look ahead
PROGRESS_BONUS = 0.05  # for a guess whose clue proves another square safe
SECOND_BEST_WEIGHT = 0.2  # of the second safest square, in the risk of the next guess


def choose(board: Board, chances: Chances, pulse: Pulse) -> tuple[int, float]:
    """Return the bit of the best guess, and its risk, where no square is proved safe."""
    risks = _candidates(board, chances)
    best = _in_endgame(board, chances, pulse) if chances.exact else None
    if best is None and chances.exact:
        best = _unavoidable_guess(board, chances, pulse)
    if best is None and chances.exact:
        best = _looking_ahead(board, chances, risks, pulse)
    if best is None:
        best = next(iter(risks))
    return best, chances.at(best)


def _candidates(board: Board, chances: Chances) -> dict[int, float]:
    """Return the squares that are worth considering, with their risks, the safest first."""
    bit_grid, unknown = board.bit_grid, board.unknown
    risks = {bit: risk for group, risk in chances.groups if risk < 1 for bit in group}
    if chances.elsewhere < 1 and (far := chances.far(bit_grid, unknown)):
        # All squares far from the clues are equally safe, so only a few are tried. A new clue is
        # most useful where it has few unknown neighbours, or shares them with other clues.
        sheltered = bit_grid.with_fewest_around(far, unknown)
        close = bit_grid.with_fewest_around(far & bit_grid.with_neighbours(unknown ^ far), far)
        for bit in [*bits_of(sheltered)[:2], *bits_of(close)[:3]]:
            risks[bit] = chances.elsewhere
    if not risks:
        raise ImpossiblePositionError(WRONG_TOTAL)
    return {bit: risks[bit] for bit in sorted(risks, key=risks.__getitem__)}


def _in_endgame(board: Board, chances: Chances, pulse: Pulse) -> int | None:
    few_layouts = chances.log_layouts < log(ENDGAME_LAYOUTS + 0.5)
    if few_layouts and board.unknown.bit_count() <= ENDGAME_SQUARES:
        with suppress(OutOfStepsError):
            return endgame.best_guess(board, chances, Budget(ENDGAME_STEPS, pulse))
    return None


def _unavoidable_guess(board: Board, chances: Chances, pulse: Pulse) -> int | None:
    """Find two squares that hold at most one mine, and that no clue can ever tell apart.

    Waiting cannot lessen that risk, and taking it now may show something.
    """
    bit_grid, budget = board.bit_grid, Budget.endless(pulse)
    needs = board.needs(budget)
    for group, risk in chances.groups:
        if len(group) == 2 and risk <= 0.5:
            budget.spend(8 * bit_grid.cost)
            one, other = (1 << bit for bit in group)
            beside_only_one = (
                bit_grid.with_neighbours(one) ^ bit_grid.with_neighbours(other)
            ) & bit_grid.all_squares
            clues = bit_grid.around(group[0], board.clues)
            other_unknowns = bit_grid.with_neighbours(one) & board.unknown & ~one & ~other
            if (
                other_unknowns
                and not beside_only_one & ~board.mines & ~one & ~other
                and 1 in map(needs.get, clues)
            ):
                return min(group)
    return None


def _looking_ahead(
    board: Board, chances: Chances, risks: dict[int, float], pulse: Pulse
) -> int | None:
    """Find the square with the best chance of surviving both this guess and the next."""
    best, top = None, 0.0
    with suppress(OutOfStepsError):
        look_ahead = _LookAhead(board, chances, Budget(LOOK_AHEAD_STEPS, pulse))
        tried = 0
        for bit, risk in risks.items():
            if tried == CANDIDATES or (1 - risk) * (1 + PROGRESS_BONUS) <= top:
                break
            score = look_ahead.score(bit, 1 - risk, top)
            tried += score > 0
            if score > top + 1e-9:  # Rounding must not break ties, as it differs between systems.
                best, top = bit, score
    return best


class _LookAhead:
    """Counts the positions that one more clue would give, reusing the parts that stay the same."""

    def __init__(self, board: Board, chances: Chances, budget: Budget) -> None:
        self._board, self._chances, self._budget = board, chances, budget
        self._parts = []
        for part in chances.parts:
            budget.spend(10 * board.bit_grid.cost)
            squares = board.bit_grid.set_of([bit for group in part.groups for bit in group])
            self._parts.append(
                (part, squares, board.bit_grid.with_neighbours(squares) & board.clues)
            )

    def score(self, bit: int, safety: float, to_beat: float) -> float:
        """Rate a guess by the chance of surviving it and the next.

        A square that can show only one clue tells nothing new, and gets 0. The rating stops early,
        at no more than `to_beat`, once it is clear that it cannot beat that.
        """
        board = self._board
        least = len(board.bit_grid.around(bit, board.mines))
        score, chance_left = 0.0, safety
        for clue in range(least, least + len(board.bit_grid.around(bit, board.unknown)) + 1):
            with suppress(ImpossiblePositionError):
                share, worth = self._outcome(bit, clue)
                if share > safety * (1 - 1e-9):
                    return 0.0
                score += share * worth
                chance_left -= share
                if chance_left < 1e-9 or score + chance_left * (1 + PROGRESS_BONUS) <= to_beat:
                    break
        return score

    def _outcome(self, bit: int, clue: int) -> tuple[float, float]:
        """Return the chance that the square shows this clue, and the worth of that position."""
        budget, bit_grid = self._budget, self._board.bit_grid
        board = self._board.with_clue(bit, clue)
        board.apply_single_clues(budget)
        touched = bit_grid.with_neighbours(1 << bit) | self._board.unknown ^ board.unknown
        parts, unchanged_clues = [], 0
        budget.spend(len(self._parts) * bit_grid.cost)
        for part, squares, clues in self._parts:
            if not squares & touched:
                parts.append(part)
                unchanged_clues |= clues
        parts += count_parts(bit_grid, board.unknown, board.needs(budget, unchanged_clues), budget)
        square_count = board.unknown.bit_count()
        chances = join(parts, square_count, board.mines_left, budget)
        budget.spend(len(chances.groups))
        share = exp(chances.log_layouts - self._chances.log_layouts)

        risks = [risk for group, risk in chances.groups for _ in group]
        risks += [chances.elsewhere] * min(2, square_count - len(risks))
        risks = sorted(risk for risk in risks if risk < 1)
        if board.safe or not risks or not risks[0]:
            return share, 1 + PROGRESS_BONUS
        return share, 1 - (1 - SECOND_BEST_WEIGHT) * risks[0] - SECOND_BEST_WEIGHT * risks[:2][-1]
