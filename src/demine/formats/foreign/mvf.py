"""MVF, the replays of Minesweeper Clone.

A file lists samples: where the pointer was at a moment, and which buttons were held. From version
0.97 on, the bits of each sample are shuffled, in an order that follows from a key in the file.
"""

import struct
from collections.abc import Iterator
from math import cos, sin, sqrt

from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, credits
from demine.formats.foreign.binary import Fields
from demine.formats.foreign.replay import Event, Replay

_Sample = tuple[int, int, int, int]  # ms, the buttons that are held, x, y

_SIGNATURE, _HEADLESS = b"\x11M", b"\0\0"
# The last digit of the copyright year tells the versions apart. For each, the offset at which the
# data start, and the bytes in a sample.
_VARIANTS = {b"5": (74, 5), b"6": (71, 6), b"7": (71, 6), b"8": (74, 5)}
_UPK, _CHEAT = 3, 4  # the modes in which the player knows the board
_BUTTONS = {"l": 4, "r": 1, "m": 2}
# Before 0.97 the bits of the left and the right button were swapped. This swaps them back.
_OLD_BUTTONS = (0, 4, 2, 6, 1, 5, 3, 7)


def recognises(data: bytes) -> bool:
    if data.startswith(_SIGNATURE):
        return data[27:28] in _VARIANTS
    if data.startswith(_HEADLESS):
        return boards.begins_plausibly(data, 30)
    return boards.begins_plausibly(data) and _old_trailer(data) is not None


def read(data: bytes) -> Replay:
    if data.startswith(_HEADLESS):
        return _read_shuffled(data, 7, 5)
    if not data.startswith(_SIGNATURE):
        return _read_old(data)
    if (year := Fields(data, 27).take(1)) not in _VARIANTS:
        raise FormatError(FormatCause.VERSION, "MVF")
    return _read_shuffled(data, *_VARIANTS[year])


def _read_shuffled(data: bytes, start: int, size: int) -> Replay:
    fields = Fields(data, start)
    month, day, year, *time = fields.numbers("BBHBBB")
    _level, mode = fields.numbers("BB")
    fields.take(13 if size == 5 else 3)  # statistics that we work out
    marks = bool(fields.number(1))
    game = boards.read_board(fields, first=1)
    player = credits.name(fields.counted())
    key, count = fields.number(2), fields.number(3)
    samples = _unshuffled(fields.take(count * size), key, size)
    date = credits.local_date(year, month, day, *time)
    knew = mode in (_UPK, _CHEAT)
    return Replay(
        game, _events(samples), player, date, marks=marks, in_game_time=True, knew_the_board=knew
    )


def _unshuffled(data: bytes, key: int, size: int) -> Iterator[_Sample]:
    # Moving single bits would be slow. So each byte of a sample gets a table, which gives for each
    # of its 256 values the same bits in their right places. The sum of these is the true sample.
    order, tables = _bit_order(key, size), []
    for byte in range(size):
        table = [0]
        for bit in range(8):
            worth = 1 << order.index(8 * byte + bit)
            table += [lower + worth for lower in table]
        tables.append(table)
    columns = [map(table.__getitem__, data[byte::size]) for byte, table in enumerate(tables)]
    for bits in map(sum, zip(*columns, strict=True)):
        if size == 5:
            ms = (bits >> 28 & 1023) * 1000 + (bits >> 21 & 127) * 10
            yield ms, bits & 7, bits >> 12 & 511, bits >> 3 & 511
        else:
            yield bits >> 25 & 0x3FFFFF, bits & 7, (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32


def _bit_order(key: int, size: int) -> list[int]:
    """Return where each bit of the true sample, from the lowest, lies in the shuffled one."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    digits = "".join(f"{round(abs(wave) * 10**8):08}"[-8:] for wave in waves)
    return sorted(range(8 * size), key=digits.__getitem__)


def _read_old(data: bytes) -> Replay:
    fields = Fields(data)
    game = boards.read_board(fields)
    [marks] = fields.numbers("Bx")
    if (trailer := _old_trailer(data)) is None or trailer < fields.at:
        raise FormatError(FormatCause.CUT_SHORT)
    seconds, hundredths = Fields(data, trailer).numbers("HB")
    samples = _old_samples(data[fields.at : trailer], seconds * 1000 + hundredths * 10)
    player = credits.name(data[trailer + 3 : trailer + 103]) if len(data) - trailer > 103 else ""
    return Replay(game, _events(samples), player, marks=bool(marks), in_game_time=True)


def _old_trailer(data: bytes) -> int | None:
    """Return the offset of the time, name and checksum that end a file; None if it is cut short."""
    if len(data) > 125 and data[-22] == data[-1] == 0:
        # A file that is cut among its samples may have those zeros too, but no name before them.
        name = data[-122:-22]
        return len(data) - 125 if name.endswith(b"   ") or 0 not in name else None
    if not data[-10:].isdigit():
        return None
    return len(data) - (113 if data[-13:-10] == b"   " else 13)


def _old_samples(data: bytes, last_ms: int) -> Iterator[_Sample]:
    now = x = y = 0
    for seconds, hundredths, held, *place in struct.iter_unpack(">BBBhhx", data[: len(data) & ~7]):
        if not now <= (ms := seconds * 1000 + hundredths * 10) <= last_ms:
            break
        now, (x, y) = ms, place
        yield now, _OLD_BUTTONS[held & 7], x, y
    yield now, 0, x, y  # The release that ended the game was not recorded.


def _events(samples: Iterator[_Sample]) -> Iterator[Event]:
    """Yield an event for each change between samples. Time 0 is the first left release."""
    zero = last_x = last_y = None
    before = 0
    for ms, held, x, y in samples:
        if zero is None and before & ~held & _BUTTONS["l"]:
            zero = ms
        now = 0 if zero is None else ms - zero
        if x != last_x or y != last_y:
            last_x, last_y = x, y
            yield now, "mv", x, y
        if held != before:
            for way, changed in (("c", held & ~before), ("r", before & ~held)):
                for button, bit in _BUTTONS.items():
                    if changed & bit:
                        yield now, button + way, x, y
            before = held
