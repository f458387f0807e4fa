"""Writing EVF 4, in the narrow form that the ranking sites' library, ms_toollib, can read."""

import struct
from collections import Counter, deque
from collections.abc import Iterator
from itertools import takewhile
from math import floor
from typing import NamedTuple

from demine.engine import Game, Layout, Status, cells
from demine.engine.grid import Square
from demine.engine.measures import count_bbbv
from demine.engine.record import Aid, Kind, Move, Origin
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import evf
from demine.formats.foreign.replay import KNOWN_BOARD, Event
from demine.formats.log_text import MOST_MOVES

_SIZE = 16
_MAKER = "demine"
# Bits of the summary. We never set "official", which is for programs that the ranking sites know.
_WON, _FAIR, _NO_FLAGS = 0x80, 0x20, 0x10
_MARKS_OFF = 0x80
_STANDARD, _OPENING, _NO_GUESS = 0, 4, 5  # the modes of the EVF standard
_KNOWING_THE_BOARD = {Aid.SEED, Aid.CODE, Aid.RESTART, Aid.RETRY, Aid.LOAD, Aid.PEEK}
_EVENTS_OF = {"left": ("lc", "lr"), "right": ("rc", "rr"), "chord": ("mc", "mr"), "early": ("pf",)}


class _Click(NamedTuple):
    ms: int
    kind: str  # a key of _EVENTS_OF
    square: Square | None  # None is off the board


def check(game: Game) -> None:
    """Refuse a game that another program would play back to another result."""
    result, why = game.result, ""
    if game.position.hits > (game.status is Status.LOST):
        why = "a mine was survived"
    elif result and (result.status, result.ms) != (game.status, _last_move_ms(game)):
        why = "its ending was undone"
    elif game.rules.auto_flag and _sets_flags_by_chord(game):
        why = "a click on a number set flags"
    elif game.time_taken >= 1 << 32:
        why = "it took more than 49 days"
    if why:
        raise FormatError(FormatCause.CANNOT_HOLD, ".evf", why)


def _sets_flags_by_chord(game: Game) -> bool:
    standing = set(map(id, game.standing_moves))
    return any(delta.auto_flagged and id(delta.move) in standing for delta in game.deltas)


def encode(game: Game, layout: Layout) -> bytes:
    clicks = _clicks(game, layout)
    if len(clicks) > MOST_MOVES:
        raise FormatError(FormatCause.TOO_MANY_MOVES, MOST_MOVES)
    flagless = all(click.kind in ("left", "chord") for click in clicks)
    return _header(game, layout, flagless) + _steps(_events(game, clicks))


def _last_move_ms(game: Game) -> int:
    return max((move.ms for move in game.standing_moves), default=0)


