"""A game's luck: the chance of surviving all of its guesses."""

from contextlib import suppress

from demine.engine import Game, Position, Status, cells
from demine.engine.measures import has_real_moves, moves_to_first_end
from demine.engine.moves import Delta
from demine.engine.record import Kind
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.deduction.board import Board
from demine.solver.review.verdicts import claimed_squares, judge_chord, judge_reveal

# Work is counted, not timed, so every machine gives the same answer.
BUDGET = 6_000_000
PULSE_COST = 2000
JUDGING_COST = 1000


def luck(game: Game, pulse: Pulse = None) -> float | None:
    """Multiply the chances that each move was safe, from the second to the game's first end.

    It is 1 with no guess, and 0 once a mine was hit. A guess that fair rules made safe counts with
    the chance that it would have had without them, as in ms_toollib. Blackjack has no exact chances
    and so no luck, and neither has a game that is too large to go through.
    """
    if game.rules.blackjack or not has_real_moves(game):
        return None
    deltas = moves_to_first_end(game)
    if any(map(_hits_a_mine, deltas)):
        return 0.0
    so_far = luck_by_move(game, pulse)
    return so_far[len(deltas)] if len(deltas) < len(so_far) else None


def luck_by_move(game: Game, pulse: Pulse = None) -> list[float]:
    """Return the luck after no move, one move and so on, for as many as can be gone through."""
    if game.rules.blackjack or not has_real_moves(game):
        return []
    player, so_far = _Player(Position(game.rules), pulse), [1.0]
    with suppress(OutOfStepsError):
        for delta in game.deltas.copy():
            survives = so_far[-1] and not _hits_a_mine(delta)
            so_far.append(so_far[-1] * player.make(delta) if survives else 0.0)
    return so_far


def _hits_a_mine(delta: Delta) -> bool:
    return cells.HIT + 1 in delta.after


class _Player:
    """Makes a game's moves again, and remembers which squares are known to be safe."""

    def __init__(self, position: Position, pulse: Pulse) -> None:
        self._position, self._budget = position, Budget(BUDGET, pulse)
        self._board = Board.read(position)  # as it was when the single numbers were last read
        self._seen: set[int] = set()  # what an undo has covered again, which is no guess any more

    def make(self, delta: Delta) -> float:
        """Make a move, and return the chance that it was safe."""
        chance = self._chance(delta) if delta.opens and delta.was is Status.PLAYING else 1.0
        if delta.move.kind is Kind.UNDO:
            changes = zip(delta.squares, delta.before, strict=True)
            self._seen.update(index for index, cell in changes if cells.is_open(cell))
        self._budget.spend(len(delta.squares))
        self._position.write(delta.squares, delta.after)
        return chance

    def _chance(self, delta: Delta) -> float:
        position, chord = self._position, delta.move.kind is Kind.CHORD
        square, bit_grid = delta.square(position.grid), self._board.bit_grid
        opened = claimed_squares(position, delta)
        unseen = (near for near in opened if position.grid.index(*near) not in self._seen)
        claimed = bit_grid.set_of(bit_grid.bit(*near) for near in unseen)
        if claimed & ~self._board.safe:
            self._budget.spend(position.rules.squares // 8)
            self._board = Board.read(position)
            self._board.apply_single_clues(self._budget)
        if not claimed & ~self._board.safe:
            return 1.0
        self._budget.spend(JUDGING_COST)
        judge = judge_chord if chord else judge_reveal
        return 1 - judge(position, square, lambda: self._budget.spend(PULSE_COST)).chance
