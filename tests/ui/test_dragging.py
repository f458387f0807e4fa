"""A board that is too large for its window: the wheel, and dragging it with the mouse."""

import pytest
from boards import classic
from player import LEFT, MIDDLE, PLAIN, RIGHT, SHIFT
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest

from demine.engine.record import Clicks

NUMBER, MINE = (50, 50), (51, 50)


@pytest.fixture
def player(play):
    rows = ["*." * 50 if y != 50 else "." * 51 + "*" + "." * 48 for y in range(100)]
    rows[49] = rows[51] = "." * 100
    player = play(classic(*rows), room=QSize(600, 600))
    player.click(NUMBER)
    return player


def scrolled(player):
    return QPoint(player.view.horizontalOffset(), player.view.verticalOffset())


def drag(player, button, square, way):
    window, start = player.window.windowHandle(), player.point(square)
    QTest.mousePress(window, button, PLAIN, start)
    for step in (0.25, 0.5, 1):
        QTest.mouseMove(window, start + way * step)
    QTest.mouseRelease(window, button, PLAIN, start + way)


@pytest.mark.parametrize("button", [LEFT, MIDDLE])
@pytest.mark.parametrize("square", [NUMBER, MINE])
def test_a_drag_moves_the_board_and_is_no_click(player, button, square):
    before = scrolled(player)
    drag(player, button, square, QPoint(60, -44))
    assert scrolled(player) == before - QPoint(60, -44)
    assert player.game.record.clicks == Clicks(left=1)
    assert player.view.pressed_squares == []
    assert player.view.viewport().cursor().shape() is Qt.CursorShape.ArrowCursor


def test_the_click_after_a_drag_counts(player):
    drag(player, LEFT, MINE, QPoint(40, 0))
    player.click((49, 50))
    assert player.game.position.opened > 1


def test_a_click_that_slips_a_little_still_opens(player):
    before = scrolled(player)
    drag(player, LEFT, (50, 49), QPoint(6, 5))
    assert player.game.position.opened == 2
    assert scrolled(player) == before


@pytest.mark.parametrize("first", [LEFT, RIGHT])
def test_both_buttons_can_slide_to_a_number_and_chord(player, first):
    before = scrolled(player)
    if first is LEFT:
        player.click(MINE, RIGHT)
    player.press(first, MINE)  # With the right one first, this is the 1.5 click.
    player.press(RIGHT if first is LEFT else LEFT, MINE)
    player.move(NUMBER)
    player.release(LEFT, NUMBER)
    player.release(RIGHT, NUMBER)
    assert player.game.record.clicks == Clicks(left=1, right=1, chord=1)
    assert player.game.position.opened >= 8
    assert scrolled(player) == before


def test_shift_and_the_wheel_scroll_sideways_as_far_as_the_wheel_scrolls_down(player):
    start = scrolled(player)
    player.turn_wheel(-120)
    step = (scrolled(player) - start).y()
    player.turn_wheel(-120, SHIFT)
    assert step > 0
    assert scrolled(player) == start + QPoint(step, step)
