"""The plain parts of the column beside a replay: a card, and a line in it that can be clicked."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from demine.ui.replay.moments import Moment
from demine.ui.style import fonts
from demine.ui.style.dialog import plain
from demine.ui.style.widgets import QuietButton, Role, corner_of, outline_of
from demine.ui.text import words

INSET = 4  # of a card's texts, which lines them up with those of its buttons


def heading(*, wrap: bool = True) -> QLabel:
    label, font = plain(wrap=wrap), QFont()
    font.setWeight(QFont.Weight.DemiBold)  # and nothing else, so that it still inherits its size
    label.setFont(font)
    return label


def say(label: QLabel, text: str) -> None:
    label.setText(words.in_reading_order(text))
    label.setVisible(bool(text))


class Card(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = heading()
        self.title.setContentsMargins(INSET, 0, INSET, 2)
        self.column = QVBoxLayout(self)
        pad = fonts.line() // 3
        self.column.setContentsMargins(pad, pad + 2, pad, pad)
        self.column.setSpacing(0)
        self.column.addWidget(self.title)

    def paintEvent(self, event: QPaintEvent) -> None:
        corner = corner_of(self, 0.45)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ring = QPen(self.palette().windowText(), 2)
            painter.setPen(ring if self.hasFocus() else outline_of(self))
            painter.setBrush(self.palette().alternateBase())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), corner, corner)


class MomentButton(QuietButton):
    """A time, and beside it what happened then."""

    chosen = Signal(object)  # its Moment

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._moment: Moment | None = None
        self._time, self._what = heading(wrap=False), plain(wrap=True)
        self._time.setForegroundRole(Role.Link)
        self._what.setForegroundRole(Role.WindowText)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(INSET, 2, INSET, 2)
        self._row.addWidget(self._time, 0, Qt.AlignmentFlag.AlignTop)
        self._row.addWidget(self._what, 1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: self.chosen.emit(self._moment))
        self.hide()

    def show_moment(self, moment: Moment, ms: int, text: str) -> None:
        self._moment = moment
        say(self._time, words.clock(ms))
        say(self._what, text)
        self.setAccessibleName(words.joined(words.clock(ms), text))
        self.show()

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._row.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_plate(painter, self.wash(), corner_of(self, 0.3))
