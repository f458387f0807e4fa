"""Reading EVF, the open replay format that Metasweeper began, in its versions 0 to 4."""

import struct
from collections.abc import Iterator
from dataclasses import replace

from demine.engine import Game, Rules
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, credits
from demine.formats.foreign.binary import Fields
from demine.formats.foreign.replay import KNOWN_BOARD, Event, Replay, check_mode, unknown_event

VERSION = 4
KINDS = ("", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m")
STEP = struct.Struct(">BBhh")  # a mouse event of version 4: its code, and the added ms, x and y
END, PAUSE = 0, 255
CONVERTED = 0x08
FAIR_RULES = 8  # the mode in which a forced guess is rescued, and any other takes its chance

_OLD_EVENT = struct.Struct(">IHH")  # a byte of code and three of time as one number, then x and y
_END_WITHOUT_CHECKSUM = 255
_NUMBER_METRIC, _TEXT_METRIC = 200, 201
# By their codes, the lengths in bytes of the events of which we need only the time. They record
# the game's state, how a square looks, or a statistic (a "metric").
_OTHER_EVENTS = dict.fromkeys((81, 82, 83, 99), 2) | dict.fromkeys(range(100, 200), 4)
_OTHER_EVENTS |= {_NUMBER_METRIC: 12, _TEXT_METRIC: 4}
_SMALLEST_SQUARE = 5


def recognises(data: bytes) -> bool:
    if len(data) < 8 or data[0] > VERSION:
        return False
    height, width, mines, size = Fields(data, 3 if data[0] >= 3 else 2).numbers("BBHB")
    return boards.is_plausible(width, height, mines) and size >= _SMALLEST_SQUARE


def read(data: bytes) -> Replay:
    fields = Fields(data)
    if (version := fields.number(1)) > VERSION:
        if version >= ord("\t"):  # A first byte this high is more likely a text's or a picture's.
            raise FormatError(FormatCause.UNKNOWN)
        raise FormatError(FormatCause.VERSION, "EVF", f"version {version}")
    # Skip the byte of settings. Real files say that question marks were on when they were not.
    [summary] = fields.numbers("Bx" if version >= 3 else "B")
    height, width, mines, size, mode = fields.numbers("BBHBH2x")
    rules = boards.rules_for(width, height, mines)
    if size < _SMALLEST_SQUARE:
        raise FormatError(FormatCause.FIELD, "square size")
    check_mode(mode)
    rules = replace(rules, fair=mode == FAIR_RULES)
    ms = fields.number(4 if version == 4 else 3)
    player, date = _credits(fields, summary) if version == 4 else _old_credits(fields, version)
    game = _board(fields, rules)
    events = _events(fields) if version == 4 else _old_events(fields, version)
    return Replay(
        game, events, player, date, size, knew_the_board=mode == KNOWN_BOARD, stated_ms=ms
    )


def _credits(fields: Fields, summary: int) -> tuple[str, int | None]:
    [microseconds] = fields.numbers("2xQ8x")
    *_, player, _, _ = [fields.terminated() for _ in range(6 if summary & CONVERTED else 4)]
    fields.take(fields.number(2))  # the device
    return credits.name(player, utf8=True), credits.date(microseconds // 10**6)


def _old_credits(fields: Fields, version: int) -> tuple[str, int | None]:
    _, player, _, _, start, *_ = [fields.terminated() for _ in range(8 if version >= 2 else 7)]
    return credits.name(player), credits.written_date(start)


def _board(fields: Fields, rules: Rules) -> Game:
    bitmap = fields.take((rules.squares + 7) // 8)
    return boards.new_game(rules, boards.unpack_bits(bitmap, rules.squares))


def _events(fields: Fields) -> Iterator[Event]:
    for _ in range(fields.number(2)):
        fields.terminated()  # the name of a metric
    data, at = fields.data, fields.at
    ms = x = y = 0
    try:
        while (code := data[at]) != END:
            if code < len(KINDS):
                _, wait, right, down = STEP.unpack_from(data, at)
                ms, x, y = ms + wait, x + right, y + down
                yield ms, KINDS[code], x, y
                at += STEP.size
            elif code == PAUSE:
                ms += data[at + 1] * 256 + data[at + 2]
                at += 3
            elif code in _OTHER_EVENTS:
                ms += data[at + 1]
                at += _OTHER_EVENTS[code]
                if code == _TEXT_METRIC:
                    at = data.find(0, at) + 1 or len(data)
            else:
                raise unknown_event(code)
    except (IndexError, struct.error):
        raise FormatError(FormatCause.CUT_SHORT) from None
    checksum = Fields(data, at + 1)
    checksum.take(checksum.number(2))


def _old_events(fields: Fields, version: int) -> Iterator[Event]:
    codes = fields.data[fields.at :: _OLD_EVENT.size]
    known = bytes(range(1, len(KINDS) if version == 3 else KINDS.index("l")))
    events = fields.take(_OLD_EVENT.size * (len(codes) - len(codes.lstrip(known))))
    if (code := fields.number(1)) == END:
        fields.take(32)  # the checksum
    elif code != _END_WITHOUT_CHECKSUM:
        raise unknown_event(code)
    for stamp, x, y in _OLD_EVENT.iter_unpack(events):
        yield stamp & 0xFFFFFF, KINDS[stamp >> 24], x, y
