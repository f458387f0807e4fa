"""What the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFont, QIcon, QPalette
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QLabel,
    QMessageBox,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from demine.ui.style import fonts
from demine.ui.text.words import in_reading_order

Standard = QDialogButtonBox.StandardButton
NOTHING = "—"
# The plain style's tabs cut the accent off a capital, and in the dark none looks chosen.
_TABS = """
QTabBar::tab { padding: 7px 12px; border: none; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { border-bottom-color: palette(link); }
QTabBar::tab:hover, QTabBar::tab:selected:focus { background: palette(alternate-base); }
"""


class Dialog(QDialog):
    """A title, a column with generous spacing, and a row of buttons."""

    def __init__(self, parent: QWidget, title: str, buttons: Standard = Standard.Close) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        outer = QVBoxLayout(self)
        outer.setContentsMargins(20, 20, 20, 16)
        outer.setSpacing(16)
        self.column = QVBoxLayout()
        self.column.setSpacing(10)
        self.buttons = QDialogButtonBox(buttons)
        for button in self.buttons.buttons():
            button.setIcon(QIcon())  # Without a desktop's own, Qt falls back on dated ones.
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        outer.addLayout(self.column, 1)
        self._outer = outer

    def setVisible(self, visible: bool) -> None:
        if not self.buttons.parent():  # Only now, so that they come last in the tab order.
            self._outer.addWidget(self.buttons)
            for tabs in self.findChildren(QTabBar):
                tabs.setDrawBase(False)
                tabs.setStyleSheet(_TABS)
        super().setVisible(visible)

    def add_form(self) -> QFormLayout:
        form = QFormLayout()
        form.setHorizontalSpacing(16)
        form.setVerticalSpacing(10)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.column.addLayout(form)
        return form


def show_dialog(dialog: QDialog, modal: bool = True) -> None:
    """Show a dialog without waiting for it. It is deleted when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setModal(modal)
    dialog.show()


def confirm(
    parent: QWidget, verb: str, question: str, detail: str, go: Callable[[], object]
) -> None:
    """Ask before something that has a cost. `verb` is on the button that goes ahead."""
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(verb)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setInformativeText(detail)
    ahead = box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole)
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    cancel.setIcon(QIcon())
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
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))


class FigureGrid(QGridLayout):
    """Large values over small captions."""

    def __init__(self, captions: list[str], across: int) -> None:
        super().__init__()
        self.setVerticalSpacing(0)
        self.setHorizontalSpacing(2 * fonts.line())
        self.values = {caption: plain(NOTHING) for caption in captions}
        for at, (caption, value) in enumerate(self.values.items()):
            value.setFont(fonts.scaled(1.6, QFont.Weight.DemiBold))
            label = plain(caption, quiet=True)
            label.setBuddy(value)
            row, column = divmod(at, across)
            self.addWidget(value, 3 * row, column)
            self.addWidget(label, 3 * row + 1, column)
            self.setColumnStretch(column, 1)
            if row:
                self.setRowMinimumHeight(3 * row - 1, 12)

    def show_values(self, texts: list[str]) -> None:
        for label, text in zip(self.values.values(), texts, strict=True):
            label.setText(in_reading_order(text))

    def text(self) -> str:
        return "\n".join(f"{caption}: {value.text()}" for caption, value in self.values.items())


def add_heading(column: QVBoxLayout, text: str) -> None:
    if column.count():
        column.addSpacing(8)
    heading = plain(text)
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
