"""From the mouse events that another program recorded to a game.

An event is (ms, kind, x, y), in pixels from the board's top left corner. The kinds are:

    mv                      the pointer moved
    lc lr, rc rr, mc mr     the left, right or middle button went down, or came up
    l, r, m                 it did whichever of the two it could
    sc                      the left went down with Shift held
    cc                      left and right are now both down
    pf                      a flag stood here before the recording began
    mt                      question marks were switched on or off
"""

from bisect import bisect
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from operator import itemgetter

from demine.engine import Game, Status
from demine.engine.gestures import Button, Gestures, Intent, Request
from demine.engine.grid import Square
from demine.engine.requests import carry_out
from demine.formats.errors import FormatCause, FormatError
from demine.formats.log_text import MOST_MOVES
from demine.formats.memo import Memo

Event = tuple[int, str, int, int]

KNOWN_BOARD = 1  # the mode, in EVF and RMV, of a game whose player knew the board
MOST_POINTS = 100_000  # in the pointer's track, so that the game still fits a .demine file
_MOST_BUTTON_EVENTS = 4 * MOST_MOVES  # A chord is two presses and two releases.
_BUTTONS = {"l": Button.LEFT, "s": Button.LEFT, "r": Button.RIGHT, "m": Button.MIDDLE}
_RECURSIVE_MODES = range(11, 17)
_NO_MODE = 65535
_WASTED_RIGHT = Request(Intent.CYCLE, None)


@dataclass(slots=True)
class Replay:
    """A game with no moves yet, and the events that make its moves.

    The events are parsed only as they are played, so a reader may fill in the `stated_` fields,
    which hold what the file says of the outcome, as late as its last event.
    """

    game: Game
    events: Iterator[Event]
    player: str = ""
    date: int | None = None
    square_size: int = 16
    marks: bool = False
    left_chords: bool = False  # A left click on a number chords.
    in_game_time: bool = False  # The events' time 0 is when the game's clock started.
    knew_the_board: bool = False  # Speed players call it UPK, for "unfair prior knowledge".
    stated_ms: int | None = None
    stated_win: bool = False
    stated_open: set[Square] = field(default_factory=set)


def unknown_event(code: int) -> FormatError:
    return FormatError(FormatCause.EVENT, why=f"no event has the code {code}")


def check_mode(mode: int) -> None:
    """Refuse a game whose clicks mean something else. EVF and RMV number their modes alike.

    Modes 0 to 10 differ only in how the mines were laid, and a file has their final places.
    """
    if mode in _RECURSIVE_MODES:
        raise FormatError(FormatCause.OTHER_RULES, why="its chords or flags spread by themselves")
    if mode > _RECURSIVE_MODES[-1] and mode != _NO_MODE:
        raise FormatError(FormatCause.OTHER_RULES, why=f"its mode, {mode}, is unknown")


def play(replay: Replay) -> Game:
    game, mouse = replay.game, _Mouse(replay)
    game.record.player, game.record.date = replay.player, replay.date
    if start := _play_to_first_reveal(replay, mouse):
        _play_on(replay, mouse, *start)
    deque(replay.events, maxlen=0)  # Parse the events after the end too, to notice damage.
    _check_outcome(replay)
    if replay.stated_ms is None or replay.stated_ms == game.record.clock_ms:
        return game
    return _retimed(game, replay.stated_ms)


def _check_outcome(replay: Replay) -> None:
    """A file that ends otherwise when we play it is cut short, or had rules that it leaves out."""
    game = replay.game
    if replay.stated_win and game.status is not Status.WON:
        raise FormatError(FormatCause.OTHER_RESULT, why="they do not win the game")
    for x, y in sorted(replay.stated_open):
        if not game.position.grid.holds(x, y) or game.position.clue(x, y) is None:
            raise FormatError(FormatCause.OTHER_RESULT, why=f"they do not open ({x}, {y})")


def _play_to_first_reveal(replay: Replay, mouse: "_Mouse") -> tuple[int, int, int] | None:
    """Return the time in the file at which the clock starts, and where the pointer is then."""
    now = None
    for ms, kind, x, y in replay.events:
        if now is None or ms > now:
            now = ms
        if kind != "mv":
            mouse.act(kind, x, y, 0)
            if replay.game.begun:
                return 0 if replay.in_game_time else now, x, y
    return None


