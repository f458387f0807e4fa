"""Judging one move of a classic or lives game by what could be known when it was made."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from math import exp

from demine.engine import Position, cells
from demine.engine.grid import Square
from demine.solver.bits import spots
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.counting.chances import chances_of
from demine.solver.counting.exact import Chances, count_parts
from demine.solver.deduction.board import Board
from demine.solver.errors import ImpossiblePositionError
from demine.solver.explaining.hints import Hint, why

REACH = 5  # Nearly every move follows from the clues within this many squares.
NEARBY_STEPS = 30_000
RIVALS = 200  # safe squares, the nearest, among which the easiest to explain is chosen


class Judgement(StrEnum):
    FIRST = "first"  # Nothing is open yet.
    PROVED = "proved"  # What was opened was proved safe, or what was flagged a mine.
    FORCED = "forced"  # A guess, where no square was proved safe.
    NEEDLESS = "needless"  # A guess, where another square was proved safe.
    MINE = "mine"  # What was opened was proved a mine.
    FALSE_FLAG = "false-flag"  # A flag on a safe square, or a chord on one that was proved false.
    LUCKY_FLAG = "lucky-flag"  # A flag on a mine that was not proved.


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: Judgement
    chance: float = 0  # that the move opens a mine, or that the flagged square holds one
    best: float = 0  # the lowest chance that a forced guess could have taken
    safest: Square | None = None  # a square that had it
    reason: Hint | None = None  # for the safe square that was there, the mine or the false flag
    exact: bool = True  # If not, the chances are estimates, and a proof may have been missed.


def judge_reveal(position: Position, square: Square, pulse: Pulse = None) -> Verdict:
    return _judge_opening(position, square, [square], [], pulse)


def judge_chord(position: Position, square: Square, pulse: Pulse = None) -> Verdict:
    """A chord stakes all that it opens at once, so it is as safe as its flags are sure."""
    grid = position.grid
    around = [(grid.square(at), position.cells[at]) for at in grid.around(grid.index(*square))]
    opened = [near for near, cell in around if cells.can_reveal(cell)]
    flags = [near for near, cell in around if cells.flag(cell)]
    return _judge_opening(position, square, opened, flags, pulse)


def judge_flag(position: Position, square: Square, right: bool, pulse: Pulse = None) -> Verdict:
    """A flag risks nothing, so one that could not be proved is judged by how it turned out."""
    if right and _proved_nearby(position, square, [square], mines=True):
        return Verdict(Judgement.PROVED, 1)
    board, chances = _work_out(position, pulse)
    chance = _chance_at(board, chances, square)
    if chance == 1:
        return Verdict(Judgement.PROVED, 1)
    if chance == 0:
        return Verdict(Judgement.FALSE_FLAG, reason=why(position, [square], pulse=pulse))
    kind = Judgement.LUCKY_FLAG if right else Judgement.FALSE_FLAG
    return Verdict(kind, chance, exact=chances.exact)


def _judge_opening(
    position: Position, centre: Square, opened: list[Square], flags: list[Square], pulse: Pulse
) -> Verdict:
    if _proved_nearby(position, centre, opened, mines=False):
        return Verdict(Judgement.PROVED)
    board, chances = _work_out(position, pulse)
    risks = {square: _chance_at(board, chances, square) for square in opened}
    if not any(risks.values()):
        return Verdict(Judgement.PROVED)
    if false := [flag for flag in flags if not _chance_at(board, chances, flag)]:
        return Verdict(Judgement.FALSE_FLAG, 1, reason=why(position, false, pulse=pulse))
    if mines := [square for square, risk in risks.items() if risk == 1]:
        return Verdict(Judgement.MINE, 1, reason=why(position, mines, pulse=pulse))
    chance, exact = _chance_of_any(board, chances, risks, pulse)
    if chance == 1:  # No one flag is proved false, but they cannot all be right.
        return Verdict(Judgement.FALSE_FLAG, 1)

    def distance(square: Square) -> int:
        return (square[0] - centre[0]) ** 2 + (square[1] - centre[1]) ** 2

    frame = board.frame
    if safe := board.safe | chances.proved(frame, board.unknown)[0]:
        nearest = sorted(map(frame.square, spots(safe)), key=distance)[:RIVALS]
        reason = why(position, nearest, pulse=pulse)
        return Verdict(Judgement.NEEDLESS, chance, reason=reason, exact=exact)
    groups = [*chances.groups, (spots(chances.far(frame, board.unknown)), chances.elsewhere)]
    best = min(risk for group, risk in groups if group)
    safest = (frame.square(spot) for group, risk in groups if risk == best for spot in group)
    return Verdict(Judgement.FORCED, chance, best, min(safest, key=distance), exact=exact)


def _proved_nearby(
    position: Position, centre: Square, squares: list[Square], *, mines: bool
) -> bool:
    """Prove squares safe, or mines, at a cost that does not grow with the board."""
    board, (left, top) = Board.around(position, *centre, REACH)
    budget = Budget(NEARBY_STEPS)
    claimed = board.frame.gather(board.frame.spot(x - left, y - top) for x, y in squares)
    with suppress(OutOfStepsError):
        board.settle(budget)
        if claimed & (board.safe if mines else board.mines):
            return False
        for spot in spots(claimed & board.unknown):
            bit = 1 << spot
            opposite = replace(board, unknown=board.unknown ^ bit)
            opposite.mines |= 0 if mines else bit
            with suppress(ImpossiblePositionError):
                opposite.settle(budget)
                count_parts(board.frame, opposite.unknown, opposite.needs(budget), budget)
                return False
        return True
    return False


def _work_out(position: Position, pulse: Pulse) -> tuple[Board, Chances]:
    board = Board.read(position)
    board.settle(Budget.endless(pulse))
    return board, chances_of(board, pulse)


def _chance_at(board: Board, chances: Chances, square: Square) -> float:
    spot = board.frame.spot(*square)
    return chances.at(spot) if board.unknown >> spot & 1 else float(board.mines >> spot & 1)


def _chance_of_any(
    board: Board, chances: Chances, risks: dict[Square, float], pulse: Pulse
) -> tuple[float, bool]:
    """Return the chance that any of these squares is a mine, and whether it is exact."""
    doubtful = [board.frame.spot(*square) for square, risk in risks.items() if risk]
    highest = max(risks.values())
    if len(doubtful) == 1 or not chances.exact:
        return highest, chances.exact
    spared = replace(board, unknown=board.unknown ^ board.frame.gather(doubtful))
    try:
        spared.settle(Budget.endless(pulse))
        rest = chances_of(spared, pulse)
    except ImpossiblePositionError:
        return 1, True
    if not rest.exact:
        return highest, False
    return min(max(highest, 1 - exp(rest.log_layouts - chances.log_layouts)), 1 - 1e-12), True
