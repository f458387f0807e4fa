"""The warning before a hint or the odds unrank a game."""

from datetime import date

import pytest

from demine.engine.ranking import is_ranked, unranked_by
from demine.engine.record import Aid

WARNING = "This makes the game unranked"


@pytest.fixture
def player(play):
    player = play(tips_done="")
    player.click((3, 3))
    return player


@pytest.mark.parametrize(("key", "aid"), [("I", Aid.HINT), ("O", Aid.ODDS)])
def test_the_first_aid_is_given_only_at_the_second_press(player, key, aid):
    player.keys(key)
    assert WARNING in player.strip()
    assert f"Press {key} again" in player.strip()
    assert is_ranked(player.settle().game)
    assert not player.window.commands["odds"].isChecked()

    player.keys(key)

    assert unranked_by(player.settle().game) == [aid]
    assert WARNING not in player.strip()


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
