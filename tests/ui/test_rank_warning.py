"""The warning before a hint or another aid unranks a game."""

from datetime import date

import pytest
from boards import mines
from player import RIGHT
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from demine.engine.ranking import is_ranked, unranked_by
from demine.engine.record import Aid

WARNING = "This makes the game unranked"


@pytest.fixture
def player(play):
    player = play(tips_done="")
    player.click((3, 3))
    return player


@pytest.mark.parametrize(("key", "aid"), [("I", Aid.HINT), ("O", Aid.ODDS), ("Ctrl+Z", Aid.UNDO)])
def test_the_first_aid_is_given_only_at_the_second_press(player, key, aid):
    player.keys(key)
    assert WARNING in player.strip()
    assert f"Press {key} again" in player.strip()
    assert is_ranked(player.settle().game)
    assert not player.window.commands["odds"].isChecked()

    player.keys(key)

    assert unranked_by(player.settle().game) == [aid]
    assert WARNING not in player.strip()


@pytest.mark.parametrize(("command", "aid"), [("autoplay", Aid.AUTOPLAY), ("peek", Aid.PEEK)])
def test_an_aid_without_a_key_is_given_by_the_warnings_button(player, command, aid):
    action = player.window.commands[command]
    player.choose(command)
    assert WARNING in player.strip()
    assert "Press" not in player.strip()
    assert is_ranked(player.game)
    assert not action.isChecked()

    player.take_step(player.window.commands.plain_text(command))

    assert unranked_by(player.game) == [aid]
    assert action.isChecked()


def test_a_key_that_is_held_does_not_agree_but_repeats_once_the_player_has(player):
    def repeat():
        keys = Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier
        QApplication.sendEvent(player.view, QKeyEvent(QEvent.Type.KeyPress, *keys, "", True))

    player.click(mines(player.game)[0], RIGHT)
    player.keys("Ctrl+Z")
    repeat()
    assert WARNING in player.strip()
    assert is_ranked(player.game)

    player.keys("Ctrl+Z")
    assert player.game.can_undo
    repeat()
    assert not player.game.can_undo


def test_who_declines_is_asked_again(player):
    player.keys("I")
    player.take_step("Cancel")
    player.keys("I")
    assert WARNING in player.strip()
    assert is_ranked(player.settle().game)


def test_who_has_agreed_is_not_asked_in_the_next_game(player):
    player.keys("I")
    player.take_step("Hint")
    player.settle().keys("F2", "I")
    assert unranked_by(player.settle().game) == [Aid.HINT]


def test_a_streak_is_never_spent_without_asking(launch, today):
    today(date(2027, 1, 4))
    player = launch()
    player.keys("Ctrl+T")
    player.keys("Return")
    player.settle().keys("I")
    assert "will not count for your streak" in player.strip()
    assert is_ranked(player.settle().game)
