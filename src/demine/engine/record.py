"""A game as data: all that is needed to play it through again."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from demine.engine.grid import Square
from demine.engine.layout import Layout
from demine.engine.rules import Rules


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    @property
    def over(self) -> bool:
        return self is Status.WON or self is Status.LOST


class Origin(StrEnum):
    PLAYED = "played"
    LOADED = "loaded"
    IMPORTED = "imported"
    AUTOPLAY = "autoplay"


class Aid(StrEnum):
    """A help that the player had, or a way in which the board may have been known."""

    SEED = "seed"
    CODE = "code"
    RESTART = "restart"
    RETRY = "retry"  # The board was played in another game too, before or since.
    LOAD = "load"
    UNDO = "undo"
    PEEK = "peek"  # The mines were shown or handed out: by Peek, a replay, a code or a file.
    HINT = "hint"
    ODDS = "odds"
    AUTOPLAY = "autoplay"
    CLUE_SUMS = "clue-sums"
    TRACKER = "tracker"
    UNSAVED = "unsaved"  # Play went on while it could not be saved, so this copy is behind.


class Kind(StrEnum):
    REVEAL = "reveal"
    CHORD = "chord"
    GUESS = "guess"
    FLAG = "flag"
    MARK = "mark"
    UNDO = "undo"
    REDO = "redo"
    AID = "aid"


class Move(NamedTuple):
    """An entry of the log. `ms` is the time on the game's clock."""

    kind: Kind
    ms: int = 0
    x: int = 0
    y: int = 0
    value: int = 0  # of a flag
    aid: Aid | None = None


@dataclass(slots=True)
class Clicks:
    """What the player spent, wasted clicks included. A key counts as the click it stands for."""

    left: int = 0
    right: int = 0
    chord: int = 0

    @property
    def total(self) -> int:
        return self.left + self.right + self.chord


def clicks_in(moves: Sequence[Move]) -> Clicks:
    """Count the clicks behind some entries of a log. One off the board leaves no entry."""
    kinds = [move.kind for move in moves]
    return Clicks(
        left=kinds.count(Kind.REVEAL) + kinds.count(Kind.GUESS),
        right=kinds.count(Kind.FLAG) + kinds.count(Kind.MARK),
        chord=kinds.count(Kind.CHORD),
    )


def new_id() -> str:
    return os.urandom(16).hex()


@dataclass(slots=True)
class Record:
    """One game. The engine reads the rules, the board and the log, and carries the rest."""

    rules: Rules
    layout: Layout | None = None
    seed: int | None = None
    start: Square | None = None  # Where set, the first reveal opens it wherever the click falls.
    log: list[Move] = field(default_factory=list)
    clicks: Clicks = field(default_factory=Clicks)
    track: list[tuple[int, float, float]] = field(default_factory=list)  # ms, x, y in squares
    id: str = field(default_factory=new_id)
    origin: Origin = Origin.PLAYED
    player: str = ""
    date: int | None = None  # of the first reveal, in seconds since 1970 UTC
    clock_ms: int = 0  # the clock when the game was saved, which may be later than its last move
    cursor: Square | None = None
