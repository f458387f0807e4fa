"""Sets of squares as big integers, so that one shift moves the whole board.

Inside the solver, a square goes by its *bit*, which is its position in such an integer:
y * (width + 1) + x. That is not the engine's index, because each row has a spare column. The spare
column keeps a shift from carrying the end of one row into the start of the next.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations, compress

from demine.engine.grid import Square

# A number from 0 to 15 for each square, as the four sets of squares whose number has a 1 in the
# place of the ones, the twos, the fours and the eights.
BitPlanes = tuple[int, int, int, int]

_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")
_SPARE = b"\xff"  # fills the spare column, since no cell has this value


class BitGrid:
    """The geometry of bits, which all boards of one size share."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.stride = stride = width + 1
        self.size = stride * height
        self.all_squares = int(("0" + "1" * width) * height, 2)
        self.cost = 1 + self.size // 2000  # a budget's steps for a few operations on a whole set
        self.offsets = sorted({dy * stride + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1)} - {0})
        # `squares << margin >> bit & window` picks a square's neighbours out of a set, and
        # `offsets_in` turns that into their distances from the square.
        self.margin = stride + 1
        self.window = sum(1 << offset + self.margin for offset in self.offsets)
        self.offsets_in = {
            sum(1 << offset + self.margin for offset in offsets): offsets
            for count in range(9)
            for offsets in combinations(self.offsets, count)
        }

    def bit(self, x: int, y: int) -> int:
        return y * self.stride + x

    def square(self, bit: int) -> Square:
        return bit % self.stride, bit // self.stride

    def pad(self, data: bytes | bytearray) -> bytes:
        """Add the spare column to a byte for each square, so that a bit can index the result."""
        width = self.width
        return _SPARE.join([data[at : at + width] for at in range(0, len(data), width)])

    def unpad(self, squares: int) -> bytes:
        """Turn a set into a byte for each square, 0 or 1, without the spare column."""
        flat = bytearray(_digits(squares).ljust(self.size, b"\0"))
        del flat[self.width :: self.stride]
        return bytes(flat)

    def set_of(self, bits: Iterable[int]) -> int:
        """Return the set of these bits."""
        digits = bytearray(b"0") * self.size
        for bit in bits:
            digits[bit] = 49
        return int(digits[::-1], 2)

    def around(self, bit: int, squares: int) -> list[int]:
        """Return the bits of a square's neighbours that are in a set."""
        return [
            bit + offset for offset in self.offsets_in[squares << self.margin >> bit & self.window]
        ]

    def with_neighbours(self, squares: int) -> int:
        """Add the neighbours to a set. The result spills off the board, so mask it."""
        across = squares | squares << 1 | squares >> 1
        return across | across << self.stride | across >> self.stride

    def count(self, squares: int) -> BitPlanes:
        """Count a set's squares in the 3 x 3 block around every square at once.

        It adds along the rows and then down the columns, in binary, as an adder circuit does.
        """
        left, right, stride = squares << 1, squares >> 1, self.stride
        odd = left ^ right
        ones, twos = odd ^ squares, left & right | odd & squares
        up, down = ones << stride, ones >> stride
        odd = up ^ down
        ones, carry = odd ^ ones, up & down | odd & ones
        up, down = twos << stride, twos >> stride
        odd = up ^ down
        twos, fours = odd ^ twos, up & down | odd & twos
        more = twos & carry
        return ones, twos ^ carry, fours ^ more, fours & more

    def with_fewest_around(self, squares: int, others: int) -> int:
        """Return those of the squares, a part of the others, with the fewest others around them.

        A square with none around it comes last, since its clue would tell nothing.
        """
        ones, twos, fours, eights = self.count(others)
        squares = squares & (twos | fours | eights) or squares
        for plane in (eights, fours, twos, ones):
            squares = squares & ~plane or squares
        return squares


@lru_cache(maxsize=8)
def bit_grid_of(width: int, height: int) -> BitGrid:
    return BitGrid(width, height)


def bits_of(squares: int) -> list[int]:
    """List the bits of a set in reading order."""
    size = squares.bit_length()
    if squares.bit_count() * 8 > size or size > 4000:
        return list(compress(range(size), _digits(squares)))
    found = []
    while squares:
        found.append(top := squares.bit_length() - 1)
        squares ^= 1 << top
    return found[::-1]


def cell_filter(keep: Callable[[int], object]) -> bytes:
    """Turn a test of a cell into the table that `select` takes."""
    return bytes(b"01"[cell != _SPARE[0] and bool(keep(cell))] for cell in range(256))


def select(padded: bytes, table: bytes) -> int:
    """Return the set of the squares whose cells, from `BitGrid.pad`, pass a `cell_filter`."""
    return int(padded.translate(table)[::-1], 2)


def _digits(squares: int) -> bytes:
    return format(squares, "b").encode()[::-1].translate(_FROM_DIGITS)
