"""Giving a Blackjack flag its value with the mouse."""

import pytest
from boards import blackjack
from player import LEFT, MIDDLE, PLAIN, RIGHT, button
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Rules
from demine.engine.record import Clicks

SEVEN, NUMBER = (1, 1), (0, 0)  # The test's wheel turns over the seven.


@pytest.fixture
def player(play):
    player = play(blackjack("....", ".7..", "...T"))
    player.click(NUMBER)
    return player


def test_a_right_click_opens_the_picker_and_a_second_click_picks(player):
    player.click(SEVEN, RIGHT)
    assert player.says(SEVEN) == "covered"
    player.click_on(button(QApplication.activePopupWidget(), "7"))
    assert player.says(SEVEN) == "flagged as 7"
    assert QApplication.activePopupWidget() is None
    assert player.game.record.clicks == Clicks(left=1, right=1)


@pytest.mark.parametrize("swapped", [False, True])
def test_a_press_a_drag_and_a_release_pick(player, swapped):
    player.window.settings.change(swap_buttons=swapped)
    player.drag_to_value(SEVEN, "10", LEFT if swapped else RIGHT)
    assert player.says(SEVEN) == "flagged as 10"
    player.click((3, 0), RIGHT if swapped else LEFT)
    assert player.says((3, 0)) == "empty"


def test_the_picker_marks_its_square_and_leaves_the_numbers_around_it_in_view(player):
    player.click(SEVEN, RIGHT)
    picker, view = QApplication.activePopupWidget(), player.view
    assert picker.y() > view.viewport().mapToGlobal(view.rect_of((1, 2)).bottomLeft()).y()
    assert view.cursor_shown
    picker.close()
    assert not view.cursor_shown


def test_a_drag_that_ends_on_guess_risks_nothing(player):
    player.drag_to_value(SEVEN, "Guess")
    assert player.says(SEVEN) == "covered"
    QApplication.activePopupWidget().close()


def test_both_buttons_still_chord_on_a_number(player):
    player.drag_to_value(SEVEN, "7")
    for act in (player.press, player.release):
        act(RIGHT, NUMBER)
        act(LEFT, NUMBER)
    assert player.game.position.opened == 3


def test_a_finished_game_opens_no_picker(player):
    player.click(SEVEN)
    player.click((3, 2), RIGHT)
    assert QApplication.activePopupWidget() is None


def test_the_wheel_steps_a_flag_by_whole_notches(player):
    for turn, state in [(-120, 10), (-360, 7), (60, 7), (60, 8)]:
        player.turn_wheel(turn, PLAIN)
        assert player.says(SEVEN) == f"flagged as {state}"


def test_the_wheel_leaves_a_paused_game_and_a_confirmed_card_alone(player):
    player.keys("P")
    player.turn_wheel(120)
    player.keys("P")
    player.turn_wheel(7 * 120)
    player.click(SEVEN, MIDDLE)
    player.turn_wheel(120)
    assert player.says(SEVEN) == "confirmed card 7"


def test_the_wheel_sets_no_flag_on_a_board_that_scrolls(play):
    player = play(Game(Rules(100, 100, 500, blackjack=True)), room=QSize(600, 600))
    player.turn_wheel(120)
    assert player.game.position.flags == 0
