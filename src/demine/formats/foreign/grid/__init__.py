"""A board as rows of text, with `*` for a mine, in the many ways that people save one.

There is no standard, so each step takes off only what cannot be a part of the board. Where a line
could be read in two ways, the grid is refused with that line's number.
"""

import re
from collections import Counter
from itertools import islice

from demine.engine import Game, Layout
from demine.engine.rules import MAX_SIDE
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards
from demine.formats.foreign.grid import blanks, clues, numbering, titles
from demine.formats.foreign.grid.symbols import (
    DASHES,
    SQUARES,
    cells,
    has_mine,
    is_row,
    plain,
    squares,
)
from demine.formats.foreign.grid.titles import MOST_TITLES
from demine.formats.foreign.lines import Line, split_lines, too_large

_LABEL = re.compile(r"^\[?(?:\d{1,3}[:)\]]|[A-Za-z][:)\]]?)")


def recognises(data: bytes) -> bool:
    """Look for mostly rows, for a row under a few titles, or for even lines with a mine in them."""
    if "\0" in (head := text.beginning(data)):
        return False
    written = (plain(line[0]) for line in re.finditer(r"[^\r\n]+", head))
    lines = (squares(line) for line in written if not titles.is_border(line))
    found = list(islice((line for line in lines if line.strip(DASHES)), MAX_SIDE))
    if len(found) > 1 and len(set(map(len, found))) == 1 and "*" in "".join(found):
        return True
    rows = [is_row(_LABEL.sub("", line) or line, SQUARES + DASHES) for line in found]
    return any(rows) and (2 * sum(rows) >= len(rows) or (rows[-1] and len(rows) <= 2 * MOST_TITLES))


def read(data: bytes) -> Game:
    lines = [Line(number, plain(each)) for number, each in split_lines(text.decode(data))]
    lines = [line for line in lines if not titles.is_border(line.text)]
    if len(_filled(lines)) > MAX_SIDE + 2 * MOST_TITLES:
        raise too_large()

    # Take off what is around the board.
    labelled, numbered = numbering.without_column_numbers(lines)
    lines = numbering.without_row_numbers(labelled, MOST_TITLES)
    if not (filled := _filled(lines)):
        raise FormatError(FormatCause.UNKNOWN)
    symbols = _symbols(filled)
    width = _usual_width([line for line in filled if is_row(line.text, symbols)] or filled)
    if count := titles.count_titles(filled, width, symbols):
        lines = lines[lines.index(filled[count - 1]) + 1 :]
    rows = filled[count:]

    # All that is left must be squares.
    if max(width, len(rows)) > MAX_SIDE:
        raise too_large()
    for row in rows:
        if stray := squares(row.text).strip(symbols)[:1]:
            why = f"{stray!r} is neither a mine (*) nor safe (. or a digit)"
            raise FormatError(FormatCause.ROW_SYMBOL, row.number, why)
    had_labels = rows[-1] not in labelled
    if not (board := blanks.read_rows(lines, had_labels=had_labels)):
        width = max(width, numbered - had_labels)  # The column of labels may have a number too.
        board = [_without_spacing(row, width) for row in rows]
        clues.check_edges(board)
    if len(board) == 1 and _is_only_a_size(board[0].text):
        raise FormatError(FormatCause.NO_MINES_YET, why="it gives only the size of a board")
    layout = clues.layout_of([row.text for row in board])
    rules = boards.rules_for(layout.width, layout.height, len(layout.mine_squares))
    return boards.new_game(rules, layout.values)


def encode(layout: Layout) -> bytes:
    return "".join(row + "\n" for row in layout.rows()).encode()


def _filled(lines: list[Line]) -> list[Line]:
    return [line for line in lines if squares(line.text)]


def _is_only_a_size(row: str) -> bool:
    return bool(re.fullmatch(r"\d+x[\dx]*", row) and clues.wrong_digits([row])[0].strip())


def _usual_width(lines: list[Line]) -> int:
    """In a tie the lower line decides, as a title can only be above."""
    [(width, _)] = Counter(len(squares(line.text)) for line in reversed(lines)).most_common(1)
    return width


def _symbols(lines: list[Line]) -> str:
    """Return the symbols that are squares in this grid.

    A dash is one if it shares a row with a mine, or if nothing else stands for an empty square.
    """
    drawn = [line for line in lines if is_row(line.text, SQUARES + DASHES)]
    width = _usual_width(drawn or lines)
    rows = [row for row in (squares(line.text) for line in drawn) if len(row) == width]
    if set("".join(rows)).intersection(".0"):
        rows = list(filter(has_mine, rows))
    return SQUARES + "".join(dash for dash in DASHES if dash in "".join(rows))


def _without_spacing(row: Line, width: int) -> Line:
    if len(each := cells(row.text)) > 1 and any(len(cell) != 1 for cell in each):
        # An empty cell, or one of 1.0, would shift the rest of the row.
        why = "each cell must hold exactly one square"
        raise FormatError(FormatCause.ROW_SYMBOL, row.number, why)
    if len(found := squares(row.text)) != width:
        why = f"it has {len(found)} squares, not {width}"
        raise FormatError(FormatCause.ROW_LENGTH, row.number, why)
    return Line(row.number, found)
