from threading import Event

import pytest
from boards import blackjack, classic
from player import RIGHT
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from demine.engine import Game, Status
from demine.engine.ranking import unranked_by
from demine.engine.record import Clicks
from demine.engine.sharing import board_code
from demine.formats import positions, read, write
from demine.formats.files import load
from demine.formats.log_text import LAST_MS
from demine.formats.native import LAST_DATE

# Only Qt 6.12 has the constructor that replaces it.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


@pytest.fixture
def player(launch):
    player = launch(classic(".*.*.", "....."))
    player.click((0, 0))
    player.click((1, 0), RIGHT)
    player.think(2500)
    return player


def pick_file(player, command, path):
    player.open(command)
    player.agree_to_unrank()
    player.pick_file(path)
    player.come_back()


def drop(player, *paths, text=None, link=None):
    data = QMimeData()
    if paths or link:
        data.setUrls([QUrl(link)] if link else [QUrl.fromLocalFile(str(path)) for path in paths])
    if text:
        data.setText(text)
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    rest = actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    events = QDragEnterEvent(QPoint(99, 99), *rest), QDropEvent(QPoint(99, 99), *rest)
    for event in events:
        QApplication.sendEvent(player.window.windowHandle(), event)
    player.after_input()
    return events[1].dropAction()


@pytest.mark.parametrize(("save", "restore"), [("Ctrl+S", "Ctrl+L"), ("Shift+S", "Shift+L")])
def test_the_slot_brings_back_the_board_the_cursor_and_the_clock(player, save, restore):
    saved = player.game
    player.keys(save)
    assert (player.strip(), unranked_by(saved)) == ("Game saved | ", [])
    player.think(9000)
    player.click((3, 0))
    player.keys(restore)
    assert (player.rows()[0], player.view.cursor_square) == ("1F...", (1, 0))
    assert (player.controller.clock.read(), player.controller.clock.running) == (2500, True)
    assert player.window.stage.unranked.text() == "Unranked: the game was loaded"
    assert player.game.record.id != saved.record.id


def test_save_is_refused_once_the_game_is_over(player, home):
    player.keys("Ctrl+S")
    kept = (home / "slot.demine").read_bytes()
    player.click((3, 0))
    player.keys("Ctrl+S")
    assert (player.strip()[:9], (home / "slot.demine").read_bytes()) == ("Not saved", kept)


def test_an_empty_slot_leaves_the_game_alone(player):
    game = player.game
    player.keys("Ctrl+L")
    assert player.game is game
    assert player.strip().startswith("There is nothing to load yet | Use Quick Save")


def test_a_slip_on_load_loses_no_move_and_untouched_loads_are_not_kept(player):
    player.keys("Ctrl+S")
    player.click((2, 0))
    game = player.game
    player.keys("Ctrl+L", "Ctrl+L", "Ctrl+L", "Ctrl+B")
    assert (player.game.record, unranked_by(player.game)) == (game.record, ["retry"])
    assert player.stored() == ["resumed"]


def test_save_as_and_open_use_the_same_format(player, tmp_path):
    player.choose("hint")
    pick_file(player, "save-as", tmp_path / "mine")
    assert read(tmp_path / "mine.demine") == player.game.record
    player.keys("F2")
    pick_file(player, "open", tmp_path / "mine.demine")
    assert player.rows()[0] == "1F..."


def test_a_dropped_win_is_shown_but_is_no_record_and_is_never_moved(player, tmp_path):
    won = classic("*.")
    won.reveal(1, 0)
    write(won.record, tmp_path / "won.demine")
    assert drop(player, tmp_path / "won.demine") == Qt.DropAction.CopyAction
    assert (player.replay.status, player.game.status) == (Status.WON, Status.PLAYING)
    player.keys("F2")
    assert player.stored() == ["unfinished"]


def test_a_bad_file_is_named_with_its_cause_and_the_game_stays(player, tmp_path):
    game, file = player.game, tmp_path / "notes.demine"
    file.write_text("Dear diary")
    drop(player, file)
    assert player.strip() == "Cannot open notes.demine | It is not a demine game."
    assert (player.game is game, file.read_text()) == (True, "Dear diary")
    drop(player, tmp_path / "gone.demine")
    assert player.strip().endswith("There is no such file or folder.")


def test_a_dot_in_a_name_is_no_suffix(player, tmp_path):
    pick_file(player, "save-as", tmp_path / "best 41.2")
    assert read(tmp_path / "best 41.2.demine").layout == player.game.layout


def test_the_largest_values_of_a_file_can_be_shown_and_its_name_is_not_taken_over(player, tmp_path):
    record = Game.from_record(player.game.record).record
    record.clock_ms, record.date, record.player = LAST_MS - 9000, LAST_DATE, "Friend" * 999
    record.clicks = Clicks(*[LAST_MS - 99] * 3)
    write(record, tmp_path / "old.demine")
    drop(player, tmp_path / "old.demine")
    player.keys("T")
    player.clear_the_board()
    assert player.strip().startswith("You won in 999,999,991.00 s")
    assert (player.stored()[-1], "Friend" in player.game.record.player) == ("won", False)


