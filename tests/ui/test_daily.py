import shutil
from datetime import date
from pathlib import Path

import pytest
from boards import mines, safe_squares
from player import texts
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Rules, Status
from demine.engine.ranking import is_ranked
from demine.solver import daily_game
from demine.storage.days import Try

MONDAY, TUESDAY, WEDNESDAY = (date(2027, 1, day) for day in (4, 5, 6))


@pytest.fixture(autouse=True)
def monday(today):
    today(MONDAY)


def start(player):
    """Start today's board by keys alone."""
    player.keys("Ctrl+T")
    player.keys("Return")
    return player


def make_two_moves(player):
    player.click(player.game.start)
    player.think(5000)
    player.click(
        next(s for s in safe_squares(player.game) if player.game.position.clue(*s) is None)
    )


def win(player):
    make_two_moves(player)
    player.clear_the_board()


def lose(player):
    player.click(player.game.start)
    player.think(3000)
    player.click(mines(player.game)[0])


def days(player):
    player.persistence.daily.file.load()
    return player.persistence.daily.file.days


def calendar_says(player):
    player.choose("daily")
    return texts(player.persistence.calendar.page)


def test_the_card_leads_to_the_board_that_everybody_has(launch):
    player = launch()
    player.choose("choose")
    card = player.window.choose.page.daily
    assert card.content.offer == "Monday · Basic logic"
    player.click_on(card)
    player.click_on(player.persistence.calendar.page.main)
    assert player.game.layout == daily_game(MONDAY).layout
    assert is_ranked(player.game)
    assert player.window.windowTitle().startswith("Today’s board")
    player.choose("new")
    assert not player.window.windowTitle().startswith("Today’s board")


def test_wins_on_days_in_a_row_make_a_streak_that_is_still_there_at_the_next_start(launch, today):
    player = launch()
    win(start(player))
    today(TUESDAY)
    win(start(player))
    assert "2 days in a row" in player.strip()
    player.window.close()
    today(WEDNESDAY)
    assert "2 days in a row" in calendar_says(launch())


def test_a_streak_that_has_ended_is_not_said_to_be_yet_to_come(launch, today):
    player = launch()
    win(start(player))
    today(WEDNESDAY)
    assert "0 days in a row · Longest: 1 day" in calendar_says(player)


def test_the_result_calls_the_board_by_its_name(launch):
    player = launch()
    lose(start(player))
    assert player.window.play.message().choose.text == "Today’s board"


def test_only_the_first_try_counts(launch):
    player = launch()
    lose(start(player))
    start(player)
    assert not is_ranked(player.game)
    win(player)
    assert days(player)[MONDAY].first_try is Try.LOST
    assert {"Won at a later try.", "No streak yet"} <= set(calendar_says(player))


@pytest.mark.parametrize("help_", ["hint", "peek", "restart"])
def test_a_win_with_help_is_not_for_the_streak(launch, help_):
    player = start(launch())
    make_two_moves(player)
    player.choose(help_)
    if help_ != "restart":
        player.choose(help_)  # again, after the warning
    player.clear_the_board()
    assert player.game.status is Status.WON
    assert days(player)[MONDAY].won
    assert not days(player)[MONDAY].counts


def test_a_peek_cannot_be_shaken_off_by_starting_anew(launch):
    player = start(launch())
    player.choose("peek")
    player.take_step("Peek at the Mines")  # in the warning
    player.choose("new")
    assert not is_ranked(start(player).game)


def test_a_look_at_the_opening_does_not_use_up_the_try(launch):
    player = start(launch())
    player.click(player.game.start)
    player.choose("new")
    win(start(player))
    assert days(player)[MONDAY].counts


def test_a_first_try_that_was_left_is_taken_up_again(launch):
    player = start(launch())
    make_two_moves(player)
    first = player.game.record.id
    player.choose("new")
    player.window.close()
    player = start(launch())
    assert player.game.record.id == first
    player.keys("P")
    player.clear_the_board()
    assert days(player)[MONDAY].counts


def test_a_try_that_is_resumed_after_midnight_still_counts(launch, today):
    player = start(launch())
    make_two_moves(player)
    player.window.close()
    today(TUESDAY)
    player = launch()
    assert player.window.windowTitle().startswith("Board of 04/01/2027")
    player.keys("P")
    player.clear_the_board()
    assert days(player)[MONDAY].counts


