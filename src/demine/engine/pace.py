"""How a game got on over time: the 3BV that was solved, and the clicks that were wasted."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import compress
from operator import itemgetter
from typing import NamedTuple

from demine.engine import cells
from demine.engine.game import Game
from demine.engine.grid import Square
from demine.engine.layout import Layout
from demine.engine.measures import figures, groups_in, zeros_and_lone_numbers
from demine.engine.moves import Delta
from demine.engine.record import Kind, Status

RUN_GAP_MS = 2_000  # Wasted clicks that are no further apart than this belong to one run.


class SolvedCounter:
    """Counts the solved 3BV as `count_bbbv` does, but move by move, without scanning the board."""

    def __init__(self, layout: Layout) -> None:
        zeros, lone_numbers = zeros_and_lone_numbers(layout)
        # Each opening and each lone number is one part, named by the index of one of its squares.
        self._part_of = {index: index for index in compress(range(len(zeros)), lone_numbers)}
        for opening in groups_in(zeros, layout.width):
            for run in opening:
                self._part_of |= dict.fromkeys(range(run.start, run.stop), opening[0].start)
        self._covered = Counter(self._part_of.values())
        self.bbbv, self.solved = len(self._covered), 0

    def apply(self, delta: Delta) -> None:
        for index, before, after in zip(delta.squares, delta.before, delta.after, strict=True):
            if (part := self._part_of.get(index)) is not None:
                self.solved -= not self._covered[part]
                self._covered[part] += cells.is_open(before) - cells.is_open(after)
                self.solved += not self._covered[part]


class Pace(NamedTuple):
    """The 3BV that a game had solved at each time."""

    steps: Sequence[tuple[int, int]]  # a time in ms, and the 3BV solved from then on
    bbbv: int
    ms: int
    won: bool

    @property
    def solved(self) -> int:
        return self.solved_at(self.ms)

    def solved_at(self, ms: int) -> int:
        passed = bisect_right(self.steps, ms, key=itemgetter(0))
        return self.steps[passed - 1][1] if passed else 0


class Rival(NamedTuple):
    """A game to compare another one with."""

    pace: Pace
    player: str
    place: int = 0  # among the player's best times; 0 for a game that is just on the same board


def pace_of(game: Game) -> Pace:
    if game.layout is None:
        return Pace((), 0, game.elapsed, won=False)
    counter, steps = SolvedCounter(game.layout), list[tuple[int, int]]()
    for delta in game.deltas:
        before = counter.solved
        counter.apply(delta)
        if counter.solved != before:
            steps.append((delta.move.ms, counter.solved))
    # The figures count all the safe squares of a losing chord, though it stopped at the mine.
    if game.status is Status.LOST and (solved := figures(game).solved) != counter.solved:
        steps.append((game.ms, solved))
    return Pace(steps, counter.bbbv, game.elapsed, game.status is Status.WON)


class WastedClick(NamedTuple):
    made: int  # how many of the game's deltas came before it
    ms: int
    square: Square
    changed_nothing: bool  # Otherwise it placed or removed a flag that did not stay.


def wasted_clicks(game: Game) -> list[WastedClick]:
    """Return the clicks that changed nothing, and those spent on a flag that was taken off again.

    Those before the start cost nothing, and a click beside the board is not in the log.
    """
    wasted, made = list[WastedClick](), 0
    on_square: dict[Square, list[WastedClick]] = {}  # the clicks that made each standing flag
    for move in game.record.log:
        delta = game.deltas[made] if made < len(game.deltas) else None
        click = WastedClick(made, move.ms, (move.x, move.y), changed_nothing=False)
        in_play = made and game.deltas[made - 1].status is Status.PLAYING
        if delta and delta.move is move:
            made += 1
            if move.kind in (Kind.FLAG, Kind.MARK):
                on_square.setdefault(click.square, []).append(click)
                if delta.after[0] == cells.COVERED:
                    spent = on_square.pop(click.square)
                    wasted += spent if in_play else ()
            elif move.kind is Kind.UNDO:
                on_square.pop(delta.square(game.position.grid), None)
        elif in_play and move.kind not in (Kind.AID, Kind.UNDO, Kind.REDO):
            wasted.append(click._replace(changed_nothing=True))
    return sorted(wasted, key=lambda click: (click.made, click.ms, not click.changed_nothing))


def runs_of(clicks: Sequence[WastedClick]) -> list[list[WastedClick]]:
    """Group the wasted clicks that came close together."""
    runs: list[list[WastedClick]] = []
    for click in clicks:
        if runs and click.ms - runs[-1][-1].ms <= RUN_GAP_MS:
            runs[-1].append(click)
        else:
            runs.append([click])
    return runs
