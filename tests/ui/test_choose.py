"""The page on which a game is chosen."""

import pytest
from boards import classic, mines
from player import LEFT, PLAIN, RIGHT, button, texts
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea

import demine
from demine.engine import Game, Hits, Rules, Status
from demine.engine.rules import PRESETS
from demine.ui.app.window import MainWindow


@pytest.fixture
def player(launch):
    player = launch()
    player.click((3, 3))
    player.click(mines(player.game)[0], RIGHT)
    player.think(1500)
    player.click_on(player.window.play.panel.buttons["choose"])
    return player


@pytest.fixture
def page(player):
    return player.window.choose.page


def starts_on_the_page(*arguments, then=lambda window: None):
    seen = []

    def look():
        [window] = [
            w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow) and w.isVisible()
        ]
        seen.append(window.modes.current.page is not None)
        then(window)
        window.close()

    QTimer.singleShot(0, look)
    assert demine.run(list(arguments)) == 0
    return seen[0]


def test_the_first_start_opens_on_the_page_until_a_game_has_been_chosen(qtbot):
    assert starts_on_the_page()
    assert starts_on_the_page(then=lambda window: window.choose.page.main.click())
    assert not starts_on_the_page()


def test_a_board_on_the_command_line_or_a_game_to_resume_skips_it(qtbot):
    assert not starts_on_the_page("--easy", "--seed", "7")
    assert not starts_on_the_page()


def test_the_tiles_go_from_easy_to_hard_and_give_size_mines_and_best_time(player, page):
    for preset, ms in (("easy", 11_230), ("medium", None)):
        player.controller.start(Game(PRESETS[preset], seed=1))
        player.click((3, 3))
        player.think(ms or 0)
        player.clear_the_board() if ms else player.click(mines(player.game)[0])
    player.keys("Ctrl+G")
    shown = [tile for tile in page.tiles.values() if tile.isVisible()]
    shown.sort(key=lambda tile: (tile.y(), tile.x()))
    assert [(tile.text(), tile.accessibleDescription()) for tile in shown] == [
        ("Easy", "9 × 9, 10 mines, Best 11.23 s"),
        ("Standard", "10 × 10, 12 mines, Not won yet"),
        ("Beginner", "8 × 8, 10 mines, Not played"),
        ("Medium", "16 × 16, 40 mines, Not won yet"),
        ("Expert", "30 × 16, 99 mines, Not played"),
        ("Custom…", "Any size"),
    ]
    player.click_on(page.lives.more)
    assert page.tiles["easy"].lines[-1] == "Not played"


def test_each_option_is_explained_and_play_starts_the_game(player, page):
    assert "The first mine that you hit ends the game." in texts(page)
    for control in (page.tiles["easy"], page.rules["guessing"].options[2], *[page.lives.more] * 2):
        player.click_on(control)
    assert "You can hit 2 mines and still play on." in texts(page)
    assert any("logic alone" in text for text in texts(page))
    player.click_on(page.main)
    assert player.game.rules == Rules(9, 9, 10, lives=2, no_guess=True)
    assert player.window.settings.chosen.rules == player.game.rules
    assert not page.isVisible()
    assert player.view.hasFocus()


def test_a_double_click_on_a_tile_starts_it_and_opens_no_square(player, page):
    tile = page.tiles["medium"]
    player.double_click(tile.mapTo(player.window, tile.rect().center()))
    assert player.game.rules == PRESETS["medium"]
    assert player.game.status is Status.READY
    assert player.view.side == 32


def test_it_works_by_keys_alone(player, page):
    player.keys("Down")
    assert page.tiles["expert"].isChecked()
    player.keys("Tab", "Right", "Right", "Tab", "Right", "Tab", "Tab", "Space", "Return")
    assert player.game.rules == Rules(30, 16, 99, lives=1, no_guess=True, logic="basic")
    assert player.view.hasFocus()


def test_blackjack_is_introduced_and_its_hits_are_explained(player, page):
    player.click_on(page.kind.options[1])
    assert any("card worth 1 to 10" in text for text in texts(page))
    assert not page.lives.isVisible()
    player.click_on(page.rules["hits"].options[0])
    assert "Any card that you hit ends the game." in texts(page)
    player.keys("Return")
    assert player.game.rules == Rules(12, 12, 26, blackjack=True, hits=Hits.NONE)


