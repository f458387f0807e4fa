import pytest
from boards import classic
from player import RIGHT, activate, button
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QToolTip

from demine.engine import Game, Rules
from demine.engine.timeline import Timeline
from demine.ui.figures.panel import FiguresPanel
from demine.ui.figures.values import values_at, values_in_play
from demine.ui.session.mode import Mode
from demine.ui.style import fonts
from demine.ui.text.measures import FIGURES, NO_VALUE

FIELD = ("*....", ".....", "...*.", "*....")
ALL = " ".join(FIGURES)


@pytest.fixture
def player(play):
    return play(classic(*FIELD), figures_in_play=True, figures=ALL)


def shown(player, panel=None):
    panel = panel or player.window.figures.panel
    for _ in range(2):  # The first may find a moment still being measured.
        panel.refresh()
        player.settle()
    return {key: tile.value for key, tile in panel.grid.tiles.items() if tile.isVisible()}


def test_it_is_off_until_the_player_asks_and_then_remembered(launch):
    player = launch(Game(Rules(9, 9, 10)))
    size, side = player.window.size(), player.view.side
    assert player.window.figures.panel is None
    player.keys("Ctrl+I")
    assert player.window.figures.panel.isVisible()
    assert player.view.side == side
    player.keys("Ctrl+I")
    assert player.window.size() == size
    player.keys("Ctrl+I")
    player.window.close()
    assert launch().window.figures.panel.isVisible()


def test_play_shows_nothing_that_would_give_the_board_away(player):
    player.click((4, 0))
    player.think(2000)
    player.click((0, 0), RIGHT)
    values = shown(player)
    assert values["time"] == "2.00 s"
    assert values["clicks_per_second"] == "1.00"
    for key, figure in FIGURES.items():
        assert (values[key] == NO_VALUE) == figure.gives_board_away, key


def test_the_end_shows_all_and_an_undo_hides_it_again(player):
    player.click((4, 0))
    player.think(2000)
    player.click((0, 0))
    values = shown(player)
    assert values["bbbv"] == "1/10"
    assert values["estimated_ms"] == "20.00 s"
    assert values["luck"] == "0%"
    player.controller.undo()
    assert shown(player)["bbbv"] == NO_VALUE


def test_it_follows_the_game_by_itself(player, qtbot):
    player.click((4, 0))
    tiles = player.window.figures.panel.grid.tiles
    qtbot.waitUntil(lambda: tiles["clicks"].value == "1")
    player.click((0, 0))
    qtbot.waitUntil(lambda: tiles["bbbv"].value == "1/10")
    player.choose("new")
    qtbot.waitUntil(lambda: tiles["bbbv"].value == NO_VALUE)


def test_it_follows_a_timeline(player):
    player.click((4, 0))
    player.think(1000)
    player.clear_the_board()
    window, timeline = player.window, Timeline(player.game)
    mode = Mode(timeline, window)
    mode.side = panel = FiguresPanel(mode, window.settings)
    window.modes.enter(mode)
    timeline.go_to_time(500)
    assert shown(player, panel)["bbbv"] == "1/10"
    assert shown(player, panel)["luck"] == "100%"
    timeline.go_to_time(1000)
    assert shown(player, panel)["bbbv"] == "10"
    assert not window.figures.panel.isVisible()


def test_every_figure_has_a_source():
    game = classic(*FIELD)
    game.reveal(4, 0)
    assert {*values_at(Timeline(game)), "luck"} == {*FIGURES, "solved"}
    public = {key for key, figure in FIGURES.items() if not figure.gives_board_away}
    assert set(values_in_play(game, 0)) == public


def test_the_chooser_changes_the_tiles_and_leaves_the_board_alone(play):
    player = play(classic(*FIELD), figures_in_play=True, figures="time of-a-later-release")
    board = player.view.geometry()
    player.click_on(player.window.figures.panel.choose_button)
    chooser = player.dialog()
    activate(chooser)
    chooser.boxes["zini"].click()
    chooser.boxes["time"].click()
    assert list(shown(player)) == ["zini"]
    assert button(chooser, "Close").isDefault()
    player.click_on(button(chooser, "Restore Defaults"))
    assert len(shown(player)) == 12
    assert player.view.geometry() == board


def test_a_tile_explains_itself_to_the_keyboard(player):
    tile = player.window.figures.panel.grid.tiles["time"]
    for _ in range(10):
        if not tile.hasFocus():
            player.keys("Tab")
    assert tile.figure.explanation in QToolTip.text()
    assert tile.accessibleName() == "Time: 0.00 s"
    assert tile.accessibleDescription() == tile.figure.explanation
    player.keys("Ctrl+I")
    assert QApplication.focusWidget() is player.view


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("small", [False, True])
def test_the_panel_has_a_place_of_its_own(play, language, compact, small):
    game = Game(Rules(30, 16, 99))
    # The small one is just high enough for the smallest squares, whatever the system's font.
    room = QSize(800, 16 * 16 + 16 * fonts.line()) if small else QSize(1366, 768)
    player = play(game, room, figures_in_play=True, compact=compact, language=language)
    window, side, board = player.window, player.window.stage.side, player.view.geometry()
    assert window.stage.rect().contains(side.geometry())
    for part in (window.header, window.view, window.strip):
        assert part.isHidden() or not part.geometry().intersects(side.geometry())
    assert (side.x() < board.x()) == (language == "ar")
    assert player.view.horizontalScrollBar().maximum() == 0


def test_a_small_chance_is_not_rounded_away(qapp):
    assert FIGURES["luck"].text(0.00001) == "< 0.1%"
    assert FIGURES["luck"].text(0.99999) == "99.9%"
