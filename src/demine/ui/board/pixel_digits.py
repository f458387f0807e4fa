"""The bold digits of a retro theme. They are made of whole pixels, so they are never blurred."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter

DOTS = 10  # across and down, which is one pixel each on a square of 16
_ROWS = (  # 1 to 8, side by side
    "....###... .########. #########. ###...###. ########## ..#######. ########## .########.",
    "..#####... ########## ########## ###...###. ########## .########. ########## ##########",
    ".######... ##.....### .......### ###...###. ###....... ####...... .......### ###....###",
    "....###... .......### .......### ###...###. ###....... ###....... ......#### ###....###",
    "....###... ....###### ...######. ###...###. #########. #########. .....####. .########.",
    "....###... ..######.. ...######. ########## ########## ########## ....####.. .########.",
    "....###... .####..... .......### ########## .......### ###....### ...####... ###....###",
    "....###... ####...... .......### ......###. ##.....### ###....### ...###.... ###....###",
    ".########. ########## ########## ......###. ########## ########## ...###.... ##########",
    ".########. ########## #########. ......###. .########. .########. ...###.... .########.",
)


def paint_digit(painter: QPainter, face: QRect, digit: int, colour: str, share: float) -> None:
    """Draw a digit from 1 to 8 in the middle of a tile, over this share of its side."""
    size = round(min(face.width(), face.height()) * share)
    left, top = face.x() + (face.width() - size) // 2, face.y() + (face.height() - size) // 2
    edges = [round(dot * size / DOTS) for dot in range(DOTS + 1)]
    for y, row in enumerate(_ROWS):
        for x, dot in enumerate(row.split()[digit - 1]):
            if dot == "#":
                width, height = edges[x + 1] - edges[x], edges[y + 1] - edges[y]
                painter.fillRect(left + edges[x], top + edges[y], width, height, QColor(colour))
