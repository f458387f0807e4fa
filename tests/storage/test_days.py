from datetime import date, timedelta

import pytest

from demine.storage.days import Day, Try, best_streak, day_from_data, day_to_data, streak

TODAY = date(2027, 3, 2)
KINDS = {
    "W": Day(1, Try.WON, on_time=True),
    "L": Day(1, Try.LOST, on_time=True, won_later=True),
    "e": Day(1, Try.WON, on_time=False),
    "h": Day(1, Try.UNRANKED, on_time=True),
    "p": Day(1, Try.PLAYING, on_time=True),
}


def days_of(text):
    """A letter for each day, and today's in brackets."""
    first = TODAY - timedelta(text.index("["))
    letters = text.replace("[", "").replace("]", "")
    return {first + timedelta(at): KINDS[mark] for at, mark in enumerate(letters) if mark != "."}


@pytest.mark.parametrize(
    ("days", "run", "best"),
    [
        ("[.]", 0, 0),
        ("WW[W]", 3, 3),
        ("WW[.]", 2, 2),
        ("WW[p]", 2, 2),
        ("WW[L]", 0, 2),
        ("WW[h]", 0, 2),
        ("WW.[.]", 0, 2),
        ("WWWeW[W]", 2, 3),
        ("WWWLW[.]", 1, 3),
        ("W[W]W", 3, 3),  # after a journey to the west
        ("W[.]..WWW", 1, 3),  # after a clock that ran ahead
    ],
)
def test_the_streak_counts_first_tries_won_on_their_day(days, run, best):
    assert streak(days_of(days), TODAY) == run
    assert best_streak(days_of(days)) == best


@pytest.mark.parametrize(
    "change", [{"ms": "7"}, {"ms": -1}, {"first_try": "drawn"}, {"on_time": 1}, {"more": 1}]
)
def test_a_day_that_is_not_one_is_refused(change):
    data = day_to_data(KINDS["W"]) | {"first_try": "won"}
    assert day_from_data(data) == KINDS["W"]
    with pytest.raises(ValueError, match=r"day|range|Try"):
        day_from_data(data | change)
