"""Making a move under fair rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from demine.engine import Game, Layout, Position, Status, cells
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.record import Kind, Move
from demine.solver.budget import Pulse
from demine.solver.fair.forced import is_forced
from demine.solver.fair.layouts import draw_layout

_WITHOUT_FLAGS = bytes(cells.COVERED if cells.is_covered(cell) else cell for cell in range(256))


def reveal_fairly(
    game: Game, x: int, y: int, *, ms: int | None = None, pulse: Pulse = None
) -> Delta:
    """Open a square as `game.reveal` does, but first move the mines where fair rules say so."""
    return play_fairly(game, Move(Kind.REVEAL, game.ms if ms is None else ms, x, y), pulse)


def play_fairly(game: Game, move: Move, pulse: Pulse = None) -> Delta:
    """Make a reveal or a chord. Fair rules judge all that a chord opens as one move."""
    move = game.checked(move)  # A move that raises must not have moved any mines.
    attempt = Attempt.of(game, move.kind, (move.x, move.y))
    if attempt and (layout := attempt.fair_layout(pulse)):
        game.move_mines(layout)
    return game.play(move)


@dataclass(frozen=True, slots=True)
class Attempt:
    """A move that is about to open squares. It holds copies, so another thread can judge it."""

    squares: Sequence[Square]
    position: Position
    seen: Position  # with what was undone
    layout: Layout
    seed: int | None

    @classmethod
    def of(cls, game: Game, kind: Kind, square: Square) -> Self | None:
        """Describe a reveal or a chord. Return None if fair rules have nothing to decide."""
        if not (game.rules.fair and game.layout) or game.status.over:
            return None
        if game.status is Status.READY and game.starts_safely:
            return None
        position, grid = game.position, game.position.grid
        indexes = [grid.index(*square)]
        if kind is Kind.CHORD:
            indexes = grid.around(indexes[0]) if position.can_chord(*square) else []
        squares = [grid.square(at) for at in indexes if cells.can_reveal(position.cells[at])]
        if not squares:
            return None
        return cls(squares, position.copy(), game.all_seen(), game.layout, game.record.seed)

    def fair_layout(self, pulse: Pulse = None) -> Layout | None:
        """Return a layout in which the move is safe, or None if the move takes its chance.

        The old layout is kept if it is one. It was as likely as any other that fits, so the outcome
        is still uniform. A new one is drawn even then, or a delay would give the mine away.
        """
        if not is_forced(self.position, self.squares, pulse):
            return None
        old = self.layout
        new = draw_layout(self.seen, self.squares, old, self._dice(), pulse)
        return new if any(old.values[old.grid.index(*square)] for square in self.squares) else old

    def _dice(self) -> Random:
        """Seed the draw from what a saved game holds, but not from its flags, aids or times."""
        shown = self.seen.cells.translate(_WITHOUT_FLAGS)
        return Random(f"{self.seed} {self.squares}".encode() + shown + self.layout.values)
