"""Reading the turns of the mouse wheel."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent

NOTCH = 120  # in the units of `angleDelta`


class Notches:
    """Adds up the many small turns that a touchpad sends, until they make whole notches."""

    def __init__(self) -> None:
        self._rest = 0

    def add(self, event: QWheelEvent) -> int:
        self._rest += event.angleDelta().y()
        notches = int(self._rest / NOTCH)
        self._rest -= notches * NOTCH
        return notches


def sideways(event: QWheelEvent) -> QWheelEvent:
    """Turn Shift and the wheel into a horizontal scroll. Qt would scroll down by a page."""
    pixels, angle = event.pixelDelta(), event.angleDelta()
    if abs(angle.y()) > abs(angle.x()):  # macOS has turned it already.
        pixels, angle = pixels.transposed(), angle.transposed()
    places, plain = (event.position(), event.globalPosition()), Qt.KeyboardModifier.NoModifier
    return QWheelEvent(
        *places, pixels, angle, event.buttons(), plain, event.phase(), event.inverted()
    )
