"""Sizes and weights of the system's font."""

from PySide6.QtGui import QFont, QFontInfo, QFontMetrics
from PySide6.QtWidgets import QApplication


def line() -> int:
    """Return the unit in which the panels are measured: about one line of text."""
    return max(14, QFontMetrics(QApplication.font()).height())


def scaled(scale: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    return sized(max(12, QFontInfo(QApplication.font()).pixelSize()) * scale, weight)


def sized(pixels: float, weight: QFont.Weight) -> QFont:
    """Return the font at this height, with digits that all have one width."""
    font = QApplication.font()
    font.setPixelSize(max(1, round(pixels)))
    font.setWeight(weight)
    if hasattr(QFont.Tag, "fromString"):  # PySide 6.8 has no way to spell a tag.
        font.setFeature(QFont.Tag("tnum"), 1)
    return font
