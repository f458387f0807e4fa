"""The .mine file of JSMinesweeper: what a player sees, without the mines.

It is no game, so here it is only refused for the true reason. `position_text` reads it.
"""

import re
from typing import NoReturn

from demine.formats import text
from demine.formats.errors import FormatCause, FormatError

# Width x height x mines, then rows of numbers with H for a covered square and F for a flag.
_POSITION = re.compile(r"\d++x\d++x\d++\s++[\d\s]*+[HF][\dHFI?]*+(?:\s[^*]*+)?")


def recognises(data: bytes) -> bool:
    return bool(_POSITION.fullmatch(text.beginning(data)))


def read(data: bytes) -> NoReturn:
    raise FormatError(FormatCause.POSITION if recognises(data) else FormatCause.UNKNOWN)