def _header(game: Game, layout: Layout, flagless: bool) -> bytes:
    record, rules = game.record, game.rules
    converted = record.origin is Origin.IMPORTED
    fair = record.origin is Origin.PLAYED and not (game.aids or rules.lives or rules.auto_flag)
    won = game.status is Status.WON
    summary = _WON * won | _FAIR * fair | _NO_FLAGS * flagless | evf.CONVERTED * converted
    bbbv, _ = count_bbbv(layout, game.position)
    ms = game.time_taken
    start = (record.date or 0) * 10**6
    texts = [_MAKER, *([_MAKER, "utf-8"] if converted else []), record.player, "", ""]
    bits = "".join(map(str, layout.values)) + "0" * (-rules.squares % 8)
    parts = [
        bytes([evf.VERSION, summary, _MARKS_OFF, rules.height, rules.width]),
        struct.pack(">HBHHI", rules.mines, _SIZE, _mode(game, layout), bbbv, ms),
        struct.pack(">2sQQ", b"XX", start, start and start + ms * 1000),
        *(text.replace("\0", "").encode(errors="replace") + b"\0" for text in texts),
        bytes(2),  # no device
        int(bits, 2).to_bytes(len(bits) // 8),
        bytes(2),  # no metrics
    ]
    return b"".join(parts)


def _mode(game: Game, layout: Layout) -> int:
    """Say what the player could count on. In a standard game, only the first square is safe."""
    if _KNOWING_THE_BOARD.intersection(game.aids):
        return KNOWN_BOARD
    if game.rules.no_guess:
        return _NO_GUESS
    if game.rules.fair:
        return evf.FAIR_RULES
    # demine deals around the start square, unless the board is too full to leave an opening there.
    # Another program's replay has no start square, even if its first click was lucky.
    start = game.record.start
    opens = start is not None and not layout.clues[layout.grid.index(*start)]
    return _OPENING if opens and game.rules.opening else _STANDARD


def _clicks(game: Game, layout: Layout) -> list[_Click]:
    """List clicks that give the same game without question marks, undo or start square."""
    again = Game(game.rules, layout=layout, start=game.record.start)
    # After an undo, leave out the moves that did nothing too. With the undone moves gone, one of
    # them might have an effect.
    moves = iter(game.standing_moves if Aid.UNDO in game.aids else game.record.log)
    clicks = _up_to_first_reveal(again, moves)
    left_out = 0
    for move in takewhile(lambda _: not again.result, moves):
        delta, square = again.play(move), (move.x, move.y)
        if move.kind in (Kind.REVEAL, Kind.CHORD):
            clicks.append(_Click(move.ms, "left" if move.kind is Kind.REVEAL else "chord", square))
        elif delta and cells.flag(delta.before[0]) != cells.flag(delta.after[0]):
            clicks.append(_Click(move.ms, "right", square))
        elif delta:
            left_out += 1  # It only set or cleared a question mark.
    return _with_wasted_clicks(game, clicks, left_out) if again.begun else clicks


def _up_to_first_reveal(again: Game, moves: Iterator[Move]) -> list[_Click]:
    """Return the flags that stand when the clock starts, and the click that starts it."""
    position, first = again.position, []
    seen = position.cells
    for move in moves:
        delta = again.play(move)
        if again.begun:
            # Click the square that opened: the start square, if any, wherever the player clicked.
            first = [_Click(0, "left", position.grid.square(delta.squares[0]))]
            seen = seen.copy()
            for index, cell in zip(delta.squares[1:], delta.before[1:], strict=True):
                seen[index] = cell  # Leave out the flags that a win at the first click adds.
            break
    flags = [position.grid.square(index) for index, cell in enumerate(seen) if cells.flag(cell)]
    return [_Click(0, "early", square) for square in flags] + first


def _with_wasted_clicks(game: Game, clicks: list[_Click], left_out: int) -> list[_Click]:
    """Add the clicks that were counted but not logged, or the game would look more efficient."""
    counted, written = game.record.clicks, Counter(click.kind for click in clicks)
    if game.result and len(clicks) == written["early"] + 1:
        return clicks  # One click began and ended the game, so no other can count.
    at = len(clicks) - bool(game.result)
    ms = clicks[at - 1].ms
    lefts = counted.left - written["left"]
    rights = counted.right - written["right"] - written["early"] - left_out
    wasted = [_Click(ms, "left", None)] * min(lefts, MOST_MOVES)
    wasted += [_Click(ms, "right", None)] * min(rights, MOST_MOVES)
    return clicks[:at] + wasted + clicks[at:]


def _events(game: Game, clicks: list[_Click]) -> Iterator[Event]:
    """Merge the pointer's track into the clicks."""
    width, height = game.rules.width, game.rules.height
    x, y = outside = width * _SIZE, height * _SIZE
    track = deque(game.record.track)

    def follow(until: int) -> Iterator[Event]:
        nonlocal x, y
        while track and track[0][0] <= until:
            ms, column, row = track.popleft()
            inside = 0 <= column < width and 0 <= row < height
            x, y = (_pixel(column), _pixel(row)) if inside else outside
            yield ms, "mv", x, y

    if not clicks:
        yield 0, "mv", x, y  # A file must have an event.
    for ms, kind, square in clicks:
        if kind != "early":
            yield from follow(ms)
        if square is None:
            x, y = outside
        elif square != (x // _SIZE, y // _SIZE):
            x, y = (_pixel(place + 0.5) for place in square)
        for event in _EVENTS_OF[kind]:
            yield ms, event, x, y
    if game.status is Status.PLAYING:
        yield from follow(game.time_taken)
        yield game.time_taken, "mv", x, y


def _pixel(squares: float) -> int:
    """Turn a place on the board from squares into pixels, never rounding into the next square."""
    return min(round(squares * _SIZE), floor(squares) * _SIZE + _SIZE - 1)


def _steps(events: Iterator[Event]) -> bytes:
    data = bytearray()
    now = last_x = last_y = 0
    for ms, kind, x, y in events:
        wait = max(ms - now, 0)
        now += wait
        while wait > 255:
            data += struct.pack(">BH", evf.PAUSE, pause := min(wait, 65535))
            wait -= pause
        data += evf.STEP.pack(evf.KINDS.index(kind), wait, x - last_x, y - last_y)
        last_x, last_y = x, y
    return bytes(data) + bytes([evf.END, 0, 0])  # and a checksum of no length
