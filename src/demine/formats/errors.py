"""Why a file cannot be read or written."""

from enum import Enum


class FormatCause(Enum):
    """The kinds of cause, with the command line's words for each."""

    FOREIGN = "this is not a demine game"
    NEWER = "it was saved by a newer version of demine"
    SYNTAX = "it is cut short or damaged at line {}"
    FIELD = "it is damaged: {!r} is missing or wrong"
    NESTED = "it is nested too deeply"
    TOO_LARGE = "it is larger than {} MiB"
    TOO_MANY_MOVES = "it has more than {:,} moves"
    TOO_MANY_CHANGES = "its moves change more than {:,} squares in all"
    SUFFIX = "demine cannot write {!r} files"
    UNKNOWN = "this is not a demine game, nor a replay or a board in a known format"
    VERSION = "it is in a version of the {} format that demine does not know"
    CUT_SHORT = "it is cut short"
    BOARD = "its board is impossible"
    EVENT = "it is damaged: its moves cannot be read"
    OTHER_RULES = "it was played under rules that demine does not have"
    ROW_LENGTH = "line {} is not as long as the other rows"
    ROW_SYMBOL = "line {} holds something that is not a square"
    ROW_OR_HEADING = "it is not clear whether all of line {} belongs to the board"
    BLANKS = "it is not clear whether the blanks in line {} are squares: write empty ones as dots"
    OTHER_RESULT = "its moves do not lead to the result that it records"
    POSITION = "it shows a position but not where the mines are"
    NO_MINE_COUNT = "it is a position without one count of mines: add a line such as 'mines: 10'"
    FOREIGN_SEED = "only Simon Tatham's Mines can deal this random seed: use its game ID instead"
    SEVERAL_BOARDS = "a second board begins at line {}, and only one can be opened at a time"
    NO_MOVES = "it holds only a board, and no game that was played"
    UNFINISHED = "this saved game is not over: open it to play on"
    NO_MINES_YET = "the mines have not been placed yet"
    CANNOT_HOLD = "{!r} files cannot hold this game"


class FormatError(ValueError):
    """A cause, and the one fact that goes with it: a line, a field, a limit or a suffix."""

    def __init__(self, cause: FormatCause, fact: int | str = "", why: str = "") -> None:
        super().__init__(cause, fact, why)
        self.cause, self.fact, self._why = cause, fact, why

    def __str__(self) -> str:
        return self.cause.value.format(self.fact) + (f" ({self._why})" if self._why else "")
