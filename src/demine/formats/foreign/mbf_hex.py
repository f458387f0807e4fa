"""MBF written out in hexadecimal, as web tools offer it for pasting."""

import re

from demine.engine import Game
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, mbf

_BETWEEN = str.maketrans("", "", " \t\r\n\xa0,")
_DIGITS = re.compile("[0-9a-fA-F]*")


def recognises(data: bytes) -> bool:
    digits = text.beginning(data)[:1000].translate(_BETWEEN)
    if len(digits) < 8 or not _DIGITS.fullmatch(digits):
        return False
    return boards.begins_plausibly(bytes.fromhex(digits[:8]))


def read(data: bytes) -> Game:
    digits = text.decode(data).translate(_BETWEEN)
    if not _DIGITS.fullmatch(digits):
        raise FormatError(FormatCause.UNKNOWN)
    if len(digits) % 2:
        raise FormatError(FormatCause.CUT_SHORT)
    return mbf.read(bytes.fromhex(digits))
