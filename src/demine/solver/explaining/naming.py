"""The name that players give to the hardest part of a proof.

Walls and open squares vary round a shape, so it is known by what its numbers touch once the known
mines are taken off, and not by its picture.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from demine.engine.grid import Square
from demine.solver.explaining.knowledge import PlayerView
from demine.solver.explaining.patterns import DIAGRAMS, Diagram
from demine.solver.explaining.steps import ProofStep

# The shapes of three numbers or more, the largest first.
_SHAPES = ("1-2-2-1", "T-pattern", "1-2-1", "2-1-2", "1-3-1 corner", "2-2-2 corner", "1>2<1")
_REDUCED = {"1-1": "1-1R", "1-2": "1-2R", "1-2C": "1-2R", "1-2-1": "1-2-1R"}
_TRIANGLES = {(1, 1): "T1", (1, 2): "T2", (2, 3): "T3", (2, 4): "T4"}


@dataclass(frozen=True, slots=True)
class Heart:
    """The hardest part of a proof. Its other steps find known mines, or finish the work."""

    size: int  # how many numbers its steps read
    counts: bool  # whether they read the count of mines too
    pattern: str | None
    numbers: tuple[Square, ...]  # those that they read, or all of the pattern's


@dataclass(frozen=True, slots=True)
class _Number:
    """A number, with the known mines taken off."""

    at: Square
    need: int
    squares: frozenset[Square]
    reduced: bool = False


def heart_of(steps: Sequence[ProofStep], view: PlayerView) -> Heart:
    end, read = _hardest_part(steps)
    clues = sorted(clue for clue in read if clue is not None)
    last = steps[end]
    if None in read:
        far = any(view.bit_grid.bit(*square) not in view.clues_at for square in last.squares)
        plain = last.clue is None and (far or not last.groups)
        return Heart(len(clues), True, "mine counting" if plain else "combinations", tuple(clues))
    if len(clues) == 1:
        return Heart(1, False, "B1" if last.most else "B2", tuple(clues))

    settled = {at: bool(step.most) for step in steps[:end] if step.settled for at in step.squares}
    numbers = _numbers_near(clues[0], view, settled)
    name, shape = _shape(clues, numbers)
    if not name and len(clues) > 2:
        name = "chain"
    elif not name:
        name = _pair(*(numbers[at] for at in clues))
    if name in _REDUCED and any(numbers[at].reduced for at in shape):
        name = _REDUCED[name]
    return Heart(len(clues), False, name, tuple(shape))


def _hardest_part(steps: Sequence[ProofStep]) -> tuple[int, set[Square | None]]:
    """Return the step that settles squares from the most numbers at once, and those numbers."""
    read: list[set[Square | None]] = []
    for step in steps:
        read.append({step.clue}.union(*(read[group] for group in step.groups)))
    ends = [at for at, step in enumerate(steps) if step.settled]
    end = max(ends, key=lambda at: (None in read[at], len(read[at]), at))
    return end, read[end]


def _numbers_near(
    centre: Square, view: PlayerView, settled: Mapping[Square, bool]
) -> dict[Square, _Number]:
    """Reduce the numbers that could share a shape with this one. `settled` is true for a mine."""
    bit_grid, numbers = view.bit_grid, {}
    for y in range(max(centre[1] - 3, 0), min(centre[1] + 4, bit_grid.height)):
        for x in range(max(centre[0] - 3, 0), min(centre[0] + 4, bit_grid.width)):
            if (clue := bit_grid.bit(x, y)) in view.sums:
                need, bits = view.sums[clue]
                around = {bit_grid.square(bit) for bit in bits if bit not in view.obvious_mines}
                need -= len(bits) - len(around) + sum(settled.get(at, 0) for at in around)
                squares = frozenset(around - settled.keys())
                numbers[x, y] = _Number((x, y), need, squares, need < view.shown(clue))
    return numbers


def _pair(one: _Number, other: _Number) -> str | None:
    """Name two numbers, of which `high` has mines on all its own squares and `low` on none."""
    low, high = sorted((one, other), key=lambda number: (number.need, -len(number.squares)))
    shared, safe = low.squares & high.squares, low.squares - high.squares
    needs = low.need, high.need
    if high.need - low.need != len(high.squares - shared):
        return None
    if not _touch(low.at, high.at):
        return "H3" if needs == (1, 1) else None
    if len(shared) != 2 or low.need != 1:
        return _TRIANGLES.get(needs) if len(shared) == 3 else None
    if not _touch(*shared):  # The shared squares lie on both sides, so the numbers are in a hole.
        if needs == (1, 1):
            return "H2" if all(_distance(at, high.at) == 1 for at in shared) else "H1"
        return "T5" if high.need == 2 else None
    if high.need == 1:
        return "1-1" if len(safe) == 1 else "1-1+"
    return "1-2" + "C" * bool(safe) + "+" * (high.need > 2)


def _shape(clues: list[Square], numbers: dict[Square, _Number]) -> tuple[str | None, list[Square]]:
    """Find the largest shape that has all these clues among its numbers.

    If the clues are all of it, they may share more squares than in its diagram. Otherwise they
    may not, since its further numbers might then add nothing.
    """
    x, y = clues[0]
    for name, places, regions, spare in _templates():
        for (start_x, start_y), need in places.items():
            if need != numbers[x, y].need:
                continue
            needs = {(x + i - start_x, y + j - start_y): n for (i, j), n in places.items()}
            if all(at in numbers and numbers[at].need == n for at, n in needs.items()):
                found = _regions([numbers[at].squares for at in needs])
                sizes = {key: size for key, size in found.items() if key not in spare}
                whole = sorted(needs) == clues and sizes.keys() == regions.keys()
                if whole or (sizes == regions and needs.keys() >= set(clues)):
                    return name, sorted(needs)
    return None, clues


_Region = tuple[bool, ...]  # for each number of a shape, whether it touches the region's squares


@cache
def _templates() -> list[tuple[str, dict[Square, int], dict[_Region, int], set[_Region]]]:
    """For each shape in each orientation, return its name, its numbers and its regions' sizes.

    Last come the regions of any size: safe squares that only one number touches.
    """
    templates = []
    for name in _SHAPES:
        for diagram in dict.fromkeys(DIAGRAMS[name].orientations()):
            spare = {key for key in _regions_of(diagram, "S") if sum(key) == 1}
            sizes = {key: n for key, n in _regions_of(diagram, "#SM").items() if key not in spare}
            templates.append((name, diagram.numbers, sizes, spare))
    return templates


def _regions_of(diagram: Diagram, symbols: str) -> Counter[_Region]:
    squares = diagram.squares(symbols)
    return _regions([frozenset(s for s in squares if _touch(s, at)) for at in diagram.numbers])


def _regions(touched: list[frozenset[Square]]) -> Counter[_Region]:
    """Count the squares by which of the numbers touch them."""
    return Counter(tuple(at in some for some in touched) for at in frozenset().union(*touched))


def _touch(one: Square, other: Square) -> bool:
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def _distance(one: Square, other: Square) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
