"""What Learn's pages share: a heading, a column that scrolls, and text that follows the window."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from demine.ui.panels.plan import MARGIN, page_size
from demine.ui.style import fonts
from demine.ui.style.on_demand import StyleOnDemand
from demine.ui.style.widgets import Role, TextButton
from demine.ui.text.words import in_reading_order

WIDEST = 30  # lines


class Text(QLabel):
    """Plain text that wraps. Its page keeps its font in step with the window."""

    def __init__(self, scale: float = 1, *, strong: bool = False, quiet: bool = False) -> None:
        super().__init__(wordWrap=True)
        self._scale = scale
        self._weight = QFont.Weight.DemiBold if strong else QFont.Weight.Normal
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setForegroundRole(Role.PlaceholderText if quiet else Role.WindowText)

    def say(self, text: str) -> None:
        self.setText(in_reading_order(text))

    def follow(self, page: QWidget) -> None:
        self.setFont(fonts.scaled(self._scale, self._weight, page))


class Page(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.heading = Text(1.4, strong=True)
        self.back = TextButton(self)
        content = QWidget()
        self.column = QVBoxLayout(content)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(6)
        self.scrolling = scrolling = QScrollArea(widgetResizable=True)
        scrolling.setFrameShape(QFrame.Shape.NoFrame)
        scrolling.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scrolling.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        StyleOnDemand(scrolling.verticalScrollBar())
        scrolling.setWidget(content)
        self.outer, top = QVBoxLayout(self), QHBoxLayout()
        self.outer.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        top.addWidget(self.heading, 1)
        top.addWidget(self.back)
        self.outer.addLayout(top)
        self.outer.addWidget(scrolling, 1)

    def refresh(self) -> None:
        """Show what is true now, in the current language."""

    def first_stop(self) -> QWidget:
        """Return what has the keyboard when the page opens."""
        return self.back

    def set_fonts(self) -> None:
        for text in self.findChildren(Text):
            text.follow(self)

    def sizeHint(self) -> QSize:
        return page_size(fonts.line(self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(MARGIN, (self.width() - WIDEST * fonts.line(self)) // 2)
        self.outer.setContentsMargins(side, MARGIN // 2, side, MARGIN)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.set_fonts()
