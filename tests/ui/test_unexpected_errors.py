import subprocess
import sys
from textwrap import dedent

import pytest
from boards import classic
from patience import FOR_A_PROGRAM
from PySide6.QtWidgets import QApplication

import demine
from demine import cli
from demine.storage import error_log

# The real thing, in a process of its own: pytest-qt would take the exception first.
PROGRAM = """
    import demine
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QMessageBox
    from demine.engine.gestures import Intent, Request
    from demine.ui.board.view import BoardView

    def fail(*_):
        raise KeyError("<b>oops")

    def play():
        window = next(w for w in app.topLevelWidgets() if hasattr(w, "controller"))
        window.controller.request(Request(Intent.REVEAL, (3, 3)))
        QTimer.singleShot(0, lambda: go_wrong(window))

    def go_wrong(window):
        window.controller.game.flag(29, 15)  # No autosave knows of this one.
        {bug}

    def look():
        for box in app.topLevelWidgets():
            if isinstance(box, QMessageBox) and box.isVisible():
                print(box.text(), flush=True)
                __import__("os")._exit(0)

    app = QApplication([])
    QTimer.singleShot(0, play)
    timer = QTimer(interval=10, timeout=look)
    timer.start()
    demine.run(["--expert", "--seed", "1"])
"""


@pytest.mark.parametrize(
    "bug", ["fail()", "BoardView._paint_squares = fail; window.view.viewport().update()"]
)
def test_an_unexpected_exception_saves_is_logged_once_and_is_told(launch, home, bug):
    program = dedent(PROGRAM).format(bug=bug)
    command = [sys.executable, "-X", "utf8", "-c", program]  # The path may have any letter.
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=FOR_A_PROGRAM)
    assert "Your game is saved" in done.stdout, done.stderr
    assert (str(home / "errors.log") in done.stdout, "Traceback" in done.stderr) == (True, False)
    assert (home / "errors.log").read_text("utf-8").count("KeyError: ") == 1
    assert launch().rows()[15][29] == "F"


def test_it_does_not_claim_to_have_saved_what_it_could_not(launch, monkeypatch):
    player = launch(classic("*.."))
    player.click((1, 0))
    monkeypatch.setattr(player.persistence.autosaves, "write", lambda *_, **__: 1 / 0)
    with player.persistence.error_handler.caught():
        sys.excepthook(KeyError, KeyError(), None)
    monkeypatch.delattr(player.persistence.autosaves, "write")
    QApplication.processEvents()
    assert ("went wrong" in player.dialog().text(), "saved" in player.dialog().text()) == (
        True,
        False,
    )


def test_one_before_the_window_is_a_line_and_a_log(monkeypatch, capsys, home):
    monkeypatch.setattr(cli, "game_of", lambda _: 1 / 0)
    assert demine.run([]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith(f"(the details are in {home / 'errors.log'})")
    assert "ZeroDivisionError" in (home / "errors.log").read_text("utf-8")


def test_the_log_does_not_grow_for_ever(monkeypatch, home):
    monkeypatch.setattr(error_log, "MOST_BYTES", 1)
    for word in ("first", "second", "third"):
        error_log.log_error(ValueError(word))
    assert [file.read_text("utf-8").split()[-1] for file in sorted(home.iterdir())] == [
        "third",
        "second",
    ]
