import os
import shutil
from pathlib import Path

import pytest
from boards import blackjack, classic
from player import RIGHT
from PySide6.QtCore import QPoint, QSize, QTimer
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Hits, Rules, Status
from demine.engine.ranking import unranked_by
from demine.ui.saving import analyser
from demine.ui.saving.autosave_file import VERSIONS
from demine.ui.settings.ini import IniFile
from demine.ui.settings.preferences import Preferences

FIELD = (".*.*.", ".....")
FIXTURES = Path(__file__).parents[1] / "fixtures" / "version-1"


@pytest.fixture
def player(launch):
    player = launch(classic(*FIELD))
    player.click((0, 0))
    player.think(1200)
    player.click((1, 0), RIGHT)
    return player


def autosaves(home):
    return sorted((home / "autosave").glob("*.ini"))


def on_disk(player, home):
    return IniFile(home / "autosave" / f"{player.game.record.id}.ini", VERSIONS).read().get("game")


def test_the_next_start_shows_the_same_game_paused(player, launch):
    player.click((3, 0), RIGHT)
    player.keys("Ctrl+Z", "Down")
    player.think(345)
    player.window.close()
    again = launch()
    assert (again.game.record, again.controller.paused) == (player.game.record, True)
    assert (again.view.cursor_square, again.controller.clock.read()) == ((3, 1), 1545)
    assert again.says((0, 0)) == "hidden while paused"
    again.keys("P", "Ctrl+Shift+Z")
    assert (again.rows()[0], again.stored()) == ("1F.F.", [])


def test_resuming_keeps_what_was_chosen_for_the_next_game(player, launch):
    player.choose("lives-3")
    player.window.close()
    assert launch().window.settings.now.rules.lives == 3


def test_a_resumed_game_is_still_ranked(player, launch):
    player.window.close()
    again = launch()
    again.keys("P")
    again.think(300)
    again.clear_the_board()
    assert again.stored() == ["won"]
    assert again.history.leaders(again.game.rules)[0].figures.ms == 1500


@pytest.mark.parametrize(
    "game", [lambda: classic(*FIELD, lives=1), lambda: blackjack(".5.5.", hits=Hits.ANY)]
)
def test_a_game_that_went_on_after_a_hit_is_never_half_lost(launch, game):
    player = launch(game())
    player.click((1, 0))
    player.window.close()
    again = launch()
    assert (again.game.status, again.game.position) == (Status.PLAYING, player.game.position)


def test_the_clock_is_saved_while_the_player_only_thinks(player, home, qtbot):
    player.think(2000)
    qtbot.waitUntil(lambda: (on_disk(player, home) or {}).get("clock_ms") == 3200)


def test_a_loss_is_on_disk_before_it_is_drawn_and_then_no_timer_runs(
    player, home, qtbot, monkeypatch
):
    monkeypatch.setattr(analyser, "QUIET_MS", 0)  # Analysing the game is the last work to be done.
    player.persistence._geometry.remember()
    player.view.place_cursor((3, 0))
    player.action("reveal").trigger()
    assert on_disk(player, home)["log"].endswith("r3,0")
    assert player.stored() == ["lost"]
    timers = player.window.findChildren
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in timers(QTimer)), timeout=30_000)


def test_logging_out_saves(player, home):
    player.persistence._on_logging_out()
    assert on_disk(player, home)["log"] == "0r0,0 1200f1,0,1"


def test_a_finished_game_comes_back_finished_and_is_counted_once(player, launch):
    player.click((3, 0))
    player.window.close()
    again = launch()
    assert (again.game.status, again.controller.paused) == (Status.LOST, False)
    again.keys("F2")
    assert again.stored() == ["lost"]


def test_a_slip_on_the_command_line_costs_nothing(player, launch, home):
    player.window.close()
    other = launch(Game(Rules(9, 9, 10)))
    assert (other.stored(), autosaves(home)) == (["unfinished"], [])
    other.keys("Ctrl+B")
    assert (other.game.record.log, unranked_by(other.game)) == (player.game.record.log, [])


