import pytest
from boards import classic
from player import button, texts
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QLineEdit, QSpinBox

import demine
from demine.engine import Game, Hits, Rules, Status
from demine.engine.sharing import board_code
from demine.ui.text import words


def type_into(box, text):
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, text)


def test_custom_starts_a_board_of_any_size(play):
    player = play()
    dialog = player.open("custom")
    for text in ("20", "15", "45"):
        QTest.keyClicks(dialog.focusWidget(), text + "\t")
    assert dialog.share.value() == 15
    dialog.lives.setValue(7)
    QTest.keyClick(dialog.mines, Qt.Key.Key_Return)
    assert player.game.rules == Rules(20, 15, 45, lives=7)
    assert player.action("custom").isChecked()


def test_a_change_of_size_keeps_the_count_or_the_share_whichever_was_given(play):
    dialog = play().open("custom")
    type_into(dialog.columns, "20")
    assert (dialog.mines.value(), dialog.share.value()) == (12, 6)
    type_into(dialog.share, "25")
    assert dialog.mines.value() == 50
    type_into(dialog.rows, "20")
    assert (dialog.mines.value(), dialog.share.value()) == (100, 25)


def test_an_impossible_board_cannot_be_entered(play):
    player = play()
    dialog = player.open("custom")
    type_into(dialog.share, "100")
    assert dialog.rules() == Rules(10, 10, 99)
    assert "This board has room for 99 mines." in texts(dialog)
    type_into(dialog.share, "0")
    assert dialog.mines.value() == 1
    type_into(dialog.columns, "1")
    type_into(dialog.rows, "1")
    QTest.keyClick(dialog.rows, Qt.Key.Key_Return)
    assert (button(dialog, "Play").isEnabled(), dialog.isVisible()) == (False, True)


def test_custom_offers_lives_or_hits_but_never_both(play):
    player = play(lives=3)
    dialog = player.open("custom")
    assert dialog.lives.isVisible()
    assert not dialog.options["hits"].isVisible()
    dialog.variant.setCurrentIndex(1)
    dialog.options["hits"].setCurrentIndex(2)
    assert not dialog.lives.isVisible()
    assert dialog.options["hits"].isVisible()
    assert words.hits_meaning(Hits.ANY) in texts(dialog)
    dialog.accept()
    assert player.game.rules == Rules(10, 10, 12, blackjack=True, hits=Hits.ANY)


def test_cancelling_custom_changes_nothing(play):
    player = play()
    game = player.game
    player.open("custom").reject()
    assert (player.game is game, player.action("standard").isChecked()) == (True, True)


def test_preferences_apply_at_once(play):
    player = play()
    dialog = player.open("preferences")
    dialog.findChild(QCheckBox, "question_marks").click()
    dialog.findChild(QSpinBox, "square_size").setValue(45)
    assert (player.window.settings.now.question_marks, player.view.side) == (True, 45)


def test_about_names_the_version(play):
    assert f"demine {demine.__version__}" in texts(play().open("about"))


@pytest.mark.parametrize("name", ["custom", "seed", "preferences", "help", "about"])
def test_a_closed_dialog_is_freed(play, name):
    player = play()
    player.open(name).close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert player.window.findChildren(QDialog) == []


def test_the_seed_dialog_shows_and_copies_this_game_and_the_last(play):
    player = play(Game(Rules(9, 9, 10), seed=7))
    player.click((3, 4))
    code = board_code(player.game)
    player.keys("F2", "F2")  # A game that was never begun is not worth remembering.
    dialog = player.open("seed")
    player.click_on(button(dialog, "Show"))
    shown = [field.text() for field in dialog.findChildren(QLineEdit) if field.isReadOnly()]
    assert shown == [str(player.game.record.seed), "", "7@3,4", code]
    player.click_on(button(dialog, "Copy"))
    assert QApplication.clipboard().text() == shown[0]


def test_a_typed_seed_starts_an_unranked_game(play):
    player = play()
    dialog = player.open("seed")
    QTest.keyClicks(dialog.entry, "7@3,3")
    QTest.keyClick(dialog.entry, Qt.Key.Key_Return)
    assert player.game.layout == Game(Rules(10, 10, 12), seed=7, start=(3, 3)).layout
    assert player.says((3, 3)) == "start square"
    assert player.window.stage.unranked.text() == "Unranked: the seed was chosen"


@pytest.mark.parametrize("rules", [Rules(12, 12, 26, blackjack=True), Rules(255, 255, 9000)])
def test_a_pasted_code_brings_its_own_rules(play, rules):
    shared = Game(rules, seed=1, start=(0, 0))
    code = board_code(shared)
    player = play()
    dialog = player.open("seed")
    QApplication.clipboard().setText(f'> "{code[:30]}\r\n> {code[30:]}"')
    dialog.entry.paste()
    dialog.accept()
    assert (player.game.rules, player.game.layout) == (shared.rules, shared.layout)


def test_the_seed_dialog_takes_a_game_id_or_says_what_is_wrong_with_it(play):
    player = play()
    dialog = player.open("seed")
    dialog.entry.setText("9x9n10#12345")
    dialog.accept()
    assert dialog.error.text().startswith("This seed works only in Simon Tatham’s Mines.")
    dialog.entry.setText("3x2:2,1,u80")
    dialog.accept()
    assert player.game.layout.rows() == ["*..", "..."]
    assert player.says((2, 1)) == "start square"
    assert player.window.stage.unranked.text().startswith("Unranked")


def test_a_damaged_code_is_refused_and_the_game_stays(play):
    player = play(classic(".*.*."))
    player.click((0, 0))
    game = player.game
    dialog = player.open("seed")
    dialog.entry.setText(board_code(game)[:-3] + "AAA")
    dialog.accept()
    assert dialog.error.text().startswith("Part of this board code has been changed.")
    assert (player.game is game, game.status, dialog.isVisible()) == (True, Status.PLAYING, True)
