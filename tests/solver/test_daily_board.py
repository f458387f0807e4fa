from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest
from solver.referee import grade

from demine.engine import Logic, Status
from demine.engine.daily import rules_of_day
from demine.engine.dealing import Dice, deal
from demine.engine.sharing import board_code, read_board, seed_text
from demine.solver import daily_game

WEEK = [date(2027, 1, 4) + timedelta(days) for days in range(7)]  # from a Monday


def test_a_year_of_boards_never_changes():
    """Players compare results across releases, so this checksum must not be updated."""
    boards = sha256()
    for days in range(365):
        game = daily_game(day := date(2027, 1, 1) + timedelta(days))
        boards.update(f"{day} {game.start} {game.layout.rows()}\n".encode())
    assert boards.hexdigest() == "0106ecb93d791bbb98729a93a463c44e0ad95d812cb59d4314adcdf89aba66de"


@pytest.mark.parametrize("day", WEEK)
def test_a_day_has_the_first_deal_to_which_the_referee_gives_its_grade(day):
    rules, seeds = rules_of_day(day), Dice(int(day.strftime("%Y%m%d")))
    start = rules.width // 2, rules.height // 2
    while grade(layout := deal(rules, seeds.next(), start), start) != rules.logic:
        pass
    game = daily_game(day)
    assert game.rules == rules
    assert game.start == start
    assert game.layout == layout


def test_size_and_grade_rise_through_the_week():
    for earlier, later in pairwise(map(rules_of_day, WEEK)):
        assert earlier.squares < later.squares
        assert list(Logic).index(earlier.logic) <= list(Logic).index(later.logic)
    assert rules_of_day(WEEK[0]).logic is Logic.BASIC
    assert rules_of_day(WEEK[-1]).logic is Logic.HARD


@pytest.mark.parametrize("day", [date.min, date(2028, 2, 29), date.max])
def test_any_day_has_a_game_that_is_ready_and_unaided(day):
    game = daily_game(day)
    assert game.status is Status.READY
    assert not game.aids
    game.reveal(0, 0)
    assert game.position.clue(*game.start) == 0


def test_the_board_is_passed_on_by_its_code_and_has_no_seed():
    game = daily_game(WEEK[3])
    assert seed_text(game) is None
    assert seed_text(game.again()) is None
    assert read_board(board_code(game), game.rules).layout == game.layout


@pytest.mark.parametrize("day", [datetime(2027, 1, 4, tzinfo=UTC), "2027-01-04", 20270104, None])
def test_only_a_date_is_a_day(day):
    with pytest.raises(ValueError, match=r"a day is a datetime\.date"):
        daily_game(day)
