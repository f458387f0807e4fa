"""A small board that is played by logic until it is stuck. Most are thrown away, so it is quick.

Sets of squares are big integers, as in `demine.solver.bits`.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Self

from demine.engine import Layout, Position, Rules, cells
from demine.solver.bits import BitGrid, bits_of
from demine.solver.explaining.patterns import Diagram

# The solver keeps only its latest few grids, and there are more sizes of sketch than that.
grid_for = cache(BitGrid)


class Sketch:
    """The mines, the open squares, and the flags. A flag is only ever put on a proved mine."""

    def __init__(self, grid: BitGrid, mines: int, opened: int) -> None:
        self.grid, self.mines = grid, mines
        self.zeros = grid.all_squares & ~grid.with_neighbours(mines)
        self.opened = self.flags = 0
        self._open(opened)

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> Self:
        """Read a digit as an open square, `F` as a flagged mine and `*` as a covered one."""
        picture, grid = Diagram(tuple(rows)), grid_for(len(rows[0]), len(rows))
        sketch = cls(grid, placed(grid, picture, "F*"), placed(grid, picture, "012345678"))
        sketch.flags = placed(grid, picture, "F")
        return sketch

    @property
    def unknown(self) -> int:
        return self.grid.all_squares ^ self.opened ^ self.flags

    def play(self, *, pairs: bool, spared: int = 0, goals: int = 0, goal_numbers: int = 0) -> bool:
        """Make every move that one number proves, or with `pairs` two, except on `spared` squares.

        Give up and return False as soon as a spared square is proved. Only the `goals` among them
        may be, and only by as many as `goal_numbers` numbers.
        """
        while not self.opened & spared:
            groups = self.groups()
            proved, numbers = _by_one_number(groups), 1
            if pairs and not proved:
                proved, numbers = _by_two_numbers(groups), 2
            if proved & spared & ~(goals if numbers == goal_numbers else 0):
                return False
            if not (proved := proved & ~spared):
                return True
            self.flags |= proved & self.mines
            self._open(proved & ~self.mines)
        return False

    def groups(self) -> dict[int, int]:
        """Return the unknown squares round each number, and how many mines they hold."""
        unknown, mines, around = self.unknown, self.mines, neighbourhoods(self.grid)
        numbers = bits_of(self.opened & self.grid.with_neighbours(unknown))
        return {(group := around[bit] & unknown): (group & mines).bit_count() for bit in numbers}

    def has_grown_from_an_opening(self, bridges: int) -> bool:
        """Say whether all open squares hang together with a zero, over flags and these bridges."""
        zeros, ground = self.opened & self.zeros, self.opened | self.flags | bridges
        reached, last = zeros & -zeros, 0
        while reached != last:
            reached, last = self.grid.with_neighbours(reached) & ground, reached
        return not self.opened & ~reached

    def is_half_played(self) -> bool:
        """Say whether there is both enough to read and enough to choose from."""
        return self.opened.bit_count() >= 14 and self.unknown.bit_count() >= 8

    def untidiness(self) -> int:
        """Count what distracts: flags, numbers beside unknown squares, and the mines round them."""
        groups = self.groups()
        return 2 * self.flags.bit_count() + len(groups) + sum(groups.values())

    def layout(self) -> Layout:
        return Layout(self.grid.width, self.grid.height, self.grid.unpad(self.mines))

    def position(self) -> Position:
        grid = self.grid
        position = Position(Rules(grid.width, grid.height, self.mines.bit_count()))
        squares = zip(
            self.layout().clues, grid.unpad(self.opened), grid.unpad(self.flags), strict=True
        )
        shown = bytes(clue if is_open else cells.FLAG + flag for clue, is_open, flag in squares)
        position.write(range(len(shown)), shown)
        return position

    def _open(self, squares: int) -> None:
        grid = self.grid
        while squares:
            self.opened |= squares
            squares = grid.with_neighbours(squares & self.zeros) & grid.all_squares & ~self.opened


def placed(grid: BitGrid, diagram: Diagram, symbols: str) -> int:
    """Return the squares that show these symbols, with the diagram in the top left corner."""
    return sum(1 << grid.bit(*square) for square in diagram.squares(symbols))


@cache
def neighbourhoods(grid: BitGrid) -> list[int]:
    """Return, for each bit, the set of its square and the neighbours."""
    return [grid.with_neighbours(1 << bit) & grid.all_squares for bit in range(grid.size)]


def _by_one_number(groups: dict[int, int]) -> int:
    proved = 0
    for group, need in groups.items():
        if not need or need == group.bit_count():
            proved |= group
    return proved


def _by_two_numbers(groups: dict[int, int]) -> int:
    """If one number needs all its own squares to outdo another, the other's own are safe."""
    proved = 0
    for one, other in combinations(groups, 2):
        if one & other:
            more = groups[one] - groups[other]
            if more == (one & ~other).bit_count() or -more == (other & ~one).bit_count():
                proved |= one ^ other
    return proved
