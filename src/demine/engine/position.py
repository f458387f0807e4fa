"""What the player can see."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from demine.engine import cells
from demine.engine.grid import Square, grid_of, read_rows, size_of
from demine.engine.rules import Rules

_SYMBOLS = {".": cells.COVERED, "F": cells.FLAG + 1, "?": cells.MARKED, "*": cells.HIT + 1} | {
    str(clue): cells.OPEN + clue for clue in range(9)
}
_TO_TEXT = bytes.maketrans(bytes(_SYMBOLS.values()), "".join(_SYMBOLS).encode())


class Position:
    """A board as the player knows it. It holds nothing that is still hidden."""

    __slots__ = ("_tally", "cells", "grid", "rules")

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.grid = grid_of(rules.width, rules.height)
        self.cells = bytearray([cells.COVERED]) * rules.squares
        # How many squares show each cell. Every count below comes from it in constant time.
        self._tally = [0] * cells.COUNT
        self._tally[cells.COVERED] = rules.squares

    @classmethod
    def from_rows(cls, rows: Sequence[str], mines: int) -> Self:
        """Read what `rows()` returns. `mines` is the board's total, exposed ones included."""
        position = cls(Rules(*size_of(rows), mines))
        seen = read_rows(rows, _SYMBOLS)
        position.cells[:] = seen
        for cell in _SYMBOLS.values():
            position._tally[cell] = seen.count(cell)
        return position

    def rows(self) -> list[str]:
        """Return text rows: `.` covered, `F` flagged, `?` marked, `*` exposed, `0`-`8` open."""
        if self.rules.blackjack:
            raise ValueError("a Blackjack position has no text rows")
        return [row.decode() for row in self.grid.rows(self.cells.translate(_TO_TEXT))]

    def copy(self) -> Self:
        """Return a position that later moves leave alone."""
        other = copy(self)
        other.cells = self.cells.copy()
        other._tally = self._tally.copy()
        return other

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self.rules, self.cells) == (other.rules, other.cells)

    def cell(self, x: int, y: int) -> int:
        return self.cells[self.grid.index(x, y)]

    def clue(self, x: int, y: int) -> int | None:
        """Return the sum of the mines around an open square, and None for any other."""
        return cells.clue(self.cell(x, y))

    def claimed_around(self, x: int, y: int) -> int:
        """Add up the flags and the exposed mines around a square."""
        around = (self.cells[index] for index in self.grid.around(self.grid.index(x, y)))
        return sum(cells.flag(cell) or cells.exposed(cell) for cell in around)

    def can_chord(self, x: int, y: int) -> bool:
        """Say whether this is an open square whose clue is accounted for.

        Flags are trusted, not checked. If a chord refused to run beside a wrong flag, the
        player could use it to test guesses for free.
        """
        return self.clue(x, y) == self.claimed_around(x, y)

    def is_finished(self, x: int, y: int) -> bool:
        """Say whether a number is accounted for, rightly or not, and has nothing left to open."""
        around = self.grid.around(self.grid.index(x, y))
        waiting = any(self.cells[index] in cells.REVEALABLE for index in around)
        return not waiting and self.can_chord(x, y)

    def plain_mines(self, x: int, y: int) -> list[int]:
        """Return the unflagged neighbours of a number that has only as many covered as it needs.

        It counts squares and does not trust flags, so each of these is certainly a mine.
        """
        around = self.grid.around(self.grid.index(x, y))
        unopened = [index for index in around if not cells.is_open(self.cells[index])]
        if self.clue(x, y) != len(unopened):
            return []
        return [index for index in unopened if cells.can_reveal(self.cells[index])]

    @property
    def opened(self) -> int:
        """How many safe squares are open."""
        return sum(self._tally[: cells.COVERED])

    @property
    def safe_left(self) -> int:
        return self.rules.squares - self.rules.mines - self.opened

    @property
    def damage(self) -> int:
        """The summed value of the mines that were hit."""
        return sum(value * self._tally[cells.HIT + value] for value in cells.VALUES)

    @property
    def hits(self) -> int:
        return self._count(cells.HIT)

    @property
    def flags(self) -> int:
        return self._count(cells.FLAG)

    @property
    def mines_left(self) -> int:
        """The mines that are neither flagged nor exposed. Too many flags take it below zero."""
        return self.rules.mines - self.flags - self.hits - self._count(cells.CONFIRMED)

    def mine_counter(self, fatal: Square | None) -> int:
        """Return `mines_left`, but count the mine that ended the game as one that was not found."""
        return self.mines_left + bool(fatal and cells.exposed(self.cell(*fatal)))

    def claimed(self, value: int) -> int:
        """Count the squares that are flagged with this value or show a mine of it."""
        return sum(self._tally[kind + value] for kind in (cells.FLAG, cells.HIT, cells.CONFIRMED))

    def write(self, indexes: Sequence[int], after: bytes) -> bytes:
        """Show new cells on these squares, and return the old ones. It checks no rule."""
        seen = self.cells
        before = bytes([seen[index] for index in indexes])
        for index, cell in zip(indexes, after, strict=True):
            seen[index] = cell
        for sign, changed in ((-1, before), (1, after)):
            for cell in set(changed):
                self._tally[cell] += sign * changed.count(cell)
        return before

    def _count(self, kind: int) -> int:
        return sum(self._tally[kind + cells.VALUES.start : kind + cells.VALUES.stop])
