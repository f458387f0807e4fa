"""How Learn shares the window: its size, its header, and what happens round a sitting."""

import pytest
from learner import (
    answer_by_mouse,
    coach,
    heading,
    lose_by_a_needless_guess,
    page_to_the_end,
    press,
    puzzle,
    unproved_square,
)
from player import texts
from PySide6.QtCore import QSize
from PySide6.QtGui import QAccessible

from demine.engine import Game, Rules
from demine.storage.progress import ProgressStore
from demine.trainer.course import BEST_ODDS, COIN_TOSS
from demine.ui.board.looks import Advice
from demine.ui.panels.page import Text


@pytest.fixture(autouse=True)
def same_puzzles(monkeypatch):
    monkeypatch.setattr("demine.ui.learn.coach.fresh_seed", lambda: 1)


def open_lesson(player, lesson):
    player.choose("learn")
    press(player, coach(player).course.rows[lesson])


def ask(player, lesson="1-1"):
    open_lesson(player, lesson)
    page_to_the_end(player)
    player.take_step("Your turn")


def heard(part):
    """Return the names that a screen reader finds in an accessible object."""
    if part.state().invisible:
        return []
    below = [name for at in range(part.childCount()) for name in heard(part.child(at))]
    return [name for name in (part.text(QAccessible.Text.Name), *below) if name]


def test_a_screen_reader_finds_the_heading_in_place_of_the_counters(play):
    player = play()
    header = QAccessible.queryAccessibleInterface(player.window.header)
    in_play = heard(header)

    ask(player)
    count = heading(player).count.text()
    assert heard(header) == ["Learn", "0 of 3 done", "Find a safe square", count, "Flag mode"]
    player.keys("Esc", "Esc")

    assert heard(header) == in_play


def test_a_screen_reader_is_told_where_a_mistake_was_made(play):
    player, said = play(), []
    x, y = lose_by_a_needless_guess(player)
    player.window.speech.said.connect(said.append)

    player.take_step("Try that again")

    assert f"a wrong answer, row {y + 1}, column {x + 1}" in said[-1]


@pytest.mark.parametrize("page", ["choose", "daily", "learn"])
def test_the_text_of_a_page_runs_in_the_direction_of_the_language(launch, page):
    player = launch(language="ar")

    player.choose(page)

    found = player.window.modes.current.page.findChildren(Text)
    assert {text.text()[0] for text in found if text.text()} == {"\N{RIGHT-TO-LEFT MARK}"}


def test_the_outline_round_the_best_guess_leaves_the_other_odds_as_they_are(play):
    player = play()
    open_lesson(player, BEST_ODDS)
    player.take_step("Show me")
    assert "a risk of" in player.says((0, 4))
    far = player.view.rect_of((0, 4))
    outlined = player.view.viewport().grab(far).toImage()

    player.window.board.set_advice({})

    assert player.view.viewport().grab(far).toImage() == outlined


def test_the_idea_of_a_coin_toss_points_out_its_two_squares(play):
    player = play()

    open_lesson(player, COIN_TOSS)

    assert [group.squares for group in player.window.board.groups] == [((2, 0), (2, 1))]


def test_tab_scrolls_to_a_button_that_it_reaches_from_outside_the_list(play):
    player = play()

    player.keys("F9", "Shift+Tab", "Shift+Tab")

    reset = coach(player).course.reset
    assert reset.hasFocus()
    assert not reset.visibleRegion().isEmpty()


def test_a_low_window_shows_the_whole_puzzle(play):
    player = play()
    ask(player)

    player.window.resize(player.window.width(), 370)

    assert not player.settle().view.scrolls


def test_the_window_grows_for_a_mistake_on_a_large_board_and_shrinks_afterwards(launch):
    player = launch()
    lose_by_a_needless_guess(player)
    player.keys("Ctrl+1")
    size = player.window.size()

    player.choose("mistakes")
    assert not player.view.scrolls
    answer_by_mouse(player)
    player.keys("Esc", "Esc")

    assert player.window.size() == size


def test_a_mistake_that_has_to_scroll_has_its_move_and_its_proof_in_view(play):
    player = play(room=QSize(420, 700))
    clicked = lose_by_a_needless_guess(player)

    player.take_step("Try that again")

    assert player.view.scrolls
    assert player.view.side == 28
    for square in (clicked, puzzle(player).place, *puzzle(player).hint.heart):
        assert player.view.viewport().rect().contains(player.view.rect_of(square))


def test_a_puzzle_outlasts_a_change_of_language_and_of_the_compact_window(play):
    player = play()
    ask(player)
    miss = unproved_square(puzzle(player))
    player.click(miss)
    strip, size = player.strip(), player.window.size()

    player.choose("language-de")
    player.window.settings.change(compact=True)
    player.choose("language-en")

    assert player.strip() == strip
    assert player.window.size() == size
    assert player.window.strip.isVisible()
    assert "Not this time" in texts(player.window.header)
    assert Advice.WRONG in player.window.board.advice.values()


def test_quitting_in_a_lesson_keeps_its_answers_and_the_waiting_game(launch, home):
    first = launch(Game(Rules(16, 16, 40), seed=1))
    first.click((3, 3))
    rows, size = first.rows(), first.window.size()
    ask(first)
    answer_by_mouse(first)

    first.window.close()
    player = launch()

    assert player.rows() == rows
    assert player.window.size() == size
    assert player.stored() == []
    assert len(ProgressStore(home / "progress.sqlite").load().answers) == 1


def test_two_windows_add_to_the_same_progress(launch):
    for lesson in ("1-1", "B2"):
        player = launch()
        ask(player, lesson)
        answer_by_mouse(player)

    player.choose("learn")

    assert player.window.learn.stored.progress.met() == ["B2", "1-1"]
