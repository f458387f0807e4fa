"""A game as it stood at any moment."""

from bisect import bisect_right
from dataclasses import replace
from itertools import chain, takewhile

from demine.engine.game import Game
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.position import Position
from demine.engine.record import Aid, Status, clicks_in


class Timeline:
    """A game at any point of its moves. It applies their stored deltas, forwards or backwards.

    It can be shown in place of its game: it has the same rules, layout and record, and a position,
    a status and a fatal square of its own.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules, self.layout, self.record = game.rules, game.layout, game.record
        self.deltas = game.deltas.copy()
        self.times = [delta.move.ms for delta in self.deltas]
        self.duration = game.elapsed
        self.position = Position(game.rules)
        self.made = 0  # how many of the moves the position shows
        self.ms = 0

    @property
    def status(self) -> Status:
        return self.deltas[self.made - 1].status if self.made else Status.READY

    @property
    def fatal(self) -> Square | None:
        if self.status is not Status.LOST:
            return None
        return self.position.grid.square(self.deltas[self.made - 1].squares[-1])

    @property
    def coming(self) -> Delta | None:
        """The next move; None at the end."""
        return self.deltas[self.made] if self.made < len(self.deltas) else None

    def go_to_time(self, ms: int) -> Delta | None:
        """Make every move up to this time. Return all that changed as one delta."""
        self.ms = min(max(ms, 0), self.duration)
        return self._go(bisect_right(self.times, self.ms))

    def go_to_move(self, made: int, ms: int | None = None) -> Delta | None:
        """Stop just before a move, counted from 0. Return all that changed as one delta.

        `ms` is an earlier time to stop at, since the move before.
        """
        made = min(max(made, 0), len(self.deltas))
        self.ms = self.times[made] if made < len(self.times) else self.duration
        if ms is not None:
            self.ms = ms
        return self._go(made)

    def branch(self) -> Game:
        """Return an unranked game that goes on from here, or from just before the end."""
        made = self.made - self.status.over
        coming = self.deltas[made].move if made < len(self.deltas) else None
        log = list(takewhile(lambda move: move is not coming, self.record.log))
        clicks = clicks_in(log)
        game = Game.from_record(replace(self.record, log=log, clicks=clicks, clock_ms=self.ms))
        game.record.seed = self.game.seed_of_layout
        game.record.cursor = game.record.date = None
        if not game.begun:
            game.record.start, game.record.clock_ms = self.game.start, 0
        game.use(Aid.RETRY)
        game.adopt()
        return game

    def _go(self, made: int) -> Delta | None:
        if made == self.made:
            return None
        if made > self.made:
            span = self.deltas[self.made : made]
            shown = b"".join([delta.after for delta in span])
        else:
            span = self.deltas[made : self.made][::-1]
            shown = b"".join([delta.before for delta in span])
        # Only the last change of each square matters, so each is written once.
        last = dict(zip(chain.from_iterable([delta.squares for delta in span]), shown, strict=True))
        indexes, after = list(last), bytes(last.values())
        was, self.made = self.status, made
        before = self.position.write(indexes, after)
        return Delta(span[-1].move, was, self.status, indexes, before, after)
