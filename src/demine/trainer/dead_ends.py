"""Puzzles in which nothing can be proved: to see just that, or a coin toss, or the best odds."""

from dataclasses import replace

from demine.engine.grid import Square
from demine.solver.bits import bits_of
from demine.solver.counting.chances import odds
from demine.trainer.course import COIN_TOSS, NOTHING_SAFE
from demine.trainer.puzzles import Puzzle, Task, proved_squares
from demine.trainer.sketch import Sketch, neighbourhoods

LEAST_LEAD = 0.08  # by which the best odds beat the next best, so that a person can tell


def may_fit(topic: str, sketch: Sketch) -> bool:
    """A coin toss should be taken first, so it must be there just when it is asked for."""
    return sketch.is_half_played() and bool(_coin_tosses(sketch)) == (topic == COIN_TOSS)


def confirmed(topic: str, sketch: Sketch) -> Puzzle | None:
    """Return the puzzle, if the solver proves nothing and the right answer is beyond doubt."""
    position = sketch.position()
    chances = odds(position)
    safe, mines = proved_squares(position, chances)
    if safe or mines:
        return None
    made = Puzzle(position, safe, mines, topic, None, chances, sketch.layout())
    if topic == NOTHING_SAFE:
        return made
    if topic == COIN_TOSS:
        task, guesses = Task.COIN_TOSS, _only_coin_tosses(sketch, made)
    else:
        task, guesses = Task.BEST_ODDS, _clearly_best(sketch, made)
    return replace(made, task=task, guesses=guesses) if guesses else None


def _coin_tosses(sketch: Sketch) -> int:
    """Return the pairs with one mine that no number, open now or later, can tell apart."""
    around, tosses = neighbourhoods(sketch.grid), 0
    for group in sketch.groups():
        if group.bit_count() == 2:
            one, other = bits_of(group)
            if not (around[one] ^ around[other]) & ~group & ~sketch.flags:
                tosses |= group
    return tosses


def _only_coin_tosses(sketch: Sketch, made: Puzzle) -> frozenset[Square]:
    """Return the pairs, unless another even chance is walled in and so may be a longer toss."""
    grid, tosses = sketch.grid, _coin_tosses(sketch)
    unexplored = sketch.unknown & ~grid.with_neighbours(sketch.opened)
    walled_in = _squares(sketch, sketch.unknown & ~tosses & ~grid.with_neighbours(unexplored))
    return frozenset() if 0.5 in map(made.chance, walled_in) else _squares(sketch, tosses)


def _clearly_best(sketch: Sketch, made: Puzzle) -> frozenset[Square]:
    """Return the safest squares, if they are few enough to be found and well ahead of the rest."""
    chances = {square: made.chance(square) for square in _squares(sketch, sketch.unknown)}
    lowest = min(chances.values())
    best = frozenset(square for square, chance in chances.items() if chance == lowest)
    close = sum(chance < lowest + LEAST_LEAD for chance in chances.values())
    return best if close == len(best) <= len(chances) / 2 else frozenset()


def _squares(sketch: Sketch, squares: int) -> frozenset[Square]:
    return frozenset(map(sketch.grid.square, bits_of(squares)))
