"""A classic position as sets of squares, and what single clues force in it."""

from dataclasses import dataclass, replace
from typing import Self

from demine.engine import Position, cells
from demine.engine.grid import Square
from demine.solver.bits import BitGrid, BitPlanes, bit_grid_of, bits_of, cell_filter, select
from demine.solver.budget import Budget
from demine.solver.errors import ImpossiblePositionError

OPEN = cell_filter(cells.is_open)
COVERED = cell_filter(cells.is_covered)
FLAGGED = cell_filter(cells.flag)


def _digit(place: int) -> bytes:
    return cell_filter(lambda cell: (cells.clue(cell) or 0) >> place & 1)


_ONES, _TWOS, _FOURS, _EIGHTS = map(_digit, range(4))


@dataclass(slots=True)
class Board:
    """A classic position. Each square is in just one of `clues`, `unknown`, `mines` and `safe`."""

    bit_grid: BitGrid
    total: int  # of mines, known or not
    cells: bytes  # what is seen on each square, indexed by its bit
    planes: BitPlanes  # the clues' values
    clues: int
    unknown: int
    mines: int  # exposed or proved
    safe: int = 0  # proved, but still covered

    @classmethod
    def read(cls, position: Position) -> Self:
        rules = position.rules
        return cls._of(position.cells, bit_grid_of(rules.width, rules.height), rules.mines)

    @classmethod
    def cut_out(cls, position: Position, x: int, y: int, reach: int) -> tuple[Self, Square]:
        """Return a small board of the squares near (x, y), and where its top left corner lies.

        What is proved there holds on the whole board, unless the proof uses the number of mines.
        """
        grid = position.grid
        width, height = min(2 * reach + 1, grid.width), min(2 * reach + 1, grid.height)
        left = min(max(x - reach, 0), grid.width - width)
        top = min(max(y - reach, 0), grid.height - height)
        starts = range(top * grid.width + left, (top + height) * grid.width, grid.width)
        shown = b"".join([position.cells[start : start + width] for start in starts])
        board = cls._of(shown, bit_grid := bit_grid_of(width, height), position.rules.mines)
        # A clue on a cut edge also counts squares outside the cut, so it is only a safe square.
        row = (1 << width - (left + width < grid.width)) - (1 << (left > 0))
        rows = range(top > 0, height - (top + height < grid.height))
        board.safe = board.clues & ~sum(row << y * bit_grid.stride for y in rows)
        board.clues ^= board.safe
        return board, (left, top)

    @classmethod
    def _of(cls, shown: bytes | bytearray, bit_grid: BitGrid, total: int) -> Self:
        seen = bit_grid.pad(shown)
        clues, unknown = select(seen, OPEN), select(seen, COVERED)
        planes = (
            select(seen, _ONES),
            select(seen, _TWOS),
            select(seen, _FOURS),
            select(seen, _EIGHTS),
        )
        exposed = bit_grid.all_squares ^ clues ^ unknown
        return cls(bit_grid, total, seen, planes, clues, unknown, exposed)

    @property
    def mines_left(self) -> int:
        """How many mines lie among the unknown squares."""
        return self.total - self.mines.bit_count()

    def with_clue(self, bit: int, clue: int) -> "Board":
        """Return the board as it would be if an unknown square opened with this clue."""
        mask = 1 << bit
        ones, twos, fours, eights = (
            plane | (clue >> place & 1) << bit for place, plane in enumerate(self.planes)
        )
        return Board(
            self.bit_grid,
            self.total,
            self.cells[:bit] + bytes([clue]) + self.cells[bit + 1 :],
            (ones, twos, fours, eights),
            self.clues | mask,
            self.unknown ^ mask,
            self.mines,
            self.safe,
        )

    def with_known(self, *, safe: int = 0, mines: int = 0) -> "Board":
        """Return the board as it would be if some unknown squares were proved safe, or mines."""
        unknown = self.unknown & ~(safe | mines)
        return replace(self, unknown=unknown, safe=self.safe | safe, mines=self.mines | mines)

    def apply_single_clues(self, budget: Budget) -> None:
        """Move the squares that any one clue decides out of `unknown`, until none is left."""
        bit_grid, clues = self.bit_grid, self.clues
        while True:
            budget.spend(10 * bit_grid.cost)
            satisfied = clues & ~self._differs(self.mines)
            safe = bit_grid.with_neighbours(satisfied) & self.unknown
            self.unknown ^= safe
            self.safe |= safe
            full = clues & ~self._differs(self.mines | self.unknown)
            mines = bit_grid.with_neighbours(full) & self.unknown
            if not mines:
                break
            self.unknown ^= mines
            self.mines |= mines
        if clues & ~satisfied & ~bit_grid.with_neighbours(self.unknown):
            raise ImpossiblePositionError

    def needs(self, budget: Budget, skip: int = 0) -> dict[int, int]:
        """Return how many mines each clue beside an unknown square has still to find."""
        bit_grid, seen = self.bit_grid, self.cells
        mines, window, cost = self.mines << bit_grid.margin, bit_grid.window, bit_grid.cost
        needs = {}
        for clue in bits_of(self.clues & bit_grid.with_neighbours(self.unknown) & ~skip):
            if cost > 1:
                budget.spend(cost)
            needs[clue] = seen[clue] % cells.GUESSED - (mines >> clue & window).bit_count()
        return needs

    def _differs(self, squares: int) -> int:
        """Return the set of the squares whose clue differs from the count of these around it."""
        ones, twos, fours, eights = self.bit_grid.count(squares)
        planes = self.planes
        return ones ^ planes[0] | twos ^ planes[1] | fours ^ planes[2] | eights ^ planes[3]
