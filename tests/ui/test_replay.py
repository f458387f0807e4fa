import pytest
from boards import blackjack, classic, mines
from player import LEFT, MIDDLE, PLAIN, RIGHT, button
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from demine.engine import Game, Rules, Status
from demine.engine.ranking import unranked_by
from demine.engine.rules import PRESETS
from demine.solver.review.verdicts import Judgement

FIELD = (".*.*.*..", "........")
STATES = ["........", "1.......", "1F......", "1F2.....", "1F2.2...", "1F2.2*.."]


def lose(player):
    """Make a move a second, the last one on a mine."""
    player.click((0, 0))
    for square, pressed in [((1, 0), RIGHT), ((2, 0), LEFT), ((4, 0), LEFT), ((5, 0), LEFT)]:
        player.think(1000)
        player.click(square, pressed)


@pytest.fixture
def player(launch):
    player = launch(classic(*FIELD))
    lose(player)
    player.keys("F7")
    return player


def row(player):
    return player.window.board.game.position.rows()[0]


def watch_for(player, ms):
    player.now += ms
    player.window.replay.player.advance()
    return row(player)


def on_slider(player, ms, mark=False):
    slider = player.window.replay.panel.slider
    place = slider.place_of(ms).toPoint()
    if mark:
        place.setY(5)
    return slider.mapTo(player.window, place)


def test_a_replay_plays_in_real_time_in_the_same_view_and_stops_at_its_end(player):
    replay = player.window.replay.player
    assert [watch_for(player, ms) for ms in (0, 999, 1, 2000)] == [STATES[n] for n in (1, 1, 2, 4)]
    assert (player.window.header.time.value.text(), replay.playing) == ("0:03", True)
    assert (watch_for(player, 2500), replay.playing) == (STATES[5], False)
    assert (player.says((5, 0)), player.says((3, 0))) == ("mine that ended the game", "mine")
    assert player.window.windowTitle().startswith("Replay")
    player.keys("Space")
    assert (watch_for(player, 0), player.says((3, 0))) == (STATES[1], "covered")


def test_the_timer_drives_it(player, qtbot):
    player.now += 2000
    qtbot.waitUntil(lambda: row(player) == STATES[3])


def test_the_board_keeps_its_place_and_the_keyboard(launch):
    player = launch(classic(*FIELD), analysis=False)
    lose(player)
    before = player.view.geometry(), player.window.size()
    player.keys("F8")
    player.click_on(player.window.replay.panel.buttons["previous-move"])
    assert (player.view.geometry(), player.window.size()) == before
    assert (row(player), player.view.hasFocus()) == (STATES[3], True)


def test_speed_by_key_and_by_menu(player):
    player.keys("+", "+")
    assert watch_for(player, 500) == STATES[3]
    player.click_on(player.window.replay.panel.speed)
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    next(action for action in menu.actions() if action.text() == "0.5×").trigger()
    menu.close()
    assert [watch_for(player, 1000), watch_for(player, 1000)] == STATES[3:5]


def test_steps_go_both_ways_and_pause(player):
    watch_for(player, 0)
    seen = []
    for key in [".", "Shift+Right", ",", "Ctrl+End", ".", "Shift+Left", "Ctrl+Home", ","]:
        player.keys(key)
        seen.append(STATES.index(row(player)))
    assert (seen, player.window.replay.player.playing) == ([2, 3, 2, 5, 5, 4, 0, 0], False)


def test_dragging_the_slider_seeks_at_once_and_then_plays_on(player):
    top, replay = player.window.windowHandle(), player.window.replay.player
    QTest.mousePress(top, LEFT, PLAIN, on_slider(player, 3500))
    assert (row(player), replay.playing) == (STATES[4], False)
    QTest.mouseMove(top, on_slider(player, 1500))
    assert row(player) == STATES[2]
    QTest.mouseRelease(top, LEFT, PLAIN, on_slider(player, 1500))
    assert (watch_for(player, 1000), replay.playing) == (STATES[3], True)


