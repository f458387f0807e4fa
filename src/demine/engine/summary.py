"""What the solver finds out about a whole game, as plain data that the history can store."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Loss(StrEnum):
    """Why a game was lost."""

    FORCED_GUESS = "forced-guess"  # No square was proved safe, or it was a true coin toss.
    MISSED_SAFE = "missed-safe-square"  # A guess, while another square was proved safe.
    PROVABLE_MINE = "provable-mine"  # What was opened was proved a mine.
    WRONG_FLAG = "wrong-flag"  # A chord relied on a flag that was wrong.


class Sighting(NamedTuple):
    """One time that a named pattern decided a move."""

    pattern: str  # one of the solver's `PATTERNS`
    ms: int | None  # the wait before the move that used it; None if the player missed it


class Summary(NamedTuple):
    luck: float | None = None  # the chance of surviving the game's guesses; None if not known
    loss: Loss | None = None
    sightings: Sequence[Sighting] = ()
