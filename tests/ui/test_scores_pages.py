"""The filters, the rankings, Progress, and the way to a replay and back."""

import pytest
from clipping import clipped
from player import activate, button
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from scenes_scores import HOUR, RULES, START, add_game, sort_by, table

from demine.engine import Game
from demine.engine.rules import PRESETS
from demine.engine.summary import Loss
from demine.storage.queries.trends import Point
from demine.ui.saving import analyser
from demine.ui.scores import choices, progress
from demine.ui.scores import table as scores_table
from demine.ui.scores.wins_chart import trend_of
from demine.ui.style import fonts


@pytest.fixture
def player(launch, monkeypatch):
    monkeypatch.setattr(choices, "midnight", lambda days_ago=0: START + (8 - 24 * days_ago) * HOUR)
    return launch(Game(RULES))


def watched(player):
    return player.window.replay.game().record.id


def card(dialog, name):
    one = dialog.page.overview.cards[name]
    return f"{one.value.text()} | {one.remark.text()}"


@pytest.mark.parametrize("page", ["leaderboard", "statistics", "history"])
def test_an_empty_page_says_how_to_fill_it_and_offers_to_import(player, page):
    dialog = player.open(page)
    assert "here." in dialog.page.empty.text.text()
    assert "here." in dialog.page.empty.button.accessibleDescription()
    player.click_on(dialog.page.empty.button)
    assert type(player.dialog()).__name__ == "ImportDialog"


def test_the_best_of_each_ranking_is_on_its_tab(player):
    quick = add_game(player.history, 0, 20_000, seed=1)
    add_game(player.history, 1, 30_000, seed=1)
    add_game(player.history, 2, 200, Loss.FORCED_GUESS)
    dialog = player.open("leaderboard")
    speed = player.history.leaders(quick.rules)[0].figures.speed
    assert dialog.page.rankings.tabText(0) == "Time · 20.000 s"
    assert dialog.page.rankings.tabText(1) == f"3BV/s · {speed:.2f}"
    dialog.page.rankings.setCurrentIndex(3)
    assert table(dialog, "Time") == [("20.000 s",)]


def test_a_board_under_the_least_bbbv_is_marked_and_the_mark_explained(player):
    add_game(player.history, 0, 20_000)
    player.history.file.write(lambda db: db.execute("UPDATE games SET bbbv = 29, solved = 29"))
    dialog = player.open("leaderboard")
    assert table(dialog, "3BV") == [("29 *",)]
    assert dialog.page.explanation.text().endswith("a 3BV of at least 30.")


def test_the_filters_hold_for_every_page_and_are_remembered(player):
    add_game(player.history, 0, 10_000)
    add_game(player.history, 9, 20_000, flag=True)
    add_game(player.history, 10, 30_000)
    dialog = player.open("leaderboard")
    dialog.filters.flags.setCurrentText("No flags")
    assert table(dialog, "Time") == [("10.000 s",), ("30.000 s",)]
    dialog.filters.periods.setCurrentText("Today")
    dialog.tabs.setCurrentIndex(1)
    assert [point.value for point in dialog.page.chart.points] == [30_000]
    dialog.close()
    player.come_back()
    assert table(player.open("history"), "Time") == [("30.000 s",)]


def test_it_opens_on_a_board_that_has_games(player):
    add_game(player.history, 0, 10_000, rules=PRESETS["easy"])
    assert player.open("statistics").filters.boards.currentText() == "Easy"


def test_progress_compares_the_later_games_with_the_earlier(player):
    add_game(player.history, 0, 9000, Loss.WRONG_FLAG)
    for hour in range(1, 10):
        add_game(player.history, hour, 60_000 if hour < 5 else 46_000)
    add_game(player.history, 10, 200, Loss.FORCED_GUESS, seed=2)  # an early restart
    dialog = player.open("statistics")
    assert card(dialog, "time") == "46.00 s | ▼ 14.00 s better"
    assert card(dialog, "rate") == "100% | ▲ 20% better"
    assert card(dialog, "efficiency").endswith("No change")
    assert card(dialog, "today") == "2 of 2 | Best: 46.00 s"
    assert card(dialog, "streak") == "9 | Best: 9"
    speed = player.history.leaders(RULES)[0].figures.speed
    assert dialog.page.overview.cards["speed"].best.text() == f"Best: {speed:.2f}"
    assert dialog.page.overview.cards["streak"].accessibleName() == "Wins in a row · 9 · Best: 9"
    assert dialog.page.overview.cards["streak"].value.focusPolicy() == Qt.FocusPolicy.TabFocus
    assert "early restarts" in dialog.page.overview.footnote.text()
    assert dialog.page.chart.accessibleDescription().startswith("Time: from 60.00 s to 46.00 s")


