"""What stands above the board in Learn, in place of the counters, the face and the clock."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

from demine.ui.learn.marks import Mark, Marks
from demine.ui.panels.header import Header
from demine.ui.style import fonts
from demine.ui.style.widgets import ButtonKind, Label, Role, TextButton, place
from demine.ui.text.words import in_reading_order, translate

BACK = "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}"  # Qt mirrors it in right-to-left text.


def name_the_way_back(button: TextButton, to_the_game: bool = False) -> None:
    #: The part of the game that has the lessons and the puzzles.
    name = translate("Learn", "Learn")
    if to_the_game:
        name = translate("Choose", "Back to your game")
    button.setText(in_reading_order(f"{BACK} {name}"))
    button.setAccessibleName(name)


class Heading(QWidget):
    """The way back and the marks, over the task, the count of mines and the switch for flags."""

    def __init__(self, header: Header) -> None:
        super().__init__(header)
        self._header = header
        self.back = TextButton(self)
        self.marks = Marks(self)
        self.title = Label(self, 1.4, QFont.Weight.DemiBold)
        self.count = Label(self, role=Role.PlaceholderText)
        self.count.setAlignment(Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter)
        self.flag_switch = TextButton(self, ButtonKind.PLAIN)
        self.flag_switch.before = "flag"
        self.flag_switch.setCheckable(True)
        self.hide()
        header.installEventFilter(self)

    def say(self, title: str, count: str, marks: Sequence[Mark], from_the_game: bool) -> None:
        name_the_way_back(self.back, from_the_game)
        self.flag_switch.setAccessibleName(translate("Strip", "Flag mode"))
        self.flag_switch.setToolTip(self.flag_switch.accessibleName())
        self.marks.show_marks(marks)
        self.title.say(title)
        self.count.say(count)
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutDirectionChange):
            self._arrange()
        return False

    def _arrange(self) -> None:
        self.setGeometry(self._header.rect())
        width, line, row = self.width(), fonts.line(self), self.height() / 2
        back = self.back.sizeHint().width()
        count = min(self.fontMetrics().horizontalAdvance(self.count.text()) + 2, 0.4 * width)
        inset = self.back.padding
        place(self.back, 0, 0, back, row)
        place(self.marks, back + line, 0, width - back - line, row)
        if not self.flag_switch.isHidden():
            switch = self.flag_switch.sizeHint().width()
            place(self.flag_switch, width - switch, row, switch, row)
            width -= switch + inset
        place(self.title, inset, row, width - count - 2 * inset, row)
        place(self.count, width - count - 2, row, count, row)
