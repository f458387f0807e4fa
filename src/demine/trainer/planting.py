"""Scattering mines on a small board, freely or round a pattern's diagram."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from demine.engine.grid import Square
from demine.solver.bits import BitGrid, bits_of
from demine.solver.explaining.patterns import Diagram
from demine.trainer.sketch import Sketch

# For each level of clutter: the sizes of the board, and the sixteenths of the squares that hold a
# mine on the open side of the pattern. Those mines become flags.
_SIZES = (((6, 5), (7, 5), (7, 6), (8, 6)), ((8, 6), (8, 7), (9, 6)), ((9, 7), (10, 7), (10, 8)))
_OPEN_SIDE = (0, 2, 3)
_COVERED_SIDE = 5
_FREE = 4  # where there is no diagram
_MOST_UNKNOWN = 0.55  # the share of a board that is neither open nor flagged
_GROWTH_TRIES = 40

_grid = cache(BitGrid)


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
    """Yield new games without end, each after its first click."""
    while True:
        grid = _grid(*dice.choice(_SIZES[clutter]))
        start = 1 << grid.bit(dice.randrange(grid.width), dice.randrange(grid.height))
        room = grid.all_squares & ~grid.with_neighbours(start)
        yield Sketch(grid, _scatter(dice, room, _FREE), start)


def planted_sketches(
    dice: Random, diagram: Diagram, numbers: int, clutter: int
) -> Iterator[Sketch]:
    """Yield boards without end that are played out as far as they go without the pattern.

    `numbers` is how many the pattern needs: 1, 2, or 3 for more.
    """
    turns = diagram.orientations()
    while True:
        turned, (width, height) = dice.choice(turns), dice.choice(_SIZES[clutter])
        spare_x, spare_y = width - len(turned.rows[0]), height - len(turned.rows)
        if min(spare_x, spare_y) >= 0:
            corner = dice.randint(0, spare_x), dice.randint(0, spare_y)
            plot = _plot(turned, _grid(width, height), *corner)
            if sketch := _grow(dice, plot, numbers, clutter):
                yield sketch


def _grow(dice: Random, plot: Plot, numbers: int, clutter: int) -> Sketch | None:
    """Open the diagram, and then more and more round it, until the board looks like a game.

    An opening that gives the pattern away is taken back. The mines that no number touches yet are
    scattered anew each time, so that the next try can go better.
    """
    grid = plot.grid

    def played(mines: int, opened: int) -> Sketch | None:
        open_side = dice.choice([_OPEN_SIDE[clutter], _OPEN_SIDE[clutter], _FREE])
        fresh = _scatter(dice, plot.open_side, open_side)
        fresh |= _scatter(dice, plot.covered_side, _COVERED_SIDE)
        sketch = Sketch(grid, mines | fresh & ~opened & ~seen, opened)
        intact = sketch.play(
            pairs=numbers > 1, spared=plot.covered, goals=plot.goals, goal_numbers=numbers
        )
        return sketch if intact and sketch.unknown & ~sketch.mines else None

    seen = 0
    reducing = _scatter(dice, plot.ground, clutter // 2)
    sketch = played(
        plot.flags | dice.choice(plot.fillings) | reducing, plot.numbers | plot.ground & ~reducing
    )
    if not sketch:
        return None
    for _ in range(_GROWTH_TRIES):
        if (
            not sketch.unknown & (plot.flags | plot.ground)
            and sketch.unknown.bit_count() <= _MOST_UNKNOWN * grid.width * grid.height
            and sketch.has_grown_from_an_opening()
        ):
            return sketch
        seen = grid.with_neighbours(sketch.opened)
        edge = seen & sketch.unknown & ~sketch.mines & ~plot.covered
        if not edge:
            break
        square = dice.choice(bits_of(edge & plot.open_side) * 4 + bits_of(edge))
        sketch = played(sketch.mines & seen, sketch.opened | 1 << square) or sketch
    return None


def _scatter(dice: Random, squares: int, sixteenths: int) -> int:
    """Choose each of the squares with this chance: each binary digit halves or tops up the set."""
    chosen = 0
    for place in range(4):
        half = dice.getrandbits(squares.bit_length())
        chosen = chosen | half if sixteenths >> place & 1 else chosen & half
    return chosen & squares


@lru_cache(maxsize=1024)
def _plot(diagram: Diagram, grid: BitGrid, left: int, top: int) -> Plot:
    def placed(squares: list[Square]) -> int:
        return sum(1 << grid.bit(left + x, top + y) for x, y in squares)

    numbers, flags, covered, goals, dots = (
        placed(diagram.squares(symbols)) for symbols in ("12345678", "F", "#SM", "SM", ".")
    )
    ground = (dots | grid.with_neighbours(numbers)) & grid.all_squares
    ground &= ~(numbers | flags | covered)
    open_side, covered_side = ground | flags, covered
    rest = free = grid.all_squares & ~(numbers | open_side | covered_side)
    while rest:
        covered_side |= grid.with_neighbours(covered_side) & rest
        open_side |= grid.with_neighbours(open_side) & rest & ~covered_side
        rest &= ~(open_side | covered_side)
    fillings = list(map(placed, _fillings(diagram)))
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
