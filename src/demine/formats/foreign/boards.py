"""The checks that every other program's board goes through."""

from demine.engine import Game, Layout, Rules
from demine.engine.record import Origin
from demine.engine.rules import RulesError
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign.binary import Fields


def is_plausible(width: int, height: int, mines: int) -> bool:
    return 0 < mines < width * height


def begins_plausibly(data: bytes, at: int = 0) -> bool:
    """Say whether two sides and a count of mines could stand here, as they do in most formats."""
    return len(data) >= at + 4 and is_plausible(*Fields(data, at).numbers("BBH"))


def rules_for(width: int, height: int, mines: int) -> Rules:
    try:
        return Rules(width, height, mines)
    except RulesError as error:
        raise FormatError(FormatCause.BOARD, why=str(error)[:200]) from None


def new_game(rules: Rules, mines: bytes | None) -> Game:
    """Begin an imported game. `mines` has a byte for each square, 1 where there is a mine."""
    if mines is not None and (found := mines.count(1)) != rules.mines:
        raise FormatError(FormatCause.BOARD, why=f"it claims {rules.mines} mines and has {found}")
    game = Game(rules, layout=None if mines is None else Layout(rules.width, rules.height, mines))
    game.record.origin = Origin.IMPORTED
    return game


def read_mines(fields: Fields, rules: Rules, *, first: int = 0, row_first: bool = False) -> Game:
    """Begin a game on a list of mines, each two bytes that count from `first`."""
    pairs = fields.take(2 * rules.mines)
    mines = bytearray(rules.squares)
    for column, row in zip(pairs[row_first::2], pairs[not row_first :: 2], strict=True):
        x, y = column - first, row - first
        if not (0 <= x < rules.width and 0 <= y < rules.height):
            raise FormatError(FormatCause.BOARD, why=f"the mine at ({x}, {y}) is off the board")
        if mines[y * rules.width + x]:
            raise FormatError(FormatCause.BOARD, why=f"the mine at ({x}, {y}) is listed twice")
        mines[y * rules.width + x] = 1
    return new_game(rules, bytes(mines))


def read_board(fields: Fields, *, first: int = 0) -> Game:
    """Begin a game on a width, a height, a count of mines and their list."""
    return read_mines(fields, rules_for(*fields.numbers("BBH")), first=first)
