"""The history is analysed in the background, but never in the way of a game."""

import csv
import shutil
from threading import Event

import pytest
from boards import classic
from player import LEFT
from storage.histories import FIRST_RELEASE, START, dealt, fill, overwrite

from demine.engine.summary import Loss, Summary
from demine.storage.history import History
from demine.storage.history.analyses import count_waiting
from demine.ui.saving import analyser


@pytest.fixture(autouse=True)
def at_once(monkeypatch, no_analysis_by_the_clock):
    monkeypatch.setattr(analyser, "QUIET_MS", 0)
    monkeypatch.setattr(analyser, "REST_MS", 0)


@pytest.fixture
def history(home):
    return History(home / "history.sqlite")


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(condition, timeout=25_000)


def test_a_game_that_has_just_ended_gets_its_verdict(launch, history, wait):
    player = launch(classic("*.", "..", ".."))
    player.click((0, 2))
    player.click((0, 0))
    wait(lambda: player.stored() == ["lost"] and not count_waiting(history))
    assert next(history.all_entries()).loss is Loss.FORCED_GUESS


def test_the_first_releases_games_get_their_figures(launch, home, history, wait):
    shutil.copytree(FIRST_RELEASE / "home", home)
    launch()
    wait(lambda: not count_waiting(history))
    assert all(entry.loss for entry in history.all_entries() if entry.outcome == "lost")


def test_it_waits_while_a_clock_runs(launch, history, wait):
    player = launch(classic("*.", "..", ".."))
    player.click((0, 2))
    history.store(dealt(1, "won"), START)
    player.persistence.analyser.wake()
    player.settle().settle()
    assert count_waiting(history) == 1

    player.controller.pause()
    wait(lambda: not count_waiting(history))


def test_a_press_stops_it_before_the_game_begins(launch, history, wait, monkeypatch):
    began, stopped = Event(), Event()

    def endless(game, pulse):
        began.set()
        try:
            while not stopped.wait(0.001):
                pulse()
        finally:
            stopped.set()

    player = launch(classic("*.", "..", ".."))
    player.patient = False
    monkeypatch.setattr(analyser, "summarise", endless)
    history.store(dealt(1, "won"), START)
    player.persistence.analyser.wake()
    wait(began.is_set)
    player.press(LEFT, (0, 2))
    assert stopped.wait(25)

    monkeypatch.setattr(analyser, "summarise", lambda *_: Summary())
    wait(lambda: not count_waiting(history))


def test_two_windows_share_a_backlog(launch, history, wait):
    fill(history, 0, 12)
    launch(), launch()
    wait(lambda: not count_waiting(history))
    history.upkeep(thorough=True)
    assert sum(entry.is_reviewed for entry in history.all_entries()) == 12


def test_damage_that_it_meets_is_repaired(launch, history, home, wait):
    fill(history, 0, 2)
    history.back_up()
    [[record]] = history.file.read(
        lambda db: db.execute("SELECT record FROM records LIMIT 1").fetchall()
    )
    overwrite(history.path, history.path.read_bytes().index(record) + 40, b"bad")
    launch()
    wait(lambda: not count_waiting(history))
    assert list(home.glob("history.sqlite.damaged-*"))
    assert all(entry.measures.zini for entry in history.all_entries())


def test_the_export_has_figures_that_the_window_has_not_made_yet(
    launch, history, tmp_path, monkeypatch
):
    monkeypatch.setattr(analyser, "QUIET_MS", 3_600_000)
    history.store(dealt(1, "lost"), START)
    player = launch()
    player.persistence.edits.export(tmp_path / "games.csv")
    player.window.close()  # That does not give it up.

    [row] = csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines())
    assert row["verdict"] in set(Loss)
    assert int(row["zini"]) > 0


def test_an_export_that_cannot_be_written_says_so(launch, history, tmp_path):
    history.store(dealt(1, "lost"), START)
    player, errors = launch(), []
    player.persistence.edits.failed.connect(errors.append)
    player.persistence.edits.export(tmp_path / "no such folder" / "games.csv")
    player.settle()
    assert [type(error) for error in errors] == [FileNotFoundError]
