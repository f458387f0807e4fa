"""What Learn's pages share."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLabel, QWidget

from demine.ui.panels.page import Page
from demine.ui.style import fonts
from demine.ui.style.widgets import Role
from demine.ui.text.words import in_reading_order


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


class LearnPage(Page):
    def __init__(self, stage: QWidget) -> None:
        super().__init__()
        self.setParent(stage)
        self.hide()

    def first_stop(self) -> QWidget:
        """Return what has the keyboard when the page opens."""
        return self.main

    def size_texts(self) -> None:
        for text in self.findChildren(Text):
            text.follow(self)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.size_texts()
