"""What leaves the window for a screen reader, and in which order."""

import sys

import pytest
from archives import archive
from boards import classic
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QDialog
from scenes_scores import add_game

from demine.ui.panels import read_outs
from demine.ui.play.tips import Device
from demine.ui.session.message import Message, Step

FIELD = (
    "....*.",
    "....*.",
    "......",
    "....*.",
)
KEYS = "N reads the squares around you, B goes to the next unfinished number"
with_orca = pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="Orca is not used here")


class Reader:
    """Stands in for the system's accessibility service."""

    def __init__(self, qtbot):
        self.events, self.sources, self._qtbot = [], set(), qtbot

    def take(self, event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            self.events.append(event.message())
            self.sources.add(event.object())
        else:
            self.events.append(f"focus: {event.object().accessibleName()}")

    def until(self, words):
        """Return all that has come since the last call, once these words have."""
        self._qtbot.waitUntil(lambda: any(words in event for event in self.events))
        events, self.events = self.events, []
        return events


@pytest.fixture
def reader(monkeypatch, qtbot):
    reader = Reader(qtbot)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", reader.take)
    monkeypatch.setattr(read_outs, "BUTTONS_AFTER_MS", 10**8)
    return reader


def arrived(play, reader):
    player = play(classic(*FIELD))
    reader.until(KEYS)
    return player


@pytest.fixture
def opened(play, reader):
    player = arrived(play, reader)
    player.walk_to((0, 0))
    player.keys("Space")
    reader.until("16 squares opened")
    return player


@with_orca
def test_arriving_names_the_board_and_the_square_and_then_the_keys(play, reader):
    play(classic(*FIELD))
    heard = reader.until(KEYS)
    assert heard[0] == "focus: Minefield, 6 × 4, covered, row 2, column 3"
    assert KEYS in heard[-1]


@with_orca
def test_a_step_down_reads_one_square(opened, reader):
    opened.keys("Down")
    assert reader.until("focus") == ["focus: empty, row 2, column 1"]


def test_what_one_event_says_is_one_announcement_from_the_window(opened, reader):
    speech = opened.window.speech
    speech.say("A title · A sentence.\nAnother", "A note")
    speech.say("A title", "3 mines left")
    speech.say_first("flagged")
    assert reader.until("title") == ["flagged, A title, A sentence. Another, A note, 3 mines left"]
    assert reader.sources == {opened.window}


@with_orca
def test_words_come_after_a_move_of_the_cursor_and_do_not_repeat_it(opened, reader):
    opened.window.speech.say("Look here", "2, row 1, column 4")
    opened.view.place_cursor((3, 0))
    assert reader.until("Look") == ["focus: 2, row 1, column 4", "Look here"]


def test_words_wait_until_a_dialog_has_closed(opened, reader, qtbot):
    dialog = QDialog(opened.window)
    with qtbot.waitActive(dialog):
        dialog.show()
    opened.window.speech.say("Meanwhile")
    qtbot.wait(60)
    assert not any("Meanwhile" in event for event in reader.events)
    dialog.close()
    opened.window.activateWindow()
    assert reader.until("Meanwhile")[-1].endswith("Meanwhile")


def test_the_odds_are_announced_and_the_lowest_can_be_asked_for(opened, reader):
    opened.keys("O")
    assert "T reads the lowest" in reader.until("Odds on")[-1]
    opened.settle()
    opened.keys("T")
    assert "Lowest risk: covered, a risk of 0%, row 1, column 6" in reader.until("Lowest")[-1]
    opened.keys("O")
    assert reader.until("Odds off") == ["Odds off"]


def test_odds_that_only_bring_a_warning_are_not_announced(opened, reader):
    opened.window.settings.change(tips_done="")
    opened.keys("O")
    assert "Odds o" not in " ".join(reader.until("Press O again"))


def test_the_guides_marked_square_can_be_asked_for(opened, reader):
    opened.choose("first-game")
    reader.until("play here")
    opened.keys("T")
    assert "play here, row 2, column 2" in reader.until("safe square")[-1]


def test_the_message_can_be_asked_for_from_one_of_its_buttons(opened, reader):
    opened.keys("P")
    reader.until("Paused")
    opened.window.strip.page.main.setFocus()
    opened.keys("T")
    assert reader.until("safe square")[-1].startswith("Paused")


def test_a_replay_tells_where_it_stands_when_asked(opened, reader):
    opened.click((4, 0))
    opened.settle().keys("F8")
    reader.until("Move 2 of 2")
    opened.settle().keys("T")
    assert opened.window.replay.presenter.caption()[0] in reader.until("safe square")[-1]


def test_any_key_makes_the_advice_that_for_the_keyboard(play, reader):
    player = arrived(play, reader)
    player.choose("learn")
    player.keys("Tab")
    assert player.window.tips.device is Device.KEYBOARD


def test_a_table_of_games_says_its_row_on_arriving(launch, reader):
    player = launch(classic(*FIELD))
    add_game(player.history, 0, 9000)
    player.open("history").page.view.setFocus()
    assert reader.until("Time: 9.000 s")


def test_turning_a_page_of_preferences_leaves_the_keyboard_on_its_name(play):
    dialog = play().open("preferences")
    dialog.findChild(QCheckBox, "animations").setFocus()
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab, Qt.KeyboardModifier.ControlModifier)
    assert dialog.tabs.currentIndex() == 1
    assert dialog.focusWidget() is dialog.tabs.tabBar()


