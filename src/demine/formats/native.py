"""The .demine format: a record as versioned JSON. docs/developers/files.md describes it."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from demine.engine import Game, Layout, Rules
from demine.engine.dealing import check_seed
from demine.engine.game import TooManyChangesError
from demine.engine.grid import Square, grid_of, read_rows, size_of
from demine.engine.record import Aid, Clicks, Origin, Record
from demine.engine.stored_rules import TABLE, lines_in_use, rules_from_data, rules_to_data
from demine.engine.versions import NewerVersionError, Versions
from demine.formats import log_text, text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.log_text import LAST_MS, MOST_MOVES

SUFFIX = ".demine"
# The aids that the first release did not have, and the first version that can hold each.
NEWER_AIDS = {Aid.UNSAVED: 2}
VERSIONS = Versions(steps={}, additions=[*NEWER_AIDS.values(), *(r.saved_game for r in TABLE)])
MOST_BYTES = 4 << 20
MOST_CHANGES = 1_000_000  # A few kB of flood and undo would otherwise replay for minutes.
LAST_DATE = 253_402_300_799  # the end of the year 9999

_CARDS = ".123456789T"
_SYMBOLS = {"*": 1} | {symbol: value for value, symbol in enumerate(_CARDS)}
_SIGNATURE = re.compile(r'\s*+\{.*?"format"\s*+:\s*+"demine"', re.DOTALL)
_T = TypeVar("_T")


def encode(game: Game) -> bytes:
    return json.dumps(to_data(game), indent=1).encode() + b"\n"


def decode(data: bytes) -> Game:
    if len(data) > MOST_BYTES:
        raise FormatError(FormatCause.TOO_LARGE, MOST_BYTES >> 20)
    return from_data(_parse(data))


def recognises(data: bytes) -> bool:
    # Decoding a large picture would be slow. UTF-16 and UTF-32 only put zeros between the letters.
    return b'"demine"' in data.replace(b"\0", b"") and bool(_SIGNATURE.match(text.decode(data)))


def is_newer(data: bytes) -> bool:
    with suppress(FormatError):
        fields = _parse(data)
        if isinstance(fields, dict) and fields.get("format") == "demine":
            return type(fields.get("version")) is int and fields["version"] > VERSIONS.newest
    return False


def to_data(game: Game, *, with_track: bool = True) -> dict[str, Any]:
    """Return the JSON value of a game. Past a limit, leave out what no longer matters to it."""
    record = game.record
    head = {
        "format": "demine",
        "version": _oldest_version_for(game),
        "id": record.id,
        "origin": record.origin.value,
        "player": record.player,
        "date": record.date,
        "rules": rules_to_data(record.rules),
        "seed": None if record.seed is None else str(record.seed),  # JSON's numbers are doubles.
        "start": record.start and list(record.start),
        "layout": record.layout and _layout_rows(record.layout, record.rules.blackjack),
        "clicks": [record.clicks.left, record.clicks.right, record.clicks.chord],
        "clock_ms": record.clock_ms,
        "cursor": record.cursor and list(record.cursor),
    }
    room = MOST_BYTES - len(json.dumps(head)) - 4096  # for the indentation and two more keys
    log = None
    if len(record.log) <= MOST_MOVES and game.changes <= MOST_CHANGES:
        log = log_text.write_log(record.log)
    if log is None or len(log) > room:
        moves = log_text.shortened(game)
        log = log_text.write_log(moves)
        if len(moves) > MOST_MOVES or len(log) > room:
            raise FormatError(FormatCause.TOO_MANY_MOVES, MOST_MOVES)
    track = log_text.write_track(record.track) if with_track else ""
    return head | {"log": log, "track": track if len(log) + len(track) <= room else ""}


def from_data(stored: object) -> Game:
    """Check a JSON value field by field, and play its log through."""
    data = _migrated(stored)

    def field(name: str, kind: type, read: Callable[[Any], _T]) -> _T:
        try:
            if type(data.get(name)) is not kind:
                raise ValueError
            return read(data[name])
        except FormatError:
            raise
        except ValueError as error:
            raise FormatError(FormatCause.FIELD, name, str(error)[:200]) from None

    def optional(name: str, kind: type, read: Callable[[Any], _T]) -> _T | None:
        return None if data.get(name, "") is None else field(name, kind, read)

    rules = field("rules", dict, rules_from_data)
    record = Record(
        rules,
        layout=optional("layout", list, lambda rows: _layout(rows, rules)),
        seed=optional("seed", str, _seed),
        start=optional("start", list, lambda square: _square(square, rules)),
        log=field("log", str, log_text.read_log),
        clicks=field("clicks", list, _clicks),
        track=field("track", str, log_text.read_track),
        id=field("id", str, _id),
        origin=field("origin", str, Origin),
        player=field("player", str, text.storable),
        date=optional("date", int, lambda date: _within(date, 0, LAST_DATE)),
        clock_ms=field("clock_ms", int, _within),
        cursor=optional("cursor", list, lambda square: _square(square, rules)),
    )
    if record.layout is None and record.seed is None:
        raise FormatError(FormatCause.FIELD, "layout")
    if (
        record.layout
        and record.start
        and record.layout.values[record.layout.grid.index(*record.start)]
    ):
        raise FormatError(FormatCause.FIELD, "start", "it holds a mine")
    return field("log", str, lambda _: _play(record))


def _oldest_version_for(game: Game) -> int:
    """A game that uses nothing new is written so that older releases can read it."""
    return max(
        *(line.saved_game for line in lines_in_use(game.rules)),
        *(NEWER_AIDS.get(aid, 1) for aid in game.aids),
    )


def _migrated(data: object) -> dict[str, Any]:
    if not isinstance(data, dict) or data.get("format") != "demine":
        raise FormatError(FormatCause.FOREIGN)
    if type(data.get("version")) is not int:
        raise FormatError(FormatCause.FIELD, "version")
    try:
        return VERSIONS.migrate(data, data["version"])
    except NewerVersionError:
        raise FormatError(FormatCause.NEWER) from None
    except ValueError as error:
        raise FormatError(FormatCause.FIELD, "version", str(error)[:200]) from None


def _parse(data: bytes) -> object:
    content = text.decode(data)
    try:
        return json.loads(content)
    except RecursionError:
        raise FormatError(FormatCause.NESTED) from None
    except ValueError as error:
        if not (content.lstrip().startswith("{") and '"demine"' in content):
            raise FormatError(FormatCause.FOREIGN) from None
        raise FormatError(FormatCause.SYNTAX, getattr(error, "lineno", 1)) from None


def _play(record: Record) -> Game:
    try:
        return Game.from_record(record, most_changes=MOST_CHANGES)
    except TooManyChangesError:
        raise FormatError(FormatCause.TOO_MANY_CHANGES, MOST_CHANGES) from None


def _layout_rows(layout: Layout, cards: bool) -> list[str]:
    table = (_CARDS if cards else ".*").encode().ljust(256)
    return [row.decode() for row in layout.grid.rows(layout.values.translate(table))]


def _layout(rows: list[Any], rules: Rules) -> Layout:
    if not all(isinstance(row, str) for row in rows):
        raise ValueError("its rows are texts")
    layout = Layout(*size_of(rows), read_rows(rows, _SYMBOLS))
    layout.check_against(rules)
    return layout


def _square(square: list[Any], rules: Rules) -> Square:
    x, y = map(_within, square)
    grid_of(rules.width, rules.height).index(x, y)
    return x, y


def _clicks(counts: list[Any]) -> Clicks:
    left, right, chord = map(_within, counts)
    return Clicks(left, right, chord)


def _seed(digits: str) -> int:
    check_seed(seed := int(digits))
    return seed


def _id(name: str) -> str:
    if not re.fullmatch("[0-9a-f]{32}", name):  # It becomes the name of a file.
        raise ValueError("an id is 32 hexadecimal digits")
    return name


def _within(number: object, least: int = 0, most: int = LAST_MS) -> int:
    if type(number) is not int or not least <= number <= most:
        raise ValueError("a whole number in range was expected")
    return number
