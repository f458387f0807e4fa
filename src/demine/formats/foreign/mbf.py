"""MBF and ABF, the boards of Minesweeper X and Arbiter. The two are the same but for the suffix."""

import struct

from demine.engine import Game, Layout
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards
from demine.formats.foreign.binary import Fields


def recognises(data: bytes) -> bool:
    return boards.begins_plausibly(data) and len(data) == 4 + 2 * int.from_bytes(data[2:4])


def read(data: bytes) -> Game:
    game = boards.read_board(fields := Fields(data))
    if fields.at < len(data):
        raise FormatError(FormatCause.BOARD, why=f"it goes on after its {game.rules.mines} mines")
    return game


def encode(layout: Layout) -> bytes:
    mines = [bytes(layout.grid.square(index)) for index in layout.mine_squares]
    return struct.pack(">BBH", layout.width, layout.height, len(mines)) + b"".join(mines)
