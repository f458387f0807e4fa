"""Puzzles in which nothing can be proved: to see just that, or a coin toss, or the best odds."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from demine.engine.grid import Square
from demine.solver.bits import bits_of
from demine.solver.counting.chances import odds
from demine.trainer.course import BEST_ODDS, COIN_TOSS, NOTHING_SAFE
from demine.trainer.planting import free_sketches
from demine.trainer.puzzles import Puzzle, Task, proved_squares
from demine.trainer.sketch import Sketch, neighbourhoods

LEAST_LEAD = 0.08  # by which the best odds beat the next best, so that a person can tell
_LEAST_UNKNOWN = 8  # squares, so that there is something to choose from
_LEAST_OPEN = 10


def dead_end(topic: str, dice: Random, clutter: int) -> Puzzle:
    if topic not in (NOTHING_SAFE, COIN_TOSS, BEST_ODDS):
        raise ValueError(f"there is no topic {topic!r}")
    return next(_dead_ends(topic, dice, clutter))


def _dead_ends(topic: str, dice: Random, clutter: int) -> Iterator[Puzzle]:
    for sketch in free_sketches(dice, clutter):
        sketch.play(pairs=True)
        if sketch.unknown.bit_count() < _LEAST_UNKNOWN or sketch.opened.bit_count() < _LEAST_OPEN:
            continue
        tosses = _coin_tosses(sketch)
        if bool(tosses) != (topic == COIN_TOSS):
            continue
        position = sketch.position()
        chances = odds(position)
        safe, mines = proved_squares(position, chances)
        if safe or mines:
            continue
        made = Puzzle(position, safe, mines, topic, None, chances, sketch.layout())
        if topic == NOTHING_SAFE:
            yield made
        elif topic == COIN_TOSS and _others_may_be_settled(sketch, made, tosses):
            yield replace(made, task=Task.COIN_TOSS, guesses=_squares(sketch, tosses))
        elif topic == BEST_ODDS and (best := _clearly_best(sketch, made)):
            yield replace(made, task=Task.BEST_ODDS, guesses=best)


def _coin_tosses(sketch: Sketch) -> int:
    """Return the pairs with one mine that no number, open now or later, can tell apart."""
    around, tosses = neighbourhoods(sketch.grid), 0
    for group in sketch.groups():
        if group.bit_count() == 2:
            one, other = bits_of(group)
            if not (around[one] ^ around[other]) & ~group & ~sketch.flags:
                tosses |= group
    return tosses


def _others_may_be_settled(sketch: Sketch, made: Puzzle, tosses: int) -> bool:
    """Rule out a longer coin toss: each other even chance must border on unexplored ground."""
    grid = sketch.grid
    unexplored = sketch.unknown & ~grid.with_neighbours(sketch.opened)
    enclosed = sketch.unknown & ~tosses & ~grid.with_neighbours(unexplored)
    return all(made.chance(square) != 0.5 for square in _squares(sketch, enclosed))


def _clearly_best(sketch: Sketch, made: Puzzle) -> frozenset[Square]:
    """Return the safest squares, if they are few enough to be found and well ahead of the rest."""
    chances = {square: made.chance(square) for square in _squares(sketch, sketch.unknown)}
    lowest = min(chances.values())
    best = frozenset(square for square, chance in chances.items() if chance == lowest)
    close = sum(chance < lowest + LEAST_LEAD for chance in chances.values())
    return best if close == len(best) <= len(chances) / 2 else frozenset()


def _squares(sketch: Sketch, squares: int) -> frozenset[Square]:
    return frozenset(map(sketch.grid.square, bits_of(squares)))
