import time
from contextlib import ExitStack

import pytest
from boards import blackjack, classic
from player import RIGHT, activate, button, texts
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox
from scenes_scores import sort_by, table

from demine.engine import Game, Hits, Rules, Status
from demine.engine.dealing import MAX_SEED
from demine.engine.ranking import unranked_by
from demine.storage.history import database
from demine.ui.saving import history_queue

FIELD = (".*.*.", ".....")


@pytest.fixture
def player(launch, monkeypatch):
    monkeypatch.setenv("LOGNAME", "ada")
    return launch(classic(*FIELD))


def win(player, ms, game=None):
    player.controller.start(game or classic(*FIELD))
    player.click((0, 0))
    player.think(ms)
    player.clear_the_board()
    player.settle()


def leave(player):
    player.controller.start(classic(*FIELD))
    player.click((0, 0))
    player.click((1, 0), RIGHT)
    game = player.game
    player.keys("F2")
    return game


def answer(player, dialog, text):
    box = next(box for box in dialog.findChildren(QMessageBox) if box.isVisible())
    question = box.text()
    button(box, text).click()
    player.settle()
    return question


def test_a_mere_restart_is_not_kept_but_a_loss_in_no_time_is_played_and_no_record(player):
    player.click((0, 0))
    player.controller.start(classic(*FIELD))
    player.click((1, 0))
    assert (player.stored(), player.history.leaders(player.game.rules)) == (["lost"], [])


def test_back_to_last_game_goes_to_and_fro(player):
    player.keys("Ctrl+B")
    assert player.strip().startswith("You have no unfinished game")
    first = leave(player)
    player.controller.start(classic(*FIELD))
    player.click((4, 0))
    player.click((4, 1))
    second = player.game
    for expected in (first, second, first):
        player.keys("Ctrl+B")
        assert (player.game.record, player.controller.paused) == (expected.record, True)
    player.keys("P")
    player.clear_the_board()
    assert (sorted(player.stored()), player.strip()[:10]) == (["unfinished", "won"], "You won in")


def test_with_the_history_off_nothing_is_stored_but_games_can_be_had_back(player, home):
    player.window.settings.change(history=False)
    win(player, 1000)
    assert player.strip().startswith("You won")
    first, second = leave(player), leave(player)
    player.keys("Ctrl+B")
    assert player.game is second
    player.keys("Ctrl+B")
    assert (player.game is first, (home / "history.sqlite").exists()) == (True, False)
    assert "Switch the history on in Preferences." in player.open("history").note.text()


@pytest.mark.parametrize("end", ["Return", "F2"])
@pytest.mark.parametrize("name", ["<b>Bob</b>", "=SUM(A1) 'x' \"y\"", "ليلى 💣"])
def test_the_name_can_be_changed_in_the_strip_and_is_remembered(player, name, end):
    win(player, 2000)
    field = player.window.strip.page.name
    player.take_step("Add name")
    field.insert(name)
    player.keys(end)
    assert player.view.hasFocus()
    win(player, 1000)
    assert table(player.open("leaderboard"), "Name") == [(name,), (name,)]


def test_letters_typed_into_the_name_are_no_commands(player):
    win(player, 2000)
    player.take_step("Add name")
    player.keys("R", "Shift+S", "P", "M", "Return")
    assert (player.game.status, player.window.settings.now.player.lower()) == (
        Status.WON,
        "rspm",
    )


def test_the_leaderboard_opens_on_the_current_table_and_retries_a_board(player):
    game = Game(Rules(9, 9, 10), seed=7)
    win(player, 5000)
    win(player, 12_500, game)
    dialog = player.open("leaderboard")
    assert dialog.filters.boards.currentText() == "Easy"
    assert table(dialog, "Name", "Time", "Seed") == [("ada", "12.500 s", "7@0,0")]
    player.click_on(button(dialog, "Retry Board"))
    assert (player.dialog(), player.game.layout, player.game.start) == (None, game.layout, (0, 0))
    assert unranked_by(player.game) == ["retry"]


def test_a_long_seed_is_not_the_widest_column_but_can_be_read_and_copied(player):
    win(player, 1000, Game(Rules(9, 9, 10), seed=MAX_SEED))
    view = player.open("leaderboard").page.view
    seed = view.games.index(0, view.games.columns.index("seed"))
    assert view.columnWidth(seed.column()) < view.columnWidth(view.games.columns.index("date"))
    assert seed.data(Qt.ItemDataRole.ToolTipRole) == f"{MAX_SEED}@0,0"
    view.setCurrentIndex(seed)
    view.setFocus()
    QTest.keySequence(view, "Ctrl+C")
    assert QApplication.clipboard().text() == f"{MAX_SEED}@0,0"


