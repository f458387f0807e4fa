"""Who played a replay, and when. A bad name or date never stops the replay from being read."""

import re
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

from demine.formats import text
from demine.formats.native import LAST_DATE

_LONGEST_NAME = 255
_CODE_PAGES = ("gb18030", "cp1252")  # Many speed players are Chinese.
_BETWEEN_WORDS = re.compile(rb"([\0-/]+)")  # No such byte is ever part of a longer character.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_DAY_FIRST = re.compile(rb"(\d\d?)\.(\d\d?)\.(\d{4})[. ](\d\d?):(\d\d?):(\d\d?)")


@lru_cache(maxsize=8)  # Guessing is slow, and an archive has few players.
def name(raw: bytes, *, utf8: bool = False) -> str:
    """Decode a name as one line of text. Unless UTF-8 is promised, the code page is a guess."""
    raw = raw.strip()[: 4 * _LONGEST_NAME]
    if utf8:
        decoded = raw.decode(errors="replace")
    else:  # Word by word, or the pinyin beside a Chinese name would make it all look European.
        decoded = "".join(text.decode(word, _CODE_PAGES) for word in _BETWEEN_WORDS.split(raw))
    return _CONTROLS.sub(" ", decoded).strip()[:_LONGEST_NAME]


def date(seconds: int) -> int | None:
    """Check a time since 1970. Programs write 0 for one that they do not know."""
    return seconds if 0 < seconds <= LAST_DATE else None


def local_date(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int | None:
    """Read a date without a time zone as local time, so that it is shown as it was written."""
    try:
        return date(int(datetime(year, month, day, hour, minute, second).timestamp()))
    except (ValueError, OverflowError, OSError):
        return None


def written_date(raw: bytes) -> int | None:
    """Find a date in a text that is Arbiter's day.month.year, ISO 8601, or a count since 1970."""
    if match := _DAY_FIRST.search(raw[:100]):
        day, month, year, *time = map(int, match.groups())
        return local_date(year, month, day, *time)
    with suppress(ValueError, OverflowError, OSError):
        if not raw.isdigit():
            return date(int(datetime.fromisoformat(raw.decode()).timestamp()))
        if len(raw) in (10, 13, 16):  # in seconds, ms or µs
            return date(int(raw[:10]))
    return None
