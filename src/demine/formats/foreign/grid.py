"""A board as rows of text, with `*` for a mine, in the many ways that people save one."""

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from demine.engine import Game, Layout
from demine.engine.rules import MAX_SIDE
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards

_MINES, _SAFE = "*xXM", ".0123456789"
_SQUARES_OF_ANY_KIND = set(_MINES + _SAFE + "F?")
_VALUES = str.maketrans(_MINES + _SAFE, "\1" * len(_MINES) + "\0" * len(_SAFE))
_BETWEEN = " \t\xa0\u3000\ufeff\u200b\x1a,;|\"'`"
_WITHOUT_BETWEEN = str.maketrans("", "", _BETWEEN)
_LINE = re.compile(f"[^\r\n{_BETWEEN}][^\r\n]*")
_ROW = re.compile(f"[{_MINES}{_SAFE}]+")
_CELL_BORDER = re.compile(r"[,;\t]")
_SIZE = re.compile(r"(\d{1,3}) ?[xX*,; ] ?(\d{1,3})(?: ?[xX,; ] ?\d{1,5})?")
_MOST_TITLES = 10


class _Line(NamedTuple):
    at: int
    written: str
    squares: str


def recognises(data: bytes) -> bool:
    """Most of the text must be squares or, under a long title, at least its end."""
    if "\0" in (head := text.beginning(data)):
        return False
    rows = [bool(_ROW.fullmatch(line.squares)) for line in _lines(head)]
    return any(rows) and (
        2 * sum(rows) >= len(rows) or (rows[-1] and len(rows) <= 2 * _MOST_TITLES)
    )


def read(data: bytes) -> Game:
    content = text.decode(data)
    lines = _lines(content)
    if not (rows := [line.squares for line in lines if _ROW.fullmatch(line.squares)]):
        raise FormatError(FormatCause.UNKNOWN)
    [(width, _)] = Counter(map(len, reversed(rows))).most_common(1)
    for _ in range(_MOST_TITLES):
        if len(lines) > 1 and _is_title(lines[0], lines[1:], width):
            del lines[0]
    if max(width, len(lines)) > MAX_SIDE:
        raise FormatError(FormatCause.BOARD, why=f"a side is longer than {MAX_SIDE} squares")
    for line in lines:
        if stray := line.squares.strip(_MINES + _SAFE)[:1]:
            why = f"{stray!r} is neither a mine (*) nor safe (. or a digit)"
            raise FormatError(FormatCause.ROW_SYMBOL, _number(content, line), why)
        if len(cells := _cells(line)) > 1 and any(len(cell) != 1 for cell in cells):
            # An empty cell, or one of 1.0, would shift the rest of the row.
            why = "each cell must hold exactly one square"
            raise FormatError(FormatCause.ROW_SYMBOL, _number(content, line), why)
        if len(line.squares) != width:
            why = f"it has {len(line.squares)} squares, not {width}"
            raise FormatError(FormatCause.ROW_LENGTH, _number(content, line), why)
    mines = "".join(line.squares for line in lines).translate(_VALUES).encode()
    return boards.new_game(boards.rules_for(width, len(lines), mines.count(1)), mines)


def encode(layout: Layout) -> bytes:
    return "".join(row + "\n" for row in layout.rows()).encode()


def _lines(content: str) -> list[_Line]:
    """Return the lines that hold something; of too many for a board, only enough to tell."""
    return [
        _Line(line.start(), line[0].rstrip(_BETWEEN), line[0].translate(_WITHOUT_BETWEEN))
        for line in islice(_LINE.finditer(content), MAX_SIDE + _MOST_TITLES + 1)
    ]


def _cells(line: _Line) -> list[str]:
    """Split a line that a spreadsheet wrote. Any other is one cell."""
    return [cell.translate(_WITHOUT_BETWEEN) for cell in _CELL_BORDER.split(line.written, MAX_SIDE)]


def _is_title(line: _Line, rest: list[_Line], width: int) -> bool:
    """A damaged first row must not pass for a title, nor a title such as 3x3 for a row."""
    squares = line.squares
    if not _ROW.fullmatch(squares):
        if 2 * sum(map(squares.count, ".*")) > len(squares):
            return False
        parts = cells if len(cells := _cells(line)) > 1 else squares
        if abs(len(parts) - width) > 1:
            return True
        return 2 * sum(part in _SQUARES_OF_ANY_KIND for part in parts) < len(parts)
    size = _SIZE.fullmatch(line.written)
    if not size or {int(size[1]), int(size[2])} != {width, len(rest)}:
        return False
    crosses = any("x" in each.squares.lower() for each in rest)
    return len(squares) != width or ("x" in squares.lower() and not crosses)


def _number(content: str, line: _Line) -> int:
    return max(content.count(ending, 0, line.at) for ending in "\r\n") + 1