def test_losses_and_patterns_are_counted_and_a_pattern_can_be_practised(player):
    seen = [["1-2-1", 2000], ["H1", 5000], ["T1", None]]
    for hour, loss in enumerate([Loss.WRONG_FLAG, Loss.WRONG_FLAG, Loss.FORCED_GUESS]):
        add_game(player.history, hour, 9000, loss, seen)
    dialog, wanted = player.open("statistics"), []
    page = dialog.page
    assert [row.value for row in page.losses.rows] == ["1", "0", "0", "2"]
    assert [row.key for row in page.slow.rows] == ["H1", "1-2-1"]
    assert [row.value for row in page.missed.rows] == ["3"]
    player.window.assistant.hints.practice_wanted.connect(wanted.append)
    page.missed.names[0].click()
    assert wanted == ["T1"]
    assert player.dialog() is None


def test_a_cause_of_loss_leads_to_the_fatal_move_of_each_such_game(player):
    causes = [Loss.WRONG_FLAG, Loss.FORCED_GUESS, Loss.WRONG_FLAG]
    games = [add_game(player.history, hour, 9000, loss) for hour, loss in enumerate(causes)]
    links = player.open("statistics").page.losses.names
    assert not links[1].isEnabled()
    links[3].click()
    assert watched(player) == games[2].record.id
    player.come_back()
    player.keys("PgDown")
    assert watched(player) == games[0].record.id
    assert player.window.replay.player.timeline.coming.move.ms == 9000
    assert not player.window.replay.player.playing
    player.keys("Esc")
    assert player.dialog().tabs.currentIndex() == 1


def test_a_dot_opens_its_replay_by_mouse_and_by_keyboard(player):
    ids = [add_game(player.history, at, 9000 + 999 * at).record.id for at in range(3)]
    chart = player.open("statistics").page.chart
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.place_of(1).toPoint())
    assert watched(player) == ids[1]
    player.come_back()
    player.keys("PgDown")
    assert watched(player) == ids[2]
    player.keys("Esc")
    activate(dialog := player.dialog())
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Left, Qt.Key.Key_Return):
        QTest.keyClick(dialog.focusWidget(), key)
    assert watched(player) == ids[0]


def test_closing_a_replay_returns_to_its_row_and_stepping_unranks_nothing(player):
    add_game(player.history, 0, 9000, Loss.MISSED_SAFE)
    left = Game(RULES, seed=1)
    left.reveal(3, 3)
    player.history.store(left, START + HOUR)
    add_game(player.history, 2, 8000)
    dialog = player.open("history")
    assert table(dialog, "Cause") == [("",), ("",), ("Missed a safe square",)]
    button(dialog, "Watch Replay").click()
    player.come_back()
    player.keys("PgDown", "Esc")
    assert player.dialog().page.view.chosen_rows() == {2}
    assert all(entry.ranked for entry in player.history.all_entries())


def leave_game(player, hour, seed):
    left = Game(RULES, seed=seed)
    left.reveal(3, 3)
    player.history.store(left, START + hour * HOUR)


def test_the_list_gives_nothing_away_of_a_game_that_can_still_be_won_ranked(player):
    add_game(player.history, 0, 9000)
    leave_game(player, 1, seed=2)
    dialog = player.open("history")
    for _ in ("upwards", "downwards"):
        sort_by(dialog, "3BV")
        assert table(dialog, "Result") == [("Won",), ("Unfinished",)]
        assert table(dialog, "3BV", "3BV/s", "Efficiency")[1] == ("—", "—", "—")


def test_the_list_can_be_narrowed_to_one_result(player):
    add_game(player.history, 0, 9000)
    leave_game(player, 1, seed=2)
    dialog = player.open("history")
    for tab, results in ((1, [("Won",)]), (3, [("Unfinished",)]), (2, [])):
        dialog.page.outcomes.setCurrentIndex(tab)
        assert table(dialog, "Result") == results
    assert dialog.page.empty.text.text().startswith("No games match these filters.")
    assert dialog.page.outcomes.isVisible()