def test_the_slider_takes_keys(player):
    player.keys("Space")
    player.window.replay.panel.slider.setFocus()
    player.keys("Right", "Right", "Right", "Left")
    assert row(player) == STATES[3]
    player.keys("Space")
    assert player.window.replay.player.playing


def test_the_pointer_is_where_it_was_and_is_drawn(player):
    watch_for(player, 2000)
    _, x, y = player.window.replay.presenter.pointer.trail[-1]
    assert (x, y) == pytest.approx((2.5, 0.5), abs=0.05)
    with_pointer = player.picture((2, 0))
    player.view.overlays.clear()  # A pointer that was only hidden would be back next frame.
    assert player.picture((2, 0)) != with_pointer


def test_nothing_done_in_a_replay_touches_the_game_which_comes_back_paused_and_ranked(launch):
    player = launch(classic(*FIELD))
    player.click((7, 1))
    player.think(1500)
    game, rows, log = player.game, player.rows(), list(player.game.record.log)
    assert not player.action("watch").isEnabled()  # It would show the board with the clock off.
    other = Game(PRESETS["half-deck"], seed=1)
    other.reveal(3, 3)
    other.record.clock_ms = 9000
    player.window.replay.watch(other)
    for square in [(0, 0), (11, 11)]:
        player.click(square)
        player.click(square, RIGHT)
    player.keys("Return", "F", "V", "O", "Ctrl+Z", "Ctrl+R", "P", "Left", "N", "T", "B")
    player.think(5000)
    player.keys("Esc")
    assert (player.game is game, game.record.log, unranked_by(game)) == (True, log, [])
    assert (player.controller.paused, player.says((7, 1))) == (True, "hidden while paused")
    assert (player.view.cursor_square, player.window.header.time.value.text()) == ((7, 1), "0:01")
    player.keys("P")
    assert (player.window.board.game.position.rows(), player.controller.paused) == (rows, False)


def test_closing_the_window_on_a_replay_keeps_the_game_in_progress(launch):
    player = launch(classic(*FIELD))
    player.click((0, 0))
    player.window.replay.watch(Game(Rules(20, 20, 9), seed=1))
    player.window.close()
    assert launch().rows() == player.rows()


def test_play_from_here_goes_on_unranked_with_the_clock(player):
    lost = player.game
    watch_for(player, 2500)
    player.take_step("Play From Here")
    assert (player.replay, player.rows()[0]) == (None, STATES[3])
    assert (player.controller.clock.read(), player.controller.clock.running) == (2500, True)
    assert player.window.stage.unranked.text() == "Unranked: this board was played twice"
    player.clear_the_board()
    assert (player.game.status, lost.status) == (Status.WON, Status.LOST)
    assert (player.stored(), player.history.leaders(lost.rules)) == (["lost", "won"], [])


def test_play_from_the_end_is_from_before_the_last_move(player):
    player.keys("Ctrl+End", "Ctrl+Return")
    assert (player.rows()[0], player.game.status) == (STATES[4], Status.PLAYING)


@pytest.mark.parametrize("page", ["history", "leaderboard"])
def test_a_stored_game_can_be_watched(launch, page):
    player = launch(Game(PRESETS["beginner"], seed=1))
    player.click((3, 3))
    player.think(2000)
    player.clear_the_board()
    rows = player.rows()
    player.keys("F2")
    player.click_on(button(player.open(page), "Watch Replay"))
    player.come_back()
    player.keys("Ctrl+End")
    assert (player.dialog(), player.window.board.game.position.rows()) == (None, rows)
    assert player.window.replay.presenter.pointer.trail


def test_a_dialog_or_sleep_pauses_it_and_a_new_game_ends_it(player):
    replay = player.window.replay.player
    player.open("about").close()
    player.come_back()
    assert not replay.playing
    player.keys("Space")
    before = watch_for(player, 0)
    assert (watch_for(player, 60_000), replay.playing) == (before, False)
    player.keys("Space", "F2")
    assert (player.replay, replay.playing, player.strip()) == (None, False, "")
    player.keys("Space")
    assert player.game.begun


