"""Styling the main window's menus and scroll bars only when they are about to be seen.

Most starts show neither, and so do not have to load the style sheet.
"""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QMenu, QWidget


class StyleOnDemand(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        if isinstance(widget, QMenu):  # By its Show event, a menu has measured itself already.
            widget.aboutToShow.connect(self._style)
        else:
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            watched.removeEventFilter(self)
            self._style()
        return False

    def _style(self) -> None:
        from demine.ui.style.sheet import use_style_sheet

        widget = self.parent()
        assert isinstance(widget, QWidget)
        use_style_sheet(widget)
