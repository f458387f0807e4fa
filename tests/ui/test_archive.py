"""Importing through the window, and saving wins as files."""

import pytest
from archives import archive
from boards import classic
from player import activate, button, texts
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

from demine.engine import Game, Rules, Status
from demine.engine.ranking import is_at_stake
from demine.formats.files import read_game
from demine.storage.imports import importing
from demine.ui.archive.dialog import ImportDialog

# Only Qt 6.12 has the constructor that replaces it.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


@pytest.fixture
def folder(tmp_path):
    return archive(archive(tmp_path / "replays", 3), 1, "<i>Bo", first=3)


@pytest.fixture
def player(launch):
    return launch(Game(Rules(8, 8, 10)))


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(window.windowHandle(), kind(QPoint(30, 99), *rest))


def imported(player, *paths):
    drop(player.window, *paths)
    activate(dialog := player.settle().dialog())
    return dialog


def cells(page, column):
    return [page.rows.topLevelItem(at).text(column) for at in range(page.rows.topLevelItemCount())]


def test_a_dropped_folder_is_imported_and_the_game_stays_ranked(player, folder):
    player.click((3, 3))
    game = player.game
    (folder / "a.png").write_bytes(b"\x89PNG")
    (folder / "old").mkdir()
    (folder / "old" / "cut.rmv").write_bytes(b"*rmv\0")
    dialog = imported(player, folder)

    assert dialog.note.text().startswith("4 game")
    assert cells(dialog.names, 0) == ["Ann", "<i>Bo"]
    assert cells(dialog.names, 1) == ["3", "1"]
    assert [name[-7:] for name in cells(dialog.left_out, 0)] == ["cut.rmv", "a.png"]
    assert cells(dialog.left_out, 1)[0] == "It is incomplete: its end is missing."
    assert player.game is game
    assert is_at_stake(game)


def test_several_dropped_files_are_imported_and_one_is_opened(player, folder):
    imported(player, folder / "000.evf", folder / "001.evf").close()
    assert len(player.stored()) == 2
    drop(player.window, folder / "002.evf")
    assert player.settle().replay
    assert len(player.stored()) == 2


def test_the_menu_imports_a_folder_or_files(player, folder):
    dialog = player.open("import")
    assert not dialog.tabs.isVisible()
    button(dialog, "Choose Files…").click()
    player.pick_file(folder / "000.evf")
    assert len(player.stored()) == 1

    button(dialog, "Choose a Folder…").click()
    player.pick_file(folder)
    assert len(player.stored()) == 4
    assert dialog.detail.text().startswith("1 duplicate")


def test_what_is_dropped_during_an_import_follows_it(player, folder):
    drop(player.window, folder / "000.evf", folder / "001.evf")
    drop(player.dialog(), folder / "002.evf")
    assert player.settle().dialog().note.text().startswith("3 game")


def test_names_are_ticked_by_keyboard_and_kept_for_the_next_run(player, folder, launch):
    dialog = imported(player, folder)
    QTest.keyClick(dialog.names.rows, Qt.Key.Key_Space)
    assert player.window.settings.now.my_names == ("Ann",)
    player.window.close()

    later = launch()
    names = later.open("import").names.rows
    assert names.topLevelItem(0).checkState(0) == Qt.CheckState.Checked
    QTest.keyClick(names, Qt.Key.Key_Space)
    assert later.window.settings.now.my_names == ()


@pytest.mark.parametrize("x", [14, 200], ids=["box", "row"])
def test_a_click_anywhere_in_its_row_ticks_a_name_and_another_clears_it(player, folder, x):
    names = imported(player, folder).names.rows
    first = names.topLevelItem(0)
    place = QPoint(x, names.visualItemRect(first).center().y())
    for expected in ((first.text(0),), ()):
        QTest.mouseClick(names.viewport(), Qt.MouseButton.LeftButton, pos=place)
        assert player.window.settings.now.my_names == expected


def test_it_leads_on_to_progress(player, folder):
    button(imported(player, folder), "Show Progress").click()
    assert player.settle().dialog().windowTitle() == "Scores"


