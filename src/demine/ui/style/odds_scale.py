"""The colours that stand for a square's chance of a mine, on the board and in the legend."""

from PySide6.QtGui import QColor

# Each band has the highest percentage that is in it, and its colour. The uncertain bands grow
# darker as the risk grows, so that their order can be seen without telling hues apart.
BANDS = (
    (0, "#0F6B40"),
    (9, "#CFFAB8"),
    (19, "#F8E47C"),
    (34, "#FBC055"),
    (49, "#F99B4A"),
    (74, "#EF7350"),
    (99, "#B92D22"),
    (100, "#6E0F1C"),
)


def odds_colours(percent: int) -> tuple[str, str]:
    """Return the colour of a chance, and that of the text on it."""
    ground = next(colour for highest, colour in BANDS if percent <= highest)
    return ground, "#000000" if QColor(ground).lightness() > 128 else "#FFFFFF"
