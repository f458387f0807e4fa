"""What differs on Windows and macOS, as far as any system can act it out."""

import subprocess
import sys
from pathlib import Path

import pytest
from boards import classic

from demine.formats import disk, read, write


@pytest.mark.parametrize("refusals", [2, 3])
def test_a_file_that_a_scanner_holds_for_a_moment_is_still_replaced(
    tmp_path, monkeypatch, refusals
):
    game, replace, left = classic("*."), Path.replace, [PermissionError] * refusals

    def held(path, target):
        if left:
            raise left.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(disk, "WAITS", (0, 0))
    if refusals > len(disk.WAITS):
        with pytest.raises(PermissionError):
            write(game.record, tmp_path / "a.demine")
        assert list(tmp_path.iterdir()) == []
    else:
        write(game.record, tmp_path / "a.demine")
        assert read(tmp_path / "a.demine").layout == game.layout


def test_a_mac_opens_the_file_that_an_event_names_but_not_its_own_arguments(tmp_path):
    write(classic("*....", ".....").record, tmp_path / "board.mbf")
    program = f"""
import demine
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from demine.ui.app.application import MacApplication
from demine.ui.saving import game_files

def double_click():
    window = next(w for w in app.topLevelWidgets() if hasattr(w, "controller"))
    for name in ({str(tmp_path / "board.mbf")!r}, "-c"):
        app.sendEvent(app, QFileOpenEvent(name))
    print(window.controller.game.layout.rows(), window.strip.message.title)
    window.close()

game_files.PATIENCE = 30
app = MacApplication([])
QTimer.singleShot(0, double_click)
demine.run([])
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=60
    )
    assert done.stdout == "['*....', '.....'] This board has no safe start\n", done.stderr
