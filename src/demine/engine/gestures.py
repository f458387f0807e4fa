"""From presses and releases of the buttons to what the player asks for.

These are the mouse rules of the speed players' clients. They know no toolkit, so that live
play and other programs' replays can share them.
"""

from enum import Enum, auto
from typing import NamedTuple

from demine.engine import cells
from demine.engine.grid import Square
from demine.engine.position import Position


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


class Intent(Enum):
    REVEAL = auto()
    CHORD = auto()
    GUESS = auto()
    CYCLE = auto()  # to the next flag
    CYCLE_BACK = auto()
    FLAG = auto()  # a flag of one value, or none if it is there already
    MARK = auto()  # a question mark, or none if it is there already


class Request(NamedTuple):
    """One click or key. Without a square it is a wasted click, which only counts."""

    intent: Intent
    square: Square | None
    value: int = 0


class _State(Enum):
    UP = auto()
    LEFT = auto()
    SHIFT = auto()  # left, pressed with Shift
    RIGHT = auto()
    RIGHT_IDLE = auto()  # right, pressed where it changed nothing
    BOTH = auto()
    BOTH_IDLE = auto()  # both, where the right one came first and changed nothing
    LEFT_SPENT = auto()  # left, still down after a chord


class Gestures:
    """The state of the buttons. A square of None means that the pointer is off the board."""

    def __init__(self, position: Position, *, left_chords: bool = True) -> None:
        self.left_chords = left_chords
        self._position = position
        self._state = _State.UP
        self._middle_down = False
        self._chord_began: Square | None = None

    @property
    def right_is_idle(self) -> bool:
        """Whether a right press changed nothing, and may yet turn out to be half of a chord."""
        return self._state in (_State.RIGHT_IDLE, _State.BOTH_IDLE)

    def cancel(self) -> None:
        """End the gesture with no move."""
        self._state, self._middle_down = _State.UP, False

    def press(
        self, button: Button, square: Square | None, *, shift: bool = False
    ) -> Request | None:
        state = self._state
        if button is Button.MIDDLE:
            self._middle_down, self._chord_began = True, square
        elif button is Button.LEFT:
            if state is _State.UP:
                self._state, self._chord_began = _State.SHIFT if shift else _State.LEFT, square
            elif state in (_State.RIGHT, _State.RIGHT_IDLE):
                self._state = _State.BOTH if state is _State.RIGHT else _State.BOTH_IDLE
        elif state in (_State.LEFT, _State.SHIFT, _State.LEFT_SPENT):
            self._state = _State.BOTH
        elif state is _State.UP:
            if self._is_covered(square):
                self._state = _State.RIGHT
                return Request(Intent.CYCLE_BACK if shift else Intent.CYCLE, square)
            self._state = _State.RIGHT_IDLE
        return None

    def release(self, button: Button, square: Square | None) -> Request | None:
        if button is Button.MIDDLE:
            was_down, self._middle_down = self._middle_down, False
            return self._chord_or_guess(square) if was_down else None
        match self._state, button:
            case _State.BOTH | _State.BOTH_IDLE, _:
                self._state = _State.RIGHT if button is Button.LEFT else _State.LEFT_SPENT
                return Request(Intent.CHORD, square) if square else None
            case _State.LEFT, Button.LEFT:
                self._state = _State.UP
                return Request(Intent.CHORD if self._left_chords(square) else Intent.REVEAL, square)
            case _State.SHIFT, Button.LEFT:
                self._state = _State.UP
                return self._chord_or_guess(square)
            case _State.RIGHT_IDLE, Button.RIGHT:
                # A wasted right click counts only at its release, as it might have become a chord.
                self._state = _State.UP
                return Request(Intent.CYCLE, None)
            case (_State.RIGHT, Button.RIGHT) | (_State.LEFT_SPENT, Button.LEFT):
                self._state = _State.UP
        return None

    def pressed(self, square: Square | None) -> list[Square]:
        """Return the squares that look pressed while the pointer is on this one."""
        if square is None:
            return []
        left, both = self._state is _State.LEFT, self._state in (_State.BOTH, _State.BOTH_IDLE)
        chording = both or self._middle_down or self._state is _State.SHIFT
        if not (chording or (left and self._left_chords(square))):
            return [square] if left else []
        if self._is_guess(square) and not both:
            return [square]
        grid = self._position.grid
        return [square, *map(grid.square, grid.around(grid.index(*square)))]

    def _is_covered(self, square: Square | None) -> bool:
        return square is not None and cells.is_covered(self._position.cell(*square))

    def _left_chords(self, square: Square | None) -> bool:
        return self.left_chords and square is not None and self._position.clue(*square) is not None

    def _is_guess(self, square: Square) -> bool:
        # A guess can lose the game, so a chord that slid off its number must not become one.
        blackjack = self._position.rules.blackjack
        return blackjack and square == self._chord_began and self._is_covered(square)

    def _chord_or_guess(self, square: Square | None) -> Request | None:
        if square is None:
            return None
        return Request(Intent.GUESS if self._is_guess(square) else Intent.CHORD, square)
