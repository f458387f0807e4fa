"""What the characters of a grid mean."""

import re
import unicodedata

MINES = "*xXM"
DIGITS = "0123456789"
DASHES = "-_"  # Safe squares in some grids, but lines and hyphens around others.
SQUARES = MINES + "." + DIGITS
BETWEEN = " \t,;|\"'`"
CELL_BORDER = re.compile(r"[,;\t|]")

_PLAIN = str.maketrans(
    dict.fromkeys("·•∙⋅・‧□⬜", ".")
    | dict.fromkeys("💣∗", "*")  # noqa: RUF001
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("\ufeff\u200b\ufe0f\u20e3\x1a")  # invisible, or parts of emoji
)
_WITHOUT_BETWEEN = str.maketrans("", "", BETWEEN)
_MINUS_ONE = re.compile(rf"(?<![^{BETWEEN}])-1(?![^{BETWEEN}])")
_NUMBERS = re.compile(rf"[{BETWEEN}]*+(?:(?:-1|\d)(?:[{BETWEEN}]++|\Z)){{2,}}+")


def plain(text: str) -> str:
    """Spell a line with ASCII's squares and spaces, and with `*` for a program's -1."""
    # NFKC also undoes what word processors and Asian keyboards make of dots, stars and spaces.
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    return _MINUS_ONE.sub("*", text) if "-1" in text and _NUMBERS.fullmatch(text) else text


def squares(text: str) -> str:
    """Leave out what stands between squares."""
    return text.translate(_WITHOUT_BETWEEN)


def is_row(text: str, symbols: str = SQUARES) -> bool:
    return bool(found := squares(text)) and not found.strip(symbols)


def has_mine(text: str) -> bool:
    return any(symbol in text for symbol in MINES)


def has_digit(text: str) -> bool:
    return any(symbol in text for symbol in DIGITS)


def cells(text: str) -> list[str]:
    """Split a line that a spreadsheet wrote, without empty cells at its ends. Any other is one."""
    return [squares(cell) for cell in re.split(r"[,;\t]", text.strip(BETWEEN))]
