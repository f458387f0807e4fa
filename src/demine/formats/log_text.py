"""A record's log and pointer track as compact text.

The autosave writes the whole log every second, and a file may hold 200,000 moves in 4 MiB. A
JSON value for each move would be too slow for the one and too long for the other.
"""

import re
from collections.abc import Iterable
from math import isfinite

from demine.engine import Game
from demine.engine.record import Aid, Kind, Move
from demine.formats.errors import FormatCause, FormatError
from demine.formats.memo import Memo

MOST_MOVES = 200_000
LAST_MS = 10**12  # Thirty years, whose seconds still fit the 32 bits that Qt counts in.
_LETTERS = {
    Kind.REVEAL: "r",
    Kind.CHORD: "c",
    Kind.GUESS: "g",
    Kind.MARK: "m",
    Kind.FLAG: "f",
    Kind.UNDO: "u",
    Kind.REDO: "y",
    Kind.AID: "a",
}
_KINDS = {letter: kind for kind, letter in _LETTERS.items()}
_ENTRY = re.compile(r"([0-9]{1,15})([a-z])(\S*)")
_NUMBERS = {"r": 2, "c": 2, "g": 2, "m": 2, "f": 3, "u": 0, "y": 0}

Track = list[tuple[int, float, float]]


def write_log(log: Iterable[Move]) -> str:
    """Write each entry as the ms since the last, a letter, and its square or its aid."""
    entries, before = [], 0
    for kind, ms, x, y, value, aid in log:
        letter = _LETTERS[kind]
        if letter in "rcgm":
            entries.append(f"{ms - before}{letter}{x},{y}")
        elif letter == "f":
            entries.append(f"{ms - before}f{x},{y},{value}")
        else:
            entries.append(f"{ms - before}{letter}{aid or ''}")
        before = ms
    return " ".join(entries)


def read_log(text: str) -> list[Move]:
    entries = text.split(maxsplit=MOST_MOVES)
    if len(entries) > MOST_MOVES:
        raise FormatError(FormatCause.TOO_MANY_MOVES, MOST_MOVES)
    log, ms = [], 0
    for entry in entries:
        match = _ENTRY.fullmatch(entry)
        if not match or match[2] not in _KINDS or (ms := ms + int(match[1])) > LAST_MS:
            raise ValueError(f"{entry[:20]!r} is no move")
        letter, rest = match[2], match[3]
        if letter == "a":
            log.append(Move(Kind.AID, ms, aid=Aid(rest)))
            continue
        numbers = [int(number) for number in rest.split(",", 3)] if rest else []
        if len(numbers) != _NUMBERS[letter]:
            raise ValueError(f"{entry[:20]!r} is no move")
        log.append(Move(_KINDS[letter], ms, *numbers[:3]))  # type: ignore[arg-type]
    return log


def write_track(track: Track) -> str:
    written: Memo[float, str] = Memo(",{}".format)
    return " ".join([f"{ms}{written[x]}{written[y]}" for ms, x, y in track])


def read_track(text: str) -> Track:
    track = []
    for point in re.finditer(r"\S+", text):
        ms, x, y = point[0].split(",", 2)
        track.append((int(ms), float(x), float(y)))
        if not (abs(track[-1][0]) <= LAST_MS and all(map(isfinite, track[-1]))):
            raise ValueError(f"{point[0][:20]!r} is no point")
    return track


def shortened(game: Game) -> list[Move]:
    """Return a log that gives the same position and ranking, without what left no trace.

    That is every move that was undone or did nothing, and each flag that was changed again
    before anything was opened.
    """
    standing = {id(move) for move in game.standing_moves}
    unnoted = set(game.aids)
    log: list[Move] = []
    flags: dict[tuple[int, int], Move] = {}
    for move in game.record.log:
        aid = Aid.UNDO if move.kind is Kind.UNDO else move.aid
        if aid in unnoted:
            unnoted.remove(aid)
            move = Move(Kind.AID, move.ms, aid=aid)
        elif id(move) not in standing:
            continue
        elif move.kind in (Kind.FLAG, Kind.MARK):
            flags.pop((move.x, move.y), None)  # So that they stay in the order of their times.
            flags[move.x, move.y] = move
            continue
        log += [*flags.values(), move]
        flags.clear()
    return [*log, *flags.values()]
