"""A player at a real window: input goes to the QWindow, as the system's would."""

import os
from pathlib import Path

from boards import safe_squares
from patience import FOR_AN_EVENT_MS
from PySide6.QtCore import QDeadlineTimer, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QScrollArea,
)

from demine.engine.timeline import Timeline
from demine.storage.history import History
from demine.ui.session.worker import Worker

LEFT, RIGHT, MIDDLE = (
    Qt.MouseButton.LeftButton,
    Qt.MouseButton.RightButton,
    Qt.MouseButton.MiddleButton,
)
SHIFT, PLAIN = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.NoModifier
OFF = None  # A place in the window, but off the board.


class Player:
    patient = True  # whether each input is followed by `settle`

    def __init__(self, window):
        self.window = window
        self.view = window.view
        self.controller = window.controller
        self.now = 0
        self.held = set()
        window.controller.clock.source = lambda: self.now
        self.persistence = self.history = None

    @property
    def game(self):
        return self.controller.game

    @property
    def replay(self):
        """The Timeline that is being watched, if any."""
        shown = self.window.modes.current.shown
        return shown if isinstance(shown, Timeline) else None

    def use(self, persistence):
        """Sit at a window that stores, and do what follows its first frame."""
        self.persistence = persistence
        if home := os.environ.get("DEMINE_HOME"):
            self.history = History(Path(home, "history.sqlite"))
        persistence.catch_up()
        return self.settle()

    def settle(self):
        """Wait until all background work has answered."""
        QApplication.processEvents()
        # On Windows, Qt can deliver the last answer and then still wait. The timer ends that.
        deadline, waking = QDeadlineTimer(FOR_AN_EVENT_MS), QTimer()
        waking.start(100)
        while any(worker.busy for worker in self.window.findChildren(Worker)):
            assert not deadline.hasExpired(), "background work never ended"
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        # A traceback can keep this frame alive, until the garbage collector frees it on a worker's
        # thread. Qt crashes if a timer is still running then.
        waking.stop()
        QApplication.processEvents()
        return self

    def after_input(self):
        if self.patient:
            self.settle()

    def rows(self):
        return self.game.position.rows()

    def think(self, ms):
        """Let time pass, with the clock's timer reading it as usual."""
        while ms:
            step = min(ms, 1000)
            self.now, ms = self.now + step, ms - step
            self.controller.clock.read()

    def point(self, square):
        if square is OFF:
            return self.window.stage.mapTo(self.window, QPoint(2, 2))
        centre = self.view.visualRect(self.window.board.index(square[1], square[0])).center()
        return self.view.viewport().mapTo(self.window, centre)

    def move(self, square):
        QTest.mouseMove(self.window.windowHandle(), self.point(square))

    def press(self, button, square, modifier=PLAIN):
        self.held.add(button)
        QTest.mousePress(self.window.windowHandle(), button, modifier, self.point(square))
        self.after_input()

    def release(self, button, square, modifier=PLAIN):
        self.held.discard(button)
        QTest.mouseRelease(self.window.windowHandle(), button, modifier, self.point(square))
        self.after_input()

    def click(self, square, button=LEFT, modifier=PLAIN):
        self.press(button, square, modifier)
        self.release(button, square, modifier)

    def drag_to_value(self, square, text, held=RIGHT):
        """Press on a covered square in Blackjack, and release over a button of the picker."""
        self.press(held, square)
        key = button(QApplication.activePopupWidget(), text)
        point = self.window.mapFromGlobal(key.mapToGlobal(key.rect().center()))
        QTest.mouseMove(self.window.windowHandle(), point)
        QTest.mouseRelease(self.window.windowHandle(), held, PLAIN, point)
        self.held.discard(held)
        self.after_input()

    def double_click(self, point):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, point)

    def turn_wheel(self, amount, modifier=PLAIN, widget=None):
        at, phase = QPointF(40, 40), Qt.ScrollPhase.NoScrollPhase
        nothing = Qt.MouseButton.NoButton
        event = QWheelEvent(at, at, QPoint(), QPoint(0, amount), nothing, modifier, phase, False)
        QApplication.sendEvent(widget or self.view.viewport(), event)
        return self.view.side

    def click_on(self, widget):
        assert widget.isVisible()
        QTest.mouseClick(handle_of(widget.window()), LEFT, PLAIN, reach(widget))
        self.after_input()

    def keys(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            target = self.window.windowHandle()
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.after_input()

    def walk_to(self, square):
        (x, y), (to_x, to_y) = self.view.cursor_square, square
        self.keys(*["Right"] * (to_x - x), *["Left"] * (x - to_x))
        self.keys(*["Down"] * (to_y - y), *["Up"] * (y - to_y))

    def clear_the_board(self):
        for square in safe_squares(self.game):
            if self.game.position.clue(*square) is None:
                self.click(square)

    def stored(self):
        """Return the outcome of each game in the history, oldest first."""
        self.settle()
        return [entry.outcome for entry in self.history.all_entries()]

    def action(self, name):
        return self.window.findChildren(QAction, name)[-1]

    def choose(self, name):
        assert self.action(name).isEnabled()
        self.action(name).trigger()
        self.after_input()

    def open(self, name):
        """Choose a menu item, and return the dialog that it opens."""
        self.choose(name)
        dialog = self.dialog()
        activate(dialog)
        return dialog

    def dialog(self):
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return shown[-1] if shown else None

    def agree_to_unrank(self):
        """Answer the question that comes before a ranked game is saved as a file, if it has."""
        if isinstance(box := self.dialog(), QMessageBox):
            button(box, "Save Anyway").click()
        return self.dialog()

    def pick_file(self, path):
        dialog = self.dialog()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.after_input()

    def come_back(self):
        activate(self.window)

    def strip(self):
        """Return all that the strip says."""
        return " | ".join(texts(self.window.strip))

    def take_step(self, text):
        self.click_on(button(self.window.strip, text))

    def says(self, square):
        index = self.window.board.index(square[1], square[0])
        return index.data(Qt.ItemDataRole.AccessibleTextRole).rpartition(", row")[0]

    def picture(self, square):
        QApplication.processEvents()
        return self.view.viewport().grab(self.view.rect_of(square)).toImage()


def handle_of(top):
    """Find a QWindow. The wrapper from windowHandle() can be that of a dialog which is gone."""
    return next(
        w for w in QApplication.topLevelWindows() if w.isVisible() and w.winId() == top.winId()
    )


def reach(widget):
    """Scroll to a widget as a player would, and return its middle in its window."""
    top, middle = widget.window(), widget.rect().center()
    for area in top.findChildren(QScrollArea):
        if (content := area.widget()) and content.isAncestorOf(widget):
            area.ensureVisible(*widget.mapTo(content, middle).toTuple())
    point = widget.mapTo(top, middle)
    assert top.rect().contains(point), f"{widget} is at {point}, outside {top.size()}"
    return point


def activate(window):
    window.activateWindow()
    QApplication.processEvents()
    assert QTest.qWaitForWindowActive(window, FOR_AN_EVENT_MS)


def texts(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def button(widget, text):
    buttons = widget.findChildren(QPushButton)
    return next(b for b in buttons if b.isVisible() and b.text().replace("&", "") == text)
