"""Win a game in German by mouse, in the demine that this Python has installed."""

import os
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QIcon
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

import demine
from demine.engine import cells
from demine.ui.app.window import MainWindow
from demine.ui.resources import ICON


def play() -> None:
    [window] = [w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow)]
    assert window.windowTitle().startswith("Anfänger"), window.windowTitle()
    assert "&Spiel" in [action.text() for action in window.findChildren(QAction)]
    assert QApplication.translate("QShortcut", "Ctrl") == "Strg", "Qt's own texts are English"
    assert not QIcon(str(ICON)).pixmap(32).isNull(), f"{ICON} cannot be drawn"

    game, view = window.controller.game, window.view
    assert game.layout
    # Twice round, as the first click opens the seed's start square wherever it lands.
    for index, mine in 2 * list(enumerate(game.layout.values)):
        x, y = game.layout.grid.square(index)
        if not mine and cells.is_covered(game.position.cell(x, y)):
            centre = view.visualRect(window.board.index(y, x)).center()
            QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=centre)
    QApplication.processEvents()
    shown = [label.text() for label in window.findChildren(QLabel) if label.isVisible()]
    assert any(text.startswith("Gewonnen in") for text in shown), shown
    window.close()


def play_or_exit() -> None:
    try:
        play()
    except Exception:  # Qt would print it, and leave the window open.
        traceback.print_exc()
        os._exit(1)


if __name__ == "__main__":
    assert Path(demine.__file__).is_relative_to(sys.prefix), f"{demine.__file__} is not installed"
    app = QApplication(["demine", "-platform", "offscreen"])
    QTimer.singleShot(0, play_or_exit)
    sys.exit(demine.run(["--beginner", "--seed", "7@3,3", "--language", "de"]))