def test_an_import_can_be_taken_back_in_a_later_run(player, folder, launch):
    imported(player, folder)
    player.window.close()

    later = launch()
    dialog = later.open("import")
    dialog.tabs.setCurrentWidget(dialog.imports)
    assert cells(dialog.imports, 1) == ["replays"]
    button(dialog, "Take Back…").click()
    button(later.dialog(), "Take Back").click()
    assert later.stored() == []
    assert not dialog.tabs.isVisible()
    assert len(list(folder.iterdir())) == 4


def test_cancel_keeps_the_games_that_came_in(player, folder, monkeypatch):
    monkeypatch.setattr(importing, "MOST_AHEAD", 1)
    monkeypatch.setattr(importing, "STEP_SECONDS", 60)
    drop(player.window, folder)
    dialog = player.dialog()
    assert dialog.bar.isVisible()
    button(dialog, "Cancel").click()

    assert len(player.stored()) == 1
    assert not dialog.bar.isVisible()
    assert "The import was stopped. Repeat it to add the rest." in texts(dialog)


def test_it_goes_on_behind_a_game_and_then_says_so(player, folder):
    drop(player.window, folder)
    player.dialog().close()
    player.settle().come_back()
    assert player.strip().startswith("4 game")
    player.take_step("Details")
    assert isinstance(player.dialog(), ImportDialog)


def test_what_it_says_then_can_be_put_away(player, folder):
    drop(player.window, folder)
    player.dialog().close()
    player.settle().come_back()
    player.take_step("OK")
    assert "imported" not in player.strip()


def test_closing_the_window_ends_the_import(player, folder):
    drop(player.window, folder)
    player.window.close()
    assert player.stored() == []


def test_a_history_that_cannot_be_written_is_told(player, folder, home):
    (home / "history.sqlite").mkdir(parents=True)
    dialog = imported(player, folder)
    assert not dialog.bar.isVisible()
    assert any("The disk is full or read-only" in text for text in texts(dialog))


def win(player, **options):
    player.controller.start(classic(".*.*.", **options))
    player.click((0, 0))
    player.think(1500)
    if options:
        player.click((1, 0))
    player.clear_the_board()


def test_each_win_is_saved_under_a_name_of_its_own(launch, tmp_path):
    player = launch(save_wins=True, wins_folder=str(wins := tmp_path / "new" / "wins"), player="Al")
    win(player)
    [first] = wins.iterdir()
    assert first.name.startswith("5x1x2_1.500s_")
    assert first.suffix == ".evf"
    assert read_game(first).status is Status.WON
    assert read_game(first).record.player == "Al"
    player.choose("undo")
    player.choose("redo")
    assert len(list(wins.iterdir())) == 1

    before = first.read_bytes()
    win(player)
    assert len(list(wins.iterdir())) == 2
    assert first.read_bytes() == before
    assert imported(player, wins).note.text() == "No new games were imported."


def test_a_win_that_evf_cannot_hold_is_saved_in_our_own_format(launch, tmp_path):
    win(launch(save_wins=True, wins_folder=str(tmp_path / "wins")), lives=1)
    assert [path.suffix for path in (tmp_path / "wins").iterdir()] == [".demine"]


def test_a_loss_is_not_saved_nor_a_win_while_it_is_switched_off(launch, tmp_path):
    player = launch(classic(".*.*."), wins_folder=str(tmp_path / "wins"))
    win(player)
    player.window.settings.change(save_wins=True)
    player.controller.start(classic(".*.*."))
    player.click((1, 0))
    assert not (tmp_path / "wins").exists()


def test_a_folder_that_cannot_be_written_is_told_once(launch, tmp_path):
    (tmp_path / "wins").touch()
    player = launch(save_wins=True, wins_folder=str(tmp_path / "wins" / "below"))
    win(player)
    assert player.strip().startswith("Your win was not saved as a file")
    player.take_step("OK")
    win(player)
    assert "not saved" not in player.strip()
    assert player.stored() == ["won", "won"]


def test_preferences_choose_the_folder(player, tmp_path):
    dialog = player.open("preferences")
    dialog.tabs.setCurrentIndex(1)
    assert not button(dialog, "Change…").isEnabled()
    dialog.findChild(QCheckBox, "save_wins").click()
    button(dialog, "Change…").click()
    player.pick_file(tmp_path)
    assert player.window.settings.chosen.wins_folder == str(tmp_path)
