import pytest
from boards import classic
from pace import timers_held
from player import LEFT, MIDDLE, OFF, PLAIN, RIGHT, SHIFT
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Rules, Status
from demine.engine.record import Clicks

FIELD = (
    "*....",
    "...*.",
    ".....",
    "*.*.*",
)
MINE, CLUE, SAFE = (0, 0), (1, 1), (1, 0)
CHORDED = ["F11..", "111..", "122..", "....."]


@pytest.fixture
def player(play):
    player = play(classic(*FIELD))
    player.click(CLUE)
    return player


def test_a_whole_game_is_won_by_clicks(play):
    player = play(Game(Rules(9, 9, 10), seed=3))
    player.click((4, 4))
    player.think(12_345)
    player.clear_the_board()
    assert player.game.status is Status.WON
    assert "You won in 12.35 s" in player.strip()
    assert (player.window.header.face.mood, player.dialog()) == ("won", None)


def test_a_loss_shows_the_board_and_no_dialog(player):
    player.click((4, 0), RIGHT)
    player.click((0, 3), RIGHT)
    player.click(MINE)
    states = [player.says(square) for square in [MINE, (3, 1), (4, 0), (0, 3), SAFE]]
    assert states == ["mine that ended the game", "mine", "wrong flag", "flagged", "covered"]
    assert "You hit a mine" in player.strip()
    assert (player.window.header.face.mood, player.dialog()) == ("lost", None)


def test_the_release_reveals_the_square_that_a_drag_ends_on(player):
    covered = player.picture(MINE)
    player.press(LEFT, MINE)
    assert player.picture(MINE) != covered
    assert player.window.header.face.mood == "tense"
    player.move(SAFE)
    assert (player.picture(MINE), player.view.pressed_squares) == (covered, [SAFE])
    player.release(LEFT, SAFE)
    assert (player.rows()[0], player.window.header.face.mood) == (".1...", "calm")


def test_a_release_off_the_board_does_nothing(player):
    player.press(LEFT, MINE)
    player.move(OFF)
    assert player.view.pressed_squares == []
    player.release(LEFT, OFF)
    assert (player.game.position.opened, player.game.status) == (1, Status.PLAYING)


@pytest.mark.parametrize(("option", "opened"), [(True, 8), (False, 1)])
def test_a_left_click_on_a_number_chords_unless_switched_off(player, option, opened):
    player.window.settings.change(left_chords=option)
    player.click(MINE, RIGHT)
    player.click(CLUE)
    assert player.game.position.opened == opened


@pytest.mark.parametrize(("marks", "seen"), [(False, "F.F"), (True, "F?.")])
def test_the_right_button_acts_at_the_press(player, marks, seen):
    player.window.settings.change(question_marks=marks)
    for expected in seen:
        player.press(RIGHT, MINE)
        assert player.rows()[0][0] == expected
        player.release(RIGHT, MINE)