def test_blackjack_marks_its_guesses_and_mistakes(play):
    player = play(blackjack("9.T.5..1"))
    for square, pressed in [(1, LEFT), (3, MIDDLE), (0, MIDDLE)]:
        player.click((square, 0), pressed)
    player.drag_to_value((5, 0), "1")
    player.click((5, 0), MIDDLE)
    player.keys("F7")
    assert player.window.replay.reviewer.marks == {
        1: Judgement.FORCED,
        2: Judgement.MINE,
        3: Judgement.FALSE_FLAG,
        4: Judgement.FORCED,
    }


def test_review_goes_to_the_last_move_of_the_game_that_is_watched(play):
    lost = classic(*FIELD)
    lost.reveal(0, 0, ms=0)
    lost.reveal(1, 0, ms=900)
    player = play(classic("*.."))
    player.window.replay.watch(lost)
    player.keys("F8")
    assert (row(player), player.window.replay.player.playing) == (STATES[1], False)


def test_a_replay_s_keys_can_be_changed_and_come_before_the_others(player):
    player.window.settings.change(replay_keys={"next-move": ["Right"]})
    watch_for(player, 0)
    player.keys("Right")
    assert row(player) == STATES[2]
    player.keys("Esc")
    assert player.action("right").shortcut() == Qt.Key.Key_Right


def test_a_game_too_long_for_a_slider_s_numbers_is_still_sought(play):
    game = classic(*FIELD)
    game.reveal(0, 0)
    game.reveal(1, 0, ms=10**12)
    player = play()
    player.window.replay.review(game)
    QTest.mouseClick(
        player.window.windowHandle(), LEFT, PLAIN, on_slider(player, 0) + QPoint(99, 0)
    )
    assert 10**11 < player.replay.ms < 9 * 10**11


def test_a_notice_gives_way_to_the_controls_and_takes_the_first_escape(player):
    for key in (".", "Esc"):
        player.window.commentary.notify("Saved")
        player.keys(key, "R")
        assert player.window.replay.panel.isVisible()


def test_the_rest_of_a_double_click_on_a_link_presses_no_button(launch):
    player = launch(classic(*FIELD))
    player.click((0, 0))
    before_the_loss = player.rows()
    player.click(mines(player.game)[-1])  # a guess that was needed, so Review is the first link
    link = button(player.window.strip, "Review")
    player.double_click(link.mapTo(player.window, link.rect().center()))
    assert player.replay.position.rows() == before_the_loss
    assert not player.window.replay.player.playing


def test_the_window_gets_its_size_back_after_a_board_of_another(play):
    player = play(classic(*FIELD))
    player.window.resize(600, 500)
    QApplication.processEvents()
    before = player.window.size(), player.view.side
    player.window.replay.watch(Game(PRESETS["medium"]))
    QApplication.processEvents()
    player.keys("Esc")
    QApplication.processEvents()
    assert (player.window.size(), player.view.side) == before


def test_a_huge_replay_has_the_smallest_squares_and_gives_the_window_its_place_back(play):
    player = play(classic(*FIELD))
    window = player.window
    window.move(200, 150)
    QApplication.processEvents()
    before = window.pos(), player.view.side
    window.replay.watch(Game(Rules(200, 200, 5000)))
    QApplication.processEvents()
    assert (player.view.side, window.pos() == before[0]) == (window.stage.smallest_side, False)
    player.keys("Esc")
    QApplication.processEvents()
    assert (window.pos(), player.view.side) == before


@pytest.mark.parametrize("command", ["new", "branch"])
def test_a_game_after_a_huge_replay_has_its_large_squares_again(play, command):
    player = play(Game(Rules(200, 200, 5000)))
    side = player.view.side
    player.window.replay.watch(Game(player.game.rules))
    assert player.view.side < side
    player.choose(command)
    assert player.view.side == side


def test_a_window_that_was_moved_during_a_replay_stays_near_there(play):
    player = play(Game(Rules(20, 9, 10)))
    window = player.window
    window.move(0, 0)
    window.replay.watch(classic(*FIELD))
    window.move(window.screen().size().width() - window.width(), 100)
    QApplication.processEvents()
    player.keys("Esc")
    assert window.pos().y() == 100
