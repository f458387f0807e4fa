"""The shape of a group of squares."""

from collections.abc import Iterable, Iterator
from itertools import groupby, product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath

from demine.engine.grid import Square


def pieces(squares: Iterable[Square]) -> list[list[Square]]:
    """Split a group into the parts whose squares are joined by their sides."""
    left, found = set(squares), []
    for start in sorted(left):
        if start in left:
            left.remove(start)
            found.append(piece := [start])
            for x, y in piece:  # The list grows as it is read.
                beside = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
                left -= beside
                piece += sorted(beside)
    return found


def bridges(squares: set[Square], side: int) -> QPainterPath:
    """Return lines that tie a group's pieces together. They run in the gaps, to hide no number."""
    corners = [
        sorted({(x + dx, y + dy) for x, y in piece for dx, dy in product((0, 1), repeat=2)})
        for piece in pieces(squares)
    ]
    path = QPainterPath()
    for at, piece in enumerate(corners[1:], 1):
        pairs = product(piece, (corner for earlier in corners[:at] for corner in earlier))
        (x, y), (to_x, to_y) = min(
            pairs, key=lambda pair: abs(pair[0][0] - pair[1][0]) + abs(pair[0][1] - pair[1][1])
        )
        path.moveTo(x * side, y * side)
        path.lineTo(to_x * side, y * side)
        path.lineTo(to_x * side, to_y * side)
    return path


def outline(squares: set[Square], side: int, inset: float, radius: float) -> QPainterPath:
    """Return the outline of some squares, in which those that share a side are joined."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    joined_below = {(x, y) for x, y in squares if (x, y + 1) in squares}
    for rows, tops in ((1, squares), (2, joined_below)):
        for x, y, length in _runs(tops):
            box = QRectF(x * side, y * side, length * side, rows * side)
            path.addRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)
    return path.simplified()


def _runs(squares: Iterable[Square]) -> Iterator[tuple[int, int, int]]:
    """Yield the x, the y and the length of each unbroken row of squares."""
    in_order = enumerate(sorted(squares, key=lambda square: square[::-1]))
    for _, run in groupby(in_order, key=lambda pair: (pair[1][0] - pair[0], pair[1][1])):
        (_, (x, y)), *rest = run
        yield x, y, len(rest) + 1
