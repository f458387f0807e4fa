"""The strip under the board."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.engine import Game
from demine.ui.play.keycaps import Keycaps
from demine.ui.session.message import Message
from demine.ui.style import art, fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.widgets import Label, QuietButton, Role, place
from demine.ui.text.words import joined

if TYPE_CHECKING:
    from demine.ui.panels.message_page import MessagePage
    from demine.ui.play.tracker import Tracker


class FlagSwitch(QuietButton):
    """Flag mode, for those who have neither a second button nor a keyboard at hand."""

    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.setCheckable(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, on = self._appearance.theme, self.isChecked()
        with QPainter(self) as painter:
            fill = self.palette().color(Role.Link) if on else self.wash()
            self.paint_plate(painter, fill, self.width() / 2 if on else self.width() / 5)
            box = QRectF(self.rect()).adjusted(4, 4, -4, -4)
            ink = theme.window if on else theme.caption
            art.draw(painter, "flag", box, ink, ink)


class Strip(QWidget):
    """Shows a message; or else a replay's controls, the keys or the tracker."""

    spoke = Signal(str)  # the words of a new message
    keyboard_freed = Signal()  # What had the keyboard is done with it, or about to go.

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._rest = QWidget(self)
        self.keys = Keycaps(self._rest)
        self.sums = Label(self._rest, role=Role.PlaceholderText)
        self.flag_switch = FlagSwitch(appearance, self._rest)
        self.message: Message | None = None
        self._upper: QWidget = self.keys
        self._base = self._rest  # what is shown while there is no message
        self.resize(0, round(6.6 * fonts.line()))

    @cached_property
    def page(self) -> "MessagePage":
        from demine.ui.panels.message_page import MessagePage

        page = MessagePage(self)
        page.name_done.connect(self.keyboard_freed)
        return page

    @cached_property
    def tracker(self) -> "Tracker":
        from demine.ui.play.tracker import Tracker

        tracker = Tracker(self._appearance, self._rest)
        self.setTabOrder(self.flag_switch, tracker)
        return tracker

    def show_message(self, message: Message | None) -> None:
        if message == self.message:
            return
        before, self.message = self.message, message
        if message and message[:2] != (before and before[:2]):
            self.spoke.emit(joined(message.title, message.note or "", message.detail))
        elif message and before and message.note and message.note != before.note:
            self.spoke.emit(message.note)
        # The verdict on a loss may come while the player is among the buttons.
        same_buttons = message and before and message._replace(note=before.note) == before
        if self.isAncestorOf(self.window().focusWidget()) and not same_buttons:
            self.keyboard_freed.emit()
        self._base.setVisible(message is None)
        self.page.setVisible(message is not None)
        if message:
            self._arrange()
            self.page.show_message(message)

    def show_panel(self, panel: QWidget | None) -> None:
        """Put a child in the place of the keys, or with None bring them back."""
        if self.isAncestorOf(self.window().focusWidget()):
            self.keyboard_freed.emit()
        self._base.hide()
        self._base = panel or self._rest
        self._arrange()
        self._base.setVisible(self.message is None)

    def show_aids(self, tracked: Game | None, sums: str | None) -> None:
        """Show the tracker of this game in place of the keys, and a line of sums below."""
        upper = self.tracker if tracked else self.keys
        if tracked:
            self.tracker.show_game(tracked)
        if upper is not self._upper or self.sums.isHidden() != (sums is None):
            self._upper.hide()
            self._upper = upper
            upper.show()
            self.sums.setHidden(sums is None)
            self._arrange()
        self.sums.say(sums or "")

    def retranslate(self) -> None:
        if self._upper is not self.keys:
            self.tracker.retranslate()
        self._arrange()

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
        self._rest.setGeometry(inner)
        full = inner.adjusted(0, -pad // 3, 0, pad // 3)  # for three lines and a row of buttons
        if self._base is not self._rest:
            self._base.setGeometry(full)
        if self.message:
            self.page.setGeometry(inner if self.message.note is None else full)
        width, height, switch = inner.width(), inner.height(), 2.5 * line
        below = 0 if self.sums.isHidden() else 1.3 * line
        inset = pad if self._upper is self.keys else 0
        place(self._upper, inset, 0, width - switch - inset - 2, height - below)
        place(self.flag_switch, width - switch, (height - below - switch) / 2, switch, switch)
        place(self.sums, pad, height - below, width - 2 * pad, below)
