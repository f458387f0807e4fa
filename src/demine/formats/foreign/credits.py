"""Who played a replay, and when. Nothing that is wrong with either makes a file unreadable."""

import re
from contextlib import suppress
from datetime import datetime

from demine.formats.native import LAST_DATE

_LONGEST_NAME = 255
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_ACCENT = re.compile(r"(?<=[A-Za-z])[^\0-\x7f](?![^\0-\x7f])|(?<![^\0-\x7f])[^\0-\x7f](?=[A-Za-z])")
_DAY_FIRST = re.compile(rb"(\d\d?)\.(\d\d?)\.(\d{4})[. ](\d\d?):(\d\d?):(\d\d?)")


def name(raw: bytes, *, utf8: bool = False) -> str:
    """Decode a name as one line of text. Unless UTF-8 is promised, the code page is a guess."""
    raw = raw[: 16 * _LONGEST_NAME]
    decoded = raw.decode(errors="replace") if utf8 else _guess(raw)
    return _CONTROLS.sub(" ", decoded).strip()[:_LONGEST_NAME]


def _guess(raw: bytes) -> str:
    for encoding in ("utf-8", "gb18030", "cp1252"):
        with suppress(UnicodeDecodeError):
            decoded = raw.decode(encoding)
            if encoding != "gb18030" or not _is_accents_misread(decoded):
                return decoded
    return raw.decode("latin-1")


def _is_accents_misread(chinese: str) -> bool:
    """An accented letter and the next one pass for a Chinese character amid Latin ones."""
    foreign = sum(not character.isascii() for character in chinese)
    if len(_ACCENT.findall(chinese)) != foreign:
        return False
    # Several such characters may be meant if all are everyday ones, which a misreading's are not.
    return foreign == 1 or chinese.encode("gb2312", "ignore").decode("gb2312") != chinese


def date(seconds: int) -> int | None:
    """Check a time since 1970. Programs write 0 for one that they do not know."""
    return seconds if 0 < seconds <= LAST_DATE else None


def local_date(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int | None:
    """Take a date without a zone to be in ours, so that it is shown as it was written."""
    try:
        return date(int(datetime(year, month, day, hour, minute, second).timestamp()))
    except (ValueError, OverflowError, OSError):
        return None


def written_date(text: bytes) -> int | None:
    """Find a date in a text that is Arbiter's day.month.year, ISO 8601, or a count since 1970."""
    if match := _DAY_FIRST.search(text[:100]):
        day, month, year, *time = map(int, match.groups())
        return local_date(year, month, day, *time)
    with suppress(ValueError, OverflowError, OSError):
        if not text.isdigit():
            return date(int(datetime.fromisoformat(text.decode()).timestamp()))
        if len(text) in (10, 13, 16):  # in seconds, ms or µs
            return date(int(text[:10]))
    return None
