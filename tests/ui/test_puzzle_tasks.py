"""A puzzle says how to answer it, and its hints and its way back lead where one expects."""

import pytest
from learner import (
    coach,
    finish_by_mouse,
    heading,
    lose_by_a_needless_guess,
    page_to_the_end,
    press,
    puzzle,
    steps,
)
from player import RIGHT, texts
from PySide6.QtCore import QSize

from demine.engine import Game, Layout, Rules
from demine.ui.board.looks import Advice
from demine.ui.learn.marks import Mark

ROOM = QSize(1366, 768)


@pytest.fixture(autouse=True)
def same_puzzles(monkeypatch):
    monkeypatch.setattr("demine.ui.learn.coach.fresh_seed", lambda: 1)


@pytest.fixture
def find_a_mine(play):
    def start(**preferences):
        player = play(**preferences)
        player.choose("learn")
        press(player, coach(player).course.rows["B1"])
        page_to_the_end(player)
        player.take_step("Your turn")
        assert heading(player).title.text() == "Find a mine"
        return player

    return start


def marked(player, advice):
    return {at for at, mark in player.window.board.advice.items() if mark is advice}


def lose_on_a_proved_mine(play):
    layout = Layout.from_rows(["......", "......", "..*..*", "......", "....*.", "..*..."])
    player = play(Game(Rules(6, 6, 4), layout=layout))
    player.click((0, 0))
    player.click((2, 2))
    return player


def test_a_plain_click_is_no_answer_where_a_mine_is_asked_for(find_a_mine):
    player = find_a_mine()
    mine = min(puzzle(player).mines)
    assert "Right-click a square to flag it." in player.strip()

    player.click(mine)
    assert heading(player).marks.marks[0] is Mark.CURRENT
    assert "Answer with a flag" in player.strip()
    player.click(mine, RIGHT)

    assert heading(player).marks.marks[0] is Mark.RIGHT


def test_how_to_flag_follows_the_buttons_and_the_device(find_a_mine):
    player = find_a_mine(swap_buttons=True)
    assert "Click a square to flag it." in player.strip()

    player.keys("Left")

    assert "Press F to flag a square." in player.strip()


def test_flag_mode_has_a_switch_that_shows_it(find_a_mine):
    player = find_a_mine()
    switch = heading(player).flag_switch
    player.keys("M")
    assert switch.isChecked()
    player.click_on(switch)
    assert not player.action("flag-mode").isChecked()

    player.click_on(switch)
    player.click(min(puzzle(player).mines))

    assert heading(player).marks.marks[0] is Mark.RIGHT


def test_flag_mode_does_not_last_into_the_next_puzzle(find_a_mine):
    player = find_a_mine()
    player.keys("M")
    player.click(min(puzzle(player).mines))

    player.take_step("Continue")

    assert not player.action("flag-mode").isChecked()


@pytest.mark.parametrize("lesson", ["B1", "H1"])
def test_a_hint_ends_in_a_button_that_makes_its_move(play, lesson):
    player = play()
    player.choose("learn")
    press(player, coach(player).course.rows[lesson])
    page_to_the_end(player)
    player.take_step("Your turn")
    player.take_step("Hint")
    page_to_the_end(player)

    player.click_on(player.window.strip.page.main)

    assert heading(player).marks.marks[0] is Mark.HELPED
    assert player.window.board.game.position != puzzle(player).position


def test_the_guided_game_shows_the_switch_only_while_it_is_on(play):
    player = play()
    player.choose("first-game")
    assert not heading(player).flag_switch.isVisible()

    player.keys("M")

    assert heading(player).flag_switch.isVisible()


def test_a_first_miss_brings_no_figures_onto_the_page(find_a_mine):
    player = find_a_mine()
    player.keys("I")
    player.click(min(puzzle(player).mines), RIGHT)

    player.keys("Esc")

    assert coach(player).course.rows["B1"].accessibleDescription() == "begun"
    assert not any("rating" in text for text in texts(coach(player).course))


def test_the_summary_does_not_contradict_an_answer_that_was_right_with_help(find_a_mine):
    player = find_a_mine()
    player.keys("I")

    finish_by_mouse(player)

    assert "2 of 3 right without help" in texts(coach(player).summary)


def test_the_square_that_the_loss_ticked_is_no_answer_to_the_second_try(play):
    player = play(room=ROOM)
    lose_by_a_needless_guess(player)
    [ticked] = marked(player, Advice.SAFE)
    player.take_step("Try that again")
    assert marked(player, Advice.SAFE) == {ticked}

    player.click(ticked)
    assert heading(player).title.text() == "Find a safe square"
    player.take_step("Hint")
    page_to_the_end(player)

    assert marked(player, Advice.SAFE) - {ticked}


def test_the_hint_of_a_mistake_leads_to_the_safe_square_that_is_asked_for(play):
    player = lose_on_a_proved_mine(play)
    player.take_step("Try that again")

    player.take_step("Hint")
    assert "lead to a safe square" in player.strip()
    page_to_the_end(player)
    player.click(min(marked(player, Advice.SAFE)))

    assert heading(player).title.text() == "Right, with help"


def test_a_mistake_still_comes_back_after_its_second_try(launch):
    player = lose_on_a_proved_mine(launch)
    player.take_step("Try that again")
    player.click(min(puzzle(player).safe))
    player.take_step("Back to your game")

    player.choose("mistakes")

    assert "You opened a mine here" in player.strip()


def test_the_way_back_from_a_second_try_leads_to_the_game(play):
    player = lose_on_a_proved_mine(play)
    player.take_step("Try that again")
    assert heading(player).back.accessibleName() == "Back to your game"

    player.click_on(heading(player).back)

    assert "Play again" in steps(player)


def test_the_way_back_from_the_drill_of_a_proof_leads_to_the_game(play):
    player = lose_on_a_proved_mine(play)
    player.take_step("Show why")
    player.take_step("Practise this")

    player.keys("Esc")

    assert player.window.modes.current is player.window.play
