"""A full disk, a history that is locked or damaged, and a process that is told to end."""

import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from textwrap import dedent

import pytest
from boards import classic
from patience import FOR_A_PROGRAM
from player import RIGHT, texts

from demine.storage.history import History
from demine.ui.saving import history_queue, status

FIELD = (".*.*.", ".....")


def win(player, ms=1000):
    player.controller.start(classic(*FIELD))
    player.click((0, 0))
    player.think(ms)
    player.clear_the_board()


@pytest.fixture
def player(launch, monkeypatch):
    monkeypatch.setattr(status, "RETRY_MS", 10)
    monkeypatch.setattr(history_queue, "WAIT_SECONDS", 0)
    player = launch(classic(*FIELD))
    win(player, 9000)
    return player


def shows_the_sign(player):
    in_title = "Not saved yet" in player.window.windowTitle()
    assert ("Not saved yet" in texts(player.window.stage)) == in_title
    return in_title


def test_wins_on_a_full_disk_are_kept_until_there_is_room(player, full_disk, qtbot, home):
    with full_disk():
        for ms in (1000, 2000, 3000):
            win(player, ms)
        player.keys("F2")
        player.choose("theme-dark")
        assert shows_the_sign(player)
    qtbot.waitUntil(lambda: not shows_the_sign(player))
    player.settle()
    times = [entry.figures.ms for entry in player.history.leaders(player.game.rules)]
    assert times == [1000, 2000, 3000, 9000]
    assert "dark" in (home / "demine.ini").read_text("utf-8")
    assert list((home / "autosave").iterdir()) == []
    assert "cannot save" not in player.strip()


def test_the_sign_has_room_around_its_words(player, full_disk):
    with full_disk():
        win(player)
        sign = player.window.stage.unsaved
        assert sign.width() > sign.fontMetrics().horizontalAdvance(sign.text()) + 8


def test_closing_is_a_last_try(launch, full_disk):
    player = launch(classic(*FIELD))
    with full_disk():
        win(player)
        player.keys("F2")
    player.window.close()
    assert player.stored() == ["won"]


def test_a_screen_reader_hears_of_the_sign(player, full_disk):
    said = []
    player.window.speech.said.connect(said.append)
    with full_disk():
        win(player)
        player.keys("T")
    assert "Not saved yet" in said[-1]


@pytest.mark.parametrize("lock", ["BEGIN", "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
def test_the_window_never_waits_for_the_history(player, qtbot, monkeypatch, home, lock):
    connect, waits = sqlite3.connect, []

    def spy(database, timeout=5.0, *rest, **options):
        if threading.current_thread() is threading.main_thread() and "history" in str(database):
            waits.append(timeout)
        return connect(database, timeout, *rest, **options)

    with closing(connect(home / "history.sqlite", isolation_level=None)) as other:
        other.execute(lock)
        other.execute("SELECT * FROM games").fetchall()
        monkeypatch.setattr(sqlite3, "connect", spy)
        win(player, 1000)
        player.controller.start(left := classic(*FIELD))
        player.click((0, 0))
        player.click((1, 0), RIGHT)
        player.keys("F2", "Ctrl+B")
        assert player.game.record.id == left.record.id
        assert shows_the_sign(player)
        dialog = player.open("leaderboard")
        assert set(waits) == {0}
    qtbot.waitUntil(lambda: dialog.page.view.games.rowCount() == 2)
    qtbot.waitUntil(lambda: not shows_the_sign(player))
    assert "in use" not in dialog.note.text()


def test_a_sitting_ends_with_a_backup_from_which_an_emptied_history_comes_back(
    player, launch, home
):
    win(player)
    player.window.close()
    (home / "history.sqlite").write_bytes(b"")
    again = launch()
    assert again.strip().startswith("The damaged history was repaired | Games recovered: 2.")
    assert again.stored() == ["won", "won"]


def test_a_start_makes_a_backup_if_there_is_none(launch, home):
    (game := classic("*.")).reveal(1, 0)
    History(home / "history.sqlite").store(game)
    launch()
    assert len(list(home.glob("backups/*.sqlite"))) == 1


def test_damage_that_the_scores_meet_is_repaired_behind_them(player, home):
    with closing(sqlite3.connect(home / "history.sqlite")) as db, db:
        db.execute("UPDATE games SET player = CAST(x'41ff' AS TEXT)")
    dialog = player.open("leaderboard")
    assert dialog.page.view.games.rowCount() == 1
    assert "Games recovered: 1. Games missing: 0." in player.strip()


PROGRAM = """
    import signal, demine
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication
    from boards import mines
    from player import RIGHT, Player
    from demine.ui.saving import autosaver

    def play():
        player = Player(next(w for w in app.topLevelWidgets() if hasattr(w, "controller")))
        player.click((3, 3))
        player.think(500)
        {last}
        print("ready", flush=True)

    signal.signal(signal.SIGINT, signal.default_int_handler)  # whatever the tests inherited
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    autosaver.INTERVAL_MS = 1_000_000
    app = QApplication([])
    QTimer.singleShot(0, play)
    demine.run(["--medium"])
"""


def end_by_signal(home, name, last):
    home.mkdir()
    (home / "demine.ini").write_text("[General]\nversion=1\nwelcomed=true\n")
    command = [sys.executable, "-c", dedent(PROGRAM).format(last=last)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        try:
            assert process.stdout.readline() == "ready\n", process.stderr.read()
            process.send_signal(getattr(signal, name))
            assert "Traceback" not in process.communicate(timeout=FOR_A_PROGRAM)[1]
        finally:
            process.kill()
    assert process.returncode == -getattr(signal, name)


posix = pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without asking it")


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_saves_the_last_flag_and_the_track(launch, home, name):
    end_by_signal(home, name, "player.click(mines(player.game)[0], RIGHT)")
    game = launch().game
    assert game.position.flags == 1
    assert game.record.track[-1][0] == 500


@posix
def test_a_signal_saves_a_name_that_is_being_typed(launch, home):
    typing = "player.window.strip.page.name"
    last = f"player.clear_the_board(); player.take_step('Add name'); {typing}.insert('Zoë')"
    end_by_signal(home, "SIGTERM", last)
    player = launch()
    assert [entry.player for entry in player.history.all_entries()] == ["Zoë"]
    assert player.window.settings.now.player == "Zoë"
