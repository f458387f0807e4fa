import pytest
from boards import classic
from player import RIGHT, texts
from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Rules, Status
from demine.engine.rules import PRESETS

SCREEN = QSize(1400, 900)


def scrolls(view):
    return view.horizontalScrollBar().isVisible(), view.verticalScrollBar().isVisible()


def resize(player, width, height):
    player.window.resize(player.window.size() + QSize(width, height))
    QApplication.processEvents()


def test_the_first_game_is_standard(play):
    player = play()
    assert (player.game.rules, player.view.side) == (Rules(10, 10, 12), 32)
    assert player.window.windowTitle() == "Standard — demine"


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_starts_at_once_and_sizes_the_window(play, name):
    player = play(room=SCREEN)
    player.choose(name)
    QApplication.processEvents()
    rules = PRESETS[name]
    assert (player.game.rules, player.action(name).isChecked()) == (rules, True)
    assert player.view.viewport().size() == QSize(rules.width, rules.height) * 32
    assert player.window.stage.rect().contains(player.view.geometry())


def test_the_header_counts_mines_flags_and_safe_squares(play):
    player = play(classic("*...*", "..*.."))
    player.click((1, 0))
    player.click((0, 0), RIGHT)
    assert texts(player.window.header) == ["2", "Mines", "6", "Squares left", "0:00", "Time"]
    assert player.window.header.mines.toolTip() == "3 mines · 1 flag"


def test_the_result_gives_the_time_and_the_figures_if_they_are_wanted(play):
    player = play(classic(".*.*."), result_figures=True)
    player.click((0, 0))
    player.click((1, 0), RIGHT)
    player.think(2000)
    player.clear_the_board()
    assert player.strip() == "You won in 2.000 s |  | 3BV 3 · 1.50 3BV/s · 75% efficiency"


def test_a_win_by_one_click_has_no_speed(play):
    player = play(classic("..*"), result_figures=True)
    player.click((0, 0))
    assert player.strip() == "You won in 0.000 s |  | 3BV 1 · 100% efficiency"


@pytest.mark.parametrize("side", [0, 600, 900])
def test_a_loss_tells_how_much_was_solved_and_offers_the_next_steps(play, side):
    player = play(classic(".*.*."), result_figures=True)
    player.window.resize(max(side, player.window.width()), max(side, player.window.height()))
    player.settle().click((0, 0))
    player.click((3, 0))
    assert "3BV 1/3" in player.strip()
    player.take_step("Same board")
    assert (player.game.status, player.says((0, 0))) == (Status.READY, "start square")
    assert player.view.hasFocus()


def test_the_board_never_moves_when_a_message_comes_or_goes(play):
    player = play(classic(".*.*.", "....."))
    place = player.view.geometry(), player.window.size()
    for keys in (["Home", "Space"], ["P"], ["P"], ["Right", "Space"], ["Ctrl+Z"], ["F2"]):
        player.keys(*keys)
        QApplication.processEvents()
        assert (player.view.geometry(), player.window.size()) == place
        assert player.view.hasFocus()


def test_the_board_follows_the_window_and_scroll_bars_come_last(play):
    player = play(Game(PRESETS["expert"]), room=SCREEN)
    resize(player, 240, 200)
    assert (player.view.side, scrolls(player.view)) == (40, (False, False))
    resize(player, -720, 0)
    assert (player.view.side, scrolls(player.view)) == (16, (False, False))
    resize(player, -60, 0)
    assert (player.view.side, scrolls(player.view)) == (16, (True, False))


def test_a_new_game_of_the_same_size_leaves_the_window_alone(play):
    player = play()
    resize(player, 100, 100)
    size = player.window.size()
    player.keys("F2")
    player.choose("standard")
    assert (player.window.size(), player.view.side) == (size, 42)


def test_a_large_board_shrinks_to_the_screen_and_a_huge_one_scrolls(play):
    player = play(Game(Rules(60, 30, 10)), room=SCREEN)
    assert 16 <= player.view.side < 32
    assert scrolls(player.view) == (False, False)
    player.controller.start(Game(Rules(255, 255, 10)))
    QApplication.processEvents()
    assert (player.view.side, scrolls(player.view)) == (32, (True, True))
    assert player.window.size().boundedTo(SCREEN) == player.window.size()
    assert player.view.viewport().rect().contains(player.view.rect_of((127, 127)))


@pytest.mark.parametrize("size", [(2, 1), (1, 2), (255, 1), (1, 255)])
def test_odd_shapes_can_be_played(play, size):
    player = play(Game(Rules(*size, 1)), room=SCREEN)
    player.click(player.view.cursor_square)
    assert player.game.position.opened > 0


def test_zoom_grows_the_window_and_then_scrolls_with_the_cursor_in_view(play):
    player = play(Game(PRESETS["expert"]), room=SCREEN)
    player.keys("End", "PgDown", "Ctrl++")
    assert (player.view.side, scrolls(player.view)) == (36, (False, False))
    player.keys(*["Ctrl+="] * 20)
    QApplication.processEvents()
    assert (player.view.side, scrolls(player.view)) == (128, (True, True))
    assert player.view.viewport().rect().contains(player.view.rect_of((29, 15)))
    player.keys("Ctrl+9")
    assert scrolls(player.view) == (False, False)
    player.keys(*["Ctrl+-"] * 20)
    assert player.view.side == 16
    player.keys("Ctrl+0")
    assert (player.view.side, player.window.settings.now.square_size) == (32, 32)


def test_a_board_chosen_in_full_screen_gets_its_window_afterwards(play, qtbot):
    player = play(room=SCREEN)
    player.keys("F11")
    player.choose("expert")
    player.keys("Ctrl+-", "F11")
    qtbot.waitUntil(lambda: player.view.viewport().size() == QSize(30, 16) * 32)


def test_full_screen_fits_the_board_and_comes_back(play):
    player = play()
    player.keys("F11")
    QApplication.processEvents()
    assert (player.window.isFullScreen(), player.action("full-screen").isChecked()) == (True, True)
    assert player.view.side > 32
    player.keys("F11")
    QApplication.processEvents()
    assert (player.window.isFullScreen(), player.view.side) == (False, 32)


def test_only_three_items_move_to_the_application_menu_of_macos(play):
    actions = [a for a in play().window.findChildren(QAction) if a.objectName()]
    moved = {a.objectName() for a in actions if a.menuRole() != QAction.MenuRole.NoRole}
    assert moved == {"about", "preferences", "quit"}


def test_quit_closes_the_window_and_its_help(play):
    player = play()
    player.open("help")
    player.choose("quit")
    assert (player.window.isVisible(), player.dialog()) == (False, None)
