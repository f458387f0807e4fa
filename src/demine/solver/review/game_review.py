"""Judging the moves of a classic or lives game, from the last back to the first."""

from collections.abc import Iterator
from itertools import takewhile

from demine.engine import Game, Position, Status, cells
from demine.engine.moves import Delta
from demine.engine.record import Aid, Kind, Origin
from demine.solver.budget import Pulse
from demine.solver.review.verdicts import Judgement, Verdict, judge_chord, judge_flag, judge_reveal

# Work is counted, not timed, so every machine gets equally far. Each move costs 1, and each pulse
# of a long calculation costs PULSE_COST.
BUDGET = 200_000
PULSE_COST = 20


class Review:
    """The verdicts on a game's moves. It copies what it needs, so any thread can run it."""

    def __init__(self, game: Game) -> None:
        if game.rules.blackjack:
            raise ValueError("Blackjack has too many layouts for a review")
        self._deltas, self._end = game.deltas.copy(), game.position.copy()
        self._setup_moves = _count_setup_moves(game)
        self._mines = game.layout.values if game.layout else b""

    def verdicts(
        self, *, budget: int = BUDGET, pulse: Pulse = None
    ) -> Iterator[tuple[int, Verdict | None]]:
        """Yield each move's place in `game.deltas` and its verdict, until the budget is spent.

        A move that claims nothing, such as an undo or taking a flag off, has None. The last
        move is judged whatever the budget.
        """

        def spend(cost: int = PULSE_COST) -> None:
            nonlocal budget
            budget -= cost
            if pulse:
                pulse()

        position = self._end.copy()
        for at, delta in reversed(list(enumerate(self._deltas))):
            position.write(delta.squares, delta.before)
            played = at >= self._setup_moves
            yield at, _judge(position, self._original(at), self._mines, spend) if played else None
            spend(1)
            if budget <= 0:
                return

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
    before = list(takewhile(lambda move: move.aid is not Aid.LOAD, game.record.log))
    loaded = len(before) < len(game.record.log)
    invented = game.record.origin is Origin.IMPORTED and not game.record.clicks.total
    times = [move.ms for move in before if not move.aid]
    if not (loaded or invented) or len(set(times)) > 2 or len(set(times)) == len(times):
        return 0
    entries = set(map(id, before))
    return sum(id(delta.move) in entries for delta in game.deltas)


def _judge(position: Position, delta: Delta, mines: bytes, pulse: Pulse) -> Verdict | None:
    kind, square = delta.move.kind, delta.square(position.grid)
    if kind is Kind.REVEAL and delta.was is Status.READY and not mines[delta.squares[0]]:
        return Verdict(Judgement.FIRST)
    if kind is Kind.REVEAL:
        return judge_reveal(position, square, pulse)
    if delta.auto_flagged:  # The number alone proves these mines.
        return Verdict(Judgement.PROVED, 1)
    if kind is Kind.CHORD:
        return judge_chord(position, square, pulse)
    if kind is Kind.FLAG and cells.flag(delta.after[0]) and delta.was is not Status.READY:
        return judge_flag(position, square, bool(mines[delta.squares[0]]), pulse)
    return None
