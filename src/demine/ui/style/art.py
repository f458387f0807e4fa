"""Drawing the SVG artwork in a theme's colours."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from demine.ui.resources import ARTWORK, ICON

if TYPE_CHECKING:
    from PySide6.QtGui import QIcon

# Each picture has up to two colours that can be replaced: `currentColor` and this one.
TRIM = "#FFD24A"


def draw(painter: QPainter, name: str, box: QRectF, ink: str = "black", trim: str = TRIM) -> None:
    _renderer(name, ink, trim).render(painter, box)


def forget() -> None:
    """Drop the pictures, which PySide deletes if a host program shuts its application down."""
    _renderer.cache_clear()


@cache
def icon() -> "QIcon":
    """Return the game's icon. Qt would cache the pixmaps of each new QIcon apart."""
    from PySide6.QtGui import QIcon

    return QIcon(str(ICON))


@cache
def _renderer(name: str, ink: str, trim: str) -> QSvgRenderer:
    text = (ARTWORK / "art" / f"{name}.svg").read_text("utf-8")
    return QSvgRenderer(QByteArray(text.replace(TRIM, trim).replace("currentColor", ink).encode()))
