"""What the pages share: a heading with a way back, a column that scrolls, and a row of buttons."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from demine.ui.panels.plan import MARGIN, page_size
from demine.ui.style import fonts
from demine.ui.style.on_demand import StyleOnDemand
from demine.ui.style.widgets import ButtonKind, Role, TextButton
from demine.ui.text.words import in_reading_order

WIDEST = 36  # lines


class Text(QLabel):
    """Plain text that wraps. Its page keeps its size in step with the window."""

    def __init__(self, scale: float = 1, *, strong: bool = False, quiet: bool = False) -> None:
        super().__init__(wordWrap=True)
        self._scale = scale
        self._weight = QFont.Weight.DemiBold if strong else QFont.Weight.Normal
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setForegroundRole(Role.PlaceholderText if quiet else Role.WindowText)
        self.follow(self)

    def say(self, text: str) -> None:
        self.setText(in_reading_order(text))

    def follow(self, page: QWidget) -> None:
        self.setFont(fonts.scaled(self._scale, self._weight, page))


def heading(scale: float = 1) -> Text:
    """Return bold text that stays on one line."""
    text = Text(scale, strong=True)
    text.setWordWrap(False)
    text.setContentsMargins(1, 0, 1, 0)  # A bold J reaches a little beyond its place.
    return text


class Page(QWidget):
    """It takes the place of the header, the board and the strip."""

    def __init__(self) -> None:
        super().__init__()
        self.heading = heading(1.4)
        self.heading.setWordWrap(True)  # if the way back leaves it too little room
        self.back = TextButton(self)
        self.main = TextButton(self, ButtonKind.MAIN)
        content = QWidget()
        self.column = QVBoxLayout(content)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(7)
        self.scroller = scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        StyleOnDemand(scroller.verticalScrollBar())
        scroller.setWidget(content)
        self._outer, top, self.footer = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        self._outer.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        top.addWidget(self.heading, 1)
        top.addWidget(self.back)
        self.footer.addStretch()
        self.footer.addWidget(self.main)
        self._outer.addLayout(top)
        self._outer.addWidget(scroller, 1)
        self._outer.addLayout(self.footer)
        self._set_fonts()

    def set_title(self, title: str) -> None:
        self.heading.say(title)
        self.setAccessibleName(title)

    def refresh(self) -> None:
        """Show what the page holds now, in the current language."""
        raise NotImplementedError

    def first_stop(self) -> QWidget:
        """Return what has the keyboard when the page opens."""
        return self.main

    def sizeHint(self) -> QSize:
        """Return the size at which nothing is cramped. In a smaller one, the column scrolls."""
        return page_size(fonts.line(self))

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Scroll to where Tab leads. Qt does so only if the focus was in the column before."""
        moved = super().focusNextPrevChild(forwards)
        if focused := self.focusWidget():
            self.scroller.ensureWidgetVisible(focused)
        return moved

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(MARGIN, (self.width() - WIDEST * fonts.line(self)) // 2)
        above = max(0, self.height() - self.sizeHint().height()) // 3
        self._outer.setContentsMargins(side, MARGIN // 2 + above, side, MARGIN + 2 * above)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._set_fonts()

    def _set_fonts(self) -> None:
        for text in self.findChildren(Text):
            text.follow(self)
        self.main.setMinimumWidth(7 * fonts.line(self))
