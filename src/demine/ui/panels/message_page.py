"""Laying a message out in the strip."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QWidget

from demine.ui.panels.picture import Picture
from demine.ui.session.message import Message, Step
from demine.ui.settings.preferences import LONGEST_NAME, clean_name
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.sheet import use_style_sheet
from demine.ui.style.widgets import ButtonKind, Label, Role, TextButton, place
from demine.ui.text.words import joined, translate

MOST_LINKS = 5
TITLE_SCALE = 1.2


class MessagePage(QWidget):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.message = Message("")
        self.picture = Picture(appearance, self)
        self.title = Label(self, TITLE_SCALE, QFont.Weight.DemiBold)
        self.aside = Label(self, role=Role.PlaceholderText)
        self.choose = TextButton(self)
        self.choose.after = "chevron"
        self.cross = TextButton(self)
        self.cross.before = "replay-close"
        self.detail = Label(self)
        self.detail.setWordWrap(True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignTop)
        self.note = Label(self, role=Role.PlaceholderText)
        self.name = QLineEdit(self, maxLength=LONGEST_NAME)
        self.name.editingFinished.connect(self.change_name)
        self.progress = QProgressBar(self, maximum=0, textVisible=False)
        self.links = [TextButton(self) for _ in range(MOST_LINKS)]
        self.main = TextButton(self, ButtonKind.MAIN)
        self.name.returnPressed.connect(self.main.click)
        self._steps: dict[TextButton, Step] = {}
        for button in (*self.links, self.main, self.choose, self.cross):
            button.clicked.connect(self._take_step)

    def show_message(self, message: Message) -> None:
        self.change_name()
        asks_anew = message.name and not self.message.name
        self.message = message
        focused = self.window().focusWidget()
        pressed = self._steps.get(focused) if isinstance(focused, TextButton) else None
        self._steps = dict(zip(self.links, message.links, strict=False))
        if message.main:
            self._steps[self.main] = message.main
        if message.choose:
            self._steps[self.choose] = message.choose
            self.choose.setToolTip(translate("Strip", "Choose a game"))
            self.choose.setAccessibleName(joined(self.choose.toolTip(), message.choose.text))
        for button, step in self._steps.items():
            button.setText(step.text)
        if message.close:
            self._steps[self.cross] = Step("", message.close)
            #: The cross that puts a hint or a proof away.
            self.cross.setToolTip(translate("Strip", "Close"))
            self.cross.setAccessibleName(self.cross.toolTip())
        self.main.setVisible(message.main is not None)
        self.picture.set_subject(message.picture or "")
        self.name.setVisible(message.name is not None)
        self.progress.setAccessibleName(message.title)
        self.note.say(message.note)
        self._arrange()
        self.title.say(message.title)
        self.detail.say(message.detail)
        if pressed and message.series:
            self._keep_focus(pressed)
        if message.name and asks_anew:
            use_style_sheet(self.name)
            # With the focus in the field, what is typed cannot be taken for a command.
            self.name.setText(message.name.text)
            self.name.setAccessibleName(message.title)
            self.name.selectAll()
            self.name.setFocus()

    def buttons(self) -> list[str]:
        """Return the texts of the links that have room, and of the main button."""
        return [button.text() for button in (*self.links, self.main) if button.isVisible()]

    def change_name(self) -> None:
        if self.message.name and self.name.isModified():
            self.name.setModified(False)
            if name := clean_name(self.name.text()):
                self.message.name.change(name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self.change_name()

    def _keep_focus(self, step: Step) -> None:
        """Leave the keyboard on the button with the same words, or else on the main one."""
        shown = [button for button in (self.main, *self.links, self.cross) if not button.isHidden()]
        same = [button for button in shown if button.text() == step.text]
        for button in (same or shown)[:1]:
            button.setFocus()

    def _take_step(self) -> None:
        step = self._steps[button] if isinstance(button := self.sender(), TextButton) else None
        self.change_name()
        if step:
            step.take()

    def _arrange(self) -> None:
        message, line, width, height = self.message, fonts.line(self), self.width(), self.height()
        inset, row = self.links[0].padding, self.main.sizeHint().height()
        main = self.main.sizeHint().width() if message.main else 0
        slim, bottom = height < 4 * line, height - row
        self.setToolTip(joined(message.detail, message.note) if slim else "")
        self.cross.setVisible(message.close is not None)
        self.aside.setVisible(bool(message.aside) and not slim)
        self.detail.setVisible(not slim or bool(message.series))
        self.note.setVisible(bool(message.note) and not slim)
        self.choose.setVisible(message.choose is not None and not slim)
        self.progress.setVisible(message.busy and not slim)
        self.picture.setVisible(bool(message.picture) and not slim)
        if slim and message.series:
            self._arrange_slim_series(main, row)
            return
        place(self.main, width - inset - main, bottom, main, row)
        if slim:  # The title alone stands beside the main button, or the field for a name.
            self._arrange_links(QRect(), QRect())
            place(
                self.name if message.name else self.title,
                inset,
                bottom,
                width - main - 3 * inset,
                row,
            )
            self.title.setVisible(not message.name)
            return
        self.title.show()
        picture = self.picture.sizeHint()
        left = inset + (picture.width() + 0.6 * line if message.picture else 0)
        text_width, title = width - left - inset, 1.6 * line
        # Links can share the line of the note, except in a proof, whose steps need all the room.
        beside = inset + self.note.full_width() if message.note else 0
        spare = QRect(beside, bottom - round(1.2 * line), width - beside, round(1.2 * line))
        last_row = QRect(0, bottom, width - main - inset, row)
        shared = self._arrange_links(last_row, QRect() if message.series else spare)
        note = spare.height() if shared else 1.1 * line * bool(message.note)
        place(self.picture, inset, 0.3 * line, picture.width(), picture.height())
        self._arrange_title(left, text_width, title)
        place(self.progress, left, title + 0.4 * line, text_width, 0.6 * line)
        place(self.detail, left, title, text_width, bottom - title - note)
        place(
            self.note, inset, bottom - note, beside - inset if shared else width - 2 * inset, note
        )
        place(self.name, inset, bottom + 1, min(width - main - 3 * inset, 20 * line), row - 2)

    def _arrange_slim_series(self, main: int, row: int) -> None:
        """Put the detail, the first link, the main button and the cross in one row."""
        first, top = self.links[0], self.height() - row
        link = first.sizeHint().width() if first in self._steps else 0
        cross = self.cross.sizeHint().width() if self.message.close else 0
        text = self.width() - link - main - cross
        self.setToolTip(joined(self.message.title, self.message.aside, self.message.detail))
        self.title.hide()
        self._arrange_links(QRect(text, top, link, row), QRect())
        place(self.detail, 0, 0, text, self.height())
        place(self.main, text + link, top, main, row)
        place(self.cross, text + link + main, top, cross, row)

    def _arrange_title(self, left: float, width: float, height: float) -> None:
        """Beside a long title, the button for choosing a game shows only its arrow."""
        font = fonts.scaled(TITLE_SCALE, QFont.Weight.DemiBold, self)
        wanted = QFontMetrics(font).horizontalAdvance(self.message.title) + 2
        button = 0
        if self.message.close:
            button = self.cross.sizeHint().width()
            place(self.cross, self.width() - button, 0, button, height)
        elif step := self.message.choose:
            self.choose.setText(step.text)
            if self.choose.sizeHint().width() > width - wanted + 2:
                self.choose.setText("")
            button = self.choose.sizeHint().width()
            place(self.choose, self.width() - button, 0, button, height)
        width -= button
        if text := self.message.aside:
            gap, metrics = fonts.line(self) / 2, QFontMetrics(fonts.scaled(1, widget=self))
            if wanted + gap + metrics.horizontalAdvance(text) > width:
                text = self.message.short_aside or text
            aside = metrics.horizontalAdvance(text) + 2
            width = min(wanted, width - gap - aside)
            place(self.aside, left + width + gap, 0, aside, height)
            self.aside.say(text)
        place(self.title, left, 0, width, height)

    def _arrange_links(self, row: QRect, above: QRect) -> bool:
        """Put the links in a row, and the first ones above it if that lets more be shown.

        Return whether any stand above. One with no room is left out, since a menu has it too.
        """
        links = [link for link in self.links if link in self._steps]
        upper = max(
            range(len(_in_row(links, above)) + 1),
            key=lambda count: count + len(_in_row(links[count:], row)),
        )
        boxes = _in_row(links[:upper], above) | _in_row(links[upper:], row)
        for link in self.links:
            if box := boxes.get(link):
                place(link, box.x(), box.y(), box.width(), box.height())
            link.setVisible(link in boxes)
        return upper > 0


def _in_row(links: list[TextButton], row: QRect) -> dict[TextButton, QRect]:
    """Return the places of as many of these links as fit, from the first on."""
    boxes, x = {}, row.left()
    for link in links:
        width = link.sizeHint().width()
        if x + width > row.right() + 1:
            break
        boxes[link] = QRect(x, row.top(), width, row.height())
        x += width - link.padding // 2  # Neighbours share some of their blank edges.
    return boxes
