"""A small picture beside a text."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.engine import Game
from demine.ui.board.delegate import picture_of
from demine.ui.board.model import BoardModel
from demine.ui.style import art, fonts
from demine.ui.style.appearance import Appearance


class Picture(QWidget):
    """A piece of artwork by its name, or a tiny board in the current theme."""

    def __init__(self, appearance: Appearance, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self._subject: str | Game = ""

    def set_subject(self, subject: str | Game) -> None:
        self._subject = subject
        self.update()

    def sizeHint(self) -> QSize:
        if isinstance(self._subject, str):
            return QSize(1, 1) * round(2.8 * fonts.line(self))
        return QSize(self._subject.rules.width, self._subject.rules.height) * self._side()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if isinstance(self._subject, str):
                art.draw(painter, self._subject, QRectF(self.rect()))
            else:
                model, theme = BoardModel(self._subject), self._appearance.theme
                painter.drawPixmap(
                    0, 0, picture_of(model, theme, self._side(), self.devicePixelRatioF())
                )

    def _side(self) -> int:
        return round(1.7 * fonts.line(self))
