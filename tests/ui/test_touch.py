import pytest
from boards import blackjack, classic
from pace import timers_held
from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Rules, Status


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(screen):
    def send(player, *fingers):
        """Each finger is what it does (press, move, release) and its point in the window."""
        handle = player.window.windowHandle()
        sequence = QTest.touchEvent(handle, screen, False)
        for number, (does, point) in enumerate(fingers):
            getattr(sequence, does)(number, point, handle)
        with timers_held():  # Or a slow machine would turn a tap into a long press.
            sequence.commit()

    return send


def test_a_tap_reveals_and_a_long_press_flags(play, touch, qtbot):
    player = play(classic("*..", "...", "*.*"))
    for does in ("press", "release"):
        touch(player, (does, player.point((1, 0))))
    touch(player, ("press", player.point((0, 0))))
    qtbot.waitUntil(lambda: player.rows()[0] == "F1.")
    touch(player, ("release", player.point((0, 0))))
    for does in ("press", "release"):
        touch(player, (does, player.point((1, 0))))
    assert player.rows() == ["F10", "231", "..."]
    assert player.game.record.clicks.total == 3


def test_a_long_press_on_a_card_asks_for_its_value(play, touch, qtbot):
    player = play(blackjack("5.."))
    touch(player, ("press", player.point((0, 0))))
    qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None)
    touch(player, ("release", player.point((0, 0))))
    QTest.keyClick(QApplication.activePopupWidget(), "5")
    assert player.says((0, 0)) == "flagged as 5"


def test_a_drag_scrolls_and_makes_no_move(play, touch):
    player = play(Game(Rules(200, 200, 10)), room=QSize(600, 600))
    start, before = player.point((99, 99)), player.view.horizontalOffset()
    touch(player, ("press", start))
    touch(player, ("move", start + QPoint(60, 0)))
    touch(player, ("release", start + QPoint(60, 0)))
    assert (player.view.horizontalOffset(), player.game.status) == (before - 60, Status.READY)


def test_a_pinch_zooms_and_makes_no_move(play, touch):
    player = play(Game(Rules(9, 9, 10)))
    left, right, apart = player.point((3, 4)), player.point((5, 4)), QPoint(12, 0)
    touch(player, ("press", left), ("press", right))
    touch(player, ("move", left - apart), ("move", right + apart))
    touch(player, ("release", left - apart), ("release", right + apart))
    assert (player.view.side, player.game.status) == (40, Status.READY)


def test_a_pinch_on_a_touchpad_zooms(play):
    player = play(Game(Rules(9, 9, 10)))
    at, device = QPointF(9, 9), QPointingDevice.primaryPointingDevice()
    event = QNativeGestureEvent(
        Qt.NativeGestureType.ZoomNativeGesture, device, 2, at, at, at, -0.15, QPointF()
    )
    QApplication.sendEvent(player.view.viewport(), event)
    assert player.view.side == 28


def test_the_tap_that_resumes_makes_no_move(play, touch):
    player = play(classic(".*.*"))
    player.click((0, 0))
    player.keys("P")
    for does in ("press", "release"):
        touch(player, (does, player.point((1, 0))))
    assert (player.controller.paused, player.game.status) == (False, Status.PLAYING)


def test_the_mouse_events_that_windows_adds_to_a_touch_make_no_move(play, screen):
    player = play(classic("*..", "..."))
    point, left = QPointF(player.view.rect_of((1, 0)).center()), Qt.MouseButton.LeftButton
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, point, point, left, left, Qt.KeyboardModifier.NoModifier, screen)
        QApplication.sendEvent(player.view.viewport(), event)
    assert player.game.record.log == []
