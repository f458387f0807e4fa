"""The column that a mode puts beside the board."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from demine.ui.style.fitting import Scrolling
from demine.ui.style.on_demand import StyleOnDemand
from demine.ui.style.widgets import Role
from demine.ui.text.words import translate, without_mnemonic


class SideColumn(Scrolling):
    """Widgets from the top down, which scroll if the window is too low. It suits `Mode.side`."""

    def __init__(self, *parts: QWidget) -> None:
        content = QWidget()
        super().__init__(content)
        self.column = QVBoxLayout(content)
        self.column.setContentsMargins(0, 0, 0, 0)
        for part in parts:
            self.column.addWidget(part)
        self.column.addStretch(1)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundRole(Role.Window)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        StyleOnDemand(self.verticalScrollBar())
        self._name()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._name()
        super().changeEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize()  # The stage decides.

    def _name(self) -> None:
        name = translate("Command", "&Statistics Beside the Board")
        self.setAccessibleName(without_mnemonic(name))
