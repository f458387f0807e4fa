"""The small picture that stands for each kind of verdict. Each has its own shape."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.solver.review.verdicts import Judgement
from demine.ui.style import art
from demine.ui.style.appearance import Appearance
from demine.ui.style.themes import Theme


def has_sign(kind: Judgement | None) -> bool:
    return kind not in (None, Judgement.FIRST, Judgement.LUCKY_FLAG)


def draw_sign(painter: QPainter, kind: Judgement | None, box: QRectF, theme: Theme) -> None:
    if kind and has_sign(kind):
        ink = {Judgement.PROVED: theme.good, Judgement.FORCED: theme.accent}.get(kind, theme.bad)
        art.draw(painter, f"verdict-{kind}", box, ink, theme.panel)


class Sign(QWidget):
    def __init__(
        self, appearance: Appearance, kind: Judgement | None = None, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self._appearance, self._kind = appearance, kind

    def show_kind(self, kind: Judgement | None) -> None:
        self._kind = kind
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_sign(painter, self._kind, QRectF(self.rect()), self._appearance.theme)
