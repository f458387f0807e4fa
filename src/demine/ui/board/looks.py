"""How each square appears, and what a screen reader says of it."""

from collections.abc import Callable
from enum import Enum, IntEnum, auto
from functools import cache
from typing import NamedTuple

from demine.engine import cells
from demine.engine.grid import Square
from demine.ui.text.words import QT_TRANSLATE_NOOP, number, percent, translate


class Shape(IntEnum):
    HIDDEN = auto()  # by a pause
    COVERED = auto()
    PRESSED = auto()
    START = auto()
    MARKED = auto()
    FLAG = auto()
    OPEN = auto()
    GUESSED = auto()
    CONFIRMED = auto()
    HIT = auto()
    # Only once the game is over:
    MINE = auto()
    FATAL = auto()
    FALSE_FLAG = auto()
    FATAL_FLAG = auto()  # a guess on a false flag
    WRONG_VALUE = auto()


class Advice(IntEnum):
    """What a hint, a proof or a lesson says of a square."""

    NONE = 0
    CLUE = auto()  # a number that the proof reads
    EARLIER_CLUE = auto()  # a number that an earlier step read
    STRIPED = auto()  # in the group that this step is about
    DOTTED = auto()  # in a group that is known from an earlier step
    SAFE = auto()
    MINE = auto()
    KNOWN_SAFE = auto()  # An earlier step proved it.
    KNOWN_MINE = auto()
    GUESS = auto()
    SUPPOSED_SAFE = auto()  # for the sake of the argument
    SUPPOSED_MINE = auto()
    # These leave what the square shows in view:
    TARGET = auto()  # "Click here."
    RIGHT = auto()  # a right answer
    WRONG = auto()


class GroupKind(Enum):
    STRIPED = auto()  # a solid edge, and a strong label
    DOTTED = auto()  # a dashed edge, and a quiet label
    SAFE = auto()  # only a green label
    MINES = auto()  # only a red label
    NOTE = auto()  # only a strong label
    OUTLINED = auto()  # a plain edge, which leaves the whole board readable
    AREA = auto()  # The rest of the board is veiled.


class Group(NamedTuple):
    """Squares that are shown as one, with a few words beside them."""

    kind: GroupKind
    squares: tuple[Square, ...]
    label: Callable[[], str] = str  # As a function, it follows the language.


class Risk(NamedTuple):
    """A square's chance of a mine, as the board shows it."""

    percent: int  # Only a certainty is 0 or 100.
    exact: bool = True
    remote: bool = False  # It touches no number, so it has the same odds as all such squares.

    @classmethod
    def of(cls, chance: float, exact: bool, remote: bool = False) -> "Risk":
        if chance in (0, 1):
            return cls(round(chance * 100))
        return cls(min(max(round(chance * 100), 1), 99), exact, remote)


class Look(NamedTuple):
    """All that a square shows. Both its tile and its accessible text come from this alone."""

    shape: Shape
    value: int = 0  # the clue, or the value of the flag or of the exposed mine
    truth: int = 0  # the value of a covered mine, where a peek or the end gives it away
    cards: bool = False
    advice: Advice = Advice.NONE
    risk: Risk | None = None
    dimmed: bool = False  # a number that is finished


@cache
def look_of(cell: int, cards: bool, truth: int = 0, over: bool = False) -> Look:
    """Return the look of a cell. Pass the mine's value only where it may be shown."""
    if (clue := cells.clue(cell)) is not None:
        return Look(Shape.GUESSED if cell >= cells.GUESSED else Shape.OPEN, clue, cards=cards)
    if value := cells.exposed(cell):
        return Look(Shape.CONFIRMED if cell > cells.CONFIRMED else Shape.HIT, value, cards=cards)
    flag = cells.flag(cell)
    shape = Shape.FLAG if flag else Shape.MARKED if cell == cells.MARKED else Shape.COVERED
    if not over:
        return Look(shape, flag, truth, cards)
    if flag == truth:
        return Look(shape, flag, cards=cards)
    if not flag:
        return Look(Shape.MINE, truth, cards=cards)
    return Look(Shape.WRONG_VALUE if truth else Shape.FALSE_FLAG, flag, truth, cards)


