import pytest
from boards import classic
from player import RIGHT
from PySide6.QtGui import QGuiApplication, QImage

from demine.cli import main
from demine.engine.ranking import is_ranked

TEXT = "5x4x2\nHHHHH\n11211\n00000\n00000\n"


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.choose("paste")


@pytest.fixture
def player(launch):
    player = launch(classic(".*.*.*..", "........"))
    player.click((0, 0))
    return player


def test_a_pasted_position_shows_its_odds_and_gives_hints(player):
    paste(player, TEXT)
    assert player.says((0, 0)) == "covered, a risk of 0%"
    assert player.says((1, 0)) == "covered, a risk of 100%"
    player.keys("O")
    assert player.says((1, 0)) == "covered"
    player.keys("I")
    assert "Where to look" in player.strip()


def test_it_takes_flags_but_opens_nothing(player):
    paste(player, TEXT)
    player.click((1, 0), RIGHT)
    assert player.says((1, 0)) == "flagged"
    assert player.window.header.mines.value.text() == "1"
    player.choose("undo")
    player.click((0, 0))
    assert player.window.board.game.position.rows()[0] == "....."
    assert player.strip().startswith("Squares cannot be opened here")


def test_the_game_waits_ranked_and_nothing_is_stored(player):
    game, size = player.game, player.window.size()
    paste(player, TEXT)
    player.keys("R", "Esc")
    assert player.window.board.game is game
    assert player.controller.paused
    assert is_ranked(game)
    assert player.window.size() == size
    assert player.stored() == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3x2x1\nHHH\n131", "Its numbers contradict each other."),
        ("3x2x2\nHHH\n111", "Its numbers do not fit the count of mines."),
        ("HHH\n111", "It does not say how many mines there are."),
    ],
)
def test_a_bad_position_is_refused_for_its_cause(player, text, cause):
    paste(player, text)
    assert cause in player.strip()
    assert player.window.board.game is player.game


def test_the_command_line_draws_a_position_or_says_why_not(qapp, tmp_path, capsys):
    path, picture = tmp_path / "a.mine", tmp_path / "a.png"
    path.write_text(TEXT)
    assert main([str(path), "--screenshot", str(picture)]) == 0
    assert not QImage(picture).isNull()
    path.write_text("3x2x1\nHHH\n131")
    assert main([str(path)]) != 0
    assert "contradict" in capsys.readouterr().err
