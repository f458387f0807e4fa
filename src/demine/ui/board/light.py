"""Painting one frame of an effect. `progress` runs from 0 to 1."""

from math import cos, hypot, sin, tau

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QRadialGradient

from demine.ui.style.themes import Theme

SPARKS = 14


def paint_ripple(
    painter: QPainter, area: QRect, centre: QPointF, colour: str, progress: float
) -> None:
    across = max(centre.x() - area.left(), area.right() - centre.x())
    down = max(centre.y() - area.top(), area.bottom() - centre.y())
    ring = QRadialGradient(centre, 1.3 * hypot(across, down) * progress**0.7 + 1)
    painter.fillRect(area, _band(ring, colour, 0.75, opacity=0.4 * (1 - progress)))


def paint_flourish(painter: QPainter, area: QRect, colour: str, progress: float) -> None:
    diagonal = QPointF(1, 1) * (area.width() + area.height()) / 2
    front = area.topLeft().toPointF() + diagonal * 1.4 * progress
    sweep = QLinearGradient(front - diagonal * 0.4, front)
    painter.fillRect(area, _band(sweep, colour, 0.6, opacity=0.5))


def paint_blast(
    painter: QPainter, centre: QPointF, radius: float, theme: Theme, progress: float
) -> None:
    """Paint a ball of fire that swells and fades, and the sparks that fly out of it."""
    reach, fade = radius * (1 - (1 - progress) ** 3), 1 - progress  # quick at first, then slow
    fire = QRadialGradient(centre, 0.8 * reach + 1)
    stops = (
        (0, theme.card, fade**2),
        (0.5, theme.banner, fade**2),
        (0.85, theme.fatal, 0.7 * fade),
    )
    for at, colour, opacity in (*stops, (1, theme.fatal, 0)):
        fire.setColorAt(at, _faded(colour, opacity))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fire)
    painter.drawEllipse(centre, reach, reach)
    size = 0.06 * radius * fade
    for spark in range(SPARKS):
        angle, distance = tau * (spark + 0.3) / SPARKS, reach * (0.93 - 0.11 * (spark * 2 % 3))
        painter.setBrush(QColor(theme.fatal if spark % 2 else theme.banner))
        painter.drawEllipse(centre + QPointF(cos(angle), sin(angle)) * distance, size, size)
    painter.restore()


def _faded(colour: str, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded


def _band(gradient: QGradient, colour: str, peak: float, opacity: float) -> QBrush:
    for at, alpha in ((max(0, 3 * peak - 2), 0), (peak, opacity), (1, 0)):
        gradient.setColorAt(at, _faded(colour, alpha))
    return QBrush(gradient)
