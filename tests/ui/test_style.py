"""The flat controls of the dialogs and menus, and how a dialog copes with too little room."""

import subprocess
import sys

import pytest
from boards import classic
from colours import contrast
from player import button
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QMenu, QPushButton, QScrollArea, QWidget
from scenes_scores import add_game

from demine.engine import Game, Rules
from demine.ui.style.fitting import WrappingRow
from demine.ui.style.sheet import colours_of
from demine.ui.style.themes import CONTRAST, DARK, LIGHT, THEMES


def picture(widget):
    QApplication.processEvents()
    return widget.grab().toImage().scaled(widget.size())


def fills(widget):
    """Return the colours down a button, beside its text. A flat one has only one."""
    image = picture(widget)
    return {image.pixelColor(6, y).name().upper() for y in range(6, widget.height() - 6)}


def top_edge(widget):
    image = picture(widget)
    return [image.pixelColor(widget.width() // 2, y).name().upper() for y in range(3)]


def colours_in(widget):
    image = picture(widget)
    points = (QPoint(x, y) for x in range(image.width()) for y in range(image.height()))
    return {image.pixelColor(point).name().upper() for point in points}


@pytest.mark.parametrize("name", THEMES)
def test_the_main_button_is_filled_and_the_others_lie_on_the_panel_colour(play, name):
    dialog = play(theme=name).open("custom")
    assert fills(button(dialog, "Play")) == {THEMES[name].accent}
    assert fills(button(dialog, "Cancel")) == {THEMES[name].panel}


@pytest.mark.parametrize("name", ["seed", "preferences", "help", "about", "history", "open"])
def test_an_open_dialog_follows_a_change_of_theme(launch, name):
    player = launch(theme="light")
    dialog = player.open(name)
    close = next(b for b in dialog.findChildren(QPushButton) if b.text() in ("Close", "Cancel"))
    assert fills(close) in ({LIGHT.accent}, {LIGHT.panel})
    player.choose("theme-dark")
    assert fills(close) in ({DARK.accent}, {DARK.panel})
    assert picture(dialog).pixelColor(2, 2) == QColor(DARK.window)


def test_labels_and_scrolling_pages_follow_a_change_of_theme(play):
    player = play(theme="light")
    dialog = player.open("custom")
    player.choose("theme-dark")
    assert picture(dialog).pixelColor(dialog.limit.mapTo(dialog, QPoint())) == QColor(DARK.window)
    assert dialog.limit.palette().placeholderText().color() == QColor(DARK.caption)


def test_a_question_has_the_same_buttons(launch):
    player = launch(classic(".*.*."), theme="light")
    player.click((0, 0))
    assert fills(button(player.open("save-as"), "Save Anyway")) == {LIGHT.panel}


def test_the_focus_ring_is_two_pixels_wide_and_moves_nothing(play):
    dialog = play(theme="light").open("custom")
    play_button = button(dialog, "Play")
    size = play_button.sizeHint()
    assert LIGHT.text not in top_edge(play_button)
    play_button.setFocus()
    assert top_edge(play_button) == [LIGHT.text, LIGHT.text, LIGHT.accent]
    assert play_button.sizeHint() == size


def test_a_button_does_not_show_the_icon_that_a_desktop_gives_it(play):
    cancel = button(play(theme="light").open("custom"), "Cancel")
    red = QPixmap(16, 16)
    red.fill(QColor("#FF0000"))
    cancel.setIcon(red)
    assert "#FF0000" not in colours_in(cancel)


def test_high_contrast_outlines_its_buttons(play):
    outline, fill, _ = top_edge(button(play(theme="contrast").open("custom"), "Cancel"))
    assert contrast(outline, CONTRAST.window) >= 7
    assert fill == CONTRAST.panel


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_each_state_of_a_control_can_be_read(theme):
    colours = colours_of(theme)
    for ground in ("hovered", "pressed", "stripe"):
        assert contrast(theme.text, colours[ground]) >= 4.5, ground
    for ground in ("accent", "accent_hovered", "accent_pressed"):
        assert contrast(colours["on_accent"], colours[ground]) >= 4.5, ground
    for line in ("edge", "ring"):
        assert contrast(theme.window, colours[line]) >= 3, line


def test_a_check_box_shows_a_tick_as_well_as_a_colour(play):
    box = play(theme="light").open("preferences").findChild(QCheckBox, "left_chords")
    image, y = picture(box), box.height() // 2
    row = [QColor(image.pixelColor(x, y)) for x in range(box.height())]
    filled = [x for x, colour in enumerate(row) if colour == QColor(LIGHT.accent)]
    assert max(colour.lightness() for colour in row[filled[0] : filled[-1]]) > 220


@pytest.mark.parametrize(("code", "at_the_left"), [("en", 9), ("ar", 11)])
def test_a_spin_box_has_its_minus_where_the_line_begins(play, code, at_the_left):
    box = play(language=code).open("custom").rows
    QTest.mouseClick(box, Qt.MouseButton.LeftButton, pos=QPoint(10, box.height() // 2))
    assert box.value() == at_the_left


def test_a_menu_is_styled_only_when_it_opens(play):
    player = play(theme="light")
    menu = player.window.menuBar().findChild(
        QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly
    )
    assert not menu.styleSheet()
    menu.popup(QPoint())
    assert top_edge(menu)[0] == colours_of(LIGHT)["edge"].upper()
    menu.close()


def test_the_scroll_bars_of_a_large_board_are_flat_and_the_board_has_no_style_sheet(play):
    player = play(Game(Rules(200, 200, 10)), room=QSize(600, 600), theme="light")
    assert colours_of(LIGHT)["edge"].upper() in colours_in(player.view.verticalScrollBar())
    assert not player.view.testAttribute(Qt.WidgetAttribute.WA_StyleSheet)


def test_a_host_program_keeps_the_style_of_its_own_widgets(play, qtbot):
    qtbot.addWidget(own := QPushButton("Host"))
    size = own.sizeHint()
    play().open("preferences")
    own.show()
    assert not own.testAttribute(Qt.WidgetAttribute.WA_StyleSheet)
    assert own.sizeHint() == size


def test_a_start_does_not_load_the_style_sheet(tmp_path):
    program = (
        "import sys; from demine.ui.app.launch import screenshot;"
        "screenshot(None, sys.argv[1], False); print('demine.ui.style.sheet' in sys.modules)"
    )
    command = [sys.executable, "-c", program, str(tmp_path / "window.png")]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "False\n"


@pytest.mark.parametrize("name", ["custom", "seed", "about", "preferences"])
def test_a_dialog_opens_without_scrolling_where_there_is_room(launch, name):
    area = next(a for a in launch().open(name).findChildren(QScrollArea) if a.isVisible())
    assert not area.verticalScrollBar().isVisible()
    assert area.focusPolicy() == Qt.FocusPolicy.NoFocus


def test_the_keyboard_scrolls_a_page_that_is_too_long(launch):
    player = launch()
    add_game(player.history, 0, 9000)
    dialog = player.open("statistics")
    dialog.resize(dialog.width(), dialog.height() // 2)
    QApplication.processEvents()
    dialog.filters.flags.setFocus()
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_PageDown):
        QTest.keyClick(dialog.focusWidget(), key)
    assert dialog.findChild(QScrollArea).verticalScrollBar().value() > 0


def test_a_short_dialog_scrolls_to_the_control_that_has_the_keyboard(play):
    dialog = play().open("custom")
    dialog.resize(dialog.width(), dialog.height() // 2)
    QApplication.processEvents()
    button(dialog, "Play").setFocus()
    assert dialog.options["opening"].visibleRegion().isEmpty()
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Backtab)
    assert dialog.options["opening"].hasFocus()
    assert not dialog.options["opening"].visibleRegion().isEmpty()


def test_a_row_of_buttons_wraps_when_it_is_too_narrow(qtbot):
    first, last = QPushButton("First"), QPushButton("Last")
    qtbot.addWidget(window := QWidget())  # On Windows, a window cannot be as narrow as the row.
    row = WrappingRow([first], [last])
    row.setParent(window)
    row.resize(600, 10)
    window.show()
    assert last.geometry().topRight() == QPoint(599, 0)
    row.resize(first.width() + 10, row.height())
    assert last.y() > first.geometry().bottom()
    assert row.rect().contains(last.geometry())