def test_another_program_s_replay_is_watched_and_never_stored(player, tmp_path):
    won, game = classic("*.", ".."), player.game
    for ms, square in enumerate([(1, 0), (0, 1), (1, 1)]):
        won.reveal(*square, ms=ms)
    won.record.player = "<b>王嘉宁</b>"
    write(won.record, tmp_path / "won.evf")
    drop(player, tmp_path / "won.evf")
    assert (player.game is game, player.replay.layout) == (True, won.layout)
    assert "<b>王嘉宁</b>" in player.strip()
    pick_file(player, "save-as", tmp_path / "copy.demine")
    player.keys("Esc")
    drop(player, tmp_path / "copy.demine")
    assert player.replay.layout == won.layout
    player.keys("Ctrl+End", "Ctrl+Return")
    player.clear_the_board()
    assert (player.stored(), player.history.leaders(won.rules)) == (["unfinished", "won"], [])


@pytest.mark.parametrize("text", ["* . .\r\n. . .\r\n", "03 02 00 01 00 00", "code", "file"])
def test_a_pasted_board_is_played_unranked(player, tmp_path, text):
    board, data = classic("*..", "..."), QMimeData()
    write(board.record, tmp_path / "board.mbf")
    data.setText(f"Try {board_code(board)}" if text == "code" else text)
    data.setUrls([QUrl.fromLocalFile(str(tmp_path / "board.mbf"))] * (text == "file"))
    QApplication.clipboard().setMimeData(data)
    player.keys("Ctrl+V")
    QApplication.clipboard().clear()
    assert (player.game.layout, bool(unranked_by(player.game))) == (board.layout, True)


@pytest.mark.parametrize(
    "dropped",
    [
        {"text": "*..\n...\n"},
        {"text": board_code(classic("*..", "..."))},
        {"link": "https://example.org/mines.html#3x2:2,1,u80"},
        {"link": "https://example.org/mines.html#3x2%3A2%2C1%2Cu80", "text": "Try this board"},
    ],
)
def test_dropped_text_or_a_link_opens_as_if_it_were_pasted(player, dropped):
    assert drop(player, **dropped) == Qt.DropAction.CopyAction
    assert player.game.layout.rows() == ["*..", "..."]
    assert unranked_by(player.game)


def test_a_dropped_link_with_no_board_is_refused(player):
    drop(player, link="https://example.org/best.avf")
    assert player.strip().startswith("Cannot open what was dropped | It is not a game")


def test_a_board_with_no_safe_start_says_so_until_the_first_move(player):
    QApplication.clipboard().setText("*.*.\n....\n")
    player.keys("Ctrl+V")
    assert player.strip().startswith("This board has no safe start")
    player.click((1, 0))
    player.keys("Ctrl+R")
    assert "safe start" not in player.strip()


def test_a_board_code_that_was_cut_is_called_that(player):
    QApplication.clipboard().setText(board_code(classic(*["*.*....."] * 8))[:-4])
    player.keys("Ctrl+V")
    assert player.strip().startswith("Cannot open what was pasted | The end of this board code")


def test_what_is_no_board_is_refused_with_its_cause(player):
    game = player.game
    QApplication.clipboard().setText("*...\n..\n....\n")
    player.keys("Ctrl+V")
    assert (
        player.strip() == "Cannot open what was pasted | Line 2 is not as long as the other rows."
    )
    assert player.game is game


def test_the_kind_that_is_chosen_completes_the_name(player, tmp_path):
    player.open("save-as")
    kinds = player.agree_to_unrank().findChild(QComboBox, "fileTypeCombo")
    for _ in range(2):
        QTest.keyClick(kinds, Qt.Key.Key_Down)
    player.pick_file(tmp_path / "board")
    assert read(tmp_path / "board.mbf").layout == player.game.layout


def test_a_format_that_cannot_hold_the_game_is_not_offered_and_says_so(launch, tmp_path):
    player = launch(blackjack("9.T."))
    player.open("save-as")
    assert player.agree_to_unrank().nameFilters() == ["demine games (*.demine)"]
    player.pick_file(tmp_path / "cards.mbf")
    assert (
        player.strip()
        == "Cannot save cards.mbf | This game does not fit in a “.mbf” file. Choose another type."
    )


def test_a_slow_file_is_read_behind_a_progress_bar(player, qtbot, tmp_path, monkeypatch):
    board, go_on = classic("*.."), Event()
    write(board.record, tmp_path / "board.txt")
    player.patient = False
    monkeypatch.setattr(positions, "load", lambda path: go_on.wait() and load(path))
    drop(player, tmp_path / "board.txt")
    try:
        qtbot.waitUntil(lambda: player.strip().startswith("Reading…"))
    finally:
        go_on.set()
    qtbot.waitUntil(lambda: player.game.layout == board.layout)
