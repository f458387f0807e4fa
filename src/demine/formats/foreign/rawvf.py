"""RAWVF, the text into which every program's replays can be turned.

A file has a header of `Key: value` lines, then the rows of the board, then an event on each line.
It is read as bytes, so that the code page of the player's name is guessed from the name alone.
"""

import codecs
import re
from collections.abc import Iterator

from demine.engine import Game
from demine.engine.rules import MAX_SIDE
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, credits
from demine.formats.foreign.replay import Event, Replay

_Header = dict[bytes, bytes]

# With any of these on, a click does something that it never does in demine.
_OTHER_RULES = ("Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")
_OFF = (b"", b"off", b"no", b"false", b"0")
_MOST_FIELDS = 1000
_LONGEST_SECONDS = 10**8


def _line(pattern: bytes) -> re.Pattern[bytes]:
    """Compile a pattern for the start of a line, in any case and after any indentation."""
    return re.compile(rb"\n[ \t]*+(?:" + pattern + rb")", re.IGNORECASE | re.VERBOSE)


_VERSION = _line(rb"rawvf_version [ \t]*+ :")
_SIZE = _line(rb"(?:width|height|mines) [ \t]*+ :")
_SECTION = _line(rb"(?:board|events) [ \t]*+ : [ \t]*+ (?=\n|\Z)")
_FIELD = _line(rb"(\w++) [ \t]*+ : (.*)")
_BOARD = _line(rb"board [ \t]*+ : [ \t]*+ (?=\n|\Z)")
_ROW = _line(rb"[*0]++ [ \t]*+ (?=\n|\Z)")
_NEXT_LINE = re.compile(rb"\s*+([^\n]*)")
_AFTER_ROWS = re.compile(rb"[:\s]|^start")
_CLICK = _line(rb"-?[\d.,]++ [ \t]++ l[cr] [^(\n]*+ \(")
_EVENT = _line(
    rb"""([-+]?\d++(?:[.,]\d*+)?+) [ \t]++ (mv|[lrm][cr]|sc|mt|pf|cc)\b
        (?: [^(\n]*+ \( [ \t]*+ (-?\d{1,9}+) [ \t]++ (-?\d{1,9}+) [ \t]*+ \) )?
    | [^(\n]*+ \( [ \t]*+ -?\d++ [ \t]++ -?\d++ [ \t]*+ \)  # pixels, but of no known event
    """
)
_HALF_AN_EVENT = re.compile(rb"\s*+-?[\d.,]*+(?:[ \t]++[lrms]?)?")
# The lines among the events that are not about the mouse, and matter all the same.
_NEWS = _line(
    rb"""(?:-?[\d.,]++ [ \t]++)?+ (won|defeat|nonstandard|reset)\b
    | (description|rawvf_version|width|board) [ \t]*+ :"""
)


def recognises(data: bytes) -> bool:
    """A grid may have a title such as `Mines: 10`, or such as `Board:`, but hardly both."""
    head = _with_line_feeds(text.beginning(data).encode(errors="replace"))
    found = _VERSION.search(head) or _CLICK.search(head)
    return bool(found or (_SIZE.search(head) and _SECTION.search(head)))


def read(data: bytes) -> Replay:
    if 0 in data:  # UTF-16 or UTF-32
        data = text.decode(data).encode(errors="replace")
    data = _with_line_feeds(data.removeprefix(codecs.BOM_UTF8))
    start = _start_of_board(data)
    header = _header(data, start)
    _check_rules(header)
    if not (size := _number(header, "SquareSize", 16)):
        raise FormatError(FormatCause.FIELD, "SquareSize")
    game, events_start = _board(data, start, header)
    last_line = data[max(data.rfind(b"\n"), events_start) :]
    if last_line.strip() and _HALF_AN_EVENT.fullmatch(last_line):
        raise FormatError(FormatCause.CUT_SHORT)
    events_end, says_won = _end_of_game(data, events_start)
    return Replay(
        game,
        _events(data, events_start, events_end),
        player=credits.name(header.get(b"player", b"")),
        date=credits.written_date(header.get(b"timestamp", b"")),
        square_size=size,
        marks=_is_on(header, "Marks") or _is_on(header, "QuestionMarks"),
        left_chords=_is_on(header, "SuperClick"),
        knew_the_board=header.get(b"mode", b"").lower() == b"upk",
        stated_win=says_won or header.get(b"status", b"").lower() in (b"won", b"win"),
    )