def test_custom_opens_its_dialog_on_what_the_page_shows(player, page):
    player.click_on(page.lives.more)
    player.click_on(page.tiles["custom"])
    dialog = player.dialog()
    dialog.columns.setValue(20)
    player.click_on(button(dialog, "Play"))
    assert player.game.rules == Rules(20, 10, 12, lives=1)
    player.come_back()
    player.keys("Ctrl+G")
    assert page.first_stop().lines[0] == "20 × 10"


@pytest.mark.parametrize("way", ["Esc", "Ctrl+G", "click"])
def test_the_game_waits_and_going_back_changes_nothing(player, page, way):
    game, chosen = player.game, player.window.settings.now.rules
    player.click_on(page.tiles["expert"])
    player.keys("R", "I", "F")
    player.think(60_000)
    player.click_on(page.back) if way == "click" else player.keys(way)
    assert player.game is game
    assert len(game.record.log) == 2
    assert player.controller.clock.read() == 1500
    assert player.window.settings.now.rules == chosen
    assert player.view.hasFocus()


def test_a_small_window_makes_room_for_the_page_and_takes_it_back(play):
    player = play(classic("*.."))
    size = player.window.size()
    player.choose("choose")
    assert player.window.stage.height() >= player.window.choose.page.sizeHint().height()
    player.keys("Esc")
    assert player.window.size() == size
    assert player.view.side == 32


def test_a_notice_is_seen_below_the_page(player, page):
    player.keys("Ctrl+L")
    assert player.strip()
    assert page.geometry().bottom() < player.window.strip.y()
    player.take_step("OK")
    assert not player.window.strip.isVisible()
    assert page.isAncestorOf(QApplication.focusWidget())


def test_the_menus_keep_every_choice_with_its_size_and_key(player, page):
    in_menus = {a.objectName() for m in player.window.findChildren(QMenu) for a in m.actions()}
    assert {*PRESETS, "custom", "no-guess", "lives-2", "hits-any"} <= in_menus
    assert player.action("expert").text() == "Expert · 30 × 16, 99 mines"
    player.choose("lives-3")
    assert page.draft.lives == 3
    player.keys("Ctrl+5")
    assert player.game.rules == Rules(30, 16, 99, lives=3)


def test_a_first_game_is_chosen_won_and_played_again_with_the_mouse_and_no_menu(launch):
    player = launch(tips_done="")
    player.window.choose.open()
    page = player.settle().window.choose.page
    assert not page.back.isVisible()
    QTest.mouseClick(page.tiles["easy"], LEFT, PLAIN)
    player.click_on(page.main)
    player.click((4, 4))
    player.clear_the_board()
    assert player.strip().startswith("You won in")
    player.take_step("Play again")
    assert player.game.rules == PRESETS["easy"]
    assert player.game.status is Status.READY


@pytest.mark.parametrize("wins", [True, False])
def test_the_page_is_one_click_from_a_result(launch, wins):
    player = launch()
    player.click((3, 3))
    player.clear_the_board() if wins else player.click(mines(player.game)[0])
    player.click_on(player.window.strip.page.choose)
    assert player.window.choose.page.isVisible()


def test_in_a_low_window_the_options_scroll_with_a_bar_in_the_windows_style(player, page):
    player.window.resize(player.window.width(), 300)
    player.settle()
    bar = page.findChild(QScrollArea).verticalScrollBar()
    assert bar.isVisible()
    assert bar.styleSheet()
    assert page.rect().contains(page.main.geometry())


def test_each_row_of_options_says_what_it_chooses(player, page):
    assert {"Guessing", "First click"} <= set(texts(page))
    player.click_on(page.rules["guessing"].options[2])
    assert "Logic" in texts(page)
    assert "First click" not in texts(page)
    player.click_on(page.kind.options[1])
    assert "If you hit a card" in texts(page)


def test_tab_stops_only_on_the_options_that_are_chosen(player, page):
    stops = []
    for _ in range(12):
        player.keys("Shift+Tab")
        stops.append(QApplication.focusWidget())
    options = {stop.text() for stop in stops if stop.isCheckable()}
    assert options == {"Mines", "Standard", "Classic", "Opens an area"}


def test_the_guided_game_names_the_keys_to_a_player_who_came_by_them(launch):
    player = launch(welcomed=False)
    player.window.choose.open()
    player.settle()

    player.keys("Shift+Tab", "Shift+Tab", "Space")

    assert "Press Space on the marked square." in player.strip()
