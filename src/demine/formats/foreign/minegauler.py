"""MGB, the boards of Minegauler: JSON with a size and a list of mines."""

import re

from demine.engine import Game
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, json_fields
from demine.formats.foreign.json_fields import field

_SIGNATURE = re.compile(r'\{.*?"(?:[xy]_size|mine_coords)"\s*+:', re.DOTALL)
# Its variants split squares, stack mines, or count 4 or 24 neighbours. These values mean none do.
_CLASSIC = {"type": "regular", "per_cell": 1, "reach": 8}


def recognises(data: bytes) -> bool:
    return bool(_SIGNATURE.match(text.beginning(data)))


def read(data: bytes) -> Game:
    if not recognises(data):
        raise FormatError(FormatCause.UNKNOWN)
    board = json_fields.load(data)
    for key, classic in _CLASSIC.items():
        if key in board and field(board, key, type(classic)) != classic:
            raise FormatError(FormatCause.OTHER_RULES, why=f"its {key} is not {classic!r}")
    mines = field(board, "mine_coords", list)
    rules = boards.rules_for(field(board, "x_size", int), field(board, "y_size", int), len(mines))
    if not all(type(mine) is list and list(map(type, mine)) == [int, int] for mine in mines):
        raise FormatError(FormatCause.FIELD, "mine_coords", "a mine is [column, row]")
    return boards.with_mines_at(rules, mines)
