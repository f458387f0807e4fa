"""Squares and their neighbours.

A *square* is (x, y), counted from 0 at the top left. Its *index* is its number in row order, y *
width + x. A *cell* is what the player sees on it.
"""

from collections.abc import Sequence
from functools import lru_cache

Square = tuple[int, int]


class Grid:
    """The geometry that all boards of one size share."""

    __slots__ = ("height", "steps", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        # For each square, what to add to reach its neighbours, in the order that a chord opens
        # them. Only the edges differ, so all squares share nine tuples.
        top, middle, bottom = (self._row_of_steps(y) for y in (0, 1, height - 1))
        self.steps = (top + middle * (height - 2) + bottom)[: width * height]

    def _row_of_steps(self, y: int) -> list[tuple[int, ...]]:
        first, inner, last = (
            tuple(
                dy * self.width + dx
                for dx in (-1, 0, 1)
                for dy in (-1, 0, 1)
                if (dx or dy) and self.holds(x + dx, y + dy)
            )
            for x in (0, 1, self.width - 1)
        )
        return [first, *[inner] * (self.width - 2), last][: self.width]

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def index(self, x: int, y: int) -> int:
        if not (isinstance(x, int) and isinstance(y, int) and self.holds(x, y)):
            raise ValueError(f"({x!r}, {y!r}) is off the {self.width}x{self.height} board")
        return y * self.width + x

    def square(self, index: int) -> Square:
        return index % self.width, index // self.width

    def around(self, index: int) -> list[int]:
        """Return the neighbours column by column from the left, each from the top."""
        return [index + step for step in self.steps[index]]

    def box(self, indexes: Sequence[int]) -> tuple[Square, Square]:
        """Return the top left and the bottom right of the smallest box around these squares."""
        width = self.width
        columns = {index % width for index in indexes}
        return (min(columns), min(indexes) // width), (max(columns), max(indexes) // width)

    def rows(self, data: bytes | bytearray) -> list[bytes]:
        """Cut a byte for each square into rows."""
        return [bytes(data[at : at + self.width]) for at in range(0, len(data), self.width)]


@lru_cache(maxsize=8)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


def size_of(rows: Sequence[Sequence[object]]) -> tuple[int, int]:
    """Return the width and the height of rows, which must form a rectangle."""
    if isinstance(rows, str):
        raise ValueError("a board is a list of rows, not one string")
    if not rows or not rows[0]:
        raise ValueError("a board needs at least one square")
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {y} has {len(row)} squares, but row 0 has {len(rows[0])}")
    return len(rows[0]), len(rows)


def read_rows(rows: Sequence[str], symbols: dict[str, int]) -> bytes:
    """Turn text rows into a byte for each square."""
    text, known = "".join(rows), "".join(symbols)
    data = text.encode("ascii", "replace")
    if not text.isascii() or data.translate(None, known.encode()):
        stray = next(symbol for symbol in text if symbol not in symbols)
        raise ValueError(f"a square must be one of {known}, not {stray!r}")
    return data.translate(bytes.maketrans(known.encode(), bytes(symbols.values())))
