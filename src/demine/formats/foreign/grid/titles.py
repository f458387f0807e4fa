"""Taking titles and borders off a grid, without ever taking a row for one."""

import re

from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign.grid.symbols import (
    BETWEEN,
    DASHES,
    DIGITS,
    MINES,
    SQUARES,
    cells,
    has_digit,
    has_mine,
    is_row,
    squares,
)
from demine.formats.foreign.lines import Line

MOST_TITLES = 10

_SIZE = re.compile(r"(\d{1,3}) ?[xX*,; ] ?(\d{1,3})(?: ?[xX,; ] ?\d{1,5})?")
_BORDER = re.compile(r"(?=.*(?:===|\+-|-\+|[\u2500-\u257f]))[-+:=| \u2500-\u257f]++")
_LABEL = re.compile(r"(?:#|//)\w+|\w+:")  # such as #1 or A:
_UNDERLINE = re.compile(r"-+|_+|~+|=+")
_MARKDOWN_RULE = re.compile(r"\|?(?: ?:?-{3,}+:? ?\|){2,}+ ?(?::?-{3,}+:?)?")
_FIRST_IDEOGRAPH = "\u2e80"
_SQUARES_OF_ANY_KIND = set(SQUARES + "F?")


def is_border(text: str) -> bool:
    """Say whether a line is a frame, such as `+---+`, or the rule under a table's heading."""
    return bool(_BORDER.fullmatch(text.strip(BETWEEN)) or _MARKDOWN_RULE.fullmatch(text.strip()))


def count_titles(lines: list[Line], width: int, symbols: str) -> int:
    """Count the lines before the first row. `symbols` are those that this grid uses for squares."""
    texts = [line.text for line in lines]
    for at, text in enumerate(texts[: min(MOST_TITLES, len(texts) - 1)]):
        if _UNDERLINE.fullmatch(text.strip()):
            title = _is_underline(lines, at, width, symbols)
        elif is_row(text, symbols):
            title = _is_title_in_digits(text, texts[at + 1 :], width, symbols)
        else:
            title = _is_title_in_words(text, width)
        if not title:
            return at
    return min(MOST_TITLES, len(texts) - 1)


def _is_underline(lines: list[Line], at: int, width: int, symbols: str) -> bool:
    """Tell a line of dashes from a first row of empty squares."""
    dashes, could_be_row = lines[at].text.strip(), is_row(lines[at].text, symbols)
    if not len(dashes) == width == len(lines[-1].text.strip()):
        return at > 0 or not could_be_row
    fits_title = at > 0 and len(lines[at - 1].text.strip()) == width
    if fits_title and could_be_row:
        why = "it may underline the title, or be a row of empty squares"
        raise FormatError(FormatCause.ROW_OR_HEADING, lines[at].number, why)
    return fits_title


def _is_title_in_words(text: str, width: int) -> bool:
    """Tell a title from a first row that is damaged, or is drawn with other symbols."""
    found, in_cells = squares(text), cells(text)
    parts = in_cells if len(in_cells) > 1 else list(found)
    if 2 * sum(map(found.count, ".*")) > len(found):
        return False
    if "*" in in_cells or ("*" in found and not _has_word(found)):
        return False
    if abs(len(parts) - width) > 1:
        return True
    # It is about as long as a row, so it has to look like words.
    if 2 * sum(part in _SQUARES_OF_ANY_KIND for part in parts) >= len(parts):
        return False
    if _has_word(found) or _LABEL.fullmatch(found) or max(map(len, parts)) > 1:
        return True
    return len(parts) != width and "x" not in found.lower()


def _has_word(text: str) -> bool:
    """Look for three different letters that are not squares, or for two Chinese characters."""
    letters = {letter for letter in text.lower() if letter.isalpha()} - set("xmf")
    return len(letters) > 2 or sum(letter >= _FIRST_IDEOGRAPH for letter in letters) > 1


def _is_title_in_digits(text: str, rest: list[str], width: int, symbols: str) -> bool:
    """Tell a size such as 3x3, or a date or a time, from a first row."""
    found = squares(text)
    if size := _SIZE.fullmatch(text.strip(BETWEEN)):
        if {int(size[1]), int(size[2])} != {width, len(rest)}:
            return False
        # As a row, 3x2 or 3x3 would need two mines under its first two squares.
        fits = not squares(rest[0])[:2].strip(MINES)
        return len(found) != width or (has_mine(found) and not fits)
    board = [each for each in rest if is_row(each, symbols) and has_mine(each)]
    if has_mine(found) or not has_digit(found) or any(map(has_digit, board)):
        return False
    if not any(symbol in each for each in board for symbol in "." + DASHES):
        return False
    # The board has dots and no digits. This line could still be a row of clues, unless it has a
    # digit above 3 in a corner or above 5 along the edge, where there are no more neighbours.
    corners, edge = found[0] + found[-1], found[1:-1]
    impossible = set(corners) & set(DIGITS[4:]) or set(edge) & set(DIGITS[6:])
    return len(found) != width or bool(impossible)
