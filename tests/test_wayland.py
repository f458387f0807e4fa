"""The window under a real Wayland compositor."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from patience import FOR_A_PROGRAM

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["weston", "Xvfb"])), reason="It needs Weston and Xvfb"
)

PROGRAM = """
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication
from demine.engine import Game
from demine.engine.rules import PRESETS
from demine.ui.app.window import MainWindow
from demine.ui.settings.preferences import Settings

def until(done):
    timer = QTimer()
    timer.start(20)
    while not done():
        app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

def play(preset):
    game = Game(PRESETS[preset], seed=1)
    game.reveal(4, 4)
    window.controller.start(game)
    app.processEvents()
    until(lambda: window.isActiveWindow() and window.windowHandle().isExposed())

app = QApplication(["demine", "-platform", "wayland"])
window = MainWindow(Settings(), Game(PRESETS["beginner"]))
window.show()
play("beginner")
{}
window.close()
"""


@contextmanager
def running(command, **options):
    with subprocess.Popen(command.split(), stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def run_under_weston(qtbot):
    """Weston runs inside Xvfb. Headless, it has no keyboard, and gives no window the focus."""
    weston = "weston --no-config -B x11-backend.so --use-pixman -S test --width=1280 --height=720"
    with (
        tempfile.TemporaryDirectory() as folder,  # The path of a socket has to be short.
        running("Xvfb -displayfd 1 -screen 0 1280x720x24", stdout=subprocess.PIPE) as xvfb,
    ):
        display = f":{int(xvfb.stdout.readline())}"
        env = os.environ | {"DISPLAY": display, "XDG_RUNTIME_DIR": folder}

        def run(steps):
            command = [sys.executable, "-c", PROGRAM.format(steps)]
            client = env | {"WAYLAND_DISPLAY": "test", "WAYLAND_DEBUG": "client"}
            return subprocess.run(
                command, env=client, capture_output=True, text=True, timeout=FOR_A_PROGRAM
            )

        with running(weston, env=env):
            qtbot.waitUntil(Path(folder, "test").exists)
            yield run


def test_minimising_pauses(run_under_weston):
    done = run_under_weston("""
until(window.view.hasFocus)
print(window.controller.paused)
window.windowHandle().setWindowState(Qt.WindowState.WindowMinimized)  # as its button does
until(lambda: window.controller.paused)
print(window.controller.clock.running)
""")
    assert done.stdout.split() == ["False", "False"]


def test_a_larger_board_has_the_window_placed_anew_once_and_fits_between_panels(run_under_weston):
    done = run_under_weston("""
for preset in ("expert", "beginner", "expert"):
    play(preset)
    print(window.controller.paused, end=" ")
print(window.frameSize().height())
""")
    *paused, height = done.stdout.split()
    assert paused == ["False"] * 3
    assert int(height) <= 720 - 64
    assert done.stderr.count(".get_toplevel(") == 2
