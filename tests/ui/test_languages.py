import re
import subprocess
import sys
from collections import Counter

import clipping
import pytest
from boards import classic
from clipping import clipped, shown
from patience import FOR_A_PROGRAM
from player import button, texts
from PySide6.QtCore import QEvent, QLocale, Qt, QTranslator
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
    QTextBrowser,
)
from scenes import tour

from demine.engine import Game, Rules
from demine.languages import LANGUAGES
from demine.ui.board.view import BoardView
from demine.ui.text import words


def words_of(widget):
    """Yield each text that a player can see or hear in one widget."""
    yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
    if widget.isWindow():
        yield widget.windowTitle()
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    elif isinstance(widget, QTextBrowser):
        yield widget.toPlainText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    elif isinstance(widget, QHeaderView):
        yield from (
            widget.model().headerData(at, widget.orientation()) for at in range(widget.count())
        )
    elif isinstance(widget, QAbstractItemView):
        model, board = widget.model(), isinstance(widget, BoardView)
        role = Qt.ItemDataRole.AccessibleTextRole if board else Qt.ItemDataRole.DisplayRole
        for row in range(model.rowCount()):
            yield from (
                model.index(row, at).data(role)
                for at in range(
                    widget.horizontalHeader().count() if hasattr(widget, "horizontalHeader") else 2
                )
            )
    yield from (action.text() for action in widget.actions())


class Brackets(QTranslator):
    """A pseudo-locale."""

    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        return None if text == "QT_LAYOUT_DIRECTION" else f"⟦{text}⟧"


def untranslated(text):
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    # Keys such as F2 and Q are no words, and the locale itself words a date and a time of day.
    locale = QLocale()
    known = {"demine", "Ada", locale.amText(), locale.pmText()}
    for length in QLocale.FormatType:
        known |= {locale.dayName(day, length) for day in range(1, 8)}
        known |= {locale.monthName(month, length) for month in range(1, 13)}
    return set(re.findall(r"[^\W\d_]{2,}", text)) - known


@pytest.mark.parametrize("region", ["en_GB", "en_US"])
def test_no_text_bypasses_translation(launch, monkeypatch, region):
    monkeypatch.setattr("demine.ui.text.language.locale_of", lambda code: QLocale(region))
    player, brackets, found = launch(), Brackets(), set()
    QApplication.installTranslator(brackets)
    try:
        player.window.language.changed.emit()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        player.window.speech.said.connect(lambda text: found.update(untranslated(text)))
        for _, widget in tour(player):
            parts = shown(widget) + widget.findChildren(QMenu)
            for text in {text for part in parts for text in words_of(part)} - {*LANGUAGES.values()}:
                found |= untranslated(text or "")
    finally:
        QApplication.removeTranslator(brackets)
    assert not found, sorted(found)


def collisions(labels):
    letters = Counter(match[1].lower() for text in labels if (match := re.search("&(.)", text)))
    return [text for text in labels if (m := re.search("&(.)", text)) and letters[m[1].lower()] > 1]


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_text_is_clipped_and_no_mnemonics_collide(launch, code):
    player, errors = launch(language=code), []
    for menu in [player.window.menuBar(), *player.window.findChildren(QMenu)]:
        errors += [("mnemonic", text) for text in collisions([a.text() for a in menu.actions()])]
    for name, widget in tour(player):
        errors += [(f"clipped in {name}", text) for text in clipped(widget)]
        labels = [part.text() for part in shown(widget, QAbstractButton | QLabel)]
        labels += [
            tabs.tabText(at) for tabs in shown(widget, QTabBar) for at in range(tabs.count())
        ]
        errors += [(f"mnemonic in {name}", text) for text in collisions(labels)]
    assert not errors, "\n".join(f"{where}: {text}" for where, text in errors)


@pytest.mark.parametrize("code", ["en", "de", "fr", "ru", "ar", "ja", "longer"])
def test_a_doubled_font_fits_a_screen_of_1366_by_768(qapp, code):
    font = qapp.font()
    font.setPointSizeF(2 * font.pointSizeF())
    # Only a new process can have a screen of another size.
    command = [sys.executable, "-X", "utf8", clipping.__file__, code, font.toString()]
    run = subprocess.run(
        command, capture_output=True, encoding="utf-8", timeout=FOR_A_PROGRAM, check=False
    )
    assert run.returncode == 0, run.stderr
    assert "Traceback" not in run.stderr
    assert run.stdout.splitlines() == []


@pytest.mark.parametrize("code", ["ru", "ar"])
def test_a_wide_window_can_still_be_narrowed_after_a_switch_of_language(play, code):
    least = play(Game(Rules(8, 8, 10)), language=code).window.minimumWidth()
    player = play(Game(Rules(30, 16, 99)), language="en")
    player.choose(f"language-{code}")
    assert player.settle().window.minimumWidth() == least < player.window.width()


def test_the_menu_switches_at_once_leaves_the_game_alone_and_is_remembered(launch):
    player = launch(classic(".*.*."))
    player.click((0, 0))
    player.open("help")
    game, english = player.game, texts(player.window.header)
    player.choose("language-de")
    assert (player.game is game, len(game.record.log)) == (True, 1)
    assert (texts(player.window.header)[1], player.says((0, 0)) != "hidden while paused") == (
        "Minen",
        True,
    )
    assert player.window.menuBar().actions()[0].text().replace("&", "") == "Spiel"
    assert player.dialog().windowTitle() != "How to Play"
    assert (words.seconds(1_234_500), player.action("language-de").isChecked()) == (
        "1.234,500 s",
        True,
    )
    player.window.close()
    again = launch()
    assert texts(again.window.header)[1] == "Minen"
    again.choose("language-system")
    assert texts(again.window.header) == english


def test_the_command_line_overrides_the_language_for_one_run(launch):
    player = launch(language="fr")
    player.choose("expert")
    assert player.window.language.code == "fr"
    player.window.close()
    assert launch().window.language.code == "en"


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have no such variables")
def test_the_system_chooses_even_a_locale_that_is_not_generated(play, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    player = play(Game(Rules(9, 9, 21)))
    assert player.window.header.mines.toolTip().startswith("21 мина")
    player.window.close()
    assert words.translate("Header", "Time") == "Time"


@pytest.mark.parametrize(("code", "close"), [("de", "Schließen"), ("pt", "Fechar")])
def test_standard_buttons_are_translated(play, code, close):
    assert button(play(language=code).open("about"), close)


def test_arabic_mirrors_the_window_but_not_the_board_or_its_keys(play):
    player = play(classic("*....", "....."))
    player.choose("language-ar")
    QApplication.processEvents()
    header = player.window.header
    assert (player.window.isRightToLeft(), header.mines.x() > header.time.x()) == (True, True)
    assert player.point((0, 0)).x() < player.point((4, 0)).x()
    player.keys("Right")
    assert player.view.cursor_square == (3, 0)
    player.choose("language-en")
    assert header.mines.x() < header.time.x()