def test_an_import_says_all_that_came_of_it_and_then_the_first_name(launch, reader, tmp_path):
    folder = archive(tmp_path / "replays", 3)
    (folder / "a.png").write_bytes(b"\x89PNG")
    player = launch(classic(*FIELD))
    player.open("import")
    player.persistence.importer.start([folder])
    heard = reader.until("Ann, 3")
    assert "imported" in heard[-2]
    assert "left out" in heard[-2]


def test_a_game_that_waits_behind_a_page_is_not_said_to_be_paused(opened, reader):
    opened.keys("Ctrl+G")
    opened.window.speech.say("Afterwards")
    assert reader.until("Afterwards")[-1] == "Afterwards"


def test_a_hint_at_its_end_is_said_again(opened, reader):
    opened.keys("I")
    opened.settle()
    opened.window.assistant.hints.proof.to_end()
    reader.until("Safe: row")
    opened.keys("I")
    assert reader.until("Safe: row")[-1].count("Safe: row") == 1


def test_space_on_a_finished_board_says_the_result_again(opened, reader):
    opened.walk_to((4, 0))
    opened.keys("Space")
    assert " ".join(reader.until("The numbers showed")).count("You hit a mine") == 1
    opened.keys("Space")
    assert reader.until("You hit a mine")[-1].startswith("You hit a mine, The numbers showed")


def test_the_buttons_of_a_result_are_named_the_first_time(play, reader, monkeypatch):
    monkeypatch.setattr(read_outs, "BUTTONS_AFTER_MS", 0)
    player = arrived(play, reader)
    links = "Tab leads to these buttons: Review, OK"
    for title, times in [("First", 1), ("Second", 0)]:
        player.window.commentary.show_notice(
            Message(title, main=Step("OK", print), links=(Step("Review", print),))
        )
        heard = reader.until(links if times else title)
        assert " ".join(heard).count(links) == times
    player.keys("T")
    assert reader.until("mines left")[-1].endswith(links)


def test_the_main_button_is_not_labelled_by_the_title_which_orca_would_remember(opened):
    opened.keys("P")
    button = QAccessible.queryAccessibleInterface(opened.window.strip.page.main)
    assert button.relations(QAccessible.RelationFlag.Label) == []


def test_a_verdict_says_where_the_ticked_square_is(play, reader):
    player = play(classic("..*..", "..*..", ".....", ".....", "*...*"))
    for square in [(0, 0), (0, 4)]:
        player.click(square)
    heard = " ".join(reader.until("certainly safe, row"))
    assert "ticked" in heard.partition("certainly safe, row")[0]
