"""What one move does to a position."""

from collections.abc import Sequence
from typing import NamedTuple

from demine.engine import cells
from demine.engine.grid import Grid, Square
from demine.engine.layout import Layout
from demine.engine.position import Position
from demine.engine.record import Kind, Move, Status
from demine.engine.rules import Rules

_IS_REVEALABLE = bytes(map(cells.can_reveal, range(256)))


class Delta(NamedTuple):
    """What a move changed: enough to repaint it, announce it and undo it. False if nothing."""

    move: Move
    was: Status
    status: Status
    squares: Sequence[int] = ()  # the index of each square that changed
    before: bytes = b""  # their cells
    after: bytes = b""

    def __bool__(self) -> bool:
        return bool(self.squares)

    @property
    def auto_flagged(self) -> bool:
        """Whether this is a chord that set flags, under `Rules.auto_flag`, and opened nothing."""
        return self.move.kind is Kind.CHORD and bool(self) and bool(cells.flag(self.after[0]))

    @property
    def opens(self) -> bool:
        """Whether this is a move that opens squares, as against one that flags or undoes."""
        return self.move.kind in (Kind.REVEAL, Kind.CHORD, Kind.GUESS) and not self.auto_flagged

    def square(self, grid: Grid) -> Square:
        """Return where the move was made. A first reveal may have gone to the start square."""
        if self.move.kind is Kind.CHORD:
            return self.move.x, self.move.y
        return grid.square(self.squares[0])


def costs_a_life(delta: Delta, rules: Rules) -> bool:
    """Say whether a move opened a mine that a spare life paid for."""
    opening = delta.move.kind in (Kind.REVEAL, Kind.CHORD) and delta.status is Status.PLAYING
    return opening and not rules.blackjack and cells.HIT + 1 in delta.after


class Turn:
    """A move under way. It changes the position and notes each square that it changes, once."""

    def __init__(self, position: Position, status: Status) -> None:
        self._position = position
        self._was = self._status = status
        self._indexes: list[int] = []
        self._before = self._after = b""

    def delta(self, move: Move) -> Delta:
        return Delta(move, self._was, self._status, self._indexes, self._before, self._after)

    def annotate(self, index: int, cell: int) -> None:
        """Put a flag, a question mark or nothing on a covered square."""
        seen = self._position.cells[index]
        if cells.is_covered(seen) and seen != cell:
            self._write([index], bytes([cell]))

    def reveal(self, layout: Layout, index: int, *, guessed: bool = False) -> None:
        """Open a covered square, flagged or not."""
        self._status = Status.PLAYING
        if value := layout.values[index]:
            self._write([index], bytes([cells.HIT + value]))
            rules = self._position.rules
            if self._position.damage > rules.budget or not rules.forgives(guessed=guessed):
                self._status = Status.LOST
            return
        clues = layout.clues
        indexes = self._flood(clues, index)
        after = bytearray([clues[at] for at in indexes])
        after[0] += cells.GUESSED if guessed else cells.OPEN
        self._write(indexes, bytes(after))
        if not self._position.safe_left:
            self._win(layout)

    def chord(self, layout: Layout, index: int) -> None:
        position = self._position
        square = position.grid.square(index)
        if not position.can_chord(*square):
            if position.rules.auto_flag and (mines := position.plain_mines(*square)):
                self._write(mines, bytes([cells.FLAG + 1]) * len(mines))
            return
        for neighbour in position.grid.around(index):
            if cells.can_reveal(position.cells[neighbour]) and not self._status.over:
                self.reveal(layout, neighbour)

    def guess(self, layout: Layout, index: int) -> None:
        """Open a covered square, claiming that it holds its flag's value, or no card if no flag."""
        seen = self._position.cells[index]
        claim, value = cells.flag(seen), layout.values[index]
        if claim and claim == value:
            self._status = Status.PLAYING
            self._write([index], bytes([cells.CONFIRMED + value]))
        elif claim and not value:
            # The flag stays, to be shown as the false one that lost the game.
            self._status = Status.LOST
            self._write([index], bytes([seen]))
        else:
            self.reveal(layout, index, guessed=True)

    def _flood(self, clues: bytes, start: int) -> list[int]:
        """Return the index of each square that opening a safe one opens, beginning with its own."""
        if clues[start]:
            return [start]
        left, steps = self._position.cells.translate(_IS_REVEALABLE), self._position.grid.steps
        left[start], indexes = 0, [start]
        for at in indexes:  # The list grows as it is read.
            if not clues[at]:
                for step in steps[at]:
                    if left[at + step]:
                        left[at + step] = 0
                        indexes.append(at + step)
        return indexes

    def _win(self, layout: Layout) -> None:
        self._status = Status.WON
        seen, unflagged = self._position.cells, []
        for cell in cells.REVEALABLE:  # Only mines are still covered. Flag those that have none.
            index = -1
            while (index := seen.find(cell, index + 1)) >= 0:
                unflagged.append(index)
        self._write(unflagged, bytes([cells.FLAG + layout.values[mine] for mine in unflagged]))

    def _write(self, indexes: list[int], after: bytes) -> None:
        self._before += self._position.write(indexes, after)
        self._after += after
        self._indexes += indexes
