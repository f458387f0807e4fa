import time

import pytest
from boards import classic, squares
from PySide6.QtCore import Qt, QTimer

from demine.engine import Status
from demine.engine.ranking import unranked_by
from demine.ui.session.clock import monotonic_ms
from demine.ui.text import words


@pytest.fixture
def player(play):
    player = play(classic(".*.*.", "....."))
    player.think(5000)  # The clock has not started yet.
    player.click((0, 0))
    player.think(1500)
    return player


def running_timers(window):
    return [timer for timer in window.findChildren(QTimer) if timer.isActive()]


def test_time_runs_from_the_first_reveal_to_the_last(player):
    player.think(734)
    player.clear_the_board()
    player.think(9000)
    assert (player.game.result.ms, player.controller.clock.read()) == (2234, 2234)
    assert player.window.header.time.value.text() == "0:02"


def test_a_flag_does_not_start_the_clock(play):
    player = play(classic(".*."))
    player.keys("F")
    player.think(2000)
    assert (player.controller.clock.read(), running_timers(player.window)) == (0, [])


def test_the_timer_refreshes_the_display(play, qtbot):
    player = play(classic(".*.*."))
    player.click((0, 0))
    player.think(2990)
    player.keys("P", "P")  # The timer now has 10 ms to go.
    player.now += 20
    qtbot.waitUntil(lambda: player.window.header.time.value.text() == "0:03")


@pytest.mark.parametrize("key", ["P", "Esc"])
def test_a_pause_stops_the_clock_hides_the_board_and_takes_no_moves(player, key):
    before = player.rows()
    player.keys(key)
    player.think(60_000)
    player.keys("Right", "F", "?", "C", "Ctrl+Z", "V")
    assert {player.says(square) for square in squares(player.game)} == {"hidden while paused"}
    assert player.window.board.index(0, 0).data() == ""
    assert player.picture((0, 0)) == player.picture((0, 1))
    assert ("Paused" in player.strip(), running_timers(player.window)) == (True, [])
    player.keys(key)
    player.think(250)
    assert (player.rows(), player.controller.clock.read()) == (before, 1750)
    assert (player.says((0, 0)), unranked_by(player.game)) == ("1", [])


def test_the_key_that_resumes_makes_no_move(player):
    player.keys("Right", "P", "Space")
    assert (player.controller.paused, player.game.position.opened) == (False, 1)


def test_minimising_pauses(player):
    player.window.setWindowState(Qt.WindowState.WindowMinimized)
    player.think(8000)
    assert (player.controller.paused, player.controller.clock.read()) == (True, 1500)


@pytest.mark.parametrize("dialog", ["custom", "seed", "preferences", "help", "about"])
def test_a_dialog_pauses(player, dialog):
    player.open(dialog)
    assert player.controller.paused


def test_sleep_never_enters_the_time_and_the_click_that_finds_it_is_no_move(player):
    player.now += 3_600_000
    player.click((1, 0))
    assert (player.controller.paused, player.controller.clock.read()) == (True, 1500)
    assert player.game.status is Status.PLAYING


def test_no_timer_runs_once_the_game_is_over(player):
    player.click((0, 0))  # A failed chord, whose flash has a timer.
    player.click((1, 0))
    assert running_timers(player.window) == []


def test_undoing_a_loss_takes_the_clock_up_where_it_stopped(player):
    player.click((1, 0))
    player.think(9000)
    player.keys("Ctrl+Z")
    player.think(100)
    assert player.controller.clock.read() == 1600


def test_a_new_game_ends_a_pause_and_resets_the_clock(player):
    player.keys("P", "F2")
    assert (player.controller.paused, player.controller.clock.read()) == (False, 0)
    assert player.says((0, 0)) == "covered"


def test_the_real_source_counts_the_milliseconds_that_pass():
    before = time.perf_counter()
    first = monotonic_ms()
    started = time.perf_counter()
    while time.perf_counter() - started < 0.02:
        pass
    counted = monotonic_ms() - first
    at_most = (time.perf_counter() - before) * 1000
    assert isinstance(counted, int)
    assert 19 <= counted <= at_most + 1


@pytest.mark.parametrize(
    ("ms", "text"), [(999, "0:00"), (41_000, "0:41"), (725_000, "12:05"), (3_601_000, "1:00:01")]
)
def test_the_clock_face(ms, text):
    assert words.clock(ms) == text
