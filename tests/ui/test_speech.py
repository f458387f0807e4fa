from itertools import pairwise

import pytest
from boards import blackjack, classic
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QMenu
from scenes import tour

from demine.ui.scores.cards import BarsCard

FIELD = (
    "....*.",
    "....*.",
    "......",
    "....*.",
)


@pytest.fixture
def listen(play):
    def begin(game):
        player, heard = play(game), []
        player.window.speech.said.connect(heard.append)

        def hear(square, *keys):
            player.walk_to(square)
            heard.clear()
            player.keys(*keys)
            return " / ".join(heard)

        return player, hear

    return begin


def test_each_move_announces_its_result(listen):
    player, hear = listen(classic(*FIELD))
    assert hear((0, 0), "Space") == "empty, 16 squares opened"
    assert hear((3, 1), "Space") == "The flags around this number do not match it"
    assert hear((4, 0), "F") == "flagged, 2 mines left"
    assert hear((4, 0), "Space") == "flagged"
    assert hear((4, 1), "F") == "flagged, 1 mine left"
    assert hear((3, 1), "C") == "1 square opened"
    assert hear((3, 1), "M", "M") == "Flag mode on / Flag mode off"
    assert hear((3, 1), "Ctrl+Z") == "Move undone, Unranked: a move was undone"
    assert hear((3, 1), "Ctrl+Shift+Z") == "Move redone"
    player.think(4321)
    for y in range(3):
        assert hear((5, y), "Space") == "2"
    assert hear((5, 3), "Space").startswith("You won in 4.32 s")
    assert hear((5, 3), "F2") == "New game: 6 × 4, 3 mines"


def test_a_hit_tells_what_is_left(listen):
    _, hear = listen(classic(*FIELD, lives=3))
    assert hear((4, 0), "Space") == (
        "mine that was hit, 3 lives left / You lost a life: 3 left / "
        "You had to guess, and no square was safer. The chance of a mine was 12%."
    )
    _, hear = listen(blackjack("7..", "..3"))
    assert hear((0, 0), "G") == "card 7 that was hit, points: 7 of 21"
    assert hear((2, 1), "Space").startswith("You opened a card")


def test_keys_read_out_the_neighbours_and_the_status(listen):
    player, hear = listen(classic(*FIELD, lives=1))
    hear((0, 0), "Space")
    hear((4, 0), "F")
    assert hear((3, 0), "N") == (
        "2, left: empty, right: flagged, below left: empty, below: 2, below right: covered"
    )
    player.think(61_000)
    assert hear((3, 0), "T") == "2 mines left, 5 safe squares left, 2 lives left, 61 seconds"


def test_a_key_reads_out_the_row_with_its_long_runs_shortened(listen):
    player, hear = listen(classic("....*....*", "........*."))
    assert hear((5, 1), "Shift+N") == "Row 2: covered up to column 10"
    hear((0, 0), "Space")
    hear((4, 0), "F")
    hear((6, 0), "Space")
    assert hear((9, 0), "Shift+F4") == (
        "Row 1: empty up to column 3; 1; flagged; 1; empty; 1; covered; covered"
    )
    player.keys("P")
    assert hear((9, 0), "Shift+N") == "Row 1: hidden while paused up to column 10"


def test_a_key_jumps_between_the_numbers_that_still_have_work(listen):
    player, hear = listen(classic(*FIELD))
    assert hear((0, 0), "B") == "No number has a square left to open around it"
    for square, key in [((0, 0), "Space"), ((4, 0), "F"), ((4, 1), "F"), ((0, 0), "F")]:
        hear(square, key)
    stops = []
    for key in ["B", "B", "B", "F6", "Shift+B"]:
        player.keys(key)
        stops.append(player.view.cursor_square)
    assert stops == [(3, 1), (3, 2), (3, 3), (3, 1), (3, 3)]


def test_a_pause_gives_nothing_away(listen):
    player, hear = listen(classic(*FIELD))
    hear((0, 0), "Space")
    assert hear((0, 0), "P").startswith("Paused")
    assert hear((0, 0), "N", "B") == "hidden while paused / hidden while paused"
    assert player.view.cursor_square == (0, 0)
    assert hear((0, 0), "P") == "Game resumed, empty, row 1, column 1"


def tab_round(top):
    """Return the widgets at which Tab stops, leaving the focus where it was."""
    stops = []
    while top.focusNextChild() and top.focusWidget() not in stops:
        stops.append(top.focusWidget())
    if stops:
        stops[-1].setFocus()
    return stops


def test_every_control_has_a_name_and_tab_goes_round_them_in_reading_order(launch):
    visited = 0
    for scene, top in tour(launch()):
        stops = [] if isinstance(top, QMenu) else tab_round(top)
        visited += len(stops)
        for stop in stops:
            name = QAccessible.queryAccessibleInterface(stop).text(QAccessible.Text.Name)
            assert name, (scene, stop)
        # What stands beside the board is a column of its own.
        side = top.stage.side if hasattr(top, "stage") else None
        beside = [stop for stop in stops if side and side.isAncestorOf(stop)]
        rest = [stop for stop in stops if stop not in beside]
        for column in (rest, [stop for stop in beside if stop is not side]):
            # On a wide screen cards stand in a row, and Tab goes down each in turn.
            parts = [
                stop.parent() if isinstance(stop.parent(), BarsCard) else stop for stop in column
            ]
            boxes = [part.rect().translated(part.mapTo(top, QPoint())) for part in parts]
            upwards = [b for a, b in pairwise(boxes + boxes[:1]) if b.bottom() < a.top()]
            assert len(upwards) <= 1, (scene, column)  # Only from the last back to the first.
    assert visited > 200


def test_the_board_gets_the_keyboard_back_from_a_menu_bar_that_is_done(play, qtbot):
    player = play(classic(*FIELD))
    with qtbot.waitSignal(player.window.greeted):
        player.window.greet()
        player.window.stage.first_painted.emit()
    player.window.menuBar().setFocus()  # where Qt leaves it, once a menu was opened twice
    qtbot.waitUntil(player.view.hasFocus)


def test_the_pickers_buttons_say_what_they_do(play):
    player = play(blackjack("7..", "..3"))
    player.keys("M", "Space")
    assert QApplication.activePopupWidget().focusWidget().accessibleName() == "Flag as 1"
