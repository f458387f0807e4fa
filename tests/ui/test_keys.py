import sys
from collections import Counter

import pytest
from boards import classic, mines, safe_squares
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Rules, Status
from demine.engine.record import Clicks
from demine.ui.commands.table import IN_PLAY, IN_REPLAY

FIELD = (
    "*....",
    "...*.",
    ".....",
    "*.*.*",
)


@pytest.fixture
def player(play):
    player = play(classic(*FIELD))
    player.walk_to((1, 1))
    player.keys("Space")
    return player


def test_a_whole_game_is_won_by_keys(play):
    player = play(Game(Rules(8, 8, 10), seed=5))
    player.keys("Return")
    for square in mines(player.game):
        player.walk_to(square)
        player.keys("F")
    for square in safe_squares(player.game):
        player.walk_to(square)
        player.keys("Space")
    assert player.game.status is Status.WON


@pytest.mark.parametrize(
    ("keys", "square"),
    [
        ("Left", (0, 1)),
        ("H H H", (0, 1)),
        ("Right L", (3, 1)),
        ("Up K", (1, 0)),
        ("Down J", (1, 3)),
        ("Home", (0, 1)),
        ("End", (4, 1)),
        ("PgUp", (1, 0)),
        ("PgDown", (1, 3)),
    ],
)
def test_the_cursor_moves_as_far_as_the_edge(player, keys, square):
    player.keys(*keys.split())
    assert player.view.cursor_square == square


@pytest.mark.parametrize("flag", ["F", "1", "Num+1"])
@pytest.mark.parametrize("chord", ["C", "Space", "Return", "Num+Enter"])
def test_keys_flag_and_chord_and_count_as_clicks(player, flag, chord):
    player.keys("Up", "Left", flag, "Down", "Right", chord)
    assert (player.rows()[0], player.game.record.clicks) == ("F11..", Clicks(1, 1, 1))


@pytest.mark.parametrize("key", ["?", "Shift+?"])
def test_the_question_mark_key_toggles(player, key):
    player.keys("Up", key)
    assert player.rows()[0] == ".?..."
    player.keys(key)
    assert player.rows()[0] == "....."


@pytest.mark.parametrize("key", ["F2", "Ctrl+N", "R"])
def test_a_new_game_starts_at_once(player, key):
    player.keys(key)
    assert (player.game.status, player.game.layout, player.dialog()) == (Status.READY, None, None)


def test_restart_keeps_the_board_and_its_start_square(player):
    layout = player.game.layout
    player.keys("Ctrl+R")
    assert (player.game.layout, player.says((1, 1))) == (layout, "start square")
    player.click((0, 0))
    assert (player.game.status, player.rows()[1]) == (Status.PLAYING, ".1...")


def test_the_cursor_is_drawn_once_a_key_is_used_and_follows_the_pointer(play):
    player = play(classic(*FIELD))
    plain = player.picture((0, 3))
    assert player.picture(player.view.cursor_square) == plain
    player.move((3, 2))
    player.keys("F")
    assert player.rows()[2] == "...F."
    player.keys("Left")
    assert player.picture((2, 2)) != plain
    player.move((3, 2))  # Still the same square: a nudge must not take the cursor back.
    assert player.view.cursor_square == (2, 2)


def test_the_cursor_is_kept_in_view_on_a_board_that_scrolls(play):
    player = play(Game(Rules(200, 200, 10)), room=QSize(600, 600))
    for key in ("End", "PgDown", "Home", "PgUp", "PgUp"):
        player.keys(key)
        assert (
            player.view.viewport().rect().contains(player.view.rect_of(player.view.cursor_square))
        )
    assert player.view.cursor_square == (0, 99 - player.view.rows_in_view())


def test_tab_leaves_the_board_and_a_step_gives_the_keyboard_back(player):
    player.keys("Up", "Left", "Space", "Tab")
    while getattr(QApplication.focusWidget(), "text", str)() != "Play again":
        assert not player.view.hasFocus()
        player.keys("Tab")
    player.keys("Return")
    assert (player.game.status, player.view.hasFocus()) == (Status.READY, True)


def send(player, key, scan_code, modifiers=Qt.KeyboardModifier.NoModifier, repeat=False):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0, "", repeat)
    QApplication.sendEvent(player.view, event)


def test_a_late_verdict_leaves_the_keyboard_where_it_is(player):
    player.keys("Up", "Left", "Space", "Tab", "Tab")
    focused = QApplication.focusWidget()
    player.window.play.explain_loss(lambda: "A late verdict")
    assert player.window.strip.isAncestorOf(focused)
    assert (QApplication.focusWidget(), "A late verdict" in player.strip()) == (focused, True)


@pytest.mark.skipif(sys.platform != "linux", reason="These are X11's key codes")
def test_letter_keys_work_under_a_layout_without_latin_letters(player):
    send(player, 0x41B, 45)  # Russian, where K is
    send(player, 0x628, 41)  # Arabic, where F is
    assert player.rows()[0] == ".F..."
    send(player, Qt.Key.Key_Ampersand, 10)  # French, where 1 is
    assert player.rows()[0] == "....."
    send(player, 0x422, 57, Qt.KeyboardModifier.ControlModifier)  # Ctrl+N
    assert player.game.status is Status.READY


def test_a_held_key_moves_on_but_flags_only_once(player):
    send(player, Qt.Key.Key_Right, 0, repeat=True)
    send(player, Qt.Key.Key_F, 0)
    send(player, Qt.Key.Key_F, 0, repeat=True)
    assert player.rows()[1] == ".1F.."


@pytest.mark.parametrize("commands", [IN_PLAY, IN_REPLAY])
@pytest.mark.parametrize("blackjack", [False, True])
def test_no_key_means_two_things(qapp, blackjack, commands):
    own = [c.keys + (c.blackjack if blackjack else c.classic) for c in commands.values()]
    keys = Counter(QKeySequence(key).toString() for keys in own for key in keys if type(key) is str)
    assert [key for key, uses in keys.items() if uses > 1 or not key] == []
