"""Laying a message out in the strip."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QWidget

from demine.ui.session.message import Message, Step
from demine.ui.settings.preferences import LONGEST_NAME, clean_name
from demine.ui.style import fonts
from demine.ui.style.widgets import Label, Role, TextButton, place
from demine.ui.text.words import translate

MOST_LINKS = 3


class MessagePage(QWidget):
    name_done = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.message = Message("")
        self.title = Label(self, 1.2, QFont.Weight.DemiBold)
        self.note = Label(self)
        self.detail = Label(self, role=Role.PlaceholderText)
        self.detail.setWordWrap(True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignTop)
        self.name = QLineEdit(self, maxLength=LONGEST_NAME)
        self.name.editingFinished.connect(self.change_name)
        self.name.returnPressed.connect(self.name_done)
        self.progress = QProgressBar(self, maximum=0, textVisible=False)
        self.links = [TextButton(self) for _ in range(MOST_LINKS)]
        self.main = TextButton(self, filled=True)
        self._steps: dict[TextButton, Step] = {}
        for button in (*self.links, self.main):
            button.clicked.connect(self._take_step)

    def show_message(self, message: Message) -> None:
        self.change_name()
        self.message = message
        self._steps = dict(zip(self.links, message.links, strict=False))
        if message.main:
            self._steps[self.main] = message.main
        for button, step in self._steps.items():
            button.setText(step.text)
        self.main.setVisible(message.main is not None)
        self.note.setVisible(message.note is not None)
        self.name.setVisible(message.name is not None)
        self.progress.setVisible(message.busy)
        self.progress.setAccessibleName(message.title)
        if message.name:
            self.name.setText(message.name.text)
            self.name.setCursorPosition(0)
            self.name.setPlaceholderText(translate("Strip", "Your name"))
            self.name.setAccessibleName(self.name.placeholderText())
        self._arrange()
        self.title.say(message.title)
        self.note.say(message.note or "")
        self.detail.say(message.detail)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self.change_name()

    def _take_step(self) -> None:
        self.change_name()
        if isinstance(button := self.sender(), TextButton):
            self._steps[button].take()

    def change_name(self) -> None:
        if self.message.name and self.name.isModified():
            self.name.setModified(False)
            if name := clean_name(self.name.text()):
                self.message.name.change(name)

    def _arrange(self) -> None:
        message, line, width, height = self.message, fonts.line(), self.width(), self.height()
        inset = self.links[0].padding  # so that a link's text lines up with the title
        main = self.main.sizeHint().width() if message.main else 0
        row = self.main.sizeHint().height()
        bottom = height - row if message.links or message.name else height
        self._arrange_links(QRect(0, bottom, width - main - inset, row))
        # The main button stands beside the text where that leaves the text room, else below.
        beside = bottom == height or width >= 34 * line
        text_width = width - 2 * inset - (main + inset if beside else 0)
        place(self.main, width - inset - main, (height - row) / 2 if beside else bottom, main, row)
        wrapped = QFontMetrics(fonts.scaled(1)).boundingRect(
            QRect(0, 0, text_width, 0), Qt.TextFlag.TextWordWrap, message.detail
        )
        title, note = (1.6 * line, 0) if message.note is None else (1.35 * line, 1.1 * line)
        detail = wrapped.height() if message.detail or message.busy else 0
        top = max(0, (bottom - title - note - detail - 0.1 * line) // 2)
        place(self.progress, inset, top + 1.9 * line, text_width, 0.6 * line)
        place(self.title, inset, top, text_width, title)
        place(self.note, inset, top + title, text_width, note)
        place(self.detail, inset, top + title + note, text_width, bottom - top - title - note)

    def _arrange_links(self, row: QRect) -> None:
        """Lay out the name and the links. A link with no room is left out: a menu has it too."""
        x = 0
        if self.message.name:
            inset, line = self.links[0].padding, fonts.line()
            rest = row.width() - 2 * inset - self.links[0].sizeHint().width()
            width = min(rest if rest >= 7 * line else row.width() - 2 * inset, 13 * line)
            place(self.name, inset, row.top() + 2, width, row.height() - 4)
            x = width + 2 * inset
        for link in self.links:
            place(link, x, row.top(), link.sizeHint().width(), row.height())
            x += link.width()
            link.setVisible(link in self._steps and x <= row.width())
