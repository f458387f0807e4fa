"""The saved game of CandyMinesweeper: a position in JSON, with no record of its moves."""

import re
from itertools import compress
from typing import Any

from demine.engine import Game, Rules, cells
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, json_fields, positions
from demine.formats.foreign.json_fields import field
from demine.formats.log_text import LAST_MS

_SIGNATURE = re.compile(r'\{.*?"(?:board|c|cursorX)"\s*+:', re.DOTALL)


def recognises(data: bytes) -> bool:
    return bool(_SIGNATURE.match(text.beginning(data)))


def read(data: bytes) -> Game:
    if not recognises(data):
        raise FormatError(FormatCause.UNKNOWN)
    save = json_fields.load(data)
    board = _inner_board(save) if "board" in save else save
    if (version := field(board, "v", int)) != 1:
        raise FormatError(FormatCause.VERSION, "CandyMinesweeper", f"version {version}"[:30])
    rules = boards.rules_for(*(field(board, key, int) for key in "whm"))
    mines, opened, flagged = _squares(field(board, "c", list), rules)
    placed, exploded = field(board, "p", bool), field(board, "e", bool)
    if not placed and (any(mines) or any(opened) or exploded):
        raise FormatError(
            FormatCause.FIELD, "p", "the game has begun, but its mines are not placed"
        )

    game = boards.new_game(rules, mines if placed else None)
    if "cursorX" in save or "cursorY" in save:
        game.record.cursor = (
            _place(save, "cursorX", rules.width),
            _place(save, "cursorY", rules.height),
        )
    ms = _elapsed_ms(save)
    positions.restore(game, opened, flagged, ms)
    if exploded:
        _explode(game, mines, opened, ms)
    elif not game.result and any(compress(opened, mines)):
        raise FormatError(FormatCause.FIELD, "e", "a mine is open")
    game.record.clock_ms = ms if game.begun else 0
    return game


def _inner_board(save: dict[str, Any]) -> Any:
    """The board is a second JSON document, which a save holds as a string."""
    if isinstance(save["board"], dict):
        return save["board"]
    try:
        return json_fields.parse(field(save, "board", str))
    except FormatError as error:
        if error.cause is FormatCause.SYNTAX:  # Its line would not be a line of the file.
            raise FormatError(FormatCause.FIELD, "board") from None
        raise


def _place(save: dict[str, Any], key: str, side: int) -> int:
    if not 0 <= (place := int(field(save, key, int))) < side:
        raise FormatError(FormatCause.FIELD, key, "it is off the board")
    return place


def _elapsed_ms(save: dict[str, Any]) -> int:
    seconds = 0 if save.get("elapsed") is None else save["elapsed"]
    if type(seconds) not in (int, float) or not 0 <= seconds <= LAST_MS // 1000:
        raise FormatError(FormatCause.FIELD, "elapsed")
    return round(seconds * 1000)


def _squares(rows: list[Any], rules: Rules) -> list[bytes]:
    """Return which squares hold a mine, which are open, and which are flagged."""
    if [type(row) is list and len(row) for row in rows] != [rules.width] * rules.height:
        raise FormatError(FormatCause.FIELD, "c", f"it is not {rules.width}x{rules.height}")
    squares = [square for row in rows for square in row]
    for square in squares:
        if type(square) is not list or list(map(type, square[:4])) != [bool, bool, bool, int]:
            raise FormatError(FormatCause.FIELD, "c", "a square is [mine, open, flagged, number]")
    return [bytes(square[item] for square in squares) for item in range(3)]


def _explode(game: Game, mines: bytes, opened: bytes, ms: int) -> None:
    """Open the mine that most likely ended the game: an open one, at the cursor if possible."""
    if game.result:
        raise FormatError(FormatCause.FIELD, "e", "the game is won")
    position = game.position
    cursor = game.record.cursor and position.grid.index(*game.record.cursor)
    fatal = max(
        compress(range(len(mines)), mines),
        key=lambda at: (opened[at], cells.can_reveal(position.cells[at]), at == cursor),
    )
    if cells.flag(position.cells[fatal]):
        game.flag(*position.grid.square(fatal), 0)
    game.reveal(*position.grid.square(fatal), ms=ms if game.begun else 0)