def _play_on(replay: Replay, mouse: "_Mouse", zero: int, x: int, y: int) -> None:
    """Play until the game ends, noting the pointer's track."""
    game, now = replay.game, 0
    in_squares: Memo[int, float] = Memo(lambda pixels: round(pixels / replay.square_size, 5))
    points, stride = [(now, in_squares[x], in_squares[y])], 1
    for seen, (ms, kind, x, y) in enumerate(() if game.result else replay.events, 1):
        if ms - zero > now:
            now = ms - zero
        if not seen % stride:
            points.append((now, in_squares[x], in_squares[y]))
            if len(points) > MOST_POINTS:  # Keep every second point, so far and from now on.
                del points[1::2]
                stride *= 2
        if kind != "mv":
            mouse.act(kind, x, y, now)
            if game.result:
                break
    game.record.track, game.record.clock_ms = points, now


def _retimed(game: Game, stated: int) -> Game:
    """Give the game the time that the file states, which can differ a little from the events'."""
    record = game.record
    record.clock_ms = stated
    late = bisect(record.track, stated, key=itemgetter(0))
    record.track[late:] = [(stated, x, y) for _, x, y in record.track[late:]]
    if game.ms <= stated and not game.result:
        return game
    log = [move._replace(ms=min(move.ms, stated)) for move in record.log]
    if game.result:
        log[-1] = log[-1]._replace(ms=stated)
    return Game.from_record(replace(record, log=log))


class _Mouse:
    """Puts recorded button events through the gestures of live play."""

    def __init__(self, replay: Replay) -> None:
        self._game, self._size, self._marks = replay.game, replay.square_size, replay.marks
        self._gestures = Gestures(replay.game.position, left_chords=replay.left_chords)
        self._down: set[Button] = set()
        self._events = self._ms = 0

    def act(self, kind: str, x: int, y: int, ms: int) -> None:
        self._events += 1
        self._ms = ms
        x, y = x // self._size, y // self._size
        square = (x, y) if self._game.position.grid.holds(x, y) else None
        if kind == "mt":
            self._marks = not self._marks
        elif kind == "pf":
            self._carry_out(Request(Intent.CYCLE, square))
        elif kind == "cc":
            self._press(Button.LEFT, square)
            self._press(Button.RIGHT, square)
        else:
            button = _BUTTONS[kind[0]]
            if kind[1:] == "c" or (len(kind) == 1 and button not in self._down):
                self._press(button, square, shift=kind == "sc")
            else:
                self._release(button, square)
        if self._events > _MOST_BUTTON_EVENTS or len(self._game.record.log) > MOST_MOVES:
            raise FormatError(FormatCause.TOO_MANY_MOVES, MOST_MOVES)

    def _press(self, button: Button, square: Square | None, *, shift: bool = False) -> None:
        self._down.add(button)
        was_idle = self._gestures.right_is_idle
        self._carry_out(self._gestures.press(button, square, shift=shift))
        if self._gestures.right_is_idle and not was_idle:
            # A right press that set no flag. Live play counts it as a click when the button comes
            # up, but a replay may end before that, so count it now.
            self._carry_out(_WASTED_RIGHT)

    def _release(self, button: Button, square: Square | None) -> None:
        self._down.discard(button)
        if button is Button.MIDDLE:
            self._gestures.press(button, square)  # Recorders often leave the press out.
        was_idle = self._gestures.right_is_idle
        request = self._gestures.release(button, square)
        if was_idle and not self._gestures.right_is_idle:
            # Take back the click that `_press` counted. The request counts it again, either as a
            # right click or as a chord.
            clicks = self._game.record.clicks
            clicks.right = max(clicks.right - 1, 0)
        if self._game.begun or button is not Button.MIDDLE:
            self._carry_out(request)

    def _carry_out(self, request: Request | None) -> None:
        if request:
            carry_out(self._game, request, ms=self._ms, marks=self._marks)
