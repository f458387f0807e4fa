"""What a Mac or a Wayland compositor does to the window, acted out on any platform."""

import pytest
from boards import classic
from player import activate, handle_of
from PySide6.QtCore import Qt
from PySide6.QtGui import QExposeEvent, QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from demine.ui.app.auto_pause import UNSEEN_MS
from demine.ui.app.mac import WindowKeys

COMMAND = Qt.KeyboardModifier.ControlModifier  # as Qt calls it on a Mac


@pytest.fixture
def player(play, qapp):
    player = play(classic(".*.*.", "....."))
    WindowKeys(player.window, qapp)
    player.click((0, 0))
    return player


@pytest.fixture
def other_program(qtbot):
    qtbot.addWidget(window := QWidget())
    return window


def turn_to(window):
    window.show()
    activate(window)


def expose(player, exposed):
    """Do as Qt does for Cmd+H (qcocoawindow.mm) and for a missed frame (qwaylandwindow.cpp)."""
    handle = player.window.windowHandle()
    handle.isExposed = lambda: exposed
    QApplication.sendEvent(handle, QExposeEvent(QRegion()))


@pytest.mark.parametrize("first", ["the focus", "the sight"])
def test_a_window_that_is_put_out_of_sight_pauses(player, other_program, qtbot, first):
    if first == "the focus":
        turn_to(other_program)
    expose(player, False)
    turn_to(other_program)
    qtbot.waitUntil(lambda: player.controller.paused)


@pytest.mark.parametrize("has_focus", [True, False])
def test_a_late_frame_does_not_pause(player, other_program, qtbot, has_focus):
    turn_to(other_program)
    if has_focus:
        player.come_back()
    expose(player, False)
    if not has_focus:
        expose(player, True)
    with qtbot.assertNotEmitted(player.controller.interrupted, wait=UNSEEN_MS + 100):
        pass


def test_command_w_closes_the_window(player):
    player.keys("Ctrl+W")
    assert not player.window.isVisible()


@pytest.mark.parametrize("name", ["custom", "seed", "preferences", "help", "about"])
def test_command_w_closes_a_dialog_and_leaves_the_window(player, name):
    QTest.keyClick(handle_of(player.open(name)), Qt.Key.Key_W, COMMAND)
    assert player.dialog() is None
    assert player.window.isVisible()


def test_command_m_minimises_and_so_pauses(player):
    player.keys("Ctrl+M")
    assert player.window.isMinimized()
    assert player.controller.paused


def test_a_command_that_the_player_has_put_on_command_w_keeps_it(player):
    player.window.settings.change(classic_keys={"pause": ["Ctrl+W"]})
    player.keys("Ctrl+W")
    assert player.controller.paused
    assert player.window.isVisible()
