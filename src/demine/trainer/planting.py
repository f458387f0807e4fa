"""Scattering mines on a small board, freely or round a pattern's diagram."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from demine.engine.grid import Square
from demine.solver.bits import BitGrid, bits_of
from demine.solver.explaining.patterns import Diagram
from demine.trainer.sketch import Sketch, grid_for, placed

# For each level of clutter: the sizes of the board, and the sixteenths of the squares that hold a
# mine on the open side of the pattern. Those mines become flags.
_SIZES = (((6, 5), (7, 5), (7, 6)), ((8, 6), (8, 7), (9, 6)), ((9, 7), (10, 7), (10, 8)))
_ROOM = 3  # squares that a board has to spare beside a long diagram
_TALLEST = 8
_OPEN_SIDE = (0, 2, 3)
_COVERED_SIDE = 5
_FREE = 4  # where there is no diagram
_LEAST_OPEN = 0.3  # of the board
_MOST_FAILURES = 5  # in a row, after which a board is given up


class Plot(NamedTuple):
    """A diagram at its place on a board, as sets of squares."""

    grid: BitGrid
    numbers: int
    ground: int  # the other squares that must end up open, or else flagged
    flags: int
    covered: int
    goals: int  # the covered squares that the pattern proves
    fillings: list[int]  # each way to lay mines on the covered squares
    open_side: int  # the rest of the board, by what it lies nearest to
    covered_side: int


def free_sketches(dice: Random, clutter: int) -> Iterator[Sketch]:
    """Yield games without end, each played from its first click as far as two numbers lead."""
    while True:
        grid = grid_for(*dice.choice(_SIZES[clutter]))
        start = 1 << grid.bit(dice.randrange(grid.width), dice.randrange(grid.height))
        room = grid.all_squares & ~grid.with_neighbours(start)
        sketch = Sketch(grid, _scatter(dice, room, _FREE), start)
        sketch.play(pairs=True)
        yield sketch


def planted_sketches(
    dice: Random, diagram: Diagram, numbers: int, clutter: int
) -> Iterator[Sketch | None]:
    """Yield None for each try, and at times a board that is stuck without the pattern.

    `numbers` is how many the pattern needs: 1, 2, or 3 for more.
    """
    turns = diagram.orientations()
    while True:
        turned, (width, height) = dice.choice(turns), dice.choice(_SIZES[clutter])
        across, down = len(turned.rows[0]), len(turned.rows)
        width, height = max(width, across + _ROOM), min(max(height, down + _ROOM), _TALLEST)
        # Many patterns live against a wall, so that is where they are put more often.
        left, top = (
            dice.choice([0, spare, *range(spare + 1)]) for spare in (width - across, height - down)
        )
        yield from _grow(dice, _plot(turned, grid_for(width, height), left, top), numbers, clutter)


def _grow(dice: Random, plot: Plot, numbers: int, clutter: int) -> Iterator[Sketch | None]:
    """Open the diagram, and then more and more round it, until the board looks like a game.

    An opening that gives the pattern away is taken back. The mines that no number touches yet are
    scattered anew each time, so that the next try can go better.
    """
    grid = plot.grid

    def played(mines: int, opened: int, seen: int) -> Sketch | None:
        # Beside clear ground, the numbers next to some patterns would always give them away.
        open_side = dice.choice([_OPEN_SIDE[clutter], _FREE if seen else _COVERED_SIDE])
        fresh = _scatter(dice, plot.open_side, open_side)
        fresh |= _scatter(dice, plot.covered_side, _COVERED_SIDE)
        sketch = Sketch(grid, mines | fresh & ~seen, opened)
        intact = sketch.play(
            pairs=numbers > 1, spared=plot.covered, goals=plot.goals, goal_numbers=numbers
        )
        return sketch if intact and sketch.unknown & ~sketch.mines else None

    for _ in range(_MOST_FAILURES):
        yield None
        reducing = _scatter(dice, plot.ground, clutter // 2)
        mines = plot.flags | dice.choice(plot.fillings) | reducing
        if sketch := played(mines, plot.numbers | plot.ground & ~reducing, 0):
            break
    failures = 0
    while sketch and failures < _MOST_FAILURES:
        if (
            not sketch.unknown & (plot.flags | plot.ground)
            and sketch.opened.bit_count() >= _LEAST_OPEN * grid.width * grid.height
            and sketch.has_grown_from_an_opening(plot.covered)
        ):
            yield sketch
            return
        seen = grid.with_neighbours(sketch.opened)
        if not (edge := seen & sketch.unknown & ~sketch.mines & ~plot.covered):
            return
        square = dice.choice(bits_of(edge & plot.open_side) * 6 + bits_of(edge))
        grown = played(sketch.mines & seen, sketch.opened | 1 << square, seen)
        sketch, failures = grown or sketch, 0 if grown else failures + 1
        yield None


def _scatter(dice: Random, squares: int, sixteenths: int) -> int:
    """Choose each of the squares with this chance: each binary digit halves or tops up the set."""
    chosen = 0
    for place in range(4):
        half = dice.getrandbits(squares.bit_length())
        chosen = chosen | half if sixteenths >> place & 1 else chosen & half
    return chosen & squares


@lru_cache(maxsize=1024)
def _plot(diagram: Diagram, grid: BitGrid, left: int, top: int) -> Plot:
    corner = grid.bit(left, top)
    numbers, flags, covered, goals, dots = (
        placed(grid, diagram, symbols) << corner for symbols in ("12345678", "F", "#SM", "SM", ".")
    )
    ground = (dots | grid.with_neighbours(numbers)) & grid.all_squares
    ground &= ~(numbers | flags | covered)
    open_side, covered_side = ground | flags, covered
    rest = free = grid.all_squares & ~(numbers | open_side | covered_side)
    while rest:
        covered_side |= grid.with_neighbours(covered_side) & rest
        open_side |= grid.with_neighbours(open_side) & rest & ~covered_side
        rest &= ~(open_side | covered_side)
    fillings = [sum(1 << grid.bit(*at) for at in one) << corner for one in _fillings(diagram)]
    return Plot(
        grid,
        numbers,
        ground,
        flags,
        covered,
        goals,
        fillings,
        open_side & free,
        covered_side & free,
    )


@cache
def _fillings(diagram: Diagram) -> list[list[Square]]:
    """List each way to lay mines on a diagram's covered squares that its numbers allow."""
    undecided, sure, flags = diagram.squares("#"), diagram.squares("M"), diagram.squares("F")
    return [
        [*sure, *some]
        for size in range(len(undecided) + 1)
        for some in combinations(undecided, size)
        if all(
            sum(abs(x - i) <= 1 and abs(y - j) <= 1 for i, j in (*sure, *some, *flags)) == number
            for (x, y), number in diagram.numbers.items()
        )
    ]
