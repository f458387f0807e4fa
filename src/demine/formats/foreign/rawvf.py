"""RAWVF, the text into which every program's replays can be turned."""

import json
import re
from collections.abc import Iterator

from demine.engine import Game, Rules
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, credits
from demine.formats.foreign.replay import Event, Replay

_SIGNATURE = re.compile(r"^[ \t]*+(rawvf_version|width|height|mines)[ \t]*+:", re.I | re.M)
_BOARD = re.compile(rb"^[ \t\r]*+board[ \t]*+:[ \t\r]*+$", re.I | re.M)
_FIELD = re.compile(
    rb"^[ \t\r]*+(width|height|mines|player|level|mode|timestamp|squaresize|(?:question)?marks)"
    rb"[ \t]*+:(.*)",
    re.I | re.M,
)
_ROW = re.compile(rb"\s*+([^\n]*)")
_EVENT = re.compile(
    rb"""\n[ \t\r]*+ ([-+]?\d++(?:[.,]\d*+)?+) [ \t]++ (mv|[lrm][cr]|sc|mt)\b
    (?: [^(\n]*+ \( [ \t]*+ (-?\d{1,9}+) [ \t]++ (-?\d{1,9}+) [ \t]*+ \) )?""",
    re.VERBOSE,
)
_HALF_AN_EVENT = re.compile(rb"\s*+-?[\d.,]*+(?:[ \t]++[lrms]?)?")
_KINDS = {kind.encode(): kind for kind in ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt")}
_LONGEST_SECONDS = 10**8


def recognises(data: bytes) -> bool:
    """A grid may have a title such as `Mines: 10`, or such as `Board:`, but hardly both."""
    head = text.beginning(data)
    keys = {key.lower() for key in _SIGNATURE.findall(head)}
    return "rawvf_version" in keys or bool(keys and _BOARD.search(head.encode()))


def read(data: bytes) -> Replay:
    if json.detect_encoding(data) != "utf-8":  # Otherwise the name's code page is still unknown.
        data = text.decode(data).encode(errors="replace")
    if not (board := _BOARD.search(data)):
        raise FormatError(FormatCause.CUT_SHORT if _FIELD.search(data) else FormatCause.UNKNOWN)
    head = {line[1].lower(): line[2].strip() for line in _FIELD.finditer(data, 0, board.start())}
    for key, value in ((b"mode", b"cheat"), (b"level", b"marathon")):
        if head.get(key, b"").lower() == value:
            raise FormatError(
                FormatCause.OTHER_RULES, why=f"its {key.decode()} is {value.decode()}"
            )
    rules = boards.rules_for(*(_number(head, key) for key in ("Width", "Height", "Mines")))
    if not (size := _number({b"squaresize": b"16"} | head, "SquareSize")):
        raise FormatError(FormatCause.FIELD, "SquareSize")
    game, end = _board(data, board.end(), rules)
    last_line = data[max(data.rfind(b"\n"), end) :]
    if last_line.strip() and _HALF_AN_EVENT.fullmatch(last_line):
        raise FormatError(FormatCause.CUT_SHORT)
    return Replay(
        game,
        _events(data, end),
        player=credits.name(head.get(b"player", b"")),
        date=credits.written_date(head.get(b"timestamp", b"")),
        square_size=size,
        marks=any(head.get(key, b"").lower() == b"on" for key in (b"marks", b"questionmarks")),
    )


def _number(head: dict[bytes, bytes], key: str) -> int:
    digits = head.get(key.lower().encode(), b"")
    if not digits.isdigit() or len(digits) > 9:
        raise FormatError(FormatCause.FIELD, key)
    return int(digits)


def _board(data: bytes, at: int, rules: Rules) -> tuple[Game, int]:
    """Return the game, and where its last row ends."""
    rows = []
    for _ in range(rules.height):
        if not (line := _ROW.match(data, at)) or not (row := line[1].strip()):
            raise FormatError(FormatCause.CUT_SHORT)
        at = line.end()
        if row.strip(b"*0"):
            raise FormatError(FormatCause.ROW_SYMBOL, _line_of(data, at))
        if len(row) != rules.width:
            raise FormatError(FormatCause.ROW_LENGTH, _line_of(data, at))
        rows.append(row)
    return boards.new_game(rules, b"".join(rows).translate(bytes.maketrans(b"0*", b"\0\1"))), at


def _events(data: bytes, at: int) -> Iterator[Event]:
    x = y = 0
    for line in _EVENT.finditer(data, at):
        written, kind, column, row = line.groups()
        seconds = float(written.replace(b",", b"."))
        if column:
            x, y = int(column), int(row)
        if not (column or kind == b"mt") or abs(seconds) > _LONGEST_SECONDS:
            raise FormatError(FormatCause.SYNTAX, _line_of(data, line.end()))
        yield round(seconds * 1000), _KINDS[kind], x, y


def _line_of(data: bytes, at: int) -> int:
    return data.count(b"\n", 0, at) + 1
