"""Summing up a game for the history: its luck, why it was lost, and the patterns in it."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from demine.engine import Game, Position, Status, cells
from demine.engine.moves import Delta
from demine.engine.ranking import unranks
from demine.engine.record import Kind
from demine.engine.summary import Loss, Sighting, Summary
from demine.solver.bits import bits_of, cell_filter, select
from demine.solver.budget import Budget, Pulse
from demine.solver.deduction.board import FLAGGED, Board
from demine.solver.explaining.hints import Hint, explain_easiest
from demine.solver.review.game_review import Review
from demine.solver.review.luck import luck
from demine.solver.review.verdicts import Judgement, claimed_squares, judge_chord, judge_reveal

# Reading a position costs its squares, and explaining a move in it this many times as much.
# An Expert game needs about a third of the budget. Of a huge one only the start is looked at.
BUDGET = 1_500_000
EXPLAINING_COST = 25
IN_SIGHT = 3  # A pattern that is more squares away from a move was not looked at, and not missed.

_LOSSES = {
    Judgement.FORCED: Loss.FORCED_GUESS,
    Judgement.NEEDLESS: Loss.MISSED_SAFE,
    Judgement.MINE: Loss.PROVABLE_MINE,
    Judgement.FALSE_FLAG: Loss.WRONG_FLAG,
}
_BASIC = ("B1", "B2")  # Nearly every move is one of these, so only missing one is worth a note.


def summarise(game: Game, pulse: Pulse = None) -> Summary:
    """Sum up a game as it first ended. What was played after an undone loss is left out."""
    end = next((delta.move for delta in game.deltas if delta.status.over), None)
    if end and end is not game.record.log[-1]:
        length = next(at for at, move in enumerate(game.record.log, 1) if move is end)
        game = Game.from_record(replace(game.record, log=game.record.log[:length]))
    return Summary(luck(game, pulse), cause_of_loss(game, pulse), list(sightings(game, pulse)))


def cause_of_loss(game: Game, pulse: Pulse = None) -> Loss | None:
    if game.status is not Status.LOST:
        return None
    _, verdict = next(Review(game).verdicts(pulse=pulse))
    return _LOSSES.get(verdict.kind) if verdict else None


def sightings(game: Game, pulse: Pulse = None) -> Iterator[Sighting]:
    """Yield each named pattern that the player used or missed, once for each place.

    A move uses a pattern if that is its easiest proof and no single numbers give it. It misses one
    if it guesses or errs beside a pattern that had an answer. Moves with help show neither.
    """
    if game.rules.blackjack or game.layout is None or any(map(unranks, game.aids)):
        return
    position, mines = Position(game.rules), game.layout.values
    obvious, places = _Obvious(position, mines, pulse), set()
    last_ms = 0
    for delta in game.deltas:
        if pulse:
            pulse()
        if obvious.work > BUDGET:
            return
        if delta.was is Status.PLAYING and not obvious.settles(delta):
            obvious.work += EXPLAINING_COST * game.rules.squares
            proof, missed = _proof(obvious.with_flags(), position, delta, pulse)
            wait = delta.move.ms - last_ms  # 0 in a record without times
            if proof and proof.pattern and proof.heart not in places:
                places.add(proof.heart)
                if missed or (wait and proof.pattern not in _BASIC):
                    yield Sighting(proof.pattern, None if missed else wait)
        position.write(delta.squares, delta.after)
        last_ms = delta.move.ms


def _proof(
    flagged: Position, position: Position, delta: Delta, pulse: Pulse
) -> tuple[Hint | None, bool]:
    """Return the proof of a move or, with True, the proof that the player missed."""
    kind, square = delta.move.kind, delta.square(position.grid)
    proof = explain_easiest(flagged, claimed_squares(position, delta), pulse=pulse)
    if kind is Kind.FLAG or (proof and not any(map(cells.exposed, delta.after))):
        return proof, False
    judge = judge_chord if kind is Kind.CHORD else judge_reveal
    missed = judge(position, square, pulse).reason
    if missed and any(dist(square, number) <= IN_SIGHT for number in missed.heart):
        return missed, True
    return None, False


class _Obvious:
    """What single numbers and the right flags tell. It is worked out again only when needed."""

    def __init__(self, position: Position, mines: bytes, pulse: Pulse) -> None:
        self._position, self._mines, self._pulse = position, mines, pulse
        self._board = Board.read(position)
        self._mine_bits = select(self._board.bit_grid.pad(mines), cell_filter(bool))
        self.work = 0

    def settles(self, delta: Delta) -> bool:
        """Say whether a move claims nothing that is not obvious."""
        kind = delta.move.kind
        flags = kind is Kind.FLAG and cells.flag(delta.after[0])
        if not (delta.opens or (flags and self._mines[delta.squares[0]])):
            return True
        squares = claimed_squares(self._position, delta)
        bit_grid = self._board.bit_grid
        claimed = bit_grid.set_of(bit_grid.bit(*square) for square in squares)

        def is_known() -> bool:
            return not claimed & ~(self._board.mines if kind is Kind.FLAG else self._board.safe)

        if not is_known():
            self._read()
        return is_known()

    def with_flags(self) -> Position:
        """Return the position as it would be with a flag on each obvious mine."""
        position, bit_grid = self._position.copy(), self._board.bit_grid
        mines = (position.grid.index(*bit_grid.square(bit)) for bit in bits_of(self._board.mines))
        unflagged = [index for index in mines if cells.can_reveal(position.cells[index])]
        position.write(unflagged, bytes([cells.FLAG + 1]) * len(unflagged))
        return position

    def _read(self) -> None:
        self.work += self._position.rules.squares
        board = Board.read(self._position)
        right_flags = select(board.cells, FLAGGED) & self._mine_bits
        known = (self._board.mines | right_flags) & board.unknown
        board.mines, board.unknown = board.mines | known, board.unknown ^ known
        board.apply_single_clues(Budget.endless(self._pulse))
        self._board = board
