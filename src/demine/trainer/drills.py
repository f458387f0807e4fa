"""Making a new puzzle for a topic: many small boards are tried, and the solver confirms one."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

from demine.engine.dealing import check_seed, fresh_seed
from demine.solver.counting.chances import odds
from demine.solver.explaining.hints import hint
from demine.solver.explaining.knowledge import findings_of
from demine.solver.explaining.patterns import DIAGRAMS, PATTERNS, Diagram
from demine.trainer import dead_ends
from demine.trainer.course import GROUP_OF, MOST_CLUTTER, Group
from demine.trainer.examples import EXAMPLES
from demine.trainer.planting import free_sketches, planted_sketches
from demine.trainer.puzzles import Puzzle, proved_squares
from demine.trainer.sketch import Sketch

# Work is counted in boards tried, so that a seed gives the same puzzle on every machine.
BATCH = 100  # Without clutter, the tidiest board of a batch is taken.
MOST_BATCHES = 60  # After these, the lesson's example stands in, turned or mirrored.

_TIDY_ENOUGH = 26  # for a pattern of two numbers. A larger one brings more of its own.
_LONGEST = 5  # numbers in the hardest part of a proof
_ENDGAME = range(3, 13)  # unknown squares, in a puzzle on counting
# How many numbers it takes to prove anything, with 3 for more. Every other group needs two.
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
    if topic not in EXAMPLES:
        raise ValueError(f"there is no topic {topic!r}")
    check_seed(seed)
    if type(clutter) is not int or not 0 <= clutter <= MOST_CLUTTER:
        raise ValueError(f"clutter is a whole number from 0 to {MOST_CLUTTER}, not {clutter!r}")
    dice = Random(f"{topic} {seed} {clutter}")
    tries = _tries(topic, dice, clutter)
    for _ in range(MOST_BATCHES):
        found = filter(None, islice(tries, BATCH))
        for sketch in found if clutter else sorted(found, key=partial(_untidiness, topic)):
            if made := _confirmed(topic, sketch):
                return made
    turned = dice.choice(Diagram(EXAMPLES[topic]).orientations())
    return _confirmed(topic, Sketch.from_rows(turned.rows)) or example(topic)


def example(lesson: str) -> Puzzle:
    """Return the clean position on which a lesson shows its idea."""
    made = _confirmed(lesson, Sketch.from_rows(EXAMPLES[lesson]))
    assert made, f"the solver does not see {lesson} in its example"
    return made


def _tries(topic: str, dice: Random, clutter: int) -> Iterator[Sketch | None]:
    """Yield, for each board that is tried, either None or one that the solver should look at."""
    if topic not in PATTERNS:
        return (s if dead_ends.may_fit(topic, s) else None for s in free_sketches(dice, clutter))
    if GROUP_OF[topic] is Group.COUNTING:
        return (s if _is_endgame(s) else None for s in free_sketches(dice, clutter))
    if topic == "chain":  # It has no fixed shape.
        return (s if s.is_half_played() else None for s in free_sketches(dice, clutter))
    return planted_sketches(dice, DIAGRAMS[topic], _NUMBERS.get(GROUP_OF[topic], 2), clutter)


def _untidiness(topic: str, sketch: Sketch) -> int:
    """Always taking the very tidiest would bring the same few boards again and again."""
    numbers = len(DIAGRAMS[topic].numbers) if topic in DIAGRAMS else 0
    return max(sketch.untidiness(), _TIDY_ENOUGH + 3 * max(numbers - 2, 0))


def _is_endgame(sketch: Sketch) -> bool:
    """With no mine or no safe square left there would be nothing to count."""
    unknown = sketch.unknown
    return unknown.bit_count() in _ENDGAME and unknown & sketch.mines not in (0, unknown)


def _confirmed(topic: str, sketch: Sketch) -> Puzzle | None:
    """Return the puzzle, if the solver agrees that it is one of this topic."""
    if topic not in PATTERNS:
        return dead_ends.confirmed(topic, sketch)
    position = sketch.position()
    findings = findings_of(position, None)
    proved = {bit for bit in findings.domains if not sketch.flags >> bit & 1}
    # A puzzle on counting has no other way in, and any other puzzle has no way in by counting.
    by_total = proved if GROUP_OF[topic] is Group.COUNTING else set()
    if not proved or findings.by_total != by_total:
        return None
    proof = hint(position)
    if proof.pattern != topic or len(proof.heart) > _LONGEST:
        return None
    chances = odds(position)
    safe, mines = proved_squares(position, chances)
    return Puzzle(position, safe, mines, topic, proof, chances, sketch.layout())
