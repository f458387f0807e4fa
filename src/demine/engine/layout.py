"""Where the mines are."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import Self

from demine.engine.grid import Grid, grid_of, read_rows, size_of
from demine.engine.rules import TOP_CARD, Rules

_SYMBOLS = {".": 0, "*": 1}
_TO_TEXT = b"." + b"*" * 255


@dataclass(frozen=True)
class Layout:
    """The hidden truth of a board: the value of the mine on each square, 0 where it is safe."""

    width: int
    height: int
    values: bytes = field(repr=False)

    def __post_init__(self) -> None:
        if len(self.values) != self.width * self.height:
            raise ValueError(f"{len(self.values)} squares cannot fill {self.width}x{self.height}")

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> Self:
        """Read rows in which `*` is a mine and `.` is none."""
        return cls(*size_of(rows), read_rows(rows, _SYMBOLS))

    @classmethod
    def from_values(cls, rows: Sequence[Sequence[int]]) -> Self:
        """Read rows of card values, with 0 for a safe square."""
        size = size_of(rows)
        values = [value for row in rows for value in row]
        for value in values:
            if not (isinstance(value, int) and 0 <= value <= TOP_CARD):
                raise ValueError(f"a square's value must be 0 to {TOP_CARD}, not {value!r}")
        return cls(*size, bytes(values))

    def rows(self) -> list[str]:
        """Return the rows that `from_rows` reads. Cards have no such text, and raise."""
        if max(self.values) > 1:
            raise ValueError("a Blackjack layout has no text rows")
        return self.mine_rows()

    def mine_rows(self) -> list[str]:
        """Return where the mines are, whatever their values."""
        return [row.decode() for row in self.grid.rows(self.values.translate(_TO_TEXT))]

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @cached_property
    def mine_squares(self) -> tuple[int, ...]:
        """The index of each mine."""
        return tuple(compress(range(len(self.values)), self.values))

    @cached_property
    def clues(self) -> bytes:
        """The sum of the values around each square."""
        # The board as one integer, a byte a square, with a blank column between the rows. No
        # sum exceeds a byte, so a few shifts add up every neighbourhood at once.
        stride = self.width + 1
        own = int.from_bytes(b"\0".join(self.grid.rows(self.values)), "little") << 8
        across = own + (own << 8) + (own >> 8)
        around = across + (across << 8 * stride) + (across >> 8 * stride) - own
        padded = around.to_bytes(stride * (self.height + 2), "little")
        starts = range(1, stride * self.height, stride)
        return b"".join(padded[start : start + self.width] for start in starts)

    def check_against(self, rules: Rules) -> None:
        """Raise ValueError unless a game under these rules can have this layout."""
        if (self.width, self.height) != (rules.width, rules.height):
            raise ValueError(
                f"the layout is {self.width}x{self.height}, "
                f"but the rules say {rules.width}x{rules.height}"
            )
        if (mines := len(self.mine_squares)) != rules.mines:
            raise ValueError(f"the layout has {mines} mines, but the rules say {rules.mines}")
        if (value := max(self.values)) > rules.top_value:
            raise ValueError(f"these rules have no mine worth {value}")
