"""Judging the moves of a game, from the last back to the first."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from demine.engine import Game, Position, Status, cells
from demine.engine.moves import Delta
from demine.engine.record import Aid, Kind, Origin
from demine.solver.budget import Pulse
from demine.solver.fair.forced import is_forced
from demine.solver.review import card_verdicts
from demine.solver.review.verdicts import (
    Judgement,
    Verdict,
    claimed_squares,
    judge_chord,
    judge_flag,
    judge_reveal,
)

# Work is counted, not timed, so every machine gets equally far. Each move costs 1, and each pulse
# of a long calculation costs PULSE_COST.
BUDGET = 200_000
PULSE_COST = 20
COUNTING_BUDGET = 50_000  # for the forced guesses, which a result waits for


class ForcedGuesses(NamedTuple):
    found: int
    complete: bool  # If not, some moves were not looked at, and there may be more.


class _Work:
    """What is left of a budget. It is passed to the solver as its pulse."""

    def __init__(self, budget: int, pulse: Pulse) -> None:
        self.left, self._pulse = budget, pulse

    def __call__(self, cost: int = PULSE_COST) -> None:
        self.left -= cost
        if self._pulse:
            self._pulse()


class Review:
    """The verdicts on a game's moves. It copies what it needs, so any thread can run it."""

    def __init__(self, game: Game) -> None:
        self._deltas, self._end = game.deltas.copy(), game.position.copy()
        self._setup_moves = _count_setup_moves(game)
        self._mines = game.layout.values if game.layout else b""
        self._starts_safely = game.starts_safely
        self._saw_more = Aid.PEEK in game.aids or Aid.UNDO in game.aids

    def verdicts(
        self, *, budget: int = BUDGET, pulse: Pulse = None
    ) -> Iterator[tuple[int, Verdict | None]]:
        """Yield each move's place in `game.deltas` and its verdict, until the budget is spent.

        A move that claims nothing, such as an undo or taking a flag off, has None. The last
        move is judged whatever the budget.
        """
        work = _Work(budget, pulse)
        for at, position in self._positions(work):
            claims = at >= self._setup_moves and not self._is_passing_value(at)
            delta = self._original(at)
            verdict = _judge(position, delta, self._mines, work) if claims else None
            if verdict and verdict.kind is Judgement.FORCED and position.rules.fair:
                hit = any(map(cells.exposed, delta.after))
                verdict = replace(verdict, made_safe=not hit, pinned=hit and self._saw_more)
            yield at, verdict

    def forced_guesses(
        self, *, budget: int = COUNTING_BUDGET, pulse: Pulse = None
    ) -> ForcedGuesses:
        """Count the guesses of a classic game that could not be avoided. A safe start is none.

        A guess that was undone counts, since the player has seen what it opened. Making the same
        move again does not.
        """
        work, at, guesses = _Work(budget, pulse), 0, set()
        for at, position in self._positions(work):
            delta = self._deltas[at]
            is_safe_start = delta.was is Status.READY and self._starts_safely
            if delta.opens and not is_safe_start and at >= self._setup_moves:
                opened = claimed_squares(position, delta)
                if is_forced(position, opened, work):
                    guesses.add(tuple(opened))
        return ForcedGuesses(len(guesses), complete=at <= (1 if self._starts_safely else 0))

    def _positions(self, work: _Work) -> Iterator[tuple[int, Position]]:
        """Yield each move's place and the position before it, from the last, while work is left."""
        position = self._end.copy()
        for at, delta in reversed(list(enumerate(self._deltas))):
            position.write(delta.squares, delta.before)
            yield at, position
            work(1)
            if work.left <= 0:
                return

    def _is_passing_value(self, at: int) -> bool:
        """Say whether the next move gives this move's flag another value, as a wheel does."""
        moves = self._deltas[at : at + 2]
        flags = [d.squares[0] for d in moves if d.move.kind is Kind.FLAG and cells.flag(d.after[0])]
        return len(flags) == 2 and flags[0] == flags[1]

    def _original(self, at: int) -> Delta:
        """Return a move's delta or, for a redo that loses again, that of the move it repeats."""
        delta = self._deltas[at]
        if delta.move.kind is Kind.REDO and delta.status is Status.LOST:
            return next(old for old in self._deltas if old.squares is delta.squares)
        return delta


def _count_setup_moves(game: Game) -> int:
    """Count the moves that only set up a loaded position, as for another program's saved game.

    No player made them, which shows in their times: the first is at 0, and all the rest share one.
    """
    invented = game.record.origin is Origin.IMPORTED and not game.record.clicks.total
    if not (Aid.LOAD in game.aids or invented):
        return 0
    before = list(takewhile(lambda move: move.aid is not Aid.LOAD, game.record.log))
    times = [move.ms for move in before if not move.aid]
    if len(set(times)) > 2 or len(set(times)) == len(times):
        return 0
    entries = set(map(id, before))
    return sum(id(delta.move) in entries for delta in game.deltas)


def _judge(position: Position, delta: Delta, mines: bytes, pulse: Pulse) -> Verdict | None:
    kind, square = delta.move.kind, delta.square(position.grid)
    mine, flag = mines[delta.squares[0]] if mines else 0, cells.flag(delta.after[0])
    cards, first = position.rules.blackjack, delta.was is Status.READY
    if kind is Kind.FLAG:
        if first or not flag:
            return None
        if cards:
            return card_verdicts.judge_flag(position, square, flag, flag == mine, pulse)
        return judge_flag(position, square, bool(mine), pulse)
    if kind not in (Kind.REVEAL, Kind.CHORD, Kind.GUESS):
        return None
    if first and not mine:
        return Verdict(Judgement.FIRST, blackjack=cards)
    if delta.auto_flagged:  # The number alone proves these mines.
        return Verdict(Judgement.PROVED, 1)
    if kind is Kind.CHORD:
        judge = card_verdicts.judge_chord if cards else judge_chord
        changed = set(map(position.grid.square, delta.squares))
        return judge(position, square, pulse, changed=changed)
    return (card_verdicts.judge_reveal if cards else judge_reveal)(position, square, pulse)
