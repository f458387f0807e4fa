"""Files in other programs' formats, made from a board and a list of events."""

import json
import math
import struct

import pytest

from demine.cli.files import stats
from demine.formats import FormatError
from demine.formats.files import parse

ROWS = ["*....", ".....", "...*.", "*...."]


def at(ms, kinds, column, row, size=16):
    """Return events such as "lc lr" in the middle of a square."""
    return [(ms, kind, column * size + size // 2, row * size + size // 2) for kind in kinds.split()]


def winning(size=16):
    """Win on ROWS in 2.5 s, with each button."""
    steps = [(0, "lc lr", 4, 0), (100, "mv", 1, 1), (300, "rc rr", 0, 0), (700, "mc mr", 1, 0)]
    steps += [(1000, "rc rr", 3, 2), (1400, "lc rc lr rr", 2, 1), (1800, "mc mr", 2, 2)]
    steps += [(2000, "lc lr", 0, 2), (2200, "lc lr", 4, 2), (2500, "lc lr", 4, 3)]
    return [event for step in steps for event in at(*step, size)]


BOARD = {"width": 5, "height": 4, "mines": 3, "layout": ROWS}
WON = BOARD | {"won": True, "time_ms": 2500, "left": 4, "right": 2, "chord": 3}


def summary(data, suffix="", keys=WON):
    found = stats(parse(data, suffix))
    return {key: found[key] for key in keys}


def refusal(data, suffix=""):
    """Return the error that a file or a pasted text is refused with."""
    with pytest.raises(FormatError) as caught:
        parse(data if isinstance(data, bytes) else data.encode(), suffix)
    return caught.value


def mine_list(rows):
    return [(x, y) for y, row in enumerate(rows) for x, square in enumerate(row) if square == "*"]


def mbf(rows=ROWS, first=0):
    mines = [bytes([x + first, y + first]) for x, y in mine_list(rows)]
    return struct.pack(">BBH", len(rows[0]), len(rows), len(mines)) + b"".join(mines)


def counted(text):
    return bytes([len(text)]) + text


AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}


def avf(events, rows=ROWS, name=b"Ann", marks=False, codes=AVF_CODES, old=False, level=6):
    mines = mine_list(rows)
    data = bytes([52, 9, 9, 9, 9, level])
    if level == 6:
        data += struct.pack(">BBH", len(rows[0]) - 1, len(rows) - 1, len(mines))
    data += b"".join(bytes([y + 1, x + 1]) for x, y in mines)
    text = b"3|3.17:00:08:66|3.17:00:14:08B8T6,42" if old else b"3|3.9.2025.17:00:08:6660|B8T6.42"
    data += b"7[x7" + bytes([17 if marks else 127, len(text)]) + b"[" + text + b"]\7\7\7\7\7"
    parts = []
    for ms, kind, x, y in events:
        (s1, s0), (x1, x0), (y1, y0) = (divmod(n % 65536, 256) for n in (ms // 1000 + 1, x, y))
        parts.append(bytes([codes[kind], x1, s0, x0, ms % 1000 // 10, y1, s1, y0]))
    tail = b"cs=" + b"\r\0" * 8 + (b"" if old else b"\rRealTime: 1\rSkin: 3.1") + b"\r" + name
    return data + b"".join(parts) + bytes(8) + b"77" + tail + b"\rMinesweeper Arbiter 0.52"


KINDS = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]


def rmv(events, rows=ROWS, name=b"Ann", marks=False, version=2, size=16, flags=(), ms=None, mode=0):
    """Bytes among the events are written as they are. The first press is never recorded."""
    left, top = (12, 56) if version == 1 else (0, 0)
    parts = [
        event
        if isinstance(event, bytes)
        else struct.pack(
            ">IBhh", KINDS.index(event[1]) << 24 | event[0], 0, event[2] + left, event[3] + top
        )
        for event in events[1:]
    ]
    end = b"\x10" + (events[-1][0] if ms is None else ms).to_bytes(3)
    sections = [
        b"Vienna",
        b"\0\2" + counted(name) + counted(b"nick"),
        (1_700_000_000).to_bytes(4) + mbf(rows),
        len(flags).to_bytes(2) + b"".join(map(bytes, flags)) if flags else b"",
        bytes([marks, 0, mode, 3] + ([] if version == 1 else [0, 0, size])),
    ]
    sections = [b"\n\n", *sections] if version == 1 else [*sections, b"\0\0"]
    sections += [b"".join(parts) + end, bytes(18)]
    head = b"*rmv" + version.to_bytes(2) + bytes(4 if version == 1 else 6)
    return head + struct.pack(">6HIH", *map(len, sections)) + b"".join(sections)


def samples(events, bits):
    held = 0
    for ms, kind, x, y in events:
        if kind != "mv":
            held = held | bits[kind[0]] if kind[1] == "c" else held & ~bits[kind[0]]
        yield ms, held, x, y


def mvf(events, rows=ROWS, name=b"Ann", marks=False, year="5", key=12345, mode=1):
    size = 6 if year in ("6", "7") else 5
    head = (b"\x11M".ljust(27) + year.encode()).ljust(71 if size == 6 else 74) if year else bytes(7)
    root, far = key**0.5, (key + 1000) ** 0.5
    c, d = (root + 1000) ** 0.5, (far + 1000) ** 0.5
    waves = [math.cos(c + 1000), math.sin(far**0.5), math.cos(c), math.sin(root**0.5 + 1000)]
    waves += [math.cos(d), math.sin(d)]
    digits = "".join(f"{abs(wave):.8f}"[2:] for wave in waves[:size])
    places = [at for digit in "0123456789" for at, each in enumerate(digits) if each == digit]
    parts = []
    for ms, held, x, y in samples(events, {"r": 1, "m": 2, "l": 4}):
        clear = held | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        if size == 6:
            clear = held | (y + 32) << 3 | (x + 32) << 14 | ms << 25
        shuffled = sum((clear >> bit & 1) << place for bit, place in enumerate(places))
        parts.append(shuffled.to_bytes(size, "little"))
    head += struct.pack(">BBHBBBBB", 9, 3, 2025, 17, 0, 8, 4, mode) + bytes(3 if size == 6 else 13)
    head += bytes([marks]) + mbf(rows, 1) + counted(name) + key.to_bytes(2)
    return head + len(parts).to_bytes(3) + b"".join(parts)


def old_mvf(events, rows=ROWS, name=b"Ann", marks=False, version=96):
    """The last release is never recorded, and something else may follow the samples."""
    body = b"".join(
        struct.pack(">BBBHHx", ms // 1000, ms % 1000 // 10, held, x, y)
        for ms, held, x, y in samples(events[:-1], {"l": 1, "m": 2, "r": 4})
    )
    time = struct.pack(">HB", *divmod(events[-1][0] // 10 + 10, 100))
    tails = {96: name.ljust(100) + b"\0" + b"?" * 20 + b"\0", 76: name.ljust(100) + b"0123456789"}
    body += b"\xfa\1\1\0\1\0\1\1\1\1"
    return mbf(rows) + bytes([marks, 0]) + body + time + tails.get(version, b"0123456789")


def evf(events, rows=ROWS, name=b"Ann", version=4, size=16, ms=None, mode=0, converted=False):
    """Bytes among the events are written as they are."""
    width, height, start = len(rows[0]), len(rows), 1_700_000_000 * 10**6
    ms = events[-1][0] if ms is None else ms
    data = bytes([version, 8 * converted] + [0] * (version >= 3) + [height, width])
    data += struct.pack(">HBHH", len(mine_list(rows)), size, mode, 1)
    if version == 4:
        data += struct.pack(">I2sQQ", ms, b"XX", start, start) + b"maker\0"
        data += b"converter\0gbk\0" * converted + name + b"\0\0\0" + b"\0\2id"
    else:
        data += ms.to_bytes(3) + b"maker\0%s\0\0\0%d\0%d\0Peru\0" % (name, start, start)
        data += b"id\0" * (version >= 2)
    bits = "".join(rows).replace("*", "1").replace(".", "0") + "0" * (-width * height % 8)
    data += int(bits, 2).to_bytes(len(bits) // 8)
    if version < 4:
        parts = [struct.pack(">IHH", KINDS.index(k) << 24 | t, x, y) for t, k, x, y in events]
        return data + b"".join(parts) + (b"\xff" if version % 2 else bytes(33))
    parts, last = [b"\0\1metric\0"], (0, 0, 0)
    for event in events:
        if not isinstance(event, bytes):
            now, kind, x, y = event
            wait = now - last[0]
            pause = struct.pack(">BH", 255, wait) if wait > 255 else b""
            step = (KINDS.index(kind), 0 if pause else wait, x - last[1], y - last[2])
            event, last = pause + struct.pack(">BBhh", *step), (now, x, y)
        parts.append(event)
    return data + b"".join(parts) + b"\0\0\3sum"


def rawvf(events, rows=ROWS, name=b"Ann", marks=False, more=""):
    lines = [f"Width: {len(rows[0])}", f"HEIGHT: {len(rows)}", f"Mines: {len(mine_list(rows))}"]
    lines += [f"Marks: {'On' if marks else 'off'}", more, "Board:"]
    lines += [row.replace(".", "0") for row in rows] + ["Events:"]
    lines += [f"{ms / 1000:.3f} {kind} ({x} {y})" for ms, kind, x, y in events]
    return b"Player: " + name + b"\r\n" + "\r\n".join(lines).encode() + b"\r\n"


def candy(seen, rows=ROWS, inner=None, **outer):
    """`seen` has `o` on each open square and `F` on each flag."""
    squares = [
        [[mine == "*", look == "o", look == "F", 0] for mine, look in zip(*pair, strict=True)]
        for pair in zip(rows, seen, strict=True)
    ]
    board = {"v": 1, "w": len(rows[0]), "h": len(rows), "m": len(mine_list(rows)), "c": squares}
    board |= {"p": True, "e": False, "r": 0} | (inner or {})
    save = {"v": 1, "board": json.dumps(board), "cursorX": 1, "cursorY": 0, "elapsed": 2.25}
    return json.dumps(save | outer, indent=1).encode()


def minegauler(rows=ROWS, **more):
    board = {"x_size": len(rows[0]), "y_size": len(rows), "mine_coords": mine_list(rows)}
    return json.dumps(board | more).encode()


def metasweeper(real=("*1000", "11111", "111*1", "*1111"), view=None):
    lines = ["# MINESWEEPER-BOARD v0.1", "# Render: ascii", "", "author: Ann: the second"]
    lines += ["rows: 4", "columns: 5", "mines: 3", "game_mode: classic"]
    lines += ["", "[real]", *real] if real else []
    lines += ["", "[view]", *view] if view else []
    return "\n".join(lines).encode()


def replays(events, **options):
    """The same game in every format and version, by a file name for each."""
    files = {"new.avf": avf(events, **options), "old.avf": avf(events, old=True, **options)}
    files |= {f"v{n}.rmv": rmv(events, version=n, **options) for n in (1, 2)}
    files |= {f"200{year}.mvf": mvf(events, year=year, **options) for year in "5678"}
    files |= {"headless.mvf": mvf(events, year="", **options)}
    files |= {f"0.{n}.mvf": old_mvf(events, version=n, **options) for n in (96, 76, 75)}
    if "marks" not in options:
        files |= {f"v{n}.evf": evf(events, version=n, **options) for n in range(5)}
    return files | {"text.rawvf": rawvf(events, **options)}


REPLAYS = replays(winning())
BOARDS = {
    "binary.mbf": mbf(),
    "hex.txt": mbf().hex(" ").encode(),
    "tatham.txt": b"5x4:4,0,u80050",
    "minegauler.mgb": minegauler(),
    "metasweeper.board": metasweeper(),
    "array.txt": b"[[-1, 1, 0, 0, 0],\n [1, 1, 1, 1, 1],\n [1, 1, 1, -1, 1],\n [-1, 1, 1, 1, 1]]",
    "grid.txt": "\n".join(ROWS).encode(),
    "candy.json": candy(["Foooo", ".oooo", ".....", "....."]),
}


def mutated(data, dice):
    """Damage a file in a few places, as often near its head as anywhere."""
    data = bytearray(data)
    for _ in range(dice.randint(1, 4)):
        start = dice.randrange(min(len(data), dice.choice([16, 128, len(data)])) + 1 or 1)
        stop, other = start + dice.randint(1, 12), dice.randrange(len(data) + 1)
        match dice.randrange(6):
            case 0:
                del data[start:stop]
            case 1:
                data[start:start] = dice.randbytes(stop - start)
            case 2:
                data[start:start] = data[other : other + stop - start]
            case 3:
                data[start : start + 1] = [dice.choice(b'\0\1\xff\n -9*"[(')]
            case _:
                data[start : start + 1] = dice.randbytes(1)
    return bytes(data)
