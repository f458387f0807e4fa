import pytest
from boards import classic
from player import LEFT, RIGHT
from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication

from demine.engine import Status
from demine.ui.commands.keymap import KEYMAPS, key_names, keymap
from demine.ui.help.pages import chapters
from demine.ui.help.welcome import Welcome
from demine.ui.style.themes import DARK


def welcome(player):
    return next((w for w in player.window.findChildren(Welcome) if w.isVisible()), None)


def test_f1_opens_one_help_window_with_every_chapter(play):
    player = play()
    player.keys("F1")
    dialog = player.dialog()
    assert player.open("help") is dialog
    titles = [dialog.tabs.tabText(at) for at in range(dialog.tabs.count())]
    assert titles == ["Basics", "Spare Lives", "Blackjack", "Ranking", "Keys"]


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


def test_every_move_in_the_lessons_does_something(qapp):
    games = [lesson.game for _, lessons in chapters() for lesson in lessons if lesson.game]
    for game in games:
        moves = len(game.record.log)
        assert all(game.undo() for _ in range(moves))


def test_the_table_of_keys_has_every_binding_as_it_is_now(play):
    player = play()
    dialog = player.open("help")
    player.window.settings.change(classic_keys={"flag": ["X", "Y"]})
    cells = dialog.tabs.widget(4).toPlainText().splitlines()
    assert "X, Y" in cells
    for which in KEYMAPS:
        for keys in keymap(player.window.settings.now, which).values():
            assert not keys or key_names(keys) in cells


@pytest.mark.parametrize("welcomed", [False, True])
def test_the_first_launch_welcomes_after_the_first_frame(play, qtbot, welcomed):
    player = play(welcomed=welcomed)
    assert welcome(player) is None
    player.view.first_painted.emit()
    assert welcome(player) is None
    player.window.greet()
    player.view.first_painted.emit()
    qtbot.waitUntil(lambda: not player.window.windowIcon().isNull())
    assert (welcome(player) is None) == welcomed


@pytest.mark.parametrize("way", [LEFT, RIGHT, "Space", "F", "R", "Esc", "Left"])
def test_any_click_or_key_dismisses_the_welcome_and_makes_no_move(play, way):
    player = play(classic(*["*........"] * 9), room=QSize(900, 900))
    game = player.game
    player.choose("welcome")
    assert "Blackjack" in welcome(player).accessibleDescription()
    player.keys(way) if isinstance(way, str) else player.click((0, 0), way)
    assert (welcome(player), player.game is game, game.record.log) == (None, True, [])
    assert (player.window.settings.now.welcomed, player.view.hasFocus()) == (True, True)
    player.click((0, 0))
    assert game.status is Status.LOST


def test_a_command_still_works_under_the_welcome(play):
    player = play()
    player.choose("welcome")
    player.keys("F1")
    assert (welcome(player), player.dialog().windowTitle()) == (None, "How to Play")


def test_a_small_window_makes_room_for_the_welcome_and_takes_it_back(play):
    player = play(classic("*.."))
    size = player.window.size()
    player.choose("welcome")
    QApplication.processEvents()
    assert player.window.stage.rect().contains(welcome(player).card.geometry())
    player.keys("Space")
    assert player.window.size() == size
