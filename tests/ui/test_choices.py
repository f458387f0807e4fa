"""Only the player's choice changes the preferences."""

import pytest
from boards import classic
from player import RIGHT, button
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

import demine
from demine.engine import Game, Rules
from demine.engine.rules import PRESETS
from demine.engine.sharing import board_code

CHOSEN = Rules(30, 16, 99, lives=2, no_guess=True)
OTHER = Game(Rules(8, 30, 40), seed=1, start=(0, 0))


@pytest.fixture
def player(launch):
    player = launch()
    for choice in ("expert", "lives-2", "no-guess"):
        player.choose(choice)
    return player


def paste(player):
    QApplication.clipboard().setText(board_code(OTHER))
    player.keys("Ctrl+V")


def play_from_here(player):
    (game := OTHER.again()).reveal(0, 0)
    player.window.replay.watch(game)
    player.choose("branch")


def load(player):
    player.controller.start(OTHER.again())
    player.keys("Ctrl+S", "F2", "Ctrl+L")


def go_back(player):
    player.controller.start(classic(".*.*."))
    player.click((0, 0))
    player.click((1, 0), RIGHT)
    player.keys("F2", "Ctrl+B")


@pytest.mark.parametrize("start", [paste, play_from_here, load, go_back])
def test_starting_another_board_changes_no_preference(player, launch, start):
    start(player)
    assert player.game.rules.width != CHOSEN.width
    player.keys("F2")
    assert player.game.rules == CHOSEN
    player.window.close()
    assert launch().window.settings.now.rules == CHOSEN


def test_a_custom_game_is_a_choice(player, launch):
    dialog = player.open("custom")
    dialog.columns.setValue(25)
    player.click_on(button(dialog, "Play"))
    player.window.close()
    assert launch().window.settings.now.rules == Rules(25, 16, 99, lives=2, no_guess=True)


@pytest.mark.parametrize(
    ("arguments", "then"),
    [(["--easy"], PRESETS["easy"]), (["--seed", board_code(OTHER)], CHOSEN)],
)
def test_flags_choose_the_rules_for_one_run_and_a_board_code_does_not(
    player, launch, arguments, then
):
    player.window.close()
    seen = []

    def new_game():
        [window] = [w for w in QApplication.topLevelWidgets() if w.isVisible()]
        window.commands["new"].trigger()
        seen.append(window.controller.game.rules)
        window.close()

    QTimer.singleShot(0, new_game)
    assert demine.run(arguments) == 0
    assert seen == [then]
    assert launch().window.settings.now.rules == CHOSEN


def test_choosing_what_a_flag_had_set_for_one_run_stores_it(launch):
    player = launch(language="de")
    player.choose("language-de")
    player.window.close()
    assert launch().window.settings.now.language == "de"
