import pytest
from boards import blackjack, classic
from pace import timers_held
from player import RIGHT
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Rules, Status
from demine.engine.ranking import unranked_by
from demine.engine.record import Aid
from demine.ui.style.themes import LIGHT

MINE = (1, 0)


@pytest.fixture
def player(play):
    player = play(classic(".*.*.", "....."))
    player.click((0, 0))
    return player


def has_blue_frame(player):
    QApplication.processEvents()
    beside = player.view.geometry().topLeft() + QPoint(-4, 30)
    return player.window.stage.grab().toImage().pixelColor(beside).name() == LIGHT.accent.lower()


def test_undo_and_redo_lead_out_of_a_loss_and_back(player):
    player.click((3, 0), RIGHT)
    player.click(MINE)
    player.take_step("Undo")
    assert (player.game.status, player.says(MINE)) == (Status.PLAYING, "covered")
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert (player.rows()[0], player.action("undo").isEnabled()) == (".....", False)
    player.keys(*["Ctrl+Shift+Z"] * 3)
    assert (player.game.status, player.rows()[0]) == (Status.LOST, "1*.F.")


def test_an_unranked_game_has_a_blue_frame_and_a_reason_until_the_next(player):
    assert not has_blue_frame(player)
    player.keys("Ctrl+Z")
    assert has_blue_frame(player)
    assert player.window.stage.unranked.text() == "Unranked: a move was undone"
    player.keys("F2")
    assert (has_blue_frame(player), player.window.stage.unranked.text()) == (False, "")


def test_a_win_stays_ranked_whatever_follows(player):
    player.clear_the_board()
    player.keys("Ctrl+Z")
    assert not has_blue_frame(player)


@timers_held()
def test_a_tap_on_the_peek_key_keeps_a_game_ranked_and_says_why(player):
    player.keys("V")
    assert unranked_by(player.game) == []
    assert not player.window.play.peek_timer.isActive()
    assert player.strip().startswith("Hold V to see the mines")


@timers_held()
def test_a_tap_on_the_peek_key_does_not_hide_the_result(player):
    QTest.keyPress(player.window.windowHandle(), Qt.Key.Key_V)
    player.click(MINE)
    result = player.strip()
    QTest.keyRelease(player.window.windowHandle(), Qt.Key.Key_V)
    assert player.strip() == result


def test_an_unranked_game_peeks_at_once(player):
    player.controller.use(Aid.HINT)
    QTest.keyPress(player.window.windowHandle(), Qt.Key.Key_V)
    assert player.controller.peeking
    QTest.keyRelease(player.window.windowHandle(), Qt.Key.Key_V)


def test_peek_lasts_while_its_key_is_held(player, qtbot):
    covered, window = player.picture(MINE), player.window.windowHandle()
    QTest.keyPress(window, Qt.Key.Key_V)
    qtbot.waitUntil(lambda: player.controller.peeking)
    player.keys("Down")
    assert player.picture(MINE) != covered
    assert (player.says(MINE), player.says((2, 0))) == ("covered, mine beneath", "covered")
    QTest.keyRelease(window, Qt.Key.Key_V)
    assert (player.picture(MINE), unranked_by(player.game)) == (covered, [Aid.PEEK])


def test_a_held_peek_ends_when_the_keyboard_goes_elsewhere(player, qtbot):
    QTest.keyPress(player.window.windowHandle(), Qt.Key.Key_V)
    qtbot.waitUntil(lambda: player.controller.peeking)
    player.window.header.face.setFocus()
    assert not player.controller.peeking


def test_the_peek_action_stays_on_until_the_next_game(play):
    player = play(blackjack("7.."))
    player.choose("peek")
    player.keys("V")
    assert player.says((0, 0)) == "covered, card 7 beneath"
    player.keys("F2")
    assert (player.action("peek").isChecked(), unranked_by(player.game)) == (False, [])


def test_a_peek_that_is_on_early_shows_the_mines_as_they_are_laid(play):
    player = play(Game(Rules(9, 9, 60), seed=1))
    player.choose("peek")
    changes = []
    player.window.board.dataChanged.connect(lambda first, last: changes.append(last.row()))
    player.click((1, 1))
    assert changes == [8]
