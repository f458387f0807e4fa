import re
import sys
from collections import Counter

import pytest
from boards import classic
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
    QWidget,
)
from scenes import tour

from demine.engine import Game, Rules
from demine.languages import LANGUAGES
from demine.ui.board.view import BoardView
from demine.ui.panels.message_page import MessagePage
from demine.ui.style.widgets import Label
from demine.ui.text import words

LEGIBLE = 10  # pixels


def shown(widget, kind=QWidget):
    return [
        w
        for w in [widget, *widget.findChildren(QWidget)]
        if isinstance(w, kind) and w.isVisibleTo(widget)
    ]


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
    # Keys such as F2 and Q are no words, and the locale itself words a time of day.
    known = {"demine", "Ada", QLocale().amText(), QLocale().pmText()}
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
    assert found == set()


def clipped(widget):
    for label in shown(widget, QLabel):
        if isinstance(label, Label):
            fits = label.fits(label.font()) and label.font().pixelSize() >= LEGIBLE
        elif label.wordWrap():
            fits = label.heightForWidth(label.width()) <= label.height()
        else:
            fits = label.sizeHint().width() <= label.width()
        if label.text() and not (
            fits and widget.rect().contains(label.mapTo(widget, label.rect().bottomRight()))
        ):
            yield label.text()
    for part in shown(widget, QAbstractButton | QTabBar):
        if getattr(part, "before", "") or getattr(part, "after", ""):
            # The game's name and flag mode give way to the other buttons, and have tooltips.
            assert part.width() >= part.width_without_text()
            continue
        if (
            getattr(part, "text", lambda: "tabs")()
            and part.sizeHint().width() > part.width() > part.height()
        ):
            yield getattr(part, "text", lambda: "the tabs")()
    for page in shown(widget, MessagePage):
        hidden = [
            step.text
            for step, link in zip(page.message.links, page.links, strict=False)
            if link.isHidden()
        ]
        spared = [step.text for step in page.message.links[2:]]  # The menus have it too.
        yield from set(hidden) - set(spared) if not page.message.name else ()
    if bar := getattr(widget, "menuBar", lambda: None)():
        yield from ["the menu bar"] * (bar.sizeHint().width() > bar.width())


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