def test_a_blackjack_table_shows_the_rating_and_what_made_it(player):
    win(player, 1000, blackjack(".5.5."))
    assert table(player.open("leaderboard"), "Rating", "Guesses", "Hits", "Options") == [
        ("0.75", "0", "0", "Hits allowed on guesses · card sums · flag tracker")
    ]


def test_a_blackjack_table_shows_the_score_that_it_is_ordered_by(player):
    player.window.settings.change(clue_sums=False, tracker=False)
    win(player, 10_000, blackjack(".5.5.", hits=Hits.ANY))
    win(player, 12_000, blackjack(".5.5.", hits=Hits.NONE))
    dialog = player.open("leaderboard")
    assert table(dialog, "Score", "Time", "Rating") == [
        ("12.000 s", "12.000 s", "1.00"),
        ("13.000 s", "10.000 s", "0.70"),
    ]
    assert dialog.page.explanation.isVisible()
    dialog.filters.choose(Rules(9, 9, 10))
    assert not dialog.page.explanation.isVisible()


def test_a_name_can_be_changed_in_the_table(player):
    win(player, 1000)
    dialog = player.open("leaderboard")
    button(dialog, "Change Name").click()
    QTest.keyClicks(dialog.focusWidget(), "Grace")
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    player.settle()
    assert player.history.leaders(player.game.rules)[0].player == "Grace"
    assert (dialog.isVisible(), player.game.record.player) == (True, "Grace")


def test_each_set_of_rules_has_statistics_of_its_own(player):
    for ms in (1000, 4000):
        win(player, ms)
    leave(player)
    dialog = player.open("statistics")
    assert dialog.page.overview.cards["time"].value.text() == "2.50 s"
    assert dialog.page.overview.cards["rate"].value.text() == "100%"  # The other was left early.
    dialog.filters.choose(Rules(30, 16, 99))
    assert dialog.page.empty.isVisible()


def test_the_history_sorts_and_takes_up_an_unfinished_game(player, qtmodeltester):
    win(player, 3000)
    game = leave(player)
    win(player, 2000)
    dialog = player.open("history")
    qtmodeltester.check(dialog.page.view.games)
    assert table(dialog, "Result") == [("Won",), ("Unfinished",), ("Won",)]
    assert not button(dialog, "Continue").isEnabled()
    sort_by(dialog, "Time")
    assert table(dialog, "Time") == [("2.000 s",), ("3.000 s",), ("0.000 s",)]
    dialog.page.view.selectRow(2)
    button(dialog, "Continue").click()
    assert (player.game.record, unranked_by(player.game)) == (game.record, [])


def test_deleting_asks_first_and_a_deleted_game_stays_deleted(player, launch):
    win(player, 3000)
    win(player, 2000)
    dialog = player.open("history")
    for reply, left in (("Cancel", 2), ("Delete", 1)):
        button(dialog, "Delete…").click()
        assert answer(player, dialog, reply) == "Delete 1 game from the history?"
        assert len(table(dialog, "Time")) == left
    player.window.close()
    again = launch()
    again.keys("F2")
    assert again.stored() == ["won"]


def test_clearing_a_table_leaves_the_others(player):
    win(player, 1000, classic(*FIELD, lives=1))
    win(player, 1000)
    dialog = player.open("leaderboard")
    button(dialog, "Clear Table…").click()
    assert "5 × 2, 2 mines" in answer(player, dialog, "Delete")
    assert (table(dialog, "Time"), player.stored()) == ([], ["won"])


def test_clearing_a_table_counts_all_its_games_and_can_be_undone(player):
    win(player, 1000)
    leave(player)
    win(player, 2000)
    dialog = player.open("leaderboard")
    assert not dialog.undo.isVisible()
    button(dialog, "Clear Table…").click()
    question = answer(player, dialog, "Delete")
    assert question == "Delete all 3 games of “5 × 2, 2 mines” from the history?"
    assert "3 games deleted." in texts(dialog)
    assert not button(dialog, "Clear Table…").isEnabled()
    dialog.close()
    player.come_back()
    dialog = player.open("leaderboard")
    player.click_on(dialog.undo)
    assert "3 games restored." in texts(dialog)
    assert table(dialog, "Time") == [("1.000 s",), ("2.000 s",)]
    assert player.stored() == ["won", "unfinished", "won"]
    assert not dialog.undo.isVisible()


