import pytest
from boards import classic
from pace import timers_held
from player import LEFT, RIGHT, activate, button
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QWidget

from demine.engine import Status
from demine.ui.commands.keymap import key_names, keymap
from demine.ui.settings.preferences import Preferences

FIELD = ("*....", "...*.", ".....", "*.*.*")


def test_the_buttons_can_swap_their_roles(play):
    player = play(classic(*FIELD), swap_buttons=True)
    player.click((0, 0), LEFT)
    player.click((1, 0), RIGHT)
    assert player.rows()[0] == "F1..."


@pytest.mark.parametrize("option", [False, True])
def test_losing_the_focus_can_pause(play, qtbot, option):
    player = play(classic(*FIELD), pause_unfocused=option)
    player.click((1, 0))
    qtbot.addWidget(other := QWidget())
    other.show()
    activate(other)
    assert player.controller.paused == option


def test_each_switch_in_preferences_sets_its_option(play):
    player = play()
    before = player.window.settings.now
    boxes = player.open("preferences").findChildren(QCheckBox)
    for box in boxes:
        box.click()
    flipped = {box.objectName(): not getattr(before, box.objectName()) for box in boxes}
    assert {"beep", "auto_flag", "dim_finished"} < set(flipped)
    assert player.window.settings.now == before._replace(**flipped)


def rebind(dialog, command, way, key):
    dialog.tabs.setCurrentWidget(dialog.keys)
    dialog.keys.select(command)
    button(dialog, way).click()
    if key:
        pressed = QKeySequence(key)[0]
        QTest.keyClick(dialog.windowHandle(), pressed.key(), pressed.keyboardModifiers())
    return dialog.keys.note.text()


def native(key):
    """A Mac writes its keys as signs."""
    return key_names([QKeySequence(key)])


def test_keys_can_be_changed_added_removed_and_reset(play):
    player = play(classic(*FIELD))
    dialog = player.open("preferences")
    assert rebind(dialog, "flag", "Change Key", "D") == "Place or remove a flag: D"
    assert rebind(dialog, "left", "Add Key", "A") == f"Move left: {native('Left')}, H, A"
    assert (
        rebind(dialog, "reveal", "Remove Keys", None)
        == "Open a square, or those around a number: —"
    )
    assert rebind(dialog, "new", "Change Key", "Return") == f"New Game: {native('Return')}"
    dialog.close()
    player.come_back()
    player.keys("F", "Space", "A", "D")
    assert (player.rows()[1], player.game.status) == (".F...", Status.READY)
    assert [player.window.commands.key_name(name) for name in ("reveal", "flag")] == ["—", "D"]
    player.choose("half-deck")
    assert player.action("flag").shortcut() == QKeySequence("F")
    dialog = player.open("preferences")
    dialog.keys.variant.setCurrentIndex(0)
    rebind(dialog, "flag", "Reset All", None)
    assert player.window.settings.now.classic_keys == {}


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("P", "{} is already the key for “Pause”. Remove it there first."),
        ("Ctrl+Q", "{} is already the key for “Quit”. Remove it there first."),
        ("Tab", "{} is needed to move around the window. Choose another key."),
        ("Alt+C", "{} is needed to move around the window. Choose another key."),
        ("Esc", ""),
    ],
)
def test_a_clash_is_refused(play, key, answer):
    player = play()
    dialog = player.open("preferences")
    assert rebind(dialog, "flag", "Change Key", key) == answer.format(native(key))
    assert (player.window.settings.now.classic_keys, dialog.isVisible()) == ({}, True)


def test_enter_on_a_row_waits_for_a_real_key(play):
    dialog = play().open("preferences")
    dialog.tabs.setCurrentWidget(dialog.keys)
    dialog.keys.list.setFocus()
    for key in (Qt.Key.Key_Return, Qt.Key.Key_CapsLock, Qt.Key.Key_A):
        QTest.keyClick(dialog.windowHandle(), key)
    assert dialog.keys.note.text() == "Move left: A"


def test_a_stored_choice_wins_over_a_default_and_junk_is_ignored(qapp):
    keys = keymap(Preferences(classic_keys={"flag": ["P", "no key"], "gone": ["Esc"]}), "classic")
    assert (key_names(keys["flag"]), key_names(keys["pause"])) == ("P", native("Esc"))


OPENING = (*["......*."] * 4, "........")


@pytest.mark.parametrize("animations", [False, True])
def test_a_ripple_delays_no_move_and_leaves_no_trace(play, qtbot, animations):
    player = play(classic(*OPENING), animations=animations)
    effects = player.window.effects
    with timers_held():
        player.click((0, 0))
    assert (player.game.position.opened, effects.showing) == (30, animations)
    if animations:
        effects.setCurrentTime(0)
    calm = player.view.viewport().grab().toImage()
    if animations:
        effects.setCurrentTime(100)
        assert player.view.viewport().grab().toImage() != calm
    qtbot.waitUntil(lambda: not effects.showing)
    assert player.view.viewport().grab().toImage() == calm


@timers_held()
def test_a_win_has_a_flourish_that_a_new_game_cuts_short(play):
    player = play(classic("..*"), animations=True)
    player.click((0, 0))
    assert (player.window.effects.showing, player.strip()[:7]) == (True, "You won")
    player.keys("F2")
    assert (player.window.effects.showing, player.game.status) == (False, Status.READY)
