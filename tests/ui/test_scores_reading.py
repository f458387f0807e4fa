"""A long history is read on another thread, and gives the same pages."""

import pytest
from PySide6.QtCore import Qt
from scenes_scores import RULES, add_game, table

from demine.engine import Game
from demine.engine.summary import Loss
from demine.storage.errors import StorageCause, StorageError
from demine.storage.queries import bests, listing, trends
from demine.storage.queries.filters import Filter


@pytest.fixture
def player(launch, monkeypatch):
    monkeypatch.setattr(listing, "LONG", 2)
    player = launch(Game(RULES))
    add_game(player.history, 0, 10_000)
    add_game(player.history, 1, 20_000, flag=True)
    add_game(player.history, 2, 9_000, Loss.FORCED_GUESS)
    add_game(player.history, 3, 30_000)
    return player


def settle(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.reading.worker.busy)


def test_progress_shows_the_latest_games_first_and_then_the_rest(player, qtbot):
    dialog = player.open("leaderboard")
    dialog.tabs.setCurrentIndex(1)
    assert "20" in dialog.page.overview.cards["time"].value.text()
    assert not dialog.page.chart.points
    settle(qtbot, dialog)
    assert [point.value for point in dialog.page.chart.points] == [10_000, 20_000, 30_000]
    assert dialog.page.overview.cards["streak"].value.text() == "1"


@pytest.mark.parametrize(("page", "rows"), [("leaderboard", 3), ("history", 4)])
def test_a_table_keeps_its_rows_until_the_last_filter_is_read(player, qtbot, page, rows):
    dialog = player.open(page)
    dialog.filters.flags.setCurrentText("No flags")
    dialog.filters.flags.setCurrentText("With flags")
    assert len(table(dialog, "Time")) == rows
    settle(qtbot, dialog)
    assert table(dialog, "Time") == [("20.000 s",)]


def test_an_error_on_the_other_thread_is_told(player, qtbot, monkeypatch):
    def refuse(*_):
        raise StorageError(StorageCause.NEWER, player.history.path)

    monkeypatch.setattr(trends, "losses", refuse)
    dialog = player.open("statistics")
    settle(qtbot, dialog)
    assert "newer" in dialog.note.text()


def test_closing_ends_the_reading(player):
    dialog = player.open("statistics")
    dialog.filters.flags.setCurrentText("No flags")
    dialog.close()
    assert not dialog.reading.worker.busy


@pytest.mark.parametrize(("sample", "most"), [(1, 1), (1, 2), (2, 2)])
def test_the_best_wins_may_be_older_than_the_sample(player, monkeypatch, sample, most):
    monkeypatch.setattr(bests, "SAMPLE", sample)
    found = bests.best_by_each(player.history, Filter(RULES), ["time", "speed"], most)
    assert [entry.value("time") for entry in found["time"]] == [10_000, 20_000][:most]


def test_games_that_were_left_sorted_follow_their_headings(player, qtbot):
    dialog = player.open("history")
    dialog.page.view.horizontalHeader().setSortIndicator(4, Qt.SortOrder.DescendingOrder)
    dialog.close()
    player.come_back()
    dialog = player.open("history")
    settle(qtbot, dialog)
    assert table(dialog, "Time")[:2] == [("30.000 s",), ("20.000 s",)]
    assert dialog.page.view.currentIndex().row() == 0
