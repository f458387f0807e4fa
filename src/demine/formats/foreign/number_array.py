"""A board as a JSON list of rows of numbers, which Metasweeper copies and ms_toollib works on.

A mine is -1. Numbers from 10 up are covered or flagged squares, as the player sees them.
"""

import re

from demine.engine import Game
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, json_fields

_SIGNATURE = re.compile(r"\[\s*+\[\s*+-?\d++\s*+[,\]]")
_MINE, _COVERED = -1, 10


def recognises(data: bytes) -> bool:
    return bool(_SIGNATURE.match(text.beginning(data)))


def read(data: bytes) -> Game:
    rows = json_fields.load(data)
    for number, row in enumerate(rows, 1):
        if type(row) is not list or len(row) != len(rows[0]):
            raise FormatError(FormatCause.BOARD, why=f"row {number} is not as long as the first")
        if not all(type(square) is int and square >= _MINE for square in row):
            raise FormatError(FormatCause.BOARD, why=f"row {number} holds what is not a square")
    if max(map(max, rows)) >= _COVERED:
        raise FormatError(FormatCause.POSITION)
    mines = bytes(square == _MINE for row in rows for square in row)
    return boards.new_game(boards.rules_for(len(rows[0]), len(rows), mines.count(1)), mines)
