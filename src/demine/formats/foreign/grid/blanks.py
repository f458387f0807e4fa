"""Grids in which a blank is an empty square.

In most grids, blanks only indent the rows or space them out. They can be squares only in a grid
with no other sign for an empty square, and only if the numbers still fit.
"""

import re

from demine.engine.rules import MAX_SIDE
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign.grid import clues
from demine.formats.foreign.grid.symbols import CELL_BORDER, DIGITS, MINES, has_digit, squares
from demine.formats.foreign.lines import Line

_FRAMED = re.compile(r"\|.*\| *| *\|.*\|")


def read_rows(lines: list[Line], *, had_labels: bool) -> list[Line] | None:
    """Return the rows with their blanks as squares, or None if the blanks are only spacing.

    `lines` are all that follow the titles, even the empty ones.
    """
    lines = _a_character_a_square(lines)
    filled = [line for line in lines if line.text.strip()]
    width = max(len(line.text) for line in filled)
    rows = [line for line in lines if line.text.strip() or len(line.text) == width]
    with_blank = [row for row in rows if " " in row.text]
    if not with_blank or width > 2 * MAX_SIDE:
        return None
    if set("".join(row.text for row in rows)) - set(" " + MINES + DIGITS[1:]):
        unclear = _shift_the_squares(filled)
    elif _are_stray(filled) or not (_fit(rows, width) or _fit(lines, width)):
        unclear = False
    else:
        unclear = had_labels or _may_be_spacing(filled) or _may_be_trimmed(lines, rows)
        if not unclear:
            return rows
    if unclear:
        raise FormatError(FormatCause.BLANKS, with_blank[0].number)
    return None


def _a_character_a_square(lines: list[Line]) -> list[Line]:
    """Take off frames and separators, but leave a blank for each square that may be empty."""
    texts = [line.text for line in lines]
    if all(_FRAMED.fullmatch(text) for text in texts if squares(text)):
        texts = [text.strip()[1:-1] for text in texts]
    if all(_is_in_cells(text) for text in texts if squares(text)):
        texts = [
            text and "".join(squares(cell) or " " for cell in CELL_BORDER.split(text))
            for text in texts
        ]
    else:
        texts = [re.sub("[\"'`]", "", text).expandtabs() for text in texts]
        if has_digit("".join(texts)) and len(places := _even_or_odd(texts)) == 1:
            [first] = places  # There is a space after every square.
            texts = [text[first::2] for text in texts]
    return [Line(line.number, text) for line, text in zip(lines, texts, strict=True)]


def _is_in_cells(text: str) -> bool:
    cells = CELL_BORDER.split(text)
    return len(cells) > 1 and all(len(squares(cell)) < 2 for cell in cells)


def _even_or_odd(texts: list[str]) -> set[int]:
    """Return 0 if any square stands at an even place in its line, and 1 if any at an odd one."""
    return {first for first in (0, 1) if any(text[first::2].strip() for text in texts)}


def _shift_the_squares(rows: list[Line]) -> bool:
    """Say whether the rows line up both with their blanks and without, but in different ways."""
    shapes = {re.sub("[^ ]", "#", row.text) for row in rows}
    return len(shapes) > 1 and len({(len(shape), shape.count("#")) for shape in shapes}) == 1


def _are_stray(rows: list[Line]) -> bool:
    """Say whether the only blanks are a varying number at the ends of full rows."""
    trimmed = [row.text.rstrip() for row in rows]
    full = len(set(map(len, trimmed))) == 1 and " " not in "".join(trimmed)
    return full and len({len(row.text) for row in rows}) > 1


def _may_be_spacing(rows: list[Line]) -> bool:
    """Say whether the blanks could be margins, or spaces between the squares."""
    texts = [row.text for row in rows]
    shapes = {re.sub("[^ ]", "#", text.rstrip()) for text in texts}
    margins = len(shapes) == 1 and " " not in texts[0].strip()
    return margins or len(_even_or_odd(texts)) == 1


def _may_be_trimmed(lines: list[Line], rows: list[Line]) -> bool:
    """An editor that trims lines takes away empty squares, and may take whole rows or columns."""
    if len({len(row.text) for row in rows}) > 1:
        return True
    has_empty_line = any(not line.text for line in lines[:-1])
    return has_empty_line and not any(row.text.endswith(" ") for row in rows)


def _fit(lines: list[Line], width: int) -> bool:
    """In a grid with numbers, a blank must be a 0. In one without, it is any safe square."""
    rows = [line.text[:width].ljust(width) for line in lines]
    if not has_digit("".join(rows)):
        return True
    return not "".join(clues.wrong_digits([row.replace(" ", "0") for row in rows])).strip()
