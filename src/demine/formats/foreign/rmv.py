"""RMV, the replays of Vienna Minesweeper."""

import struct
from collections.abc import Generator, Iterator

from demine.engine import Rules
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, credits
from demine.formats.foreign.binary import Fields
from demine.formats.foreign.replay import Event, Replay, unknown_event

_SIGNATURE = b"*rmv"
_KINDS = ("", "mv", "lc", "lr", "rc", "rr", "mc", "mr")
_MOUSE = struct.Struct(">Ixhh")  # The code is the top byte of the first number, above the time.
_TIMESTAMP, _SMALL_STEP = 0, 28
_ENDS = (15, 16, 17)
_STEPS = (*range(8), *range(-8, 0))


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

    # Version 1 counts its pixels from the corner of the window, and may say that it is UTF-8.
    size, utf8 = 16, any(properties[4:5])
    if version == 2:
        size, utf8 = Fields(properties, 6).number(1), True
        if not size:
            raise FormatError(FormatCause.FIELD, "square size")
    game = boards.read_board(Fields(board, 4))

    def events() -> Iterator[Event]:
        yield from _early_flags(flags, game.rules, size)
        replay.stated_ms = yield from _events(sections[6], version)

    replay = Replay(
        game,
        events(),
        player=credits.name(Fields(player, 2).counted() if any(player[:2]) else b"", utf8=utf8),
        date=credits.date(Fields(board).number(4)),
        square_size=size,
        marks=any(properties[:1]),
        in_game_time=True,
    )
    return replay


def _early_flags(section: bytes, rules: Rules, size: int) -> Iterator[Event]:
    fields = Fields(section)
    for _ in range(fields.number(2) if section else 0):
        x, y = fields.take(2)
        if x >= rules.width or y >= rules.height:
            raise FormatError(FormatCause.EVENT, why=f"the flag at ({x}, {y}) is off the board")
        yield 0, "pf", x * size, y * size


def _events(data: bytes, version: int) -> Generator[Event, None, int]:
    """Yield the mouse's events, and return the time at which the game ended."""
    left, top = (12, 56) if version == 1 else (0, 0)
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
            elif 8 < code < _SMALL_STEP:  # how a square looks, which the engine works out itself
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
    return Fields(data, at + 1).number(3)
