"""How the window's room is shared out: compact, small, low and large."""

from itertools import permutations

import pytest
from boards import classic, mines
from player import texts
from PySide6.QtCore import QPoint, QSize

from demine.engine import Game, Rules
from demine.engine.rules import PRESETS
from demine.solver import odds
from demine.storage.filing import Standing
from demine.ui.play.result import Scored
from demine.ui.style import fonts

SCREEN = QSize(1920, 1080)


def board_on_screen(player):
    return player.view.mapToGlobal(QPoint()), player.view.size()


def whole_board_shows(player):
    return not (
        player.view.horizontalScrollBar().maximum() or player.view.verticalScrollBar().maximum()
    )


@pytest.fixture
def compact(play):
    player = play(Game(PRESETS["easy"], seed=1), square_size=16, room=SCREEN)
    player.keys("Ctrl+K")
    return player


def test_the_compact_window_has_only_the_counters_and_the_board(compact):
    window = compact.window
    assert texts(window.stage) == ["10", "0:00"]
    assert not window.strip.isVisible()
    assert not compact.view.hover_light
    assert window.width() <= 9 * 16 + 12
    compact.keys("Ctrl+K")
    assert window.strip.isVisible()
    assert compact.view.side == 16


def test_it_keeps_its_size_for_a_result_and_gives_the_exact_time(compact):
    size, said = compact.window.size(), []
    compact.window.speech.said.connect(said.append)
    compact.click((3, 3))
    compact.think(12_340)
    compact.clear_the_board()
    assert compact.window.size() == size
    assert texts(compact.window.header)[-1] == "12.34"
    assert said[-1].startswith("You won")


def test_it_grows_for_a_notice_without_moving_the_board(compact):
    size, board = compact.window.size(), board_on_screen(compact)
    compact.keys("I")
    assert compact.strip().startswith("Start here")
    assert compact.window.strip.y() > compact.view.geometry().bottom()
    assert board_on_screen(compact) == board
    compact.click_on(compact.window.strip.page.cross)
    assert compact.window.size() == size
    assert board_on_screen(compact) == board


def test_a_replay_has_its_controls_even_so(compact):
    size = compact.window.size()
    compact.click((3, 3))
    compact.click(mines(compact.game)[0])
    compact.keys("F7")
    assert compact.window.replay.panel.isVisible()
    compact.keys("Esc")
    assert compact.window.size() == size


def test_the_clock_can_be_hidden_until_the_game_ends(play):
    player = play(classic(".*.*."))
    player.choose("clock")
    player.click((0, 0))
    assert not player.window.header.time.isVisible()
    player.clear_the_board()
    assert player.window.header.time.isVisible()


def test_in_a_small_window_the_strip_gives_way_to_the_board(play):
    player = play(Game(PRESETS["standard"]))
    strip, full = player.window.strip, player.window.strip.height()
    player.window.resize(player.window.width(), 24 * fonts.line())
    player.settle()
    assert whole_board_shows(player)
    assert strip.height() < full / 2
    assert player.window.play.panel.buttons["hint"].isVisible()


def test_in_a_low_window_the_strip_stands_beside_the_board(play):
    player = play(Game(PRESETS["half-deck"]), room=QSize(800, 450))
    assert whole_board_shows(player)
    assert player.window.strip.x() > player.view.geometry().right()
    assert player.window.play.panel.tracker.isVisible()


def test_a_scroll_bar_hides_no_column(play):
    player = play(Game(Rules(100, 100, 1000)), square_size=16, room=SCREEN)
    assert player.view.verticalScrollBar().isVisible()
    assert player.view.viewport().width() == 100 * 16


def test_the_text_grows_with_the_squares(play):
    player = play(Game(PRESETS["standard"]), room=SCREEN)
    window = player.window
    parts = window.header.mines.value, window.play.panel.buttons["hint"], window.play.panel.advice
    before = [part.font().pixelSize() for part in parts]
    window.resize(1200, 1000)
    player.settle()
    assert player.view.side > 55
    for part, size in zip(parts, before, strict=True):
        assert part.font().pixelSize() >= int(1.5 * size)  # Fonts come in whole pixels.


def test_the_compact_window_gets_its_size_back_from_the_page(compact):
    size = compact.window.size()
    compact.keys("Ctrl+G", "Esc")
    assert compact.window.size() == size
    assert compact.view.side == 16


@pytest.mark.parametrize("rules", [PRESETS["standard"], Rules(100, 100, 1000)])
def test_the_text_of_the_page_grows_with_the_window_whatever_the_board(qapp, play, rules):
    player = play(Game(rules), room=QSize(600, 600))
    player.keys("Ctrl+G")
    heading = player.window.choose.page.heading
    before = heading.font().pixelSize()
    player.window.resize(1200, 1000)
    player.settle()
    growth = 1.25 if qapp.platformName() == "windows" else 1.5  # Its lines are taller.
    assert heading.font().pixelSize() >= int(growth * before)


def test_the_board_fills_a_window_that_was_maximised_on_the_page(play):
    player = play(Game(PRESETS["easy"]), room=SCREEN)
    player.keys("Ctrl+G")
    player.window.showMaximized()
    player.settle().keys("Esc")
    assert player.view.side > 32


def test_a_record_puts_a_trophy_in_place_of_the_face(compact):
    face = compact.window.header.face
    compact.click((3, 3))
    compact.clear_the_board()
    compact.window.play.announce(Scored(Standing(2, 1), print))
    assert face.mood == "won"
    compact.window.play.announce(Scored(Standing(1, 99_000), print))
    assert face.mood == "record"
    compact.keys("F2")
    assert face.mood == "calm"


def test_links_that_do_not_fit_beside_the_main_button_stand_above_it(launch):
    player = launch(Game(PRESETS["standard"], seed=1))
    player.click((4, 4))
    chances = odds(player.game.position).rows
    player.click(next((x, y) for x, y in mines(player.game) if chances[y][x] == 1))
    page = player.window.strip.page
    assert page.buttons()[:4] == ["Try that again", "Show why", "Review", "Undo"]
    boxes = [part.geometry() for part in (page.detail, *page.links, page.main) if part.isVisible()]
    assert all(page.rect().contains(box) for box in boxes)
    assert not any(one.contains(other.center()) for one, other in permutations(boxes, 2))
