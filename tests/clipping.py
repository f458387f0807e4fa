"""Finding text that does not fit its place, and windows that do not fit the screen.

As a program, it goes through the tour on a small screen, and prints what it finds.
"""

import sys
from itertools import chain

from PySide6.QtCore import QRect, Qt, QTranslator
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QMainWindow,
    QScrollArea,
    QSizePolicy,
    QTabBar,
    QWidget,
)
from scenes import player_on_screen, tour

from demine.engine.record import Aid
from demine.ui.panels.message_page import MessagePage
from demine.ui.style.widgets import Label

LEGIBLE = 10  # pixels


def shown(widget, kind=QWidget):
    return [
        w
        for w in [widget, *widget.findChildren(QWidget)]
        if isinstance(w, kind) and w.isVisibleTo(widget)
    ]


def within_reach(part, window):
    """Say whether all of a part can be seen, if need be by scrolling."""
    areas = [area for area in shown(window, QScrollArea) if area.widget().isAncestorOf(part)]
    frame = areas[-1].widget() if areas else window
    return frame.rect().contains(part.mapTo(frame, part.rect().bottomRight()))


def clipped(widget, least_links=2):
    for label in shown(widget, QLabel):
        if isinstance(label, Label):
            fits = label.fits(label.font()) and label.font().pixelSize() >= LEGIBLE
        elif label.wordWrap():
            fits = label.heightForWidth(label.width()) <= label.height()
        else:
            fits = label.sizeHint().width() <= label.width()
        if label.text() and not (fits and within_reach(label, widget)):
            yield label.text()
    for part in shown(widget, QAbstractButton | QTabBar):
        if getattr(part, "before", "") or getattr(part, "after", ""):
            # The game's name and flag mode give way to the other buttons, and have tooltips.
            yield from [part.text()] * (part.width() < part.width_without_text())
        elif (
            getattr(part, "text", lambda: "tabs")()
            and part.sizeHint().width() > part.width() > part.height()
        ):
            yield getattr(part, "text", lambda: "the tabs")()
    if isinstance(widget, QDialog):
        yield from clipped_controls(widget)
    for page in shown(widget, MessagePage):
        hidden = [
            step.text
            for step, link in zip(page.message.links, page.links, strict=False)
            if link.isHidden()
        ]
        spared = [step.text for step in page.message.links[least_links:]]  # Menus have them too.
        yield from set(hidden) - set(spared) if not page.message.name else ()
    # In the compact window, the menus that do not fit are behind a button.
    if (bar := getattr(widget, "menuBar", lambda: None)()) and not widget.stage.compact:
        yield from ["the menu bar"] * (bar.sizeHint().width() > bar.width())


def clipped_controls(dialog):
    for part in shown(dialog, QAbstractButton | QAbstractSpinBox | QComboBox | QTabBar):
        least = part.sizeHint() if isinstance(part, QAbstractButton) else part.minimumSizeHint()
        if part.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Ignored:
            least.setWidth(0)  # The file dialog's list of folders is meant to cut a long path.
        if isinstance(part, QTabBar):  # Short tabs need less than Qt's room for scroll buttons.
            least = least.boundedTo(part.sizeHint())
        least = least.boundedTo(part.maximumSize())
        if least.expandedTo(part.size()) != part.size() or not within_reach(part, dialog):
            yield getattr(part, "text", part.accessibleName)() or type(part).__name__
    for area in shown(dialog, QScrollArea):
        if area.horizontalScrollBar().maximum():
            yield "a page that scrolls sideways"


def off_screen(window):
    """Say whether a window is too large for the screen. A title bar takes a line or more."""
    title_bar = window.fontMetrics().height() if isinstance(window, QDialog | QMainWindow) else 0
    needed = QRect(0, 0, window.width(), window.height() + title_bar)
    return not window.screen().availableGeometry().contains(needed)


def file_dialogs(player):
    """Show Qt's own file dialogs. The tour leaves them out, as they list the names of files."""
    player.controller.use(Aid.PEEK)  # Saving a ranked game would first ask a question.
    for command in ("open", "save-as"):
        dialog = player.open(command)
        player.settle()
        yield command, dialog
        dialog.close()


class Longer(QTranslator):
    """A made-up language, half as long again as English."""

    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        extra = len(text) // 2
        if context == "Units" or text == "QT_LAYOUT_DIRECTION":
            return None
        return text + (" long" * extra)[:extra]


if __name__ == "__main__":
    code, described_font = sys.argv[1:]
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    font = QFont()
    font.fromString(described_font)
    with player_on_screen(1366, 768, "en" if code == "longer" else code, font) as player:
        if code == "longer":
            QApplication.installTranslator(longer := Longer())
            player.window.language.changed.emit()
        for name, widget in chain(tour(player), file_dialogs(player)):
            for text in clipped(widget, least_links=1 if code == "longer" else 2):
                print(f"clipped in {name}: {text}")
            if off_screen(widget):
                print(f"{name} is {widget.width()} x {widget.height()}")
