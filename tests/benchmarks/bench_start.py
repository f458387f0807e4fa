"""From starting a process to its first frame, and its memory then, beside a bare window."""

import compileall
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from measure import report

import demine

# Both programs carry the same probe. It reports once the first paint has been flushed.
PROBE = """
import os, sys, time

def painted():
    from PySide6.QtCore import QTimer

    def report():
        now = time.time()
        linux = os.path.exists("/proc/self/statm")
        pages = int(open("/proc/self/statm").read().split()[1]) if linux else 0
        print(now, pages * 4096 / 1e6, flush=True)
        os._exit(0)
    QTimer.singleShot(0, report)
"""
BARE = """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

class Label(QLabel):
    def paintEvent(self, event):
        super().paintEvent(event)
        painted()

app = QApplication([])
window = QMainWindow()
window.setCentralWidget(Label({text!r}, alignment=Qt.AlignmentFlag.AlignCenter))
window.resize(992, 700)
window.show()
app.exec()
"""
GAME = """
import demine.cli

with demine.cli._without_collecting_garbage():  # as the game itself imports its window
    from demine.ui.app.window import MainWindow
    import demine.ui.app.launch

MainWindow.greet = lambda window, **_: window.stage.first_painted.connect(painted)
demine.run({arguments!r})
"""


def start(program, **environment):
    began = time.time()
    done = subprocess.run(
        [sys.executable, "-c", PROBE + program], capture_output=True, text=True, **environment
    )
    assert done.stdout, done.stderr
    painted, megabytes = map(float, done.stdout.split())
    return (painted - began) * 1000, megabytes


def compare(*starts, rounds=60):
    """Take turns at these starts, and return the median time and memory of each."""
    compileall.compile_dir(Path(demine.__file__).parent, quiet=1)  # as an installer does
    runs = [[each() for each in starts] for _ in range(rounds)]
    return [tuple(map(median, zip(*column, strict=True))) for column in zip(*runs, strict=True)]


def run():
    environment = dict(os.environ)
    if sys.platform == "linux":  # Where it can be done safely, find the folders as a player's does.
        home = environment.pop("DEMINE_HOME")
        environment |= {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
    ours, bare, empty = compare(
        lambda: start(GAME.format(arguments=["--expert"]), env=environment),
        lambda: start(BARE.format(text="Hello")),
        lambda: start(BARE.format(text="")),
    )
    met = [report("Start, Expert / bare window", ours[0], bare[0], at_most=1.75)]
    report("Start, Expert / bare window with no text", ours[0], empty[0])
    if bare[1]:
        met.append(report("Memory, Expert / bare window", ours[1], bare[1], "MB", at_most=1.25))
        report("Memory, Expert / bare window with no text", ours[1], empty[1], "MB")
    return met