def test_a_deletion_is_undone_by_key_too(player):
    win(player, 1000)
    dialog = player.open("history")
    button(dialog, "Delete…").click()
    answer(player, dialog, "Delete")
    activate(dialog)
    QTest.keySequence(dialog.focusWidget(), "Ctrl+Z")
    assert player.stored() == ["won"]


def test_back_to_last_game_does_not_go_by_the_clock(player, launch, monkeypatch):
    leave(player)
    monkeypatch.setattr(time, "time_ns", lambda: 10**18)  # the year 2001
    last = leave(player)
    player.window.close()
    again = launch()
    again.keys("Ctrl+B")
    assert again.game.record.id == last.record.id


def test_the_history_is_exported_as_csv(player, tmp_path):
    win(player, 1000)
    dialog = player.open("history")
    button(dialog, "Export as CSV…").click()
    player.pick_file(tmp_path / "games")
    assert len((tmp_path / "games.csv").read_text("utf-8").splitlines()) == 2
    assert "Exported to games.csv" in texts(dialog)


def test_a_deleted_result_does_not_come_back_through_undo(player):
    win(player, 2000)
    player.history.clear(player.game.rules)
    player.keys("Ctrl+Z", "Ctrl+Shift+Z", "F2")
    assert player.stored() == []


@pytest.mark.parametrize("obstacle", ["off", "locked"])
def test_a_loss_cannot_be_taken_back_while_the_history_lags(player, monkeypatch, obstacle):
    game = leave(player)
    player.keys("Ctrl+B", "P")
    with ExitStack() as stack:
        if obstacle == "off":
            player.window.settings.change(history=False)
        else:
            monkeypatch.setattr(history_queue, "TRIES", 1)
            stack.enter_context(database.opened(player.history.path)).execute("BEGIN IMMEDIATE")
        player.click((3, 0))
        player.keys("F2", "Ctrl+B")
        assert player.game.record.id != game.record.id
    player.persistence.status.retry()
    assert player.stored() == ["lost"]


def test_a_ranked_game_cannot_be_watched_from_a_second_window(player, launch):
    leave(player)
    player.keys("Ctrl+B")
    other = launch(classic(*FIELD))
    button(dialog := other.open("history"), "Watch Replay").click()
    assert "That game is already open in a demine window." in texts(dialog)
    assert (other.replay, unranked_by(player.game)) == (None, [])


def test_a_game_that_was_watched_is_unranked_in_the_copy_that_a_closed_window_left(player, launch):
    game = leave(player)
    other = launch(classic(*FIELD))
    other.keys("Ctrl+B")
    player.come_back()
    dialog = player.open("history")
    other.window.close()
    button(dialog, "Watch Replay").click()
    player.come_back()
    player.keys("Esc")
    player.dialog().close()
    player.come_back()
    player.keys("Ctrl+B")
    assert (player.game.record.id, unranked_by(player.game)) == (game.record.id, ["peek"])


def test_a_game_that_was_watched_is_unranked_in_the_copy_that_the_history_lacks(player):
    game = leave(player)
    player.keys("Ctrl+B")
    player.window.settings.change(history=False)
    player.keys("F2")
    button(player.open("history"), "Watch Replay").click()
    player.come_back()
    player.keys("Esc")
    player.dialog().close()
    player.come_back()
    player.keys("Ctrl+B")
    assert (player.game.record.id, unranked_by(player.game)) == (game.record.id, ["peek"])


def test_going_back_keeps_its_order_when_the_history_is_switched_on(player):
    player.window.settings.change(history=False)
    first = leave(player)
    player.window.settings.change(history=True)
    last = leave(player)
    player.keys("Ctrl+B")
    assert player.game.record.id == last.record.id
    player.keys("Ctrl+B")
    assert player.game.record.id == first.record.id


def test_going_back_passes_over_a_damaged_record_and_says_so_if_that_is_all(player):
    sound, _ = leave(player), leave(player)
    with database.opened(player.history.path) as connection:
        connection.execute("DELETE FROM records WHERE number = 2")
    player.keys("Ctrl+B")
    assert player.game.record.id == sound.record.id
    player.keys("Ctrl+B")
    assert player.strip().startswith("Previous game | ")


def test_the_history_shows_how_much_was_solved_and_ctrl_tab_turns_its_pages(player):
    player.click((0, 0))
    player.click((1, 0))
    dialog = player.open("history")
    assert table(dialog, "3BV") == [("1/8",)]
    QTest.keySequence(dialog.focusWidget(), "Ctrl+Tab")
    assert dialog.tabs.currentIndex() == 0
