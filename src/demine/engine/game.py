"""A game: its moves, their log, and taking them back."""

import operator
from dataclasses import replace
from typing import NamedTuple, Self, SupportsIndex

from demine.engine import cells, dealing
from demine.engine.grid import Square
from demine.engine.layout import Layout
from demine.engine.moves import Delta, Turn
from demine.engine.position import Position
from demine.engine.record import Aid, Kind, Move, Origin, Record, Status, new_id
from demine.engine.rules import Rules


class TooManyChangesError(ValueError):
    """A log would take too long to play through."""


class Result(NamedTuple):
    """How a game first ended. Nothing that is done afterwards changes it."""

    status: Status
    ms: int
    aids: tuple[Aid, ...]
    guesses: int
    hits: int
    damage: int


class Game:
    """One game, under any rules.

    Each move returns a Delta of what it changed. `ms` is the time on the caller's clock;
    left out, it is the time of the move before. A square off the board raises ValueError.
    """

    def __init__(
        self,
        rules: Rules,
        *,
        seed: int | None = None,
        layout: Layout | None = None,
        start: Square | None = None,
    ) -> None:
        if seed is not None:
            dealing.check_seed(seed)
        elif layout is None:
            seed = dealing.fresh_seed()
        self.record = Record(rules, seed=seed)
        self.position = Position(rules)
        self.status = Status.READY
        self.begun = False  # Unlike the status, it stays when the first reveal is undone.
        self.result: Result | None = None
        self.aids: list[Aid] = []  # in the order of their first use
        self.changes = 0  # squares changed by the whole log, which is what replaying it costs
        self.moves_made = 0  # moves that changed something, since the start or the last load
        self.deltas: list[Delta] = []  # of each entry that changed something, undo included
        self.copy_of: str | None = None  # the id of the game that this board was taken from
        self._done: list[Delta] = []
        self._undone: list[Delta] = []
        self._first: Square | None = None  # the first square that was opened
        if layout is not None:
            self._lay(layout, start)
        elif start is not None:
            self.position.grid.index(*start)
            self.record.start = start
            if not rules.no_guess:
                self._deal(start)

    @classmethod
    def from_record(cls, record: Record, *, most_changes: int | None = None) -> Self:
        """Play a record through again, so that only a possible game can come of it."""
        game = cls(record.rules, seed=record.seed, layout=record.layout, start=record.start)
        for move in record.log:
            game.play(move)
            if most_changes is not None and game.changes > most_changes:
                raise TooManyChangesError(f"the moves change more than {most_changes:,} squares")
        played = game.record
        game.record = replace(
            record,
            layout=played.layout,
            seed=played.seed,
            start=played.start,
            log=played.log,
            clicks=replace(record.clicks),
        )
        return game

    @property
    def rules(self) -> Rules:
        return self.record.rules

    @property
    def layout(self) -> Layout | None:
        """Where the mines are; None until they are placed."""
        return self.record.layout

    @property
    def start(self) -> Square | None:
        """The safe square from which this board is played again, once there is one."""
        return self.record.start or self._first

    @property
    def starts_safely(self) -> bool:
        """Whether the first reveal must be safe, as it need not on a given board with no start."""
        return self.layout is None or self.record.start is not None

    @property
    def seed_of_layout(self) -> int | None:
        """The seed, if it is sure to deal the mines where they lie now.

        Under fair rules they may have moved, and whether they did must stay a secret.
        """
        return None if self.rules.fair and self.begun else self.record.seed

    @property
    def ms(self) -> int:
        """The time of the last entry in the log."""
        return self.record.log[-1].ms if self.record.log else 0

    @property
    def elapsed(self) -> int:
        """The time on the game's clock, which runs on after the last move until the game ends."""
        return self.ms if self.status.over else max(self.ms, self.record.clock_ms)

    @property
    def time_taken(self) -> int:
        """The time at which the game first ended or, if it has not, that on its clock."""
        return self.result.ms if self.result else self.elapsed

    @property
    def fatal(self) -> Square | None:
        """The square on which the game was lost."""
        if self.status is not Status.LOST:
            return None
        return self.position.grid.square(self._done[-1].squares[-1])

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def standing_moves(self) -> list[Move]:
        """The entries of the log that changed something and have not been undone."""
        return [delta.move for delta in self._done]

    def deck(self) -> list[int]:
        """Return the values of the mines in rising order, which is no secret from the player."""
        if self.layout is not None:
            return sorted(self.layout.values[mine] for mine in self.layout.mine_squares)
        assert self.record.seed is not None
        return sorted(dealing.deck(self.rules, self.record.seed))

    def all_seen(self) -> Position:
        """Return every number and mine that has been shown, undone ones included."""
        seen = self.position.copy()
        for delta in self.deltas if Aid.UNDO in self.aids else ():
            if delta.move.kind is Kind.UNDO:
                changes = zip(delta.squares, delta.before, strict=True)
                shown = {index: cell for index, cell in changes if not cells.is_covered(cell)}
                seen.write(list(shown), bytes(shown.values()))
        return seen

    def again(self, aid: Aid = Aid.RESTART) -> "Game":
        """Return a new game on the same board, from the same start square."""
        game = Game(self.rules, seed=self.seed_of_layout, layout=self.layout, start=self.start)
        game.copy_of = self.record.id
        game.use(aid)
        return game

    def adopt(self) -> None:
        """Make a game that was read from a file a new, unranked game of the player's."""
        self.copy_of = self.record.id
        self.record.id, self.record.origin = new_id(), Origin.LOADED
        self.record.player, self.record.track = "", []
        self.use(Aid.LOAD)

    def place(self, layout: Layout, *, start: Square | None = None) -> None:
        """Put the mines where a dealer chose, before the first reveal. Flags stay."""
        if self.status is not Status.READY:
            raise ValueError("mines can only be placed before the first reveal")
        self._lay(layout, start)
        if self.begun:  # The moves that were undone make no sense on other mines.
            aids = [Move(Kind.AID, self.ms, aid=aid) for aid in self.aids]
            self.record.log = [*self.standing_moves, *aids]
            self.begun, self.result, self._first, self._undone = False, None, None, []
            self.deltas = self._done.copy()
        if not self.rules.no_guess:
            self.record.seed = None  # The seed would deal other mines than these.

    def move_mines(self, layout: Layout) -> None:
        """Change the layout in mid-game, as fair rules do.

        It must agree with all that has been seen, so that the log plays the same on it.
        """
        if not (self.rules.fair and self.layout):
            raise ValueError("mines move only under fair rules, and once they are placed")
        layout.check_against(self.rules)
        truths = zip(self.all_seen().cells, layout.values, layout.clues, strict=True)
        for index, (cell, mine, clue) in enumerate(truths):
            shows = cells.HIT + mine if mine else cells.OPEN + clue
            if cell != shows and not cells.is_covered(cell):
                square = layout.grid.square(index)
                raise ValueError(f"the layout disagrees with what was seen at {square}")
        self._lay(layout, self.record.start)

    def reveal(self, x: int, y: int, *, ms: int | None = None) -> Delta:
        """Open a square that has no flag. The first reveal places the mines around it."""
        return self.play(Move(Kind.REVEAL, self._time(ms), x, y))

    def chord(self, x: int, y: int, *, ms: int | None = None) -> Delta:
        """Open the other neighbours of a clue that the flags and exposed mines add up to.

        Under `auto_flag`, flag them instead if all of them must be mines.
        """
        return self.play(Move(Kind.CHORD, self._time(ms), x, y))

    def guess(self, x: int, y: int, *, ms: int | None = None) -> Delta:
        """Test the flag on a covered square, or the lack of one. Only Blackjack allows it."""
        return self.play(Move(Kind.GUESS, self._time(ms), x, y))

    def flag(self, x: int, y: int, value: int = 1, *, ms: int | None = None) -> Delta:
        """Set the flag on a covered square. 0 clears a flag or a mark."""
        return self.play(Move(Kind.FLAG, self._time(ms), x, y, value))

    def mark(self, x: int, y: int, *, ms: int | None = None) -> Delta:
        """Put a question mark on a covered square."""
        return self.play(Move(Kind.MARK, self._time(ms), x, y))

    def undo(self, *, ms: int | None = None) -> Delta:
        """Take back the last move that changed something. The layout stays."""
        return self.play(Move(Kind.UNDO, self._time(ms)))

    def redo(self, *, ms: int | None = None) -> Delta:
        return self.play(Move(Kind.REDO, self._time(ms)))

    def use(self, aid: Aid, *, ms: int | None = None) -> Delta:
        """Note that the player had this help."""
        return self.play(Move(Kind.AID, self._time(ms), aid=aid))

    def play(self, move: Move) -> Delta:
        """Make a move and log it, even if it does nothing. One that raises leaves no trace."""
        move = self.checked(move)
        delta = Delta(move, self.status, self.status)
        if move.aid:
            self._note(move.aid)
        elif move.kind is Kind.UNDO:
            if self._done:
                self._note(Aid.UNDO)
                delta = self._reverse(move, self._done, self._undone)
        elif move.kind is Kind.REDO:
            if self._undone:
                delta = self._reverse(move, self._undone, self._done)
        elif delta := self._take_turn(move):
            self._done.append(delta)
            self._undone.clear()
        self.record.log.append(move)
        self.status = delta.status
        if delta:
            self.deltas.append(delta)
        self.changes += len(delta.squares)
        self.moves_made = 0 if move.aid is Aid.LOAD else self.moves_made + bool(delta)
        if self.status.over and not self.result:
            self.result = self._sum_up()
        return delta

    def checked(self, move: Move) -> Move:
        """Return a move as the log would hold it. Raise ValueError if its time or types are bad."""
        if not (type(move.ms) is type(move.x) is type(move.y) is int):
            move = move._replace(ms=_whole(move.ms), x=_whole(move.x), y=_whole(move.y))
        if move.ms < self.ms:
            raise ValueError(f"time runs backwards, from {self.ms} ms to {move.ms} ms")
        return move

    def _time(self, ms: int | None) -> int:
        return self.ms if ms is None else ms

    def _note(self, aid: Aid) -> None:
        if aid not in self.aids:
            self.aids.append(aid)

    def _take_turn(self, move: Move) -> Delta:
        index = self.position.grid.index(move.x, move.y)
        if type(move.value) is not int or not 0 <= move.value <= self.rules.top_value:
            raise ValueError(f"a flag is worth 0 to {self.rules.top_value}, not {move.value!r}")
        cell = self.position.cells[index]
        turn = Turn(self.position, self.status)
        match move.kind:
            case _ if self.status.over:
                pass
            case Kind.FLAG:
                turn.annotate(index, cells.FLAG + move.value)
            case Kind.MARK:
                turn.annotate(index, cells.MARKED)
            case Kind.CHORD if self.layout:
                turn.chord(self.layout, index)
            case Kind.REVEAL if cells.can_reveal(cell):
                self._open(turn, (move.x, move.y), guessed=False)
            case Kind.GUESS if self.rules.blackjack and cells.is_covered(cell):
                self._open(turn, (move.x, move.y), guessed=True)
        return turn.delta(move)

    def _open(self, turn: Turn, square: Square, *, guessed: bool) -> None:
        layout = self.layout or self._deal(square)
        index = layout.grid.index(*square)
        if self.status is Status.READY and self.record.start:
            # The first move opens the start square, even if it is flagged, and so is always safe.
            turn.reveal(layout, layout.grid.index(*self.record.start), guessed=guessed)
        elif guessed:
            turn.guess(layout, index)
        else:
            turn.reveal(layout, index)
        if not self.begun and not layout.values[index]:
            self._first = square
        self.begun = True

    def _deal(self, start: Square) -> Layout:
        if self.rules.no_guess:
            raise ValueError("a board without guesses must be placed before the first reveal")
        assert self.record.seed is not None
        layout = dealing.deal(self.rules, self.record.seed, start)
        self._lay(layout, start)
        return layout

    def _lay(self, layout: Layout, start: Square | None) -> None:
        layout.check_against(self.rules)
        if start is not None and layout.values[layout.grid.index(*start)]:
            raise ValueError(f"the start square {start} holds a mine")
        self.record.layout, self.record.start = layout, start

    def _reverse(self, move: Move, source: list[Delta], target: list[Delta]) -> Delta:
        """Apply the last delta of one stack backwards, and keep the outcome on the other."""
        last = source.pop()
        self.position.write(last.squares, last.before)
        target.append(
            Delta(last.move, last.status, last.was, last.squares, last.after, last.before)
        )
        return target[-1]._replace(move=move)

    def _sum_up(self) -> Result:
        guesses = sum(delta.move.kind is Kind.GUESS for delta in self._done)
        seen = self.position
        return Result(self.status, self.ms, tuple(self.aids), guesses, seen.hits, seen.damage)


def _whole(number: SupportsIndex) -> int:
    """Turn a bool or NumPy's integer into the plain one that a log holds."""
    try:
        return int(operator.index(number))
    except TypeError:
        raise ValueError(f"squares and times are whole numbers, not {number!r}") from None
