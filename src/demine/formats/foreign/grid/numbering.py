"""Taking the numbers of columns and rows off a grid.

Digits that count up to the edge of a board are never true clues. Every neighbour of a square at
the edge also touches the next square inwards, so the outer number cannot be the greater one.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_lowercase

from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign.grid.symbols import BETWEEN, DASHES, SQUARES, is_row, squares
from demine.formats.foreign.lines import Line

_LONGEST_CORNER = 7  # what stands before the numbers of the columns, such as `y\x` or `row`
_SIZE_OR_DATE = re.compile(r"\d[-.\d ]*+(?:[xX] ?\d++ ?){0,2}")
_AFTER_LABEL = r"(?:[:)\]]|\.(?= ))?[\"']?[ \t,;|]?"


def without_column_numbers(lines: list[Line]) -> tuple[list[Line], int]:
    """Drop a line of numbers under the grid, and one above it with all that comes before.

    Return the other lines, and how many columns were numbered.
    """
    filled = [at for at, line in enumerate(lines) if squares(line.text)]
    below = _numbered_columns(lines[filled[-1]].text) if len(filled) > 1 else 0
    if below:
        lines = lines[: filled.pop()]
    for at in filled[:-1]:
        if above := _numbered_columns(lines[at].text):
            return lines[at + 1 :], above
        if _is_surely_a_row(lines[at].text):
            break
    return lines, below


def _is_surely_a_row(text: str) -> bool:
    return is_row(text, SQUARES + DASHES) and not _SIZE_OR_DATE.fullmatch(text.strip(BETWEEN))


def _numbered_columns(text: str) -> int:
    """Return how many labels a line has if it counts 0 1 2, 1 2 3 or a b c, and otherwise 0."""
    words = re.findall(f"[^{BETWEEN}]+", text)
    if len(words) > 1 and "".join(words).lower() in ascii_lowercase[: len(words)]:
        return len(words)
    for labels in (words, list(squares(text))):
        numbers = [int(label) for label in labels if re.fullmatch("[0-9]{1,3}", label)]
        corner = "".join(labels[: len(labels) - len(numbers)])
        # A wide grid has room only for the last digit of each number.
        counts = all(after in (before + 1, before - 9) for before, after in pairwise(numbers))
        if counts and len(numbers) > 1 and numbers[0] < 2 and _is_corner(corner, len(numbers)):
            return len(numbers)
    return 0


def _is_corner(text: str, numbers: int) -> bool:
    if is_row(text) and numbers < 4:
        return False
    return len(text) <= _LONGEST_CORNER and not re.search("[0-9*]", text)


def without_row_numbers(lines: list[Line], most_titles: int) -> list[Line]:
    """Take the label off each row, if every row has one and they count up or down."""
    filled = [line for line in lines if squares(line.text)]
    for first in range(min(most_titles + 1, len(filled) - 1)):
        rows = filled[first:]
        for labels in _labellings(len(rows)):
            if bare := _without_labels(rows, labels):
                return filled[:first] + bare
        as_long = len(squares(rows[0].text)) == len(squares(rows[1].text))
        if _is_surely_a_row(rows[0].text) or (as_long and is_row(rows[0].text)):
            break  # The grid has begun, and clues further down may well run 2, 1, 0.
    return lines


def _labellings(count: int) -> Iterator[Sequence[str]]:
    for numbers in (range(count), range(1, count + 1)):
        for order in (numbers, numbers[::-1]):
            yield [f"{number:02}" for number in order]
            yield [str(number) for number in order]
            yield [str(number % 10) for number in order]
    if count <= len(ascii_lowercase):
        yield ascii_lowercase[:count]
        yield ascii_lowercase[:count].upper()


def _without_labels(rows: list[Line], labels: Sequence[str]) -> list[Line]:
    bare = []
    for row, label in zip(rows, labels, strict=True):
        text = row.text.lstrip(BETWEEN + "[")
        if not text.startswith(label):
            return []
        bare.append(Line(row.number, re.sub(f"^{_AFTER_LABEL}", "", text[len(label) :])))
    empty = [row for row in bare if not squares(row.text)]
    if 0 < len(empty) < len(bare):
        raise FormatError(FormatCause.BLANKS, empty[0].number)
    return [] if empty else bare
