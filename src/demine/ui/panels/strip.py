"""The strip under the board."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.ui.session.message import Message
from demine.ui.style import fonts
from demine.ui.text.words import joined

if TYPE_CHECKING:
    from demine.ui.panels.message_page import MessagePage


class Strip(QWidget):
    """Shows a message, or else the panel of the current mode."""

    spoke = Signal(str)  # the words of a new message
    keyboard_freed = Signal()  # The child that had the keyboard is done with it, or about to go.

    def __init__(self) -> None:
        super().__init__()
        self.message: Message | None = None
        self._panel: QWidget | None = None
        self.resize(0, round(6.6 * fonts.line()))

    @cached_property
    def page(self) -> "MessagePage":
        from demine.ui.panels.message_page import MessagePage

        page = MessagePage(self)
        page.name_done.connect(self.keyboard_freed)
        return page

    def show_message(self, message: Message | None) -> None:
        if message == self.message:
            return
        before, self.message = self.message, message
        if message and message[:2] != (before and before[:2]):
            self.spoke.emit(joined(message.title, message.note or "", message.detail))
        elif message and before and message.note and message.note != before.note:
            self.spoke.emit(message.note)
        # The verdict on a loss comes later, and must not take the focus off a button.
        same_buttons = message and before and message._replace(note=before.note) == before
        if self.isAncestorOf(self.window().focusWidget()) and not same_buttons:
            self.keyboard_freed.emit()
        if self._panel:
            self._panel.setVisible(message is None)
        self.page.setVisible(message is not None)
        if message:
            self._arrange()
            self.page.show_message(message)

    def show_panel(self, panel: QWidget | None) -> None:
        if panel is self._panel:
            return
        if self.isAncestorOf(self.window().focusWidget()):
            self.keyboard_freed.emit()
        if self._panel:
            self._panel.hide()
        self._panel = panel
        if panel:
            panel.setParent(self)
            self._arrange()
            panel.setVisible(self.message is None)

    def finish_typing(self) -> None:
        """Take a name that is being typed as it stands."""
        if self.message:
            self.page.change_name()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().alternateBase())
            painter.drawRoundedRect(self.rect(), 0.7 * fonts.line(), 0.7 * fonts.line())

    def _arrange(self) -> None:
        line = fonts.line()
        pad = round(line / 2)
        inner = self.rect().adjusted(pad, pad, -pad, -pad)
        full = inner.adjusted(0, -pad // 3, 0, pad // 3)  # for three lines and a row of buttons
        if self._panel:
            self._panel.setGeometry(full)
        if self.message:
            self.page.setGeometry(inner if self.message.note is None else full)
