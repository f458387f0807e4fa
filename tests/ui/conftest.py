from contextlib import contextmanager

import pytest
from player import OFF, Player
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from demine.ui.app.persistence import Persistence
from demine.ui.app.window import MainWindow
from demine.ui.play.tips import ALL_TIPS
from demine.ui.saving import analyser, file_dialog
from demine.ui.settings.preferences import Preferences, Settings, choices_for


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    """Keep the file dialogs out of the real Documents folder. A test may make this one."""
    monkeypatch.setattr(file_dialog, "documents", lambda: str(tmp_path / "Documents"))
    return tmp_path / "Documents"


@pytest.fixture
def seat(qtbot):
    """Show a window, and return a player at it."""
    players = []

    def show(window):
        players.append(Player(window))
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        players[-1].move(OFF)
        return players[-1]

    yield show
    for player in reversed(players):
        for button in list(player.held):  # Qt's test mouse would hold it into the next test.
            player.release(button, OFF)
        player.window.close()
        player.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def play(seat):
    """Open a window that stores nothing, on a game and with these preferences."""

    def open_window(game=None, room=None, **preferences):
        chosen = {
            "animations": False,
            "tips_done": ALL_TIPS,
            **(choices_for(game.rules) if game else {}),
            **preferences,
        }
        return seat(MainWindow(Settings(Preferences(**chosen)), game, room=room))

    return open_window


@pytest.fixture
def launch(seat):
    """Open a window as the command line does, on what the test's home folder holds."""

    def open_window(game=None, **for_one_run):
        for_one_run.setdefault("tips_done", ALL_TIPS)
        persistence = Persistence(game, **for_one_run, **(choices_for(game.rules) if game else {}))
        return seat(persistence.window).use(persistence)

    return open_window


@pytest.fixture
def full_disk(capsys):
    """Give a context in which no file can grow. `capsys` keeps what is printed off the disk."""
    resource = pytest.importorskip("resource", reason="It fills the disk with a POSIX limit")

    @contextmanager
    def full():
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return full


@pytest.fixture(autouse=True)
def no_analysis_by_the_clock(monkeypatch):
    """No test may depend on when the history is analysed. One that wants it sets this to 0."""
    monkeypatch.setattr(analyser, "QUIET_MS", 3_600_000)
