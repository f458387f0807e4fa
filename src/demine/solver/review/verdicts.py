"""Judging one move of a classic or lives game by what could be known when it was made."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from math import exp

from demine.engine import Position, cells
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.record import Kind
from demine.solver.bits import bits_of
from demine.solver.budget import Budget, Pulse
from demine.solver.counting.chances import chances_of
from demine.solver.counting.exact import Chances
from demine.solver.counting.nearby import proved_nearby
from demine.solver.deduction.board import Board
from demine.solver.errors import ImpossiblePositionError
from demine.solver.explaining.hints import Hint, explain_easiest
from demine.solver.fair.forced import is_forced

MOST_SAFE_SQUARES = 200  # The easiest to explain is chosen among this many of the nearest.


class Judgement(StrEnum):
    FIRST = "first"  # Nothing is open yet.
    PROVED = "proved"  # What was opened was proved safe, or what was flagged a mine.
    FORCED = "forced"  # A guess, where no square was proved safe, or a true coin toss.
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
    at_risk: tuple[Square, ...] = ()  # what the move tried to open, less what was proved safe
    unproved_flags: tuple[Square, ...] = ()  # those that a chord relied on
    coin_toss: bool = False  # Another square was safe, but nothing could ever settle this one.
    made_safe: bool = False  # by fair rules, whether or not a mine had to move
    pinned: bool = False  # Fair rules could not move the mine, for what Peek or Undo had shown.
    blackjack: bool = False  # Its chances are too rough to be shown.


def judge_reveal(position: Position, square: Square, pulse: Pulse = None) -> Verdict:
    return _judge_opening(position, square, [square], [], (), pulse)


def judge_chord(
    position: Position, square: Square, pulse: Pulse = None, *, changed: Collection[Square] = ()
) -> Verdict:
    """Judge a chord by all the squares that it opens, and by the flags that it relies on.

    The safe square that was missed is none of those, and none that the chord `changed`.
    """
    return _judge_opening(position, square, *chord_parts(position, square), changed, pulse)


def chord_parts(position: Position, square: Square) -> tuple[list[Square], list[Square]]:
    """Return the squares that a chord opens, and the flags that it relies on."""
    grid = position.grid
    around = [(grid.square(at), position.cells[at]) for at in grid.around(grid.index(*square))]
    opened = [near for near, cell in around if cells.can_reveal(cell)]
    return opened, [near for near, cell in around if cells.flag(cell)]


def claimed_squares(position: Position, delta: Delta) -> list[Square]:
    """Return the square of a move that is about to be made, or all that its chord opens."""
    square = delta.square(position.grid)
    return chord_parts(position, square)[0] if delta.move.kind is Kind.CHORD else [square]


def explain_missed(
    position: Position, safe: Iterable[Square], centre: Square, pulse: Pulse
) -> Hint | None:
    """Explain the easiest of the safe squares near a move, if there are any."""
    nearest = sorted(safe, key=lambda square: _distance(square, centre))[:MOST_SAFE_SQUARES]
    return explain_easiest(position, nearest, pulse=pulse) if nearest else None


def judge_flag(position: Position, square: Square, right: bool, pulse: Pulse = None) -> Verdict:
    """A flag risks nothing, so one that could not be proved is judged by how it turned out."""
    if right and proved_nearby(position, square, [square], mines=True):
        return Verdict(Judgement.PROVED, 1)
    board, chances = _board_and_chances(position, pulse)
    chance = _chance_at(board, chances, square)
    if chance == 1:
        return Verdict(Judgement.PROVED, 1)
    if chance == 0:
        return Verdict(
            Judgement.FALSE_FLAG, reason=explain_easiest(position, [square], pulse=pulse)
        )
    kind = Judgement.LUCKY_FLAG if right else Judgement.FALSE_FLAG
    return Verdict(kind, chance, exact=chances.exact)


def _judge_opening(
    position: Position,
    centre: Square,
    opened: list[Square],
    flags: list[Square],
    changed: Collection[Square],
    pulse: Pulse,
) -> Verdict:
    if proved_nearby(position, centre, opened, mines=False):
        return Verdict(Judgement.PROVED)
    board, chances = _board_and_chances(position, pulse)
    risks = {square: _chance_at(board, chances, square) for square in opened}
    if not any(risks.values()):
        return Verdict(Judgement.PROVED)
    verdict = partial(
        Verdict,
        at_risk=tuple(square for square, risk in risks.items() if risk),
        unproved_flags=tuple(flag for flag in flags if _chance_at(board, chances, flag) < 1),
    )
    if false := [flag for flag in flags if not _chance_at(board, chances, flag)]:
        reason = explain_easiest(position, false, pulse=pulse)
        return verdict(Judgement.FALSE_FLAG, 1, reason=reason)
    if mines := [square for square, risk in risks.items() if risk == 1]:
        return verdict(Judgement.MINE, 1, reason=explain_easiest(position, mines, pulse=pulse))
    chance, exact = _chance_of_any(board, chances, risks, pulse)
    if chance == 1:  # No one flag is proved false, but they cannot all be right.
        return verdict(Judgement.FALSE_FLAG, 1)

    bit_grid = board.bit_grid
    if safe := board.safe | chances.proved(bit_grid, board.unknown)[0]:
        if is_forced(position, opened, pulse):
            return verdict(Judgement.FORCED, chance, chance, exact=exact, coin_toss=True)
        taken = {*opened, *changed}
        missed = (square for square in map(bit_grid.square, bits_of(safe)) if square not in taken)
        reason = explain_missed(position, missed, centre, pulse)
        return verdict(Judgement.NEEDLESS, chance, reason=reason, exact=exact)
    groups = [*chances.groups, (bits_of(chances.far(bit_grid, board.unknown)), chances.elsewhere)]
    best = chances.lowest(bit_grid, board.unknown)
    equals = (bit_grid.square(bit) for group, risk in groups if risk == best for bit in group)
    safest = min(equals, key=lambda square: _distance(square, centre))
    return verdict(Judgement.FORCED, chance, best, safest, exact=exact)


def _distance(one: Square, other: Square) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _board_and_chances(position: Position, pulse: Pulse) -> tuple[Board, Chances]:
    board = Board.read(position)
    board.apply_single_clues(Budget.endless(pulse))
    return board, chances_of(board, pulse)


def _chance_at(board: Board, chances: Chances, square: Square) -> float:
    bit = board.bit_grid.bit(*square)
    return chances.at(bit) if board.unknown >> bit & 1 else float(board.mines >> bit & 1)


def _chance_of_any(
    board: Board, chances: Chances, risks: dict[Square, float], pulse: Pulse
) -> tuple[float, bool]:
    """Return the chance that any of these squares is a mine, and whether it is exact."""
    risky = [board.bit_grid.bit(*square) for square, risk in risks.items() if risk]
    highest = max(risks.values())
    if len(risky) == 1 or not chances.exact:
        return highest, chances.exact
    all_safe = board.with_known(safe=board.bit_grid.set_of(risky))
    try:
        all_safe.apply_single_clues(Budget.endless(pulse))
        rest = chances_of(all_safe, pulse)
    except ImpossiblePositionError:
        return 1, True
    if not rest.exact:
        return highest, False
    return min(max(highest, 1 - exp(rest.log_layouts - chances.log_layouts)), 1 - 1e-12), True