def test_two_windows_never_share_a_game_and_lose_none(player, launch, home):
    player.keys("P")
    second = launch()
    assert (second.game.status, second.stored()) == (Status.READY, [])
    second.controller.start(classic(*FIELD))
    second.click((4, 0))
    second.click((3, 0), RIGHT)
    for each in (player, second):
        each.window.close()
    os.utime(home / "autosave" / f"{player.game.record.id}.ini", (1e9, 1e9))
    third = launch()
    assert (third.game.record, third.stored()) == (second.game.record, ["unfinished"])
    third.keys("Ctrl+B")
    fourth = launch()
    fourth.keys("Ctrl+B", "Ctrl+B")
    assert {third.game.record.id, fourth.game.record.id} == {
        e.id for e in third.history.all_entries()
    }


@pytest.mark.parametrize("content", ["", "1\npython\nanother-host\n"])
def test_locks_that_a_kill_left_do_not_hold_the_game_back(player, launch, home, content):
    player.window.close()
    [file] = autosaves(home)
    for lock in (
        file.with_suffix(".owner"),
        file.with_suffix(".ini.lock"),
        home / "demine.ini.lock",
    ):
        lock.write_text(content)
        os.utime(lock, (lock.stat().st_mtime - 1,) * 2)
    again = launch()
    again.keys("P", "P", "Ctrl++")
    assert (again.game.record.id, list(home.rglob("*.lock"))) == (file.stem, [])


def test_a_half_written_file_goes_with_its_own_game_only(player, home):
    [file] = autosaves(home)
    own, other = file.with_name(f"{file.name}.aB3xYz"), file.with_name("another.ini.aB3xYz")
    own.touch()
    other.touch()
    player.keys("F2")
    assert (own.exists(), other.exists()) == (False, True)


def test_preferences_rules_and_geometry_come_back(launch):
    player = launch()
    for choice in ("medium", "lives-2", "theme-dark"):
        player.choose(choice)
    player.window.settings.change(
        left_chords=False, classic_keys={"flag": [",", "Ctrl+;"]}, player='a,b ;=\\ "ü" @x'
    )
    player.window.setGeometry(30, 40, 420, 600)
    QApplication.processEvents()
    player.window.close()
    again = launch()
    assert again.window.settings.now == player.window.settings.now
    assert (again.game.rules, again.view.side) == (Rules(16, 16, 40, lives=2), player.view.side)
    assert again.window.size() == QSize(420, 600)


def test_a_window_from_a_screen_that_is_gone_comes_back_onto_one_that_exists(launch):
    player = launch()
    player.window.move(QPoint(9000, 9000))
    player.window.close()
    window = launch().window
    assert window.screen().geometry().contains(window.geometry())


def test_another_board_on_the_command_line_gets_a_window_of_its_own_size(launch):
    first = launch().window
    first.move(400, 100)
    first.close()
    window = launch(Game(Rules(20, 10, 30))).window
    assert (window.view.side, window.screen().geometry().contains(window.geometry())) == (32, True)


def test_two_windows_keep_each_others_preferences(launch):
    first, second = launch(), launch()
    first.window.settings.change(beep=True)
    second.window.settings.change(question_marks=True)
    now = launch().window.settings.now
    assert (now.beep, now.question_marks) == (True, True)


def test_the_first_version_opens_for_good(launch, home):
    shutil.copytree(FIXTURES, home)
    player = launch()
    assert player.window.settings.now._replace(geometry="", tips_done="") == Preferences(
        board=Rules(9, 9, 10),
        lives=2,
        hits=Hits.ANY,
        theme="dark",
        square_size=40,
        left_chords=False,
        player="Zoë",
        welcomed=True,
    )
    assert (player.controller.clock.read(), player.view.cursor_square) == (4200, (1, 2))
    assert (player.game.position.flags, unranked_by(player.game)) == (1, [])
    assert (player.strip().startswith("Paused"), len(player.stored())) == (True, 3)
