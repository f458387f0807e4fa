"""Sizes and weights of the system's font."""

from PySide6.QtGui import QFont, QFontInfo, QFontMetrics
from PySide6.QtWidgets import QApplication, QWidget


def line(widget: QWidget | None = None) -> int:
    """Return the unit in which panels are measured: about one line of text.

    Given a widget of the main window, it grows as the text there does, with the squares.
    """
    return round(max(14, QFontMetrics(QApplication.font()).height()) * _zoom(widget))


def scaled(
    scale: float, weight: QFont.Weight = QFont.Weight.Normal, widget: QWidget | None = None
) -> QFont:
    return sized(_normal_pixels() * scale * _zoom(widget), weight)


def _normal_pixels() -> int:
    return max(12, QFontInfo(QApplication.font()).pixelSize())


def _zoom(widget: QWidget | None) -> float:
    pixels = widget.font().pixelSize() if widget else 0  # It is -1 for a font sized in points.
    return pixels / _normal_pixels() if pixels > 0 else 1


def sized(pixels: float, weight: QFont.Weight) -> QFont:
    """Return the font at this height, with digits that all have one width."""
    font = QApplication.font()
    font.setPixelSize(max(1, round(pixels)))
    font.setWeight(weight)
    if hasattr(QFont.Tag, "fromString"):  # PySide 6.8 has no way to spell a tag.
        font.setFeature(QFont.Tag("tnum"), 1)
    return font
