"""What the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QFont, QPalette, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from demine.ui.style import fonts
from demine.ui.style.fitting import Scrolling, room_on_screen
from demine.ui.style.sheet import use_style_sheet
from demine.ui.text.speech import announce

Standard = QDialogButtonBox.StandardButton
MARGIN, SPACING = 18, 12  # pixels


class Dialog(QDialog):
    """A column of content over a row of buttons, in a window that fits on the screen."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        buttons: Standard = Standard.Close,
        *,
        lines: tuple[int, int] = (0, 0),
        scrolls: bool = True,
    ) -> None:
        """`lines` is the least width and height to open with, in lines of text.

        A dialog with tabs sets `scrolls` to False, and lets each page scroll under the tabs.
        """
        super().__init__(parent)
        use_style_sheet(self)
        self.setWindowTitle(title)
        self._least_size = QSize(*lines) * fonts.line()
        body = QWidget()
        self.column = QVBoxLayout(body)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(10)
        self._scrolling = Scrolling(body) if scrolls else None
        if self._scrolling:
            self._scrolling.setAccessibleName(title)
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.footer = QHBoxLayout()  # The buttons come at its end.
        outer = QVBoxLayout(self)
        outer.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        outer.setSpacing(SPACING)
        outer.addWidget(self._scrolling or body, 1)
        outer.addLayout(self.footer)

    def setVisible(self, visible: bool) -> None:
        if not self.buttons.parent():  # Only now, so that they come last in the tab order.
            self.footer.addWidget(self.buttons)
            for form in self.findChildren(QFormLayout):
                _centre_labels(form)
        super().setVisible(visible)

    def showEvent(self, event: QShowEvent) -> None:
        # Only now do all the controls know their sizes. The window is not on the screen yet.
        if not event.spontaneous():
            self.resize(self._fitting_size())
        super().showEvent(event)

    def make_room(self, width: int = 0) -> None:
        """Grow to show content that has changed, as far as the screen allows."""
        self._least_size.setWidth(max(width, self._least_size.width()))
        if not self.isVisible() or self.isMaximized():
            return
        self.column.activate()
        if self._scrolling:  # A scroll area does not pass on that its content has grown.
            self._scrolling.updateGeometry()
        size = self._fitting_size().expandedTo(self.size())
        if size != self.size():
            self.resize(size)
            frame, screen = self.frameGeometry(), self.screen().availableGeometry()
            beyond = frame.bottomRight() - screen.bottomRight()
            self.move(self.pos() - QPoint(max(0, beyond.x()), max(0, beyond.y())))

    def add_form(self) -> QFormLayout:
        form = QFormLayout()
        form.setHorizontalSpacing(16)
        form.setVerticalSpacing(8)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.column.addLayout(form)
        return form

    def _fitting_size(self) -> QSize:
        """Return the size that shows all of the content, or as much as the screen has room for."""
        room = room_on_screen(self)
        width = max(self.sizeHint().width(), self.minimumSizeHint().width())
        width = min(max(width, self._least_size.width()), room.width())
        if self._scrolling:
            content = self._scrolling.height_at(width - 2 * MARGIN)
        else:
            content = self.column.sizeHint().height()
        footer = self.footer.sizeHint().height()
        if self.footer.hasHeightForWidth():
            footer = self.footer.heightForWidth(width - 2 * MARGIN)
        height = max(content + SPACING + footer + 2 * MARGIN, self._least_size.height())
        return QSize(width, min(height, room.height()))


def _centre_labels(form: QFormLayout) -> None:
    """Put each label level with the text of its field. Qt would put it near the field's top."""
    for row in range(form.rowCount()):
        item = form.itemAt(row, QFormLayout.ItemRole.LabelRole)
        if label := item and item.widget():
            label.setMinimumHeight(2 * fonts.line())


def show_dialog(dialog: QDialog, modal: bool = True) -> None:
    """Show a dialog without waiting for it. It is deleted when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    use_style_sheet(dialog)
    dialog.setModal(modal)
    dialog.show()


def confirm(
    parent: QWidget, verb: str, question: str, detail: str, go: Callable[[], object]
) -> None:
    """Ask before something that has a cost. `verb` is on the button that goes ahead."""
    box = QMessageBox(parent)
    use_style_sheet(box)
    box.setContentsMargins(6, 6, 6, 6)  # Qt's own margins are tighter than a Dialog's.
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(verb)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setInformativeText(detail)
    ahead = box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole)
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(cancel)
    box.finished.connect(lambda: box.clickedButton() is ahead and go())
    box.open()


class Note(QLabel):
    """A line that answers what the player did, and that a screen reader says at once."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setFont(fonts.scaled(1, QFont.Weight.DemiBold))
        self.setMinimumHeight(2 * self.fontMetrics().lineSpacing())

    def say(self, text: str) -> None:
        self.setText(text)
        if text:
            announce(self, text)


def add_heading(column: QVBoxLayout, text: str) -> None:
    if column.count():
        column.addSpacing(8)
    heading = plain(text, wrap=True)
    heading.setFont(fonts.scaled(1.05, QFont.Weight.DemiBold))
    column.addWidget(heading)


def plain(text: str = "", *, quiet: bool = False, wrap: bool = False) -> QLabel:
    """Return a label that never takes its text for markup."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    if quiet:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label
