"""Opening what may be only a position, which is no game and so has no record.

A text is tried as a position only after it has been refused as a game or a board.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from demine.engine import Position
from demine.formats.disk import read_up_to
from demine.formats.errors import FormatCause, FormatError
from demine.formats.files import MOST_BYTES, load, load_argument, parse_text
from demine.formats.opened import Opened

SUFFIX = ".mine"
_OF_TEXTS = (SUFFIX, ".txt", ".csv", ".board", "")
# The causes for which a text that holds a position may have been refused.
_MAY_BE_A_POSITION = (
    FormatCause.POSITION,
    FormatCause.UNKNOWN,
    FormatCause.BOARD,
    FormatCause.NO_MINES_YET,
    FormatCause.ROW_LENGTH,
    FormatCause.ROW_SYMBOL,
    FormatCause.ROW_OR_HEADING,
    FormatCause.BLANKS,
)


def load_any(path: Path) -> Opened | Position:
    return _or_position(partial(load, path), partial(_text_in, path))


def load_any_argument(argument: str) -> Opened | Position:
    return _or_position(partial(load_argument, argument), partial(_text_in, Path(argument)))


def parse_any_text(text: str) -> Opened | Position:
    return _or_position(partial(parse_text, text), partial(text.encode, errors="replace"))


def _text_in(path: Path) -> bytes:
    is_text = path.suffix.lower() in _OF_TEXTS and path.is_file()
    return read_up_to(path, MOST_BYTES) if is_text else b""


def _or_position(read: Callable[[], Opened], data: Callable[[], bytes]) -> Opened | Position:
    try:
        return read()
    except FormatError as error:
        from demine.formats.foreign import position_text

        if error.cause in _MAY_BE_A_POSITION and (position := position_text.read(data())):
            return position
        raise
