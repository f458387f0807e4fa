"""AVF, the replays of Minesweeper Arbiter."""

import re
import struct
from collections.abc import Iterator

from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, credits
from demine.formats.foreign.binary import Fields
from demine.formats.foreign.replay import Event, Replay, unknown_event

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_MARKS_ON = 17
_SUMMARY = re.compile(rb"\[[0-3]\|")
_FIRST_EVENT = re.compile(rb".[\0\1]\x01", re.DOTALL)
# Events are eight bytes each. The list ends at one whose seconds (bytes 2 and 6) are 0.
_EVENTS = re.compile(rb"(?:(?!..\0...\0).{8})*+", re.DOTALL)
_KINDS = {1: "mv", 3: "lc", 5: "lr", 9: "rc", 17: "rr", 33: "mc", 65: "mr"}
_KINDS |= {11: "sc", 21: "lr", 145: "rr", 193: "mr"}


def recognises(data: bytes) -> bool:
    return len(data) > 5 and data[5] in (*_LEVELS, _CUSTOM) and bool(_SUMMARY.search(data))


def read(data: bytes) -> Replay:
    fields = Fields(data, 5)
    if (level := fields.number(1)) == _CUSTOM:
        last_column, last_row, mines = fields.numbers("BBH")
        rules = boards.rules_for(last_column + 1, last_row + 1, mines)
    elif level in _LEVELS:
        rules = boards.rules_for(*_LEVELS[level])
    else:
        raise FormatError(FormatCause.UNKNOWN)
    game = boards.read_mines(fields, rules, first=1, row_first=True)

    # Filler of no fixed length lies between the parts, so each has to be searched for.
    opening = _find(_SUMMARY, data, fields.at).start()
    closing = _find(re.compile(rb"\]"), data, opening).end()
    events = _find(_EVENTS, data, _find(_FIRST_EVENT, data, closing).start())
    return Replay(
        game,
        _events(events[0]),
        player=_player(data, events.end()),
        date=credits.written_date(data[opening:closing]),
        marks=data[opening - 2] == _MARKS_ON,
        in_game_time=True,
    )


def _find(pattern: re.Pattern[bytes], data: bytes, at: int) -> re.Match[bytes]:
    if match := pattern.search(data, at):
        return match
    raise FormatError(FormatCause.CUT_SHORT)


def _player(data: bytes, events_end: int) -> str:
    """Find the name. The file ends in a checksum, some lines, the name, and Arbiter's own name."""
    checksum_end = _find(re.compile(rb"cs=.{16}", re.DOTALL), data, events_end).end()
    lines = data[checksum_end:].rstrip().rsplit(b"\r", 2)
    if len(lines) < 2 or b"sweeper" not in lines[-1].lower():
        raise FormatError(FormatCause.CUT_SHORT)
    return credits.name(lines[-2])


def _events(data: bytes) -> Iterator[Event]:
    records = struct.iter_unpack("BbBBBbBB", data)
    for code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low in records:
        if code not in _KINDS:
            raise unknown_event(code)
        seconds = seconds_high * 256 + seconds_low - 1  # Arbiter's clock starts at 1 s.
        ms = seconds * 1000 + hundredths * 10
        yield ms, _KINDS[code], x_high * 256 + x_low, y_high * 256 + y_low
