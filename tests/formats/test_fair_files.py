"""The rules about guessing, in other programs' formats."""

import pytest
from formats import builders as make
from formats import toollib
from solver.fair_players import play_guessing_at_random

from demine.engine import Game, Layout, Logic, Rules, Status
from demine.formats import FormatError, read, write
from demine.formats.files import parse


def mode_of(game, folder):
    write(game.record, folder / "game.evf")
    [theirs] = toollib.read_all([folder / "game.evf"])
    return theirs["mode"]


@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ({"fair": True}, 8),
        ({"fair": True, "opening": False}, 8),
        ({"opening": False}, 0),
        ({"no_guess": True, "logic": Logic.BASIC}, 5),
    ],
)
def test_each_rule_has_its_mode_even_if_the_first_click_makes_an_opening(tmp_path, options, mode):
    game = Game(Rules(4, 1, 1, **options), layout=Layout.from_rows(["..*."]), start=(0, 0))
    game.reveal(0, 0)
    assert mode_of(game, tmp_path) == mode


def test_a_game_with_rescues_comes_back_from_an_evf(tmp_path):
    game = play_guessing_at_random(Rules(16, 16, 55, fair=True), 2)
    write(game.record, tmp_path / "game.evf")
    back = Game.from_record(read(tmp_path / "game.evf"))
    assert back.rules == game.rules
    assert back.layout == game.layout
    assert back.status is Status.WON
    assert mode_of(back, tmp_path) == 8


@pytest.mark.parametrize("mode", [0, 1, 4, 5, 6, 7, 9, 10])
def test_every_other_mode_is_read_as_the_classic_game(mode):
    assert parse(make.evf(make.winning(), mode=mode)).game.rules == Rules(5, 4, 3)


@pytest.mark.parametrize("suffix", [".evf", ".mbf", ".abf", ".txt"])
def test_blackjack_without_guesses_is_refused(tmp_path, suffix):
    rules = Rules(3, 1, 1, blackjack=True, no_guess=True)
    game = Game(rules, layout=Layout.from_values([[0, 0, 7]]), start=(0, 0))
    with pytest.raises(FormatError, match="Blackjack"):
        write(game.record, tmp_path / f"game{suffix}")
