"""Choosing a square when none is safe."""

from contextlib import suppress
from math import exp, log

from demine.solver.bits import spots
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.counting.exact import Chances, count_parts, join
from demine.solver.deduction.board import Board
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError
from demine.solver.guessing import endgame

ENDGAME_LAYOUTS = 1000
ENDGAME_SQUARES = 200
ENDGAME_STEPS = 150_000
LOOK_AHEAD_STEPS = 500_000

CANDIDATES = 12
PROGRESS = 0.05  # the bonus for a clue that proves a square safe
SECOND_BEST = 0.2  # how much the second safest square counts for in the next guess


def choose(board: Board, chances: Chances, pulse: Pulse) -> tuple[int, float]:
    """Return the best spot to try on a settled board with no safe square, and its risk."""
    risks = _candidates(board, chances)
    best = _in_endgame(board, chances, pulse) if chances.exact else None
    if best is None and chances.exact:
        best = _forced(board, chances, pulse)
    if best is None and chances.exact:
        best = _looking_ahead(board, chances, risks, pulse)
    if best is None:
        best = next(iter(risks))
    return best, chances.at(best)


def _candidates(board: Board, chances: Chances) -> dict[int, float]:
    """Return the spots that are worth a thought, with their risks, the safest first."""
    frame, unknown = board.frame, board.unknown
    risks = {spot: risk for group, risk in chances.groups if risk < 1 for spot in group}
    if chances.elsewhere < 1 and (far := chances.far(frame, unknown)):
        # Far squares are equally safe. Those with few unknown neighbours tell the most, and so do
        # those whose neighbours other clues already speak of.
        lonely = frame.loneliest(far, unknown)
        close = frame.loneliest(far & frame.spread(unknown ^ far), far)
        for spot in [*spots(lonely)[:2], *spots(close)[:3]]:
            risks[spot] = chances.elsewhere
    if not risks:
        raise ImpossiblePositionError(WRONG_TOTAL)
    return {spot: risks[spot] for spot in sorted(risks, key=risks.__getitem__)}


def _in_endgame(board: Board, chances: Chances, pulse: Pulse) -> int | None:
    few_layouts = chances.log_layouts < log(ENDGAME_LAYOUTS + 0.5)
    if few_layouts and board.unknown.bit_count() <= ENDGAME_SQUARES:
        with suppress(OutOfStepsError):
            return endgame.best_guess(board, chances, Budget(ENDGAME_STEPS, pulse))
    return None


def _forced(board: Board, chances: Chances, pulse: Pulse) -> int | None:
    """Find two squares that hold at most one mine, and that no clue can ever tell apart.

    Waiting cannot lessen that risk, and taking it now may show something.
    """
    frame, budget = board.frame, Budget.endless(pulse)
    needs = board.needs(budget)
    for group, risk in chances.groups:
        if len(group) == 2 and risk <= 0.5:
            budget.spend(8 * frame.cost)
            one, other = (1 << spot for spot in group)
            witnesses = (frame.spread(one) ^ frame.spread(other)) & frame.everything
            clues = frame.around(group[0], board.clues)
            alive = frame.spread(one) & board.unknown & ~one & ~other
            if (
                alive
                and not witnesses & ~board.mines & ~one & ~other
                and 1 in map(needs.get, clues)
            ):
                return min(group)
    return None


def _looking_ahead(
    board: Board, chances: Chances, risks: dict[int, float], pulse: Pulse
) -> int | None:
    """Find the spot with the best chance of surviving both this guess and the next."""
    best, top = None, 0.0
    with suppress(OutOfStepsError):
        future = _Future(board, chances, Budget(LOOK_AHEAD_STEPS, pulse))
        tried = 0
        for spot, risk in risks.items():
            if tried == CANDIDATES or (1 - risk) * (1 + PROGRESS) <= top:
                break
            score = future.score(spot, 1 - risk, top)
            tried += score > 0
            if score > top + 1e-9:  # Rounding must not break ties, as it differs between systems.
                best, top = spot, score
    return best


class _Future:
    """Counts the positions that one more clue would give, reusing the parts that it spares."""

    def __init__(self, board: Board, chances: Chances, budget: Budget) -> None:
        self._board, self._chances, self._budget = board, chances, budget
        self._parts = []
        for part in chances.parts:
            budget.spend(10 * board.frame.cost)
            squares = board.frame.gather([spot for group in part.groups for spot in group])
            self._parts.append((part, squares, board.frame.spread(squares) & board.clues))

    def score(self, spot: int, safety: float, to_beat: float) -> float:
        """Rate a guess. A dead square gets 0; one that cannot beat the best, no more than it."""
        board = self._board
        least = len(board.frame.around(spot, board.mines))
        score, unseen = 0.0, safety
        for clue in range(least, least + len(board.frame.around(spot, board.unknown)) + 1):
            with suppress(ImpossiblePositionError):
                share, worth = self._outcome(spot, clue)
                if share > safety * (1 - 1e-9):
                    return 0.0
                score += share * worth
                unseen -= share
                if unseen < 1e-9 or score + unseen * (1 + PROGRESS) <= to_beat:
                    break
        return score

    def _outcome(self, spot: int, clue: int) -> tuple[float, float]:
        """Return the chance that the spot shows this clue, and what the position is then worth."""
        budget, frame = self._budget, self._board.frame
        board = self._board.showing(spot, clue)
        board.settle(budget)
        touched = frame.spread(1 << spot) | self._board.unknown ^ board.unknown
        parts, spared = [], 0
        budget.spend(len(self._parts) * frame.cost)
        for part, squares, clues in self._parts:
            if not squares & touched:
                parts.append(part)
                spared |= clues
        parts += count_parts(frame, board.unknown, board.needs(budget, spared), budget)
        squares = board.unknown.bit_count()
        chances = join(parts, squares, board.left, budget)
        budget.spend(len(chances.groups))
        share = exp(chances.log_layouts - self._chances.log_layouts)

        risks = [risk for group, risk in chances.groups for _ in group]
        risks += [chances.elsewhere] * min(2, squares - len(risks))
        risks = sorted(risk for risk in risks if risk < 1)
        if board.safe or not risks or not risks[0]:
            return share, 1 + PROGRESS
        return share, 1 - (1 - SECOND_BEST) * risks[0] - SECOND_BEST * risks[:2][-1]
