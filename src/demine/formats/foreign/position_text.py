"""A position as text: the numbers, the covered squares and a count of mines, but no layout.

JSMinesweeper's .mine file is one such text. It begins with `width x height x mines`.
"""

import re

from demine.engine import Position
from demine.engine.grid import grid_of
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards
from demine.formats.foreign.grid import titles
from demine.formats.foreign.grid.symbols import has_digit, has_mine, plain, squares
from demine.formats.foreign.lines import Line, split_lines

_COVERED, _FLAGS = "HhUI#?■▪⬛❓", "Ff🚩⚑"
_DOTS = ".-_"  # Covered squares in some grids, and empty ones in others.
_SQUARES = "012345678" + _COVERED + _FLAGS + _DOTS
_SIZE = re.compile(r"(\d{1,3}) ?[xX×] ?(\d{1,3})(?: ?[xX×/] ?(\d{1,5}))?")
_THREE_NUMBERS = re.compile(r"(\d{1,3})[ ,;\t]+(\d{1,3})[ ,;\t]+(\d{1,5})")
_LEFT = r"(?:left|remaining)"
_COUNT = re.compile(
    rf"\bmines?(?: {_LEFT}| count)?[ :=,;\t]+(\d{{1,5}})\b(?! ?[x×])|\b(\d{{1,5}}) ?mines?\b",
    re.IGNORECASE,
)


def read(data: bytes) -> Position | None:
    """Return None if the text is not meant as a position. Whether a layout fits is not checked."""
    lines = [Line(at, plain(each).strip()) for at, each in split_lines(text.decode(data))]
    lines = [line for line in lines if squares(line.text) and not titles.is_border(line.text)]
    size, lines = _take_size(lines)
    places = [at for at, line in enumerate(lines) if _is_mostly_squares(line.text)]
    if not places:
        return None
    rows = lines[places[0] : places[-1] + 1]
    notes = [line.text for line in lines[: places[0]] + lines[places[-1] + 1 :]]
    drawn = "".join(squares(row.text) for row in rows)
    mines = size[2] if len(size) == 3 else _count(notes, flags=sum(map(drawn.count, _FLAGS)))
    if has_mine(drawn) or not set(drawn).intersection(_COVERED + _FLAGS + _DOTS):
        return None  # It is a layout, whatever is wrong with it.
    if mines is None and not (has_digit(drawn) and len(rows) > 1):
        return None
    found = _checked_rows(rows, size)
    if mines is None:
        raise FormatError(FormatCause.NO_MINE_COUNT)
    boards.rules_for(len(found[0]), len(found), mines)  # It refuses an impossible size.
    return Position.from_rows(_spelled(found), mines)


def _take_size(lines: list[Line]) -> tuple[list[int], list[Line]]:
    """Take off a first line that gives the width, the height and perhaps the mines."""
    if len(lines) < 2:
        return [], lines
    first, rest = lines[0].text.strip(",;\"'"), lines[1:]
    if size := _SIZE.fullmatch(first):
        return [int(part) for part in size.groups() if part], rest
    # Without an x between them, the numbers are a size only if they are that of the rest.
    numbers = _THREE_NUMBERS.fullmatch(first)
    if numbers and (int(numbers[1]), int(numbers[2])) == (len(squares(rest[0].text)), len(rest)):
        return list(map(int, numbers.groups())), rest
    return [], lines


def _is_mostly_squares(line: str) -> bool:
    """A row with a slip in it is still a row, so that it is refused and not taken for a title."""
    found = squares(line)
    if _COUNT.search(line) or re.match(r"[^\W\d]{3,} ?[:=]", line):
        return False
    return 2 * sum(symbol in _SQUARES + "9*" for symbol in found) > len(found)


def _count(notes: list[str], flags: int) -> int | None:
    """Find the board's total of mines in the lines around it. Two different ones are none."""
    counts = {
        int(count[1] or count[2]) + flags * bool(re.search(_LEFT, note, re.IGNORECASE))
        for note in notes
        if (count := _COUNT.search(note))
    }
    return counts.pop() if len(counts) == 1 else None


def _checked_rows(rows: list[Line], size: list[int]) -> list[str]:
    found = [squares(row.text) for row in rows]
    width = size[0] if size else len(found[0])
    for row, symbols in zip(rows, found, strict=True):
        if stray := symbols.strip(_SQUARES)[:1]:
            why = f"{stray!r} is neither a number, a covered square (H) nor a flag (F)"
            raise FormatError(FormatCause.ROW_SYMBOL, row.number, why)
        if 1 < len(re.findall(r"[^\s,;|\"'`]+", row.text)) < len(symbols):
            raise FormatError(FormatCause.BLANKS, row.number)
        if len(symbols) != width:
            why = f"it has {len(symbols)} squares, not {width}"
            raise FormatError(FormatCause.ROW_LENGTH, row.number, why)
    if size and len(rows) < size[1]:
        raise FormatError(FormatCause.CUT_SHORT)
    if size and len(rows) > size[1]:
        raise FormatError(FormatCause.BOARD, why=f"line {rows[size[1]].number} is a row too many")
    return found


def _spelled(rows: list[str]) -> list[str]:
    """Spell the rows as `Position.from_rows` reads them."""
    table = dict.fromkeys(_COVERED, ".") | dict.fromkeys(_FLAGS, "F")
    table |= dict.fromkeys(_DOTS, "0" if _dots_are_empty(rows) else ".")
    return [row.translate(str.maketrans(table)) for row in rows]


def _dots_are_empty(rows: list[str]) -> bool:
    """They are if covered squares have another symbol, which no dot touches, and 0 is not used."""
    drawn, grid = "".join(rows), grid_of(len(rows[0]), len(rows))
    covered = [at for at, symbol in enumerate(drawn) if symbol in _COVERED]
    touched = any(drawn[near] in _DOTS for at in covered for near in grid.around(at))
    return bool(covered) and not touched and "0" not in drawn