def _with_line_feeds(data: bytes) -> bytes:
    """Put one line feed before every line. Some files end their lines in CR, or in CR CR LF."""
    return b"\n" + data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _start_of_board(data: bytes) -> int:
    """The rows follow a `Board:` line, except in what the RAWVF project's own parser writes."""
    heading, row = _BOARD.search(data), _ROW.search(data)
    if heading and not (row and _CLICK.search(data, row.end(), heading.start())):
        return heading.end()
    if row:
        return row.start()
    has_header = _VERSION.search(data) or _SIZE.search(data)
    raise FormatError(FormatCause.CUT_SHORT if has_header else FormatCause.UNKNOWN)


def _header(data: bytes, end: int) -> _Header:
    header = {}
    for count, line in enumerate(_FIELD.finditer(data, 0, end)):
        if count > _MOST_FIELDS:
            raise FormatError(FormatCause.SYNTAX, _line_of(data, line.end()))
        header[line[1].lower()] = line[2].strip()
    return header


def _is_on(header: _Header, key: str) -> bool:
    return header.get(key.lower().encode(), b"").lower() not in _OFF


def _number(header: _Header, key: str, default: int) -> int:
    digits = header.get(key.lower().encode(), b"%d" % default)
    if not digits.isdigit() or len(digits) > 9:
        raise FormatError(FormatCause.FIELD, key)
    return int(digits)


def _check_rules(header: _Header) -> None:
    reasons = [f"{key} is on" for key in _OTHER_RULES if _is_on(header, key)]
    if _is_on(header, "Lives") and header[b"lives"] != b"1":
        reasons.append("it has extra lives")
    for key, value in (("mode", "cheat"), ("level", "marathon")):
        if header.get(key.encode(), b"").lower() == value.encode():
            reasons.append(f"its {key} is {value}")
    if reasons:
        raise FormatError(FormatCause.OTHER_RULES, why=reasons[0])


def _board(data: bytes, at: int, header: _Header) -> tuple[Game, int]:
    """Return the game, and where its last row ends. The header need not give any of its numbers."""
    rows: list[bytes] = []
    height = _number(header, "Height", 0)
    while len(rows) <= MAX_SIDE and (line := _NEXT_LINE.match(data, at)):
        row = line[1].strip()
        # Without a height, the rows end at `Events:` or at the first event.
        is_other = row.strip(b"*0") if height else _AFTER_ROWS.search(row)
        if len(rows) >= height and (is_other or not row):
            break
        if not row:
            raise FormatError(FormatCause.CUT_SHORT)
        at = line.end()
        if row.strip(b"*0"):
            raise FormatError(FormatCause.ROW_SYMBOL, _line_of(data, at))
        rows.append(row)
        if len(row) != _number(header, "Width", len(rows[0])):
            raise FormatError(FormatCause.ROW_LENGTH, _line_of(data, at))
        if 0 < height < len(rows):
            why = f"line {_line_of(data, at)} is a row too many for a height of {height}"
            raise FormatError(FormatCause.BOARD, why=why)
    if not rows:
        raise FormatError(FormatCause.CUT_SHORT)
    mines = b"".join(rows).translate(bytes.maketrans(b"0*", b"\0\1"))
    rules = boards.rules_for(len(rows[0]), len(rows), _number(header, "Mines", mines.count(1)))
    return boards.new_game(rules, mines), at


def _end_of_game(data: bytes, at: int) -> tuple[int, bool]:
    """Return where the game's events end, and whether the file says that it was won."""
    end, won = len(data), False
    for line in _NEWS.finditer(data, at):
        word = (line[1] or line[2]).lower()
        if word == b"won":
            won = True
        elif word in (b"defeat", b"nonstandard"):  # An opponent won, or the game was given up.
            end = min(end, line.start())
        elif word in (b"board", b"reset"):
            why = f"its mines move at line {_line_of(data, line.end())}"
            raise FormatError(FormatCause.OTHER_RULES, why=why)
        else:
            raise FormatError(FormatCause.SEVERAL_BOARDS, _line_of(data, line.end()))
    return end, won


def _events(data: bytes, start: int, end: int) -> Iterator[Event]:
    x = y = 0
    for line in _EVENT.finditer(data, start, end):
        written, name, column, row = line.groups()
        if not written:
            raise FormatError(FormatCause.SYNTAX, _line_of(data, line.end()))
        seconds, kind = float(written.replace(b",", b".")), name.decode().lower()
        if column:
            x, y = int(column), int(row)
        if not (column or kind == "mt") or abs(seconds) > _LONGEST_SECONDS:
            raise FormatError(FormatCause.SYNTAX, _line_of(data, line.end()))
        yield round(seconds * 1000), kind, x, y


def _line_of(data: bytes, at: int) -> int:
    return data.count(b"\n", 0, at)
