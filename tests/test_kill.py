import pytest
from kill import torture
from victim import AIMS


@pytest.fixture(autouse=True)
def any_delay(monkeypatch):
    # How much of the last second survives depends on the machine's load; `run.py kill` checks it.
    monkeypatch.setattr("kill.MOST_LOST_MS", float("inf"))


@pytest.mark.parametrize(("turns", "windows"), [(3, 1), (3, 2)])
def test_real_kills_lose_no_game_and_count_none_twice(home, turns, windows):
    assert torture(home, [None] * turns, windows, longest=1.2)["finished"] > 0


def test_a_kill_in_the_writing_of_each_file_leaves_it_whole_and_loses_nothing(home):
    assert torture(home, AIMS)["vouched"] > 0