_STATES = {
    Shape.HIDDEN: QT_TRANSLATE_NOOP("Square", "hidden while paused"),
    #: A screen reader says these of one square. This one has not been opened yet.
    Shape.COVERED: QT_TRANSLATE_NOOP("Square", "covered"),
    Shape.START: QT_TRANSLATE_NOOP("Square", "start square"),
    Shape.MARKED: QT_TRANSLATE_NOOP("Square", "question mark"),
    #: Said of a square that has a flag on it.
    Shape.FLAG: QT_TRANSLATE_NOOP("Square", "flagged"),
    Shape.HIT: QT_TRANSLATE_NOOP("Square", "mine that was hit"),
    Shape.MINE: QT_TRANSLATE_NOOP("Square", "mine"),
    Shape.FATAL: QT_TRANSLATE_NOOP("Square", "mine that ended the game"),
    Shape.FALSE_FLAG: QT_TRANSLATE_NOOP("Square", "wrong flag"),
}
_CARD_STATES = _STATES | {
    Shape.FLAG: QT_TRANSLATE_NOOP("Square", "flagged as {value}"),
    Shape.GUESSED: QT_TRANSLATE_NOOP("Square", "{value}, a safe guess"),
    Shape.CONFIRMED: QT_TRANSLATE_NOOP("Square", "confirmed card {value}"),
    Shape.HIT: QT_TRANSLATE_NOOP("Square", "card {value} that was hit"),
    Shape.MINE: QT_TRANSLATE_NOOP("Square", "card {value}"),
    Shape.FATAL: QT_TRANSLATE_NOOP("Square", "card {value} that ended the game"),
    Shape.FATAL_FLAG: QT_TRANSLATE_NOOP("Square", "wrong flag, where a guess ended the game"),
    Shape.WRONG_VALUE: QT_TRANSLATE_NOOP("Square", "card {truth}, wrongly flagged as {value}"),
}


_ADVICE = {
    Advice.CLUE: QT_TRANSLATE_NOOP("Square", "{state}, outlined by the hint"),
    #: Said of a number that an earlier step of a proof has used.
    Advice.EARLIER_CLUE: QT_TRANSLATE_NOOP("Square", "{state}, used in an earlier step"),
    #: A proof draws stripes on some squares and dots on others, and calls them by these words.
    Advice.STRIPED: QT_TRANSLATE_NOOP("Square", "{state}, striped"),
    Advice.DOTTED: QT_TRANSLATE_NOOP("Square", "{state}, dotted"),
    Advice.SAFE: QT_TRANSLATE_NOOP("Square", "{state}, certainly safe"),
    Advice.MINE: QT_TRANSLATE_NOOP("Square", "{state}, certainly not safe"),
    Advice.KNOWN_SAFE: QT_TRANSLATE_NOOP("Square", "{state}, certainly safe"),
    Advice.KNOWN_MINE: QT_TRANSLATE_NOOP("Square", "{state}, certainly not safe"),
    Advice.GUESS: QT_TRANSLATE_NOOP("Square", "{state}, the best guess"),
    #: In a proof that begins "Suppose this square were safe".
    Advice.SUPPOSED_SAFE: QT_TRANSLATE_NOOP("Square", "{state}, safe in this case"),
    Advice.SUPPOSED_MINE: QT_TRANSLATE_NOOP("Square", "{state}, a mine in this case"),
    #: Said of the square on which a lesson wants the player to make a move.
    Advice.TARGET: QT_TRANSLATE_NOOP("Square", "{state}, play here"),
    Advice.RIGHT: QT_TRANSLATE_NOOP("Square", "{state}, a right answer"),
    Advice.WRONG: QT_TRANSLATE_NOOP("Square", "{state}, a wrong answer"),
}


def describe(look: Look) -> str:
    """Put a look into words."""
    state = _state(look)
    if look.dimmed:
        #: Said of a number that has all its flags, and no other covered square around it.
        state = translate("Square", "{state}, finished").format(state=state)
    if look.risk:
        if look.risk.exact:
            text = translate("Square", "{state}, a risk of {chance}")
        else:
            text = translate("Square", "{state}, a risk of about {chance}")
        state = text.format(state=state, chance=percent(look.risk.percent / 100))
    return translate("Square", _ADVICE[look.advice]).format(state=state) if look.advice else state


def _state(look: Look) -> str:
    if look.shape is Shape.OPEN:
        #: Said of an open square that has no mine around it, and so no number.
        return number(look.value) if look.value else translate("Square", "empty")
    text = translate("Square", (_CARD_STATES if look.cards else _STATES)[look.shape])
    state = text.format(value=number(look.value), truth=number(look.truth))
    if look.truth and look.shape is not Shape.WRONG_VALUE:
        beneath = describe(Look(Shape.MINE, look.truth, cards=look.cards))
        #: While peeking, as in "covered, mine beneath".
        return translate("Square", "{state}, {mine} beneath").format(state=state, mine=beneath)
    return state
