"""A puzzle, and how an answer to it is marked."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from math import dist

from demine.engine import Game, Layout, Position, Status, cells
from demine.engine.grid import Square
from demine.solver.counting.chances import Odds
from demine.solver.explaining.hints import Hint, explain_easiest

NEAREST = 12  # A proof is the easiest among this many of the nearest squares.


class Task(StrEnum):
    PROVE = "prove"  # Open a safe square or flag a mine, or say that nothing is safe.
    COIN_TOSS = "coin-toss"  # Open a square of a pair that nothing can ever settle.
    BEST_ODDS = "best-odds"  # Open a square with the lowest chance of a mine.


class Marking(StrEnum):
    """What an answer was worth. It goes by proof, and never by where the mines happen to be."""

    RIGHT = "right"
    # "Nothing is safe" is true, but a mine can be proved. That is no miss, and the round goes on.
    MINE_LEFT = "mine-left"
    UNPROVED = "unproved"  # The square could be either, so a click that survives is only lucky.
    WRONG = "wrong"  # A proved mine was opened, or a proved safe square flagged.
    OVERLOOKED = "overlooked"  # "Nothing is safe", though a square is.
    OTHER_GUESS = "other-guess"  # It is not the guess that the task asks for.

    @property
    def missed(self) -> bool:
        return self not in (Marking.RIGHT, Marking.MINE_LEFT)


class MistakeKind(StrEnum):
    GUESS = "guess"  # A guess, while a square was proved safe.
    MINE = "mine"  # A proved mine was opened.
    CHORD = "chord"  # A chord relied on a flag that was provably wrong.
    HESITATION = "hesitation"  # A long wait before a proved move.


@dataclass(frozen=True, slots=True)
class Mistake:
    """Where in which game a puzzle comes from."""

    kind: MistakeKind
    key: str  # the same for every mistake whose proof looks the same, turned or mirrored
    square: Square  # where the player clicked
    game_id: str
    date: int | None  # of the game, in seconds since 1970 UTC
    move: int  # the place in `game.deltas`, for `Timeline.go_to_move`
    waited_ms: int  # since the move before


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position with its answers. Every flag in it is on a mine that can be proved."""

    position: Position = field(repr=False)
    safe: frozenset[Square]  # every square that is proved safe
    mines: frozenset[Square]  # every proved mine that has no flag
    topic: str | None  # None for a mistake whose proof has no name
    hint: Hint | None = field(repr=False)  # the proof; None where nothing can be proved
    odds: Odds = field(repr=False)  # exact
    layout: Layout = field(repr=False)  # one that fits
    task: Task = Task.PROVE
    guesses: frozenset[Square] = frozenset()  # the right answers to a task of guessing
    mistake: Mistake | None = None

    @property
    def pattern(self) -> str | None:
        return self.hint.pattern if self.hint else None

    @property
    def place(self) -> Square:
        """The square to keep in view, on a board that is too large to be shown whole."""
        rules = self.position.rules
        return self.hint.square if self.hint else (rules.width // 2, rules.height // 2)

    def game(self) -> Game:
        """Return a new game that stands at this position. It has no log, so do not store it."""
        game = Game(self.position.rules, layout=self.layout)
        game.position, game.status, game.begun = self.position.copy(), Status.PLAYING, True
        return game

    def chance(self, square: Square) -> float:
        """Return the chance of a mine on a covered square."""
        x, y = square
        return self.odds.rows[y][x] or 0.0

    def mark_open(self, square: Square, *more: Square) -> Marking:
        """Mark the opening of a square, or of all the squares that a chord would open."""
        squares = (square, *more)
        if self.task is not Task.PROVE:
            return Marking.RIGHT if self.guesses.issuperset(squares) else Marking.OTHER_GUESS
        if self.safe.issuperset(squares):
            return Marking.RIGHT
        return Marking.UNPROVED if self.mines.isdisjoint(squares) else Marking.WRONG

    def mark_flag(self, square: Square) -> Marking:
        if square in self.mines:
            return Marking.RIGHT
        return Marking.WRONG if square in self.safe else Marking.UNPROVED

    def mark_nothing_safe(self) -> Marking:
        if self.safe:
            return Marking.OVERLOOKED
        return Marking.MINE_LEFT if self.mines else Marking.RIGHT

    def proof_of(self, square: Square) -> Hint | None:
        """Return the proof of a square that the player chose, or None if it has none."""
        return explain_easiest(self.position, [square])

    def easiest_proof(self, squares: Iterable[Square]) -> Hint | None:
        """Return the easiest proof among those of these squares that are near the puzzle's own."""
        nearest = sorted(squares, key=lambda square: (dist(square, self.place), square))
        return explain_easiest(self.position, nearest[:NEAREST])


def proved_squares(position: Position, odds: Odds) -> tuple[frozenset[Square], frozenset[Square]]:
    """Return the squares that are proved safe, and the proved mines that have no flag."""
    safe, mines = (
        frozenset(
            (x, y)
            for y, row in enumerate(odds.rows)
            for x, chance in enumerate(row)
            if chance == wanted and cells.can_reveal(position.cell(x, y))
        )
        for wanted in (0, 1)
    )
    return safe, mines
