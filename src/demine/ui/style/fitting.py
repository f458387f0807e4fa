"""Containers that let a dialog fit a small screen, whatever the font and the language."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtWidgets import QApplication, QScrollArea, QStyle, QWidget

from demine.ui.style import fonts


def room_on_screen(widget: QWidget) -> QSize:
    """Return the largest size of a window, leaving room for its frame and its title bar."""
    return widget.screen().availableSize() - QSize(fonts.line(), 2 * fonts.line())


class Scrolling(QScrollArea):
    """Asks for enough room to show all of its content, and scrolls if it gets less."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._content, self._least = content, QSize()
        self.setWidget(content)
        self._take_focus_if_scrolling()
        self.verticalScrollBar().rangeChanged.connect(self._take_focus_if_scrolling)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._show_focused)

    def sizeHint(self) -> QSize:
        return self._with_frame(self._content.sizeHint())

    def minimumSizeHint(self) -> QSize:
        widest = room_on_screen(self).width() - 4 * fonts.line()
        width = self._with_frame(self._content.minimumSizeHint()).width()
        bar = self.verticalScrollBar().sizeHint().width()
        return QSize(min(width + bar, widest), 4 * fonts.line())

    def event(self, event: QEvent) -> bool:
        # Qt does not tell the window that the content needs more width, so it could be cut off.
        if event.type() == QEvent.Type.LayoutRequest and self._least != self.minimumSizeHint():
            self._least = self.minimumSizeHint()
            self.updateGeometry()
        return super().event(event)

    def height_at(self, width: int) -> int:
        """Return the height that shows everything at this width, with the texts wrapped."""
        frame = 2 * self.frameWidth()
        wrapped = self._content.heightForWidth(width - frame)  # -1 if no text wraps
        return wrapped + frame if wrapped >= 0 else self.sizeHint().height()

    def _with_frame(self, size: QSize) -> QSize:
        return size + QSize(2, 2) * self.frameWidth()

    def _take_focus_if_scrolling(self) -> None:
        """Be a stop for Tab only while the arrow keys have something to scroll."""
        scrolls = self.verticalScrollBar().maximum() > 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if scrolls else Qt.FocusPolicy.NoFocus)

    def _show_focused(self) -> None:
        """Qt scrolls to a control only when the focus comes from another one in the same area."""
        focused = QApplication.focusWidget()
        if focused and self._content.isAncestorOf(focused):
            self.ensureWidgetVisible(focused, 0, 0)


class WrappingRow(QWidget):
    """A row of controls that goes on in a further row if it is too narrow.

    While all fit in one row, the `trailing` ones stand at its far end.
    """

    def __init__(self, leading: Sequence[QWidget], trailing: Sequence[QWidget]) -> None:
        super().__init__()
        self._controls, self._trailing = [*leading, *trailing], trailing
        self._gap = fonts.line() // 2
        for control in self._controls:
            control.setParent(self)

    def sizeHint(self) -> QSize:
        sizes = self._sizes().values()
        width = sum(size.width() + self._gap for size in sizes) - self._gap
        return QSize(width, max((size.height() for size in sizes), default=0))

    def minimumSizeHint(self) -> QSize:
        width = max((size.width() for size in self._sizes().values()), default=0)
        return QSize(width, self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # A control was resized, shown or hidden.
            self.updateGeometry()
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show):
            self._arrange()
        return super().event(event)

    def _sizes(self) -> dict[QWidget, QSize]:
        return {control: control.sizeHint() for control in self._controls if not control.isHidden()}

    def _arrange(self) -> None:
        one_row = self.sizeHint()
        x, y, spare = 0, 0, max(0, self.width() - one_row.width())
        for control, size in self._sizes().items():
            if control in self._trailing:
                x, spare = x + spare, 0
            if x and x + size.width() > self.width():
                x, y = 0, y + one_row.height() + self._gap
            place = QRect(x, y, size.width(), one_row.height())
            control.setGeometry(QStyle.visualRect(self.layoutDirection(), self.rect(), place))
            x += size.width() + self._gap
        self.setFixedHeight(y + one_row.height())
