import csv

import pytest
from player import MIDDLE

from demine.engine import Game, Logic, Rules
from demine.engine.rules import PRESETS
from demine.engine.sharing import board_code, read_board
from demine.formats import native
from demine.solver.dealing.grading import grade_of
from demine.storage.history.export import export_csv
from demine.ui.settings.choices import choices
from demine.ui.settings.preferences import Preferences
from demine.ui.text.words import logic_name

NEW_RULES = [
    (["guessing-fair"], Rules(9, 9, 10, fair=True), "Fair"),
    (["opening-square"], Rules(9, 9, 10, opening=False), "One safe square"),
    (
        ["no-guess", "logic-patterns"],
        Rules(9, 9, 10, no_guess=True, logic="patterns"),
        "Pattern logic",
    ),
    (
        ["half-deck", "cards-no-guess"],
        Rules(12, 12, 26, blackjack=True, no_guess=True),
        "No Guessing",
    ),
]


@pytest.mark.parametrize(("items", "rules", "name"), NEW_RULES)
def test_a_rule_is_remembered_stored_and_ranked_apart(launch, items, rules, name):
    player = launch()
    for item in ("easy", *items):
        player.choose(item)
    player.window.close()
    player = launch(Game(launch().game.rules, seed=4))
    assert player.game.rules == rules
    player.click((4, 4))
    player.clear_the_board()
    assert native.decode(native.encode(player.game)).rules == rules
    assert read_board(board_code(player.game), PRESETS["expert"]).rules == rules
    assert player.stored() == ["won"]
    assert player.history.tables() == [rules]
    assert player.open("leaderboard").filters.variants.currentText() == name


def test_the_csv_names_the_rules(launch, tmp_path):
    player = launch(Game(Rules(9, 9, 10, fair=True, opening=False), seed=4))
    player.click((4, 4))
    player.clear_the_board()
    player.stored()
    export_csv(player.history.all_entries(), tmp_path / "games.csv")
    [row] = csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines())
    assert [row["fair"], row["logic"], row["opening"]] == ["1", "", "0"]


def test_every_option_on_the_page_has_its_sentence_and_starts_its_game(play):
    player = play()
    for name, choice in choices().items():
        for at, option in enumerate(choice.options):
            player.choose("choose")
            page = player.window.choose.page
            page.kind.options[name in ("card-guessing", "hits")].click()
            if name in ("logic", "opening"):
                page.rules["guessing"].options[2 * (name == "logic")].click()
            player.settle()
            player.click_on(page.rules[name].options[at])
            assert option.meaning in [label.text() for label in page._notes.values()]
            player.click_on(page.main)
            assert choice.chosen(player.window.settings.now) == at
            assert player.game.rules == player.window.settings.now.rules


def test_options_that_do_not_go_together_wait_for_their_turn():
    now = Preferences(fair=True, opening=False, logic=Logic.EVIL)
    assert now.rules == Rules(10, 10, 12, fair=True, opening=False)
    assert now._replace(no_guess=True).rules == Rules(10, 10, 12, no_guess=True, logic=Logic.EVIL)


def test_no_guessing_for_mines_does_not_change_blackjack():
    assert Preferences(board=PRESETS["half-deck"], no_guess=True).rules == PRESETS["half-deck"]


def test_custom_offers_the_same_choices(play):
    player = play(no_guess=True, logic=Logic.HARD)
    dialog = player.open("custom")
    assert dialog.rules().logic is Logic.HARD
    dialog.options["guessing"].setCurrentIndex(1)
    assert not dialog.options["logic"].isVisible()
    dialog.accept()
    assert player.game.rules == Rules(10, 10, 12, fair=True)


def test_the_tables_are_chosen_by_board_and_then_by_the_rules_played_on_it(launch):
    player = launch()
    played = [Rules(9, 9, 10, fair=True), Rules(9, 9, 10, lives=1), Rules(8, 8, 10, fair=True)]
    for rules in played:
        game = Game(rules, seed=1)
        game.reveal(0, 0)
        player.history.store(game)
    dialog = player.open("leaderboard")
    tables = dialog.filters
    assert tables.boards.count() == len(PRESETS)
    tables.boards.setCurrentText("Easy")
    names = [tables.variants.itemText(at) for at in range(tables.variants.count())]
    assert names == ["Classic", "Fair", "1 spare life"]
    tables.variants.setCurrentText("Fair")
    tables.boards.setCurrentText("Beginner")
    assert dialog.page.filter().rules == Rules(8, 8, 10, fair=True)
    tables.boards.setCurrentText("Expert")
    assert dialog.page.filter().rules == PRESETS["expert"]


def test_the_result_of_an_ungraded_board_gives_its_grade(play):
    player = play(Game(Rules(9, 9, 10, no_guess=True), seed=1))
    player.click((4, 4))
    assert "Grade" not in player.strip()
    player.clear_the_board()
    grade = grade_of(player.game.layout, (4, 4))
    assert f"Grade: {logic_name(grade)}" in player.settle().strip()


@pytest.mark.parametrize("flagged", [False, True])
def test_a_guess_can_begin_blackjack_without_guessing(play, flagged):
    player = play(Game(Rules(12, 12, 26, blackjack=True, no_guess=True), seed=1))
    if flagged:
        player.game.flag(4, 4, 7)
    player.click((4, 4), MIDDLE)
    assert player.game.position.clue(4, 4) == 0


def test_a_marked_start_is_pointed_out(play):
    player = play(Game(Rules(9, 9, 10), seed=1, start=(4, 4)))
    assert "starts on the marked square" in player.strip()
    player.click((4, 4))
    assert "marked square" not in player.strip()
