"""The checks that every other program's board goes through."""

from collections.abc import Iterable

from demine.engine import Game, Layout, Rules
from demine.engine.grid import Square
from demine.engine.record import Origin
from demine.engine.rules import RulesError
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign.binary import Fields


def is_plausible(width: int, height: int, mines: int) -> bool:
    return 0 < mines < width * height


def begins_plausibly(data: bytes, at: int = 0) -> bool:
    """Say whether the four bytes at this offset could be a width, a height and a mine count."""
    return len(data) >= at + 4 and is_plausible(*Fields(data, at).numbers("BBH"))


def rules_for(width: int, height: int, mines: int) -> Rules:
    try:
        return Rules(width, height, mines)
    except RulesError as error:
        raise FormatError(FormatCause.BOARD, why=str(error)[:200]) from None


def new_game(rules: Rules, mines: bytes | None, start: Square | None = None) -> Game:
    """Begin an imported game. `mines` has a byte for each square, 1 where there is a mine."""
    if mines is not None and (found := mines.count(1)) != rules.mines:
        raise FormatError(FormatCause.BOARD, why=f"it claims {rules.mines} mines and has {found}")
    layout = None if mines is None else Layout(rules.width, rules.height, mines)
    try:
        game = Game(rules, layout=layout, start=start)
    except ValueError as error:  # The start square is off the board, or holds a mine.
        raise FormatError(FormatCause.BOARD, why=str(error)) from None
    game.record.origin = Origin.IMPORTED
    return game


def with_mines_at(rules: Rules, squares: Iterable[Square]) -> Game:
    mines = bytearray(rules.squares)
    for x, y in squares:
        if not (0 <= x < rules.width and 0 <= y < rules.height):
            why = f"the mine at ({x}, {y}) is off the board"
            raise FormatError(FormatCause.BOARD, why=why[:200])
        if mines[y * rules.width + x]:
            raise FormatError(FormatCause.BOARD, why=f"the mine at ({x}, {y}) is listed twice")
        mines[y * rules.width + x] = 1
    return new_game(rules, bytes(mines))


def unpack_bits(bitmap: bytes, squares: int) -> bytes:
    """Turn a bit for each square, the highest bit of a byte first, into a byte for each."""
    bits = f"{int.from_bytes(bitmap):0{8 * len(bitmap)}b}"[:squares]
    return bits.encode().translate(bytes.maketrans(b"01", b"\0\1"))


def read_mines(fields: Fields, rules: Rules, *, first: int = 0, row_first: bool = False) -> Game:
    """Read a column and a row for each mine. `first` is the number of the top row, 0 or 1."""
    places = [byte - first for byte in fields.take(2 * rules.mines)]
    return with_mines_at(rules, zip(places[row_first::2], places[not row_first :: 2], strict=True))


def read_board(fields: Fields, *, first: int = 0) -> Game:
    """Read a width, a height, a count of mines, and then the list of mines."""
    return read_mines(fields, rules_for(*fields.numbers("BBH")), first=first)
