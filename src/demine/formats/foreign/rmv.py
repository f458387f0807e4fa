"""RMV, the replays of Vienna Minesweeper."""

import struct
from collections.abc import Generator, Iterator

from demine.engine import Rules
from demine.engine.grid import Square
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, credits
from demine.formats.foreign.binary import Fields
from demine.formats.foreign.replay import KNOWN_BOARD, Event, Replay, check_mode, unknown_event

_SIGNATURE = b"*rmv"
_KINDS = ("", "mv", "lc", "lr", "rc", "rr", "mc", "mr")
_MOUSE = struct.Struct(">Ixhh")  # a byte of code and three of time as one number, then x and y
_TIMESTAMP, _SMALL_STEP = 0, 28
_LOST, _WON, _GIVEN_UP = 15, 16, 17
_ENDS = (_LOST, _WON, _GIVEN_UP)
_OPENED = range(18, 27)  # A square now shows 0 to 8.
_STEPS = (*range(8), *range(-8, 0))  # what four bits mean as a signed number


def recognises(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def read(data: bytes) -> Replay:
    fields = Fields(data)
    if fields.take(4) != _SIGNATURE:
        raise FormatError(FormatCause.UNKNOWN)
    if (version := fields.number(2)) not in (1, 2):
        raise FormatError(FormatCause.VERSION, "RMV", f"version {version}")
    lengths = fields.numbers("4x6HIH" if version == 1 else "6x6HIH")
    sections = [fields.take(length) for length in lengths]
    player, board, flags, properties = sections[2:6] if version == 1 else sections[1:5]

    # The properties are a byte each: question marks, no flags, mode, level, and then in version 1
    # perhaps whether its texts are UTF-8, or in version 2 the 3BV (two bytes) and the square size.
    check_mode(mode := int.from_bytes(properties[2:3]))
    size, utf8 = 16, any(properties[4:5])
    if version == 2:
        size, utf8 = Fields(properties, 6).number(1), True
        if not size:
            raise FormatError(FormatCause.FIELD, "square size")
    game = boards.read_board(Fields(board, 4))

    def events() -> Iterator[Event]:
        yield from _early_flags(flags, game.rules, size)
        replay.stated_ms = yield from _events(sections[6], version, replay.stated_open)

    replay = Replay(
        game,
        events(),
        player=credits.name(Fields(player, 2).counted() if any(player[:2]) else b"", utf8=utf8),
        date=credits.date(Fields(board).number(4)),
        square_size=size,
        marks=any(properties[:1]),
        in_game_time=True,
        knew_the_board=mode == KNOWN_BOARD,
    )
    return replay


def _early_flags(section: bytes, rules: Rules, size: int) -> Iterator[Event]:
    fields = Fields(section)
    for _ in range(fields.number(2) if section else 0):
        x, y = fields.take(2)
        if x >= rules.width or y >= rules.height:
            raise FormatError(FormatCause.EVENT, why=f"the flag at ({x}, {y}) is off the board")
        yield 0, "pf", x * size, y * size


def _events(data: bytes, version: int, opened: set[Square]) -> Generator[Event, None, int]:
    """Yield the mouse's events, note the squares that opened, and return the game's time."""
    left, top = (12, 56) if version == 1 else (0, 0)  # Version 1 measures from the window's corner.
    at = ms = x = y = 0
    begun = False
    try:
        while (code := data[at]) not in _ENDS:
            if 0 < code < 8:
                ms, x, y = _MOUSE.unpack_from(data, at)
                ms, x, y = ms & 0xFFFFFF, x - left, y - top
                if not begun:  # The recording starts with the release of the first click.
                    begun = True
                    yield ms, "lc", x, y
                yield ms, _KINDS[code], x, y
                at += _MOUSE.size
            elif 8 < code < _SMALL_STEP:  # A square changed its look.
                if code in _OPENED:
                    opened.add((data[at + 1], data[at + 2]))
                at += 3
            elif code == _SMALL_STEP and version == 2 and begun:
                step = data[at + 2]
                ms, x, y = ms + data[at + 1], x + _STEPS[step >> 4], y + _STEPS[step & 15]
                yield ms, "mv", x, y
                at += 3
            elif code == _TIMESTAMP and version == 1:
                at += 5
            else:
                raise unknown_event(code)
    except (IndexError, struct.error):
        raise FormatError(FormatCause.CUT_SHORT) from None
    if code == _LOST:  # Programs differ in what else they uncover when a mine goes off.
        opened.clear()
    return Fields(data, at + 1).number(3)
