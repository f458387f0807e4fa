"""The strip under the board."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.ui.session.message import Message
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.widgets import corner_of
from demine.ui.text.words import joined

if TYPE_CHECKING:
    from demine.ui.panels.message_page import MessagePage


class Strip(QWidget):
    """Shows a message, or else the panel of the current mode."""

    spoke = Signal(str)  # the words of a new message
    keyboard_freed = Signal()  # The child that had the keyboard is about to go.
    urgency_changed = Signal(bool)

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.message: Message | None = None
        self.urgent = False  # The message must be seen even where there is usually no strip.
        self._appearance = appearance
        self._panel: QWidget | None = None
        self._panel_on_card = False

    @cached_property
    def page(self) -> "MessagePage":
        from demine.ui.panels.message_page import MessagePage

        return MessagePage(self._appearance, self)

    def show_message(self, message: Message | None, urgent: bool) -> None:
        if urgent != self.urgent:
            self.urgent = urgent
            self.urgency_changed.emit(urgent)
        if message == self.message:
            return
        before, self.message = self.message, message
        # A result's verdict or place comes a moment later. It is the same message, with more.
        goes_on = message and before and message.title == before.title
        if message and message.series:
            goes_on = before and before.series is message.series
            if not (before and before.words == message.words):
                self.spoke.emit(joined(*message.words))
        elif message and before and goes_on and before.detail in ("", message.detail):
            self.spoke.emit("" if before.detail else message.detail)
        elif message:
            self.spoke.emit(joined(*message.words))
        if self.isAncestorOf(self.window().focusWidget()) and not goes_on:
            self.keyboard_freed.emit()
        if self._panel:
            self._panel.setVisible(message is None)
        self.page.setVisible(message is not None)
        if message:
            self._arrange()
            self.page.show_message(message)
        self.update()

    def show_panel(self, panel: QWidget | None, on_card: bool) -> None:
        if panel is self._panel:
            return
        if self.isAncestorOf(self.window().focusWidget()):
            self.keyboard_freed.emit()
        if self._panel:
            self._panel.hide()
        self._panel, self._panel_on_card = panel, on_card
        self.update()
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
        if not (self.message or self._panel_on_card):
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().alternateBase())
            painter.drawRoundedRect(self.rect(), corner_of(self, 0.7), corner_of(self, 0.7))

    def _arrange(self) -> None:
        pad = round(fonts.line(self) / 2)
        inner = self.rect().adjusted(pad, 2 * pad // 3, -pad, -2 * pad // 3)
        if self._panel:
            self._panel.setGeometry(inner if self._panel_on_card else self.rect())
        if self.message:
            self.page.setGeometry(inner)
