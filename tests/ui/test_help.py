import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from demine.ui.commands.keymap import KEYMAPS, key_names, keymap
from demine.ui.help.pages import chapters
from demine.ui.style.themes import DARK


def test_f1_opens_one_help_window_with_every_chapter(play):
    player = play()
    player.keys("F1")
    dialog = player.dialog()
    assert player.open("help") is dialog
    titles = [dialog.tabs.tabText(at) for at in range(dialog.tabs.count())]
    assert titles == ["Basics", "Less Luck", "Blackjack", "Ranking", "Keys"]


@pytest.mark.parametrize("name", ["blackjack", "keys"])
def test_help_can_be_turned_to_a_page_by_its_name(play, name):
    dialog = play().open("help")
    dialog.show_page(name)
    assert dialog.tabs.tabText(dialog.tabs.currentIndex()).lower() == name


def test_the_pictures_are_drawn_by_the_delegate_in_the_current_theme(play):
    player = play()
    dialog = player.open("help")
    player.choose("theme-dark")
    document = dialog.tabs.widget(0).document()
    picture = document.resource(QTextDocument.ResourceType.ImageResource, QUrl("picture0"))
    last_in_top_row = picture.width() * 7 // 8, picture.height() // 6
    assert picture.toImage().pixelColor(*last_in_top_row).name() == DARK.covered.lower()


def test_every_move_in_the_pictures_does_something(qapp):
    games = [section.game for _, sections in chapters(str) for section in sections if section.game]
    for game in games:
        moves = len(game.record.log)
        assert all(game.undo() for _ in range(moves))


def test_the_table_of_keys_has_every_binding_as_it_is_now(play):
    player = play()
    dialog = player.open("help")
    player.window.settings.change(classic_keys={"flag": ["X", "Y"]})
    table = dialog.tabs.widget(4)
    rows = map(table.topLevelItem, range(table.topLevelItemCount()))
    cells = {row.text(column) for row in rows for column in (1, 2)}
    assert "X, Y" in cells
    for which in KEYMAPS:
        for keys in keymap(player.window.settings.now, which).values():
            assert not keys or key_names(keys) in cells


def test_the_section_for_a_screen_reader_names_the_players_own_keys(play):
    page = play(classic_keys={"say-neighbours": ["X"]}).open("help").tabs.widget(0)
    assert "X reads the squares around you" in page.toPlainText()


def test_a_screen_reader_gets_the_text_of_a_chapter_and_a_caret_in_it(play):
    page = play().open("help").tabs.widget(0)
    assert "Click a square to open it." in page.accessibleDescription()

    QTest.keyClick(page, Qt.Key.Key_Down)

    assert page.textCursor().position() > 0
