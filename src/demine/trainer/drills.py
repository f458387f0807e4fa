"""Making a new puzzle for a topic."""

from collections.abc import Iterator
from random import Random

from demine.engine.dealing import check_seed, fresh_seed
from demine.solver.counting.chances import odds
from demine.solver.explaining.hints import hint
from demine.solver.explaining.knowledge import findings_of
from demine.solver.explaining.patterns import DIAGRAMS, PATTERNS
from demine.trainer import dead_ends
from demine.trainer.course import GROUP_OF, MOST_CLUTTER, Group
from demine.trainer.planting import free_sketches, planted_sketches
from demine.trainer.puzzles import Puzzle, proved_squares
from demine.trainer.sketch import Sketch

# How many numbers it takes to prove anything. Every other group needs two.
_NUMBERS = {Group.ONE_NUMBER: 1, Group.CORNERS: 3, Group.CHAINS: 3}


def puzzle(pattern: str, seed: int | None = None, *, clutter: int = 0) -> Puzzle:
    """Return a position that needs this pattern, and in which no weaker step proves anything.

    The same seed gives the same puzzle, within a release. `clutter`, from 0 to 2, makes the board
    larger and adds flags.
    """
    if pattern not in PATTERNS:
        raise ValueError(f"there is no pattern {pattern!r}; there are {', '.join(PATTERNS)}")
    return drill(pattern, fresh_seed() if seed is None else seed, clutter)


def drill(topic: str, seed: int, clutter: int = 0) -> Puzzle:
    """As `puzzle`, for any topic of the course."""
    check_seed(seed)
    if type(clutter) is not int or not 0 <= clutter <= MOST_CLUTTER:
        raise ValueError(f"clutter is a whole number from 0 to {MOST_CLUTTER}, not {clutter!r}")
    dice = Random(f"{topic} {seed} {clutter}")
    if topic not in PATTERNS:
        return dead_ends.dead_end(topic, dice, clutter)
    made = (_checked(topic, sketch) for sketch in _sketches(topic, dice, clutter))
    return next(filter(None, made))


def example(lesson: str) -> Puzzle:
    """Return the clean position on which a lesson shows its idea. It is always the same."""
    return drill(lesson, 0)


def _sketches(pattern: str, dice: Random, clutter: int) -> Iterator[Sketch]:
    """Yield boards that are played out as far as they go without the pattern."""
    if GROUP_OF[pattern] is Group.COUNTING:
        for sketch in free_sketches(dice, clutter):
            sketch.play(pairs=True)
            if sketch.unknown & ~sketch.mines and 3 <= sketch.unknown.bit_count() <= 12:
                yield sketch
    numbers = _NUMBERS.get(GROUP_OF[pattern], 2)
    yield from planted_sketches(dice, DIAGRAMS[pattern], numbers, clutter)


def _checked(pattern: str, sketch: Sketch) -> Puzzle | None:
    """Return the puzzle, if the solver agrees that it is one of this pattern."""
    position = sketch.position()
    findings = findings_of(position, None)
    proved = {bit for bit in findings.domains if not sketch.flags >> bit & 1}
    by_total = proved if GROUP_OF[pattern] is Group.COUNTING else set()
    if not proved or findings.by_total != by_total:
        return None
    proof = hint(position)
    if proof.pattern != pattern:
        return None
    chances = odds(position)
    return Puzzle(
        position, *proved_squares(position, chances), pattern, proof, chances, sketch.layout()
    )
