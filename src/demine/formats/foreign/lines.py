"""The numbered lines of a board that is written as text."""

import re
from typing import NamedTuple

from demine.engine.rules import MAX_SIDE
from demine.formats.errors import FormatCause, FormatError

_LINE_END = re.compile(r"\r{0,2}\n|\r")
_MOST_LINES = 5000
_MOST_CHARACTERS = 16 * MAX_SIDE * MAX_SIDE  # room for quotes and padding around each square


class Line(NamedTuple):
    number: int  # from 1, as an editor shows it
    text: str


def split_lines(content: str) -> list[Line]:
    """Split a text. One far too long for a board is refused, so that no reader works through it."""
    texts = _LINE_END.split(content[:_MOST_CHARACTERS], _MOST_LINES)
    rest = texts.pop() if len(texts) > _MOST_LINES else ""
    if (rest + content[_MOST_CHARACTERS:]).strip():
        raise too_large()
    return [Line(number, text) for number, text in enumerate(texts, 1)]


def too_large() -> FormatError:
    return FormatError(FormatCause.BOARD, why=f"a side is longer than {MAX_SIDE} squares")
