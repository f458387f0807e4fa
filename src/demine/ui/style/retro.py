"""The bevels and the seven-segment counters of a theme that is `retro`."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from demine.ui.style.themes import Theme

DISPLAY, LIT, UNLIT = "#000000", "#FF2A1A", "#200302"

# A display is measured in units. A digit is 11 wide and 21 high, with a margin of 2 all round.
_HEIGHT, _MARGIN = 25, 2
_ADVANCE = {":": 5, "/": 9}  # with the gap that follows
_DIGIT_ADVANCE = 13
_Outline = tuple[tuple[float, float], ...]
# The segments have their usual letters: a to f clockwise from the top, and g in the middle.
_SEGMENTS: dict[str, _Outline] = {
    "a": ((0.4, 0), (10.6, 0), (7.6, 3), (3.4, 3)),
    "b": ((11, 0.4), (11, 10.2), (10.2, 10.2), (8, 8.6), (8, 3.4)),
    "c": ((11, 20.6), (11, 10.8), (10.2, 10.8), (8, 12.4), (8, 17.6)),
    "d": ((0.4, 21), (10.6, 21), (7.6, 18), (3.4, 18)),
    "e": ((0, 20.6), (0, 10.8), (0.8, 10.8), (3, 12.4), (3, 17.6)),
    "f": ((0, 0.4), (0, 10.2), (0.8, 10.2), (3, 8.6), (3, 3.4)),
    "g": ((1.2, 10.5), (3.2, 9), (7.8, 9), (9.8, 10.5), (7.8, 12), (3.2, 12)),
}
_SIGNS: dict[str, tuple[_Outline, ...]] = {
    ":": (((0, 5), (3, 5), (3, 8), (0, 8)), ((0, 13), (3, 13), (3, 16), (0, 16))),
    "/": (((4.5, 1), (7, 1), (2.5, 20), (0, 20)),),
}
_DIGITS = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
_LIT_SEGMENTS = {str(digit): lit for digit, lit in enumerate(_DIGITS)}
_LIT_SEGMENTS |= {"-": "g", "\N{MINUS SIGN}": "g", " ": ""}


def segments_width(text: str, height: float) -> float:
    """Return the width of the display that `paint_segments` draws for this text."""
    units = _MARGIN + sum(_ADVANCE.get(sign, _DIGIT_ADVANCE) for sign in _showable(text))
    return units * height / _HEIGHT


def paint_segments(
    painter: QPainter,
    box: QRectF,
    text: str,
    theme: Theme,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    """Draw a sunken display of digits, spaces, minus signs, colons and slashes.

    It is as high as the box, or smaller if it would be too wide. It stands at the box's left,
    right or centre, whichever way the language runs.
    """
    height = min(box.height(), box.width() / segments_width(text, 1))
    display = QRectF(0, 0, segments_width(text, height), height)
    display.moveCenter(box.center())
    if align & Qt.AlignmentFlag.AlignRight:
        display.moveRight(box.right())
    elif not align & Qt.AlignmentFlag.AlignHCenter:
        display.moveLeft(box.left())
    plate = display.toRect()
    painter.fillRect(plate, QColor(DISPLAY))
    paint_bevel(painter, plate, theme, sunken=True, width=1)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.translate(plate.topLeft())
    painter.scale(height / _HEIGHT, height / _HEIGHT)
    painter.translate(_MARGIN, _MARGIN)
    for sign in _showable(text):
        for outline, lit in _outlines(sign):
            painter.setBrush(QColor(LIT if lit else UNLIT))
            painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in outline]))
        painter.translate(_ADVANCE.get(sign, _DIGIT_ADVANCE), 0)
    painter.restore()


def paint_bevel(
    painter: QPainter, rect: QRect | QRectF, theme: Theme, sunken: bool, width: int = 3
) -> None:
    """Draw a lit and a shaded edge just inside a rectangle, and leave its middle as it is."""
    upper, lower = QColor(theme.lit_edge), QColor(theme.shaded_edge)
    if sunken:
        upper, lower = lower, upper
    whole = QRectF(rect).toRect()
    for step in range(width):  # Whole pixels, ring by ring, keep the corners sharp.
        ring = whole.adjusted(step, step, -step, -step)
        left, top, across, down = ring.left(), ring.top(), ring.width(), ring.height()
        painter.fillRect(left, top, across, 1, upper)
        painter.fillRect(left, top, 1, down, upper)
        painter.fillRect(left, ring.bottom(), across, 1, lower)
        painter.fillRect(ring.right(), top, 1, down, lower)


def _showable(text: str) -> list[str]:
    """Leave out what a locale adds to a number: separators of thousands, and direction marks."""
    return [sign for sign in text if sign in _LIT_SEGMENTS or sign in _SIGNS]


def _outlines(sign: str) -> list[tuple[_Outline, bool]]:
    """Return each part of a sign, and whether it is lit."""
    if sign in _SIGNS:
        return [(outline, True) for outline in _SIGNS[sign]]
    return [(outline, name in _LIT_SEGMENTS[sign]) for name, outline in _SEGMENTS.items()]
