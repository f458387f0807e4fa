from dataclasses import replace

import pytest
from solver.referee import grade

import demine.solver
from demine.engine import Game, Layout, Logic, Rules, Status
from demine.engine.record import Aid
from demine.engine.rules import PRESETS
from demine.engine.sharing import read_board, seed_text


def graded(board, logic):
    return replace(board, no_guess=True, logic=logic)


@pytest.mark.parametrize("logic", [Logic.BASIC, Logic.PATTERNS, Logic.HARD, Logic.EVIL])
def test_the_first_click_opens_a_board_of_the_chosen_grade(play, logic):
    player = play(Game(graded(PRESETS["medium"], logic), seed=7))
    assert player.game.start is None
    player.click((2, 5))
    player.settle()
    assert player.game.position.clue(2, 5) == 0
    assert grade(player.game.layout, (2, 5)) == logic


def test_a_small_evil_board_is_dealt_ahead_from_a_marked_start(play, monkeypatch):
    player = play(Game(graded(PRESETS["easy"], Logic.EVIL), seed=7)).settle()
    assert "start square" in player.says((4, 4))
    assert player.game.layout is None
    monkeypatch.setattr(demine.solver, "deal_without_guessing", None)  # It is not called again.
    player.click((0, 0))
    player.settle()
    assert player.game.position.clue(4, 4) == 0
    assert grade(player.game.layout, (4, 4)) == "evil"
    assert not player.game.aids


def test_a_click_may_come_before_the_board_that_is_dealt_ahead(play):
    rules = graded(PRESETS["beginner"], Logic.EVIL)
    player = play(Game(rules, seed=7))
    player.controller.start(Game(rules, seed=8))
    player.click((0, 0))
    player.settle()
    assert seed_text(player.game) == "8@4,4"
    assert player.game.layout == demine.solver.deal_without_guessing(rules, (4, 4), 8)


def test_a_seed_keeps_its_own_start_when_it_is_dealt_ahead(play):
    player = play(read_board("7@3,2", graded(PRESETS["standard"], Logic.EVIL)))
    assert player.game.start == (3, 2)


def test_the_nearest_grade_is_offered_where_the_chosen_one_does_not_exist(play):
    player = play(read_board("1", graded(Rules(8, 3, 2), Logic.EVIL)))
    player.click((0, 0))
    assert (
        "If you start from this square, the nearest grade is “Hard logic”."
        in player.settle().strip()
    )
    assert player.game.layout is None
    player.take_step("Play that grade")
    player.settle()
    assert player.game.rules.logic is Logic.HARD
    assert grade(player.game.layout, (0, 0)) == "hard"
    assert player.game.status is Status.PLAYING
    assert player.game.aids == [Aid.SEED]


def test_an_ordinary_board_has_no_grade(play):
    player = play(Game(graded(Rules(2, 2, 1), Logic.HARD)))
    player.click((0, 0))
    player.settle().take_step("Play an ordinary board")
    assert player.game.rules == Rules(2, 2, 1)
    assert player.game.position.opened == 1


def test_blackjack_is_dealt_without_guesses(play):
    rules = replace(PRESETS["half-deck"], no_guess=True)
    player = play(Game(rules, seed=7))
    player.click((3, 3))
    player.settle()
    assert player.game.layout == demine.solver.deal_without_guessing(rules, (3, 3), 7)
    assert player.game.status is Status.PLAYING


def lose(play, rules, rows):
    player = play(Game(rules, layout=Layout.from_rows(rows), start=(0, 2)))
    told = []
    player.window.assistant.board_grade.graded.connect(told.append)
    player.click((0, 2))
    player.settle()
    assert not told
    player.click((rows[0].index("*"), 0))
    player.settle()
    assert player.game.status is Status.LOST
    return player, told


ONE_TWO_ONE = [".*.*.", ".....", "....."]


def test_the_grade_is_told_once_the_game_is_over_and_again_when_it_comes_back(play):
    player, told = lose(play, Rules(5, 3, 2, no_guess=True), ONE_TWO_ONE)
    assert told == [Logic.PATTERNS]
    modes = player.window.modes
    modes.enter(modes.home)
    player.settle()
    assert told == [Logic.PATTERNS] * 2


@pytest.mark.parametrize(
    ("rules", "rows"),
    [
        (Rules(5, 3, 2), ONE_TWO_ONE),
        (graded(Rules(5, 3, 2), Logic.PATTERNS), ONE_TWO_ONE),
        (Rules(2, 3, 1, no_guess=True), ["*.", "..", ".."]),  # A code can claim anything.
    ],
)
def test_no_grade_is_told_where_it_was_chosen_or_there_is_none(play, rules, rows):
    _, told = lose(play, rules, rows)
    assert not told
