"""The figures and the face above the board."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.ui.session.counters import Counter
from demine.ui.session.modes import Modes
from demine.ui.style import art, fonts
from demine.ui.style.widgets import Label, QuietButton, Role, place
from demine.ui.text import words
from demine.ui.text.words import translate


class Figure(QWidget):
    """A large number over a small caption."""

    def __init__(self, parent: QWidget, side: Qt.AlignmentFlag) -> None:
        super().__init__(parent)
        self.value = Label(self, 1.9, QFont.Weight.DemiBold)
        self.caption = Label(self, role=Role.PlaceholderText)
        self.value.setAlignment(side | Qt.AlignmentFlag.AlignBottom)
        self.caption.setAlignment(side | Qt.AlignmentFlag.AlignTop)
        self.caption.setBuddy(self.value)  # So that a screen reader reads them together.

    def show_counter(self, counter: Counter | None) -> None:
        self.setVisible(counter is not None)
        if counter:
            self.caption.say(counter.caption)
            self.value.say(counter.value)
            self.setToolTip(counter.tooltip)

    def resizeEvent(self, event: QResizeEvent) -> None:
        split = round(self.height() * 0.63)
        place(self.value, 0, 0, self.width(), split)
        place(self.caption, 0, split, self.width(), self.height() - split)


class Face(QuietButton):
    """Shows how the game is going. A click on it starts a new one."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.mood = "calm"

    def set_mood(self, mood: str) -> None:
        if mood != self.mood:
            self.mood = mood
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = 5 if self.isDown() else 3
        with QPainter(self) as painter:
            self.paint_plate(painter, self.wash(), self.width() / 2)
            box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            art.draw(painter, f"face-{self.mood}", box)


class Header(QWidget):
    def __init__(self, modes: Modes) -> None:
        super().__init__()
        self._modes = modes
        self._mood = "calm"
        self._pressing = False
        self.mines = Figure(self, Qt.AlignmentFlag.AlignLeading)
        self.safe = Figure(self, Qt.AlignmentFlag.AlignLeading)
        self.face = Face(self)
        self.budget = Figure(self, Qt.AlignmentFlag.AlignHCenter)  # lives, or points
        self.time = Figure(self, Qt.AlignmentFlag.AlignTrailing)
        self.setFixedHeight(round(3.5 * fonts.line()))
        modes.entered.connect(self._show_time)
        modes.changed.connect(self._show_counters)
        modes.ticked.connect(self._show_time)
        self.retranslate()

    def retranslate(self) -> None:
        self.time.caption.say(translate("Header", "Time"))
        self.face.setAccessibleName(translate("Header", "New game"))
        self.face.setToolTip(self.face.accessibleName())
        self._show_counters()
        self._show_time()
        self._arrange()

    def set_pressing(self, pressing: bool) -> None:
        self._pressing = pressing
        self._show_mood()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, height, gap = self.width(), self.height(), 12
        cell = min((width - height) / 4, 6.5 * fonts.line())
        place(self.mines, 0, 0, cell - gap, height)
        place(self.safe, cell, 0, cell, height)
        place(self.face, (width - height) / 2, 0, height, height)
        place(self.budget, width - 2 * cell + 2, 0, cell - 2, height)
        place(self.time, width - cell + gap, 0, cell - gap, height)

    def _show_time(self) -> None:
        self.time.value.say(words.clock(self._modes.current.ms()))

    def _show_counters(self) -> None:
        mines, safe, budget, self._mood = self._modes.current.counters()
        for figure, counter in ((self.mines, mines), (self.safe, safe), (self.budget, budget)):
            figure.show_counter(counter)
        self._show_mood()

    def _show_mood(self) -> None:
        tense = self._pressing and self._mood in ("calm", "worried")
        self.face.set_mood("tense" if tense else self._mood)
