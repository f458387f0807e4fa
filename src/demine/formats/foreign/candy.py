"""The saved game of CandyMinesweeper: a position in JSON, with no record of its moves."""

import json
import re
from itertools import compress
from typing import Any

from demine.engine import Game, Rules, cells
from demine.formats import native, text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards
from demine.formats.log_text import LAST_MS

_SIGNATURE = re.compile(r'\{.*?"(?:board|c|cursorX)"\s*+:', re.DOTALL)


def recognises(data: bytes) -> bool:
    return bool(_SIGNATURE.match(text.beginning(data)))


def read(data: bytes) -> Game:
    if not recognises(data):
        raise FormatError(FormatCause.UNKNOWN)
    if len(data) > native.MOST_BYTES:  # Parsed, JSON can take thirty times its size.
        raise FormatError(FormatCause.TOO_LARGE, native.MOST_BYTES >> 20)
    board = save = _parse(text.decode(data))
    if "board" in save:
        inner = save["board"]
        board = inner if isinstance(inner, dict) else _parse(_field(save, "board", str), "board")
    if (version := _field(board, "v", int)) != 1:
        raise FormatError(FormatCause.VERSION, "CandyMinesweeper", f"version {version}"[:30])
    rules = boards.rules_for(*(_field(board, key, int) for key in "whm"))
    mines, opened, flagged = _squares(_field(board, "c", list), rules)
    placed, exploded = _field(board, "p", bool), _field(board, "e", bool)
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
    _rebuild(game, mines, opened, flagged, ms)
    if exploded:
        _explode(game, mines, opened, ms)
    elif not game.result and any(compress(opened, mines)):
        raise FormatError(FormatCause.FIELD, "e", "a mine is open")
    game.record.clock_ms = ms if game.begun else 0
    return game


def _parse(content: str, key: str = "") -> dict[str, Any]:
    try:
        document = json.loads(content)
    except RecursionError:
        raise FormatError(FormatCause.NESTED) from None
    except ValueError as error:
        if not key:
            raise FormatError(FormatCause.SYNTAX, getattr(error, "lineno", 1)) from None
        document = None
    if not isinstance(document, dict):
        raise FormatError(FormatCause.FIELD, key)
    return document


def _field(document: dict[str, Any], key: str, kind: type) -> Any:
    if type(document.get(key)) is not kind:
        raise FormatError(FormatCause.FIELD, key)
    return document[key]


def _place(save: dict[str, Any], key: str, side: int) -> int:
    if not 0 <= (place := int(_field(save, key, int))) < side:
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


def _rebuild(game: Game, mines: bytes, opened: bytes, flagged: bytes, ms: int) -> None:
    """Make moves that lead to the position."""
    grid, everywhere = game.position.grid, range(len(mines))
    safe = [index for index in compress(everywhere, opened) if not mines[index]]
    flags = {index for index in compress(everywhere, flagged) if not opened[index]}
    # A square may be closed beside an open 0, as a flag once held the flood back. One does again.
    zeros = [index for index in safe if game.layout and not game.layout.clues[index]]
    dams = {near for index in zeros for near in grid.around(index) if not opened[near]} - flags
    for index in sorted(flags | dams):
        game.flag(*grid.square(index))
    for index in zeros + safe:
        if cells.is_covered(game.position.cells[index]):
            game.reveal(*grid.square(index), ms=ms if game.begun else 0)
    for index in sorted(dams):
        game.flag(*grid.square(index), 0)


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