def test_a_click_on_a_heading_puts_the_best_first_and_the_dialog_keeps_its_size(player):
    for hour, ms in enumerate((20_000, 10_000, 30_000)):
        add_game(player.history, hour, ms)
    dialog = player.open("history")
    dialog.resize(dialog.width() - 50, dialog.height())
    size, header = dialog.size(), dialog.page.view.horizontalHeader()
    speed = QPoint(
        header.sectionViewportPosition(dialog.page.view.games.columns.index("speed")) + 15, 5
    )
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=speed)
    assert table(dialog, "Time") == [("10.000 s",), ("20.000 s",), ("30.000 s",)]
    assert dialog.size() == size
    sort_by(dialog, "3BV/s")
    assert table(dialog, "Time")[0] == ("30.000 s",)


def test_the_dialog_gets_no_narrower_than_the_cards_of_progress(player, monkeypatch):
    monkeypatch.setattr(progress, "WIDE_LINES", 0)  # The cards stand in one row.
    for hour in range(12):
        add_game(player.history, hour, 90_000 - 2000 * hour, None, [["mine counting", 9100]])
    dialog = player.open("leaderboard")
    dialog.tabs.setCurrentIndex(1)
    player.settle()
    dialog.resize(1, dialog.height())
    player.settle()
    assert list(clipped(dialog)) == []


def test_sorting_leaves_the_headings_where_they_are(player, monkeypatch):
    monkeypatch.setattr(scores_table, "MEASURED", 1)
    add_game(player.history, 0, 100_000, Loss.PROVABLE_MINE)
    add_game(player.history, 1, 9000)
    dialog = player.open("history")
    dialog.resize(90 * fonts.line(), dialog.height())
    header = dialog.page.view.horizontalHeader()
    before = header.sectionPosition(6)
    sort_by(dialog, "Cause")
    assert table(dialog, "Result")[0] == ("Lost",)
    assert header.sectionPosition(6) == before


def test_a_double_click_on_the_name_opens_the_game_too(player):
    game = add_game(player.history, 0, 9000)
    view = player.open("leaderboard").page.view
    name = view.visualRect(view.games.index(0, 0)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=name)
    QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=name)
    assert watched(player) == game.record.id


def test_a_screen_reader_hears_what_each_number_of_a_row_is(player):
    add_game(player.history, 0, 9000)
    time = player.open("leaderboard").page.view.games.index(0, 1)
    assert time.data(Qt.ItemDataRole.AccessibleTextRole) == "Time: 9.000 s"


def test_reviewing_a_game_of_the_list_still_leads_back_to_it(player):
    add_game(player.history, 0, 9000)
    button(player.open("history"), "Watch Replay").click()
    player.come_back()
    player.keys("F8")
    assert player.window.commands["next-game"].isEnabled()
    player.keys("Esc")
    assert player.dialog().page.view.chosen_rows() == {0}


def test_there_is_no_column_for_seeds_that_no_game_has(player):
    add_game(player.history, 0, 9000)
    player.history.file.write(lambda db: db.execute("UPDATE games SET seed = ''"))
    assert "seed" not in player.open("leaderboard").page.view.games.columns


def test_a_replay_that_did_not_come_from_scores_does_not_lead_there(player):
    game = add_game(player.history, 0, 9000)
    button(player.open("history"), "Watch Replay").click()
    player.come_back()
    player.keys("F2")
    player.window.replay.watch(game)
    assert not player.window.commands["next-game"].isEnabled()
    player.keys("Esc")
    assert player.dialog() is None


def test_the_page_follows_the_analysis(player, qtbot, monkeypatch):
    add_game(player.history, 0, 9000, Loss.WRONG_FLAG)
    player.history.file.write(lambda db: db.execute("DELETE FROM summaries"))
    dialog = player.open("history")
    assert dialog.waiting.isVisible()
    monkeypatch.setattr(analyser, "QUIET_MS", 0)
    player.persistence.analyser.wake()
    player.controller.new_game()  # It starts the wait for a quiet moment anew.
    qtbot.waitUntil(lambda: table(dialog, "Cause") != [("",)], timeout=20_000)
    assert not dialog.waiting.isVisible()


def test_an_outlier_does_not_bend_the_trend():
    points = [Point("", 0, 500 if at == 7 else 50, at, False) for at in range(20)]
    assert {value for _, value in trend_of(points)} == {50}
