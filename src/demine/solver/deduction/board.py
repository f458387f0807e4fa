"""A classic position as sets of squares, and what single clues force in it."""

from dataclasses import dataclass
from typing import Self

from demine.engine import Position, cells
from demine.engine.grid import Square
from demine.solver.bits import Frame, Planes, frame_of, select, sieve, spots
from demine.solver.budget import Budget
from demine.solver.errors import ImpossiblePositionError

OPEN = sieve(cells.is_open)
COVERED = sieve(cells.is_covered)
FLAGGED = sieve(cells.flag)


def _digit(place: int) -> bytes:
    return sieve(lambda cell: (cells.clue(cell) or 0) >> place & 1)


_ONES, _TWOS, _FOURS, _EIGHTS = map(_digit, range(4))


@dataclass(slots=True)
class Board:
    """Every square is in just one of `clues`, `unknown`, `mines` and `safe`."""

    frame: Frame
    total: int  # of mines, known or not
    cells: bytes  # by spot
    planes: Planes  # the clues' values
    clues: int
    unknown: int
    mines: int  # exposed or proved
    safe: int = 0  # proved, but still covered

    @classmethod
    def read(cls, position: Position) -> Self:
        rules = position.rules
        return cls._of(position.cells, frame_of(rules.width, rules.height), rules.mines)

    @classmethod
    def around(cls, position: Position, x: int, y: int, reach: int) -> tuple[Self, Square]:
        """Cut out the squares near one, and return them with the place of their corner.

        What is proved there holds on the whole board, as long as the total plays no part.
        """
        grid = position.grid
        width, height = min(2 * reach + 1, grid.width), min(2 * reach + 1, grid.height)
        left = min(max(x - reach, 0), grid.width - width)
        top = min(max(y - reach, 0), grid.height - height)
        starts = range(top * grid.width + left, (top + height) * grid.width, grid.width)
        shown = b"".join([position.cells[start : start + width] for start in starts])
        board = cls._of(shown, frame := frame_of(width, height), position.rules.mines)
        # A clue on a cut edge also counts squares that are not here.
        row = (1 << width - (left + width < grid.width)) - (1 << (left > 0))
        rows = range(top > 0, height - (top + height < grid.height))
        board.safe = board.clues & ~sum(row << y * frame.stride for y in rows)
        board.clues ^= board.safe
        return board, (left, top)

    @classmethod
    def _of(cls, shown: bytes | bytearray, frame: Frame, total: int) -> Self:
        seen = frame.pad(shown)
        clues, unknown = select(seen, OPEN), select(seen, COVERED)
        planes = (
            select(seen, _ONES),
            select(seen, _TWOS),
            select(seen, _FOURS),
            select(seen, _EIGHTS),
        )
        exposed = frame.everything ^ clues ^ unknown
        return cls(frame, total, seen, planes, clues, unknown, exposed)

    @property
    def left(self) -> int:
        """How many mines lie among the unknown squares."""
        return self.total - self.mines.bit_count()

    def showing(self, spot: int, clue: int) -> "Board":
        """Return the board as it would be if an unknown square opened with this clue."""
        bit = 1 << spot
        ones, twos, fours, eights = (
            plane | (clue >> place & 1) << spot for place, plane in enumerate(self.planes)
        )
        return Board(
            self.frame,
            self.total,
            self.cells[:spot] + bytes([clue]) + self.cells[spot + 1 :],
            (ones, twos, fours, eights),
            self.clues | bit,
            self.unknown ^ bit,
            self.mines,
            self.safe,
        )

    def settle(self, budget: Budget) -> None:
        """Apply what single clues force, until they force nothing more."""
        frame, clues = self.frame, self.clues
        while True:
            budget.spend(10 * frame.cost)
            satisfied = clues & ~self._differs(self.mines)
            safe = frame.spread(satisfied) & self.unknown
            self.unknown ^= safe
            self.safe |= safe
            full = clues & ~self._differs(self.mines | self.unknown)
            mines = frame.spread(full) & self.unknown
            if not mines:
                break
            self.unknown ^= mines
            self.mines |= mines
        if clues & ~satisfied & ~frame.spread(self.unknown):
            raise ImpossiblePositionError

    def needs(self, budget: Budget, skip: int = 0) -> dict[int, int]:
        """Return how many mines each clue beside an unknown square has still to find."""
        frame, seen = self.frame, self.cells
        mines, window, cost = self.mines << frame.margin, frame.window, frame.cost
        needs = {}
        for clue in spots(self.clues & frame.spread(self.unknown) & ~skip):
            if cost > 1:
                budget.spend(cost)
            needs[clue] = seen[clue] % cells.GUESSED - (mines >> clue & window).bit_count()
        return needs

    def _differs(self, squares: int) -> int:
        """Return where the clue is not the number of these squares around it."""
        ones, twos, fours, eights = self.frame.count(squares)
        planes = self.planes
        return ones ^ planes[0] | twos ^ planes[1] | fours ^ planes[2] | eights ^ planes[3]
