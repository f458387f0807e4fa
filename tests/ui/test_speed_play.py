"""Automatic flags, dimmed numbers, and the cursor and the light that follow the pointer."""

import csv

import pytest
from boards import classic
from player import OFF, RIGHT
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QRegion

from demine.engine import Game, Rules
from demine.storage.history.export import export_csv

FIELD = ("..*.", "..*.", "....", "...*")
TWO = (1, 0)


def begin(play, rules=None, **preferences):
    player = play(classic(*FIELD, **rules or {}), **preferences)
    player.click((0, 0))
    return player


def test_a_click_on_a_number_flags_its_mines_and_says_so(play):
    player, said = begin(play, {"auto_flag": True}), []
    player.window.speech.said.connect(said.append)
    player.click(TWO)
    assert player.rows()[:2] == ["02F.", "02F."]
    assert said == ["2 squares flagged, 1 mine left"]
    assert player.view.flashing is None


def test_automatic_flags_outlast_another_board_and_blackjack(play):
    settings = play(auto_flag=True).window.settings
    settings.choose_rules(Rules(12, 12, 26, blackjack=True))
    assert not settings.now.rules.auto_flag
    settings.choose_rules(Rules(5, 5, 5))
    assert settings.now.rules == Rules(5, 5, 5, auto_flag=True)


def test_automatic_flags_have_their_own_best_times_and_column(launch, tmp_path):
    player = launch(Game(Rules(9, 9, 10, auto_flag=True), seed=3))
    player.click((4, 4))
    player.clear_the_board()
    assert player.stored() == ["won"]
    assert player.open("leaderboard").filters.variants.currentText() == "Automatic flags"
    export_csv(player.history.all_entries(), tmp_path / "games.csv")
    [row] = csv.DictReader((tmp_path / "games.csv").read_text("utf-8").splitlines())
    assert row["auto_flag"] == "1"


def test_a_number_is_dimmed_once_it_is_finished_and_only_on_request(play):
    player = begin(play)
    bright = player.picture(TWO)
    for mine in [(2, 0), (2, 1)]:
        player.click(mine, RIGHT)
    assert player.picture(TWO) == bright
    player.window.settings.change(dim_finished=True)
    assert player.picture(TWO) != bright
    assert player.says(TWO) == "2, finished"
    assert player.says((2, 2)) == "2"  # It has covered squares without flags.
    player.keys("Ctrl+Z")
    assert player.picture(TWO) == bright


def test_a_number_with_too_many_flags_is_not_finished(play):
    player = play(classic("*...*", "....."), dim_finished=True)
    player.click((2, 0))
    for square in [(0, 0), (0, 1)]:
        player.click(square, RIGHT)
        assert player.says((1, 0)) == "1"


def test_dimming_gives_nothing_away(play):
    pictures = []
    for rows in [("*...*", "....."), ("....*", "*....")]:
        player = play(classic(*rows), dim_finished=True)
        player.click((2, 0))
        player.click((0, 0), RIGHT)  # It is right on one board, and wrong on the other.
        pictures.append(player.view.viewport().grab().toImage())
    assert pictures[0] == pictures[1]


class Repaints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.region = QRegion()
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.region += event.region()
        return False


def test_a_flag_repaints_the_number_that_it_finishes(play):
    player = begin(play, dim_finished=True)
    player.click((2, 0), RIGHT)
    player.move((2, 1))
    player.settle()
    repaints = Repaints(player.view.viewport())
    player.click((2, 1), RIGHT)
    assert repaints.region.contains(player.view.rect_of(TWO).center())


@pytest.mark.parametrize("use", ["move", "click"])
def test_the_cursor_goes_when_the_mouse_is_used_again(play, use):
    player = begin(play)
    plain = player.picture((0, 1))
    player.keys("Down")
    assert player.picture((0, 1)) != plain
    player.move((0, 1)) if use == "move" else player.click((0, 0))
    assert not player.view.cursor_shown
    assert player.picture((0, 1)) == plain


def test_keys_act_under_the_pointer_without_a_cursor(play):
    player = begin(play)
    for square, key in [((2, 0), "F"), ((3, 0), "Space")]:
        player.move(square)
        player.keys(key)
        assert not player.view.cursor_shown
    assert player.rows()[0] == "02F2"


@pytest.mark.parametrize("light", [False, True])
def test_the_hover_light_can_be_switched_off(play, light):
    player = begin(play)
    player.view.hover_light = light
    player.move(OFF)
    plain = player.picture((3, 0))
    player.move((3, 0))
    assert (player.picture((3, 0)) != plain) == light