@pytest.mark.parametrize(
    ("system", "written"), [("en_US", "1/4/27"), ("en_GB", "04/01/2027"), ("de_DE", "04/01/2027")]
)
def test_a_date_follows_the_system_where_that_is_in_the_games_language(
    launch, today, monkeypatch, system, written
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    today(TUESDAY)
    player = launch()
    player.keys("Ctrl+T", "Left", "Return")
    assert player.window.windowTitle().startswith(f"Board of {written}")


def test_an_earlier_day_can_be_played_but_does_not_mend_the_streak(launch, today):
    today(TUESDAY)
    player = launch()
    player.keys("Ctrl+T", "Left", "Return")
    assert player.game.layout == daily_game(MONDAY).layout
    win(player)
    assert days(player)[MONDAY].first_try is Try.WON
    assert "No streak yet" in calendar_says(player)


def test_a_day_to_come_cannot_be_chosen(launch):
    player = launch()
    player.keys("Ctrl+T", "Right", "Down", "PgDown")
    assert player.persistence.calendar.page.chosen == MONDAY
    player.keys("PgUp")
    assert player.persistence.calendar.page.chosen == date(2026, 12, 31)


def test_a_clock_that_is_set_back_loses_no_result(launch, today):
    player = launch()
    win(start(player))
    today(date(2026, 12, 28))
    win(start(player))
    player.keys("Ctrl+T", "PgDown")
    buttons = player.persistence.calendar.page.month.buttons
    assert [button.when for button in buttons if button.isVisible() and button.isEnabled()] == [
        MONDAY
    ]
    today(TUESDAY)
    assert "1 day in a row" in calendar_says(player)


def test_the_result_that_is_passed_on_says_how_far_and_not_where(launch):
    player = launch()
    lose(start(player))
    player.take_step("Copy result")
    share = player.game.position.opened / 71
    assert QApplication.clipboard().text().splitlines() == [
        "demine · Monday, 4 January 2027",
        "9 × 9, 10 mines · Basic logic",
        "🟩" * int(10 * share) + "⬜" * (10 - int(10 * share)),
        f"Lost after 3.00 s, with {share:.0%} of the board cleared.",
    ]


def test_a_second_window_gets_no_second_first_try(launch):
    one, two = start(launch()), start(launch())
    one.come_back()
    lose(one)
    two.come_back()
    win(two)
    assert not is_ranked(two.game)
    assert days(two)[MONDAY].first_try is Try.LOST


def test_a_second_window_leaves_a_try_in_progress_alone(launch):
    one = start(launch())
    make_two_moves(one)
    two = start(launch(Game(Rules(5, 5, 3))))
    assert "already open" in two.strip()
    assert two.game.layout is None
    assert is_ranked(one.game)


def test_the_results_are_kept_with_the_history_off(launch):
    player = launch(history=False)
    win(start(player))
    assert player.stored() == []
    assert days(player)[MONDAY].counts


def test_a_result_on_a_full_disk_is_written_later(launch, full_disk, home):
    player = start(launch())
    with full_disk():
        win(player)
    player.persistence.status.retry()
    player.window.close()
    assert days(launch())[MONDAY].counts


def test_a_damaged_line_costs_no_other_day(launch, home, today):
    player = launch()
    win(start(player))
    player.window.close()
    with (home / "days.ini").open("a") as file:
        file.write("2027-01-03={broken\n")
    today(TUESDAY)
    player = launch()
    win(start(player))
    assert list(days(player)) == [MONDAY, TUESDAY]
    assert len(list(home.glob("days.ini.damaged*"))) == 1


def test_a_newer_file_is_left_as_it_is(launch, home):
    home.mkdir()
    (home / "days.ini").write_text(newer := "[General]\nversion=2\n")
    player = launch()
    player.choose("daily")
    assert "newer" in player.settle().strip()
    player.keys("Return")
    win(player)
    assert (home / "days.ini").read_text() == newer


def test_the_frozen_sample_opens_whole(launch, home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "fixtures/version-2/days.ini", home / "days.ini")
    found = days(launch())
    assert [day.first_try for day in found.values()] == [Try.WON, Try.LOST]
    assert found[MONDAY].ms == 5000


def test_the_result_does_not_promise_the_same_game_again(launch):
    player = launch()
    lose(start(player))
    assert player.window.play.message().main.text == "New game"


def test_the_calendar_says_what_the_grade_means(launch):
    assert "more than one number at a time" in " ".join(calendar_says(launch()))


def test_a_screen_reader_is_told_where_the_board_starts(launch):
    player, heard = launch(), []
    player.window.speech.said.connect(heard.append)
    x, y = start(player).game.start
    assert f"row {y + 1}, column {x + 1}" in " ".join(heard)
    assert player.window.view.cursor_square == (x, y)
