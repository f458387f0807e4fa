"""Finding a place for each group's label: beside the group, in view, and hiding little."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from demine.engine import Position, cells
from demine.engine.grid import Square
from demine.ui.board.looks import Advice

MOST_ANCHORS = 8  # how many of a group's squares are tried
# What it costs to hide the whole of a square:
_NEEDED = 1000  # a number that the step reads, or a mine that it counts
_TOO_MUCH = 200  # Rather than cost this, a label is left out. The strip says the same.
_MARKED = 60
_OWN = 8  # a square of the label's own group, whose stripes or dots still show round it
_INFORMATIVE = 4  # any other number or flag


class Placed(NamedTuple):
    box: QRectF
    tip: QPointF  # of the label's pointer, on a square of the group


def place_labels(
    wanted: Sequence[tuple[Sequence[Square], QSizeF]],
    position: Position,
    advice: dict[Square, Advice],
    side: int,
    room: QRectF,
) -> list[Placed | None]:
    """Place each label by its squares, in turn. It is None out of view, or with no room."""
    grid = position.grid
    clues = [at for at, mark in advice.items() if mark in (Advice.CLUE, Advice.EARLIER_CLUE)]
    read = [grid.index(*at) for at in clues if advice[at] is Advice.CLUE]
    counted = {grid.square(near) for index in read for near in grid.around(index)}

    def worth(own: set[Square], square: Square) -> float:
        cell = position.cell(*square) if grid.holds(*square) else cells.COVERED
        is_mine = cells.flag(cell) or cells.exposed(cell) or advice.get(square) is Advice.KNOWN_MINE
        if square in clues or (is_mine and square in counted):
            return _NEEDED
        if square in own and advice.get(square) in (Advice.STRIPED, Advice.DOTTED):
            return _OWN
        if square in advice:
            return _MARKED
        return _INFORMATIVE if is_mine or cells.clue(cell) else 0

    options = []
    spoken_of: set[Square] = set()
    for squares, size in wanted:
        # Where groups overlap, a label points at the squares that no earlier label speaks of.
        own = set(squares) - spoken_of or set(squares)
        spoken_of |= own
        worth_here = cache(partial(worth, own))
        scored = [
            (distance + _hides(placed, side, worth_here), placed)
            for distance, placed in _candidates(sorted(own), size, side, room)
        ]
        options.append(sorted(scored, key=lambda pair: pair[0]))
    # The first to choose may take the only good place of another, so both orders are tried.
    (cost, places), (other_cost, backwards) = _choose(options), _choose(options[::-1])
    return places if cost <= other_cost else backwards[::-1]


def _choose(options: list[list[tuple[float, Placed]]]) -> tuple[float, list[Placed | None]]:
    """Give each label in turn its cheapest place that is still free, and add up the costs."""
    total, places = 0.0, list[Placed | None]()
    for scored in options:
        taken = [placed.box.adjusted(-1, -1, 1, 1) for placed in places if placed]
        free = (
            (cost, placed)
            for cost, placed in scored
            if cost < _TOO_MUCH and not any(map(placed.box.intersects, taken))
        )
        cost, best = next(free, (_TOO_MUCH, None))
        total += cost
        places.append(best)
    return total, places


def _candidates(
    squares: Sequence[Square], size: QSizeF, side: int, room: QRectF
) -> Iterator[tuple[float, Placed]]:
    """Yield the places that a label could take, each with the cost of its distance."""
    points = (((x + 0.5) * side, (y + 0.5) * side) for x, y in squares)
    if not (centres := [QPointF(*point) for point in points if room.contains(*point)]):
        return
    middle = sum(centres, QPointF()) / len(centres)
    centres.sort(key=lambda centre: (centre - middle).manhattanLength())
    gap = 0.2 * size.height()
    across, down = (side + size.width()) / 2 + gap, (side + size.height()) / 2 + gap
    slide = (size.width() - size.height()) / 2
    near = [(x, y) for y in (down, -down) for x in (0, slide, -slide)] + [(across, 0), (-across, 0)]
    near += [(x, y) for y in (down, -down) for x in (across, -across)]
    far = [(x, y) for y in (down + side, -down - side) for x in (0, across, -across)]
    far += [(across + side, 0), (-across - side, 0)]
    for centre in centres[:MOST_ANCHORS]:
        off_middle = (centre - middle).manhattanLength() / side
        for x, y in [*near, *far, (0, 0)]:
            box = QRectF(QPointF(), size)
            box.moveCenter(centre + QPointF(x, y))
            box.moveLeft(
                round(max(room.left() + 1, min(box.left(), room.right() - 1 - box.width())))
            )
            box.moveTop(
                round(max(room.top() + 1, min(box.top(), room.bottom() - 1 - box.height())))
            )
            reach = _nearest(box, centre) - centre
            longest = max(abs(reach.x()), abs(reach.y()), 1)
            tip = centre + reach * min(1, 0.36 * side / longest)
            beyond = max(0, reach.manhattanLength() - side / 2 - gap - 1) / side
            off_centre = 0.1 * (box.center() - centre).manhattanLength() / side
            yield 0.3 * off_middle + off_centre + 12 * beyond, Placed(box, tip)


def _hides(placed: Placed, side: int, worth: Callable[[Square], float]) -> float:
    """Return the cost of what lies under a label and its pointer."""
    box, tip = placed
    cost = 0.0
    for y in range(floor(box.top() / side), ceil(box.bottom() / side)):
        for x in range(floor(box.left() / side), ceil(box.right() / side)):
            if value := worth((x, y)):
                part = box & QRectF(x * side, y * side, side, side)
                cost += value * part.width() * part.height() / side**2
    if (reach := _nearest(box, tip) - tip).manhattanLength() > side / 2:
        halfway = (tip + reach / 2) / side
        cost += worth((floor(halfway.x()), floor(halfway.y()))) / 2
    return cost


def _nearest(box: QRectF, point: QPointF) -> QPointF:
    return QPointF(
        min(max(point.x(), box.left()), box.right()), min(max(point.y(), box.top()), box.bottom())
    )