@pytest.mark.parametrize("presses", [(LEFT, RIGHT), (RIGHT, LEFT)])
@pytest.mark.parametrize("releases", [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_both_buttons_chord_at_the_first_release(player, presses, releases):
    player.click(MINE, RIGHT)
    for button in presses:
        player.press(button, CLUE)
    assert (len(player.view.pressed_squares), player.game.position.opened) == (9, 1)
    player.release(releases[0], CLUE)
    assert player.rows() == CHORDED
    player.release(releases[1], (3, 1))
    assert player.rows() == CHORDED


def test_the_one_and_a_half_click(player):
    player.press(RIGHT, MINE)
    player.press(LEFT, MINE)
    player.move(CLUE)
    player.release(LEFT, CLUE)
    player.release(RIGHT, CLUE)
    assert (player.rows(), player.game.record.clicks) == (CHORDED, Clicks(1, 1, 1))


@pytest.mark.parametrize(("button", "modifier"), [(MIDDLE, PLAIN), (LEFT, SHIFT)])
def test_a_middle_click_or_shift_click_chords_and_never_reveals(player, button, modifier):
    player.window.settings.change(left_chords=False)
    player.click(MINE, button, modifier)
    assert player.game.status is Status.PLAYING
    player.click(MINE, RIGHT)
    player.click(CLUE, button, modifier)
    assert player.rows() == CHORDED


@pytest.mark.parametrize("beep", [False, True])
def test_a_chord_that_does_not_add_up_only_flashes(player, qtbot, monkeypatch, beep):
    beeps = []
    monkeypatch.setattr(QApplication, "beep", lambda: beeps.append(1))
    player.window.settings.change(beep=beep)
    calm, covered = player.picture(CLUE), player.picture(SAFE)
    player.press(MIDDLE, CLUE)
    assert player.picture(SAFE) != covered
    with timers_held():
        player.release(MIDDLE, CLUE)
    assert player.view.flashing == CLUE
    assert player.view.viewport().grab(player.view.rect_of(CLUE)).toImage() != calm
    assert (player.game.position.opened, len(beeps)) == (1, beep)
    qtbot.waitUntil(lambda: player.picture(CLUE) == calm)
    assert player.picture(SAFE) == covered


def test_a_chord_with_nothing_left_to_open_does_not_flash(player):
    player.click(MINE, RIGHT)
    player.click(CLUE)
    player.click(CLUE)
    assert player.view.flashing is None


def test_a_double_click_is_two_clicks(player):
    player.click(MINE, RIGHT)
    player.double_click(player.point(SAFE))
    assert player.game.record.clicks == Clicks(left=2, right=1, chord=1)
    assert player.rows()[0] == "F11.."


def test_in_flag_mode_a_click_flags_and_still_chords(player):
    player.click_on(player.window.play.panel.flag_switch)
    assert player.action("flag-mode").isChecked()
    player.click(MINE)
    player.click(CLUE)
    assert player.rows() == CHORDED
    player.keys("M")
    assert not player.window.play.panel.flag_switch.isChecked()
    player.click((4, 0))
    assert player.rows()[0] == "F11.1"


def test_control_and_the_wheel_zoom(player):
    turn = player.turn_wheel
    control = Qt.KeyboardModifier.ControlModifier
    assert [turn(120, PLAIN), turn(60, control), turn(60, control)] == [32, 32, 36]
    assert turn(-240, control, player.window.stage) == 28


def test_losing_the_focus_ends_a_gesture_with_no_move(player):
    player.press(LEFT, MINE)
    player.window.header.face.setFocus()
    assert player.view.pressed_squares == []
    player.release(LEFT, MINE)
    assert player.game.status is Status.PLAYING
    player.click(SAFE)
    assert player.game.position.opened == 2


def test_a_dialog_ends_a_gesture_with_no_move(player):
    player.press(LEFT, MINE)
    player.open("about").close()
    player.come_back()
    player.controller.resume()
    player.release(LEFT, MINE)
    assert (player.game.status, player.view.pressed_squares) == (Status.PLAYING, [])


def test_a_new_game_ends_a_gesture_with_no_move(player):
    player.press(LEFT, SAFE)
    player.keys("F2")
    player.release(LEFT, SAFE)
    assert player.game.status is Status.READY


@pytest.mark.parametrize("button", [LEFT, RIGHT, MIDDLE])
def test_the_click_that_resumes_makes_no_move(player, button):
    player.keys("P")
    player.click(MINE, button)
    assert (player.controller.paused, player.rows()[0]) == (False, ".....")
    player.click(SAFE)
    assert player.game.position.opened == 2


def test_the_gap_belongs_to_the_square(player):
    rect = player.view.rect_of(SAFE)
    for corner in (rect.topLeft(), rect.bottomRight()):
        assert player.view.square_at(QPointF(corner)) == SAFE


def test_a_right_click_opens_no_menu(player):
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(5, 5), QPoint(5, 5))
    QApplication.sendEvent(player.view.viewport(), event)
    assert QApplication.activePopupWidget() is None


def test_the_face_starts_a_new_game_and_leaves_the_keyboard_on_the_board(player):
    player.click_on(player.window.header.face)
    assert (player.game.status, player.game.rules) == (Status.READY, Rules(5, 4, 5))
    assert player.view.hasFocus()


def test_a_double_click_on_a_hidden_board_makes_no_move(player):
    player.choose("pause")
    player.double_click(player.point(MINE))
    assert player.game.status is Status.PLAYING


def test_a_double_click_on_play_again_does_not_reach_the_button_beneath(player):
    switch = player.window.play.panel.flag_switch
    player.window.resize(player.window.minimumSize() + QSize(0, 60))  # The strip is one row.
    player.settle().click(MINE)
    below, above = (
        widget.rect().translated(widget.mapTo(player.window, QPoint()))
        for widget in (switch, player.window.strip.page.main)
    )
    assert below.intersects(above)
    player.double_click(below.intersected(above).center())
    assert (player.game.status, switch.isChecked()) == (Status.READY, False)


def test_scrolling_takes_the_cursor_to_the_square_under_the_pointer(play):
    player = play(Game(Rules(200, 200, 9000)), room=QSize(600, 600))
    before = player.view.verticalOffset()
    player.turn_wheel(-600)
    assert player.view.verticalOffset() > before
    assert player.view.cursor_square == player.view.square_at(QPointF(40, 40))


def test_a_key_first_shows_a_cursor_that_the_pointer_left_behind_unseen(player):
    player.move(MINE)
    player.move(OFF)
    player.keys("Space")
    assert (player.game.status, player.view.cursor_shown) == (Status.PLAYING, True)
    player.keys("Space")
    assert player.game.status is Status.LOST
