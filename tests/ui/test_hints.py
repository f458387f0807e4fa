"""A hint in the window: its degrees, its steps, and the button that makes its move."""

import pytest
from boards import blackjack, classic
from clipping import Longer
from player import RIGHT, button
from PySide6.QtCore import QPoint, QSize
from PySide6.QtWidgets import QApplication
from scenes_proofview import CASES, COIN_TOSS, ONE_NUMBER, TOTAL, TWO_NUMBERS, opened

from demine.engine import Game, Hits, Rules, Status
from demine.engine.ranking import unranked_by
from demine.engine.record import Aid, Kind
from demine.solver import hint
from demine.ui.assist.proof_view import ProofView
from demine.ui.board.looks import Advice, GroupKind
from demine.ui.session.message import Step

ANSWER = (2, 2)  # in TWO_NUMBERS


@pytest.fixture
def play(play):
    """Start a game that is under way only once the player's clock has replaced the real one."""

    def open_window(game, **options):
        player = play(Game(game.rules), **options)
        player.controller.start(game)
        return player.settle()

    return open_window


@pytest.fixture
def player(play):
    return play(opened(*TWO_NUMBERS))


def message(player):
    return player.window.strip.message


def labels(player):
    return [group.label().replace("(s)", "") for group in player.window.board.groups]


def to_the_answer(player):
    player.keys("I")
    assert player.window.assistant.hints.proof.shown
    while not player.window.assistant.hints.proof.at_end:
        player.keys("I")


def board_on_screen(player):
    return player.view.mapToGlobal(QPoint()), player.view.size(), player.view.rect_of((0, 0))


@pytest.mark.parametrize("key", ["I", "F3"])
def test_the_first_degree_shows_an_area_and_nothing_of_the_answer(player, key):
    cursor = player.view.cursor_square
    player.keys(key)
    (area,) = player.window.board.groups
    assert area.kind is GroupKind.AREA
    assert ANSWER in area.squares
    assert player.window.board.advice == {}
    assert player.view.cursor_square == cursor
    assert message(player).title == "Where to look"
    assert unranked_by(player.game) == [Aid.HINT]


def test_the_second_degree_names_the_pattern_and_outlines_its_numbers(player):
    player.keys("I", "I")
    assert message(player).title == "The 1-1 pattern"
    assert player.window.board.advice == {(0, 1): Advice.CLUE, (1, 1): Advice.CLUE}


def test_a_step_stripes_its_group_and_the_next_takes_it_off(player):
    player.keys("I", "I", "I")
    assert message(player).aside == "Step 1 of 2"
    assert message(player).detail.endswith("So the striped squares hold exactly 1.")
    assert player.says((0, 2)) == "covered, striped"
    assert labels(player) == ["1 mine"]
    player.take_step("Next")
    assert message(player).aside == "Step 2 of 2"
    assert player.says((0, 2)) == "covered, dotted"
    assert player.says((0, 1)) == "1, used in an earlier step"
    assert player.says((1, 1)) == "1, outlined by the hint"
    assert player.says(ANSWER) == "covered, certainly safe"
    assert labels(player) == ["safe", "1 mine"]
    player.take_step("Back")
    assert player.says(ANSWER) == "covered"


def test_the_button_makes_the_move_as_a_click_would(player):
    player.keys("I")
    player.take_step("Show the answer")
    player.take_step("Open it")
    assert player.game.position.clue(*ANSWER) is not None
    assert player.game.record.clicks.left == 1
    assert message(player) is None
    assert player.window.board.advice == {}
    assert not player.window.board.groups


def test_a_hint_of_one_number_takes_two_presses(play):
    player = play(opened(*ONE_NUMBER, flags=[(1, 0)]))
    player.keys("I", "I")
    assert message(player).title == "A full number"
    assert message(player).aside == ""
    assert message(player).main.text == "Open it"


def test_a_step_that_prepares_for_the_pattern_has_its_own_title(play):
    player = play(opened(*ONE_NUMBER))
    player.keys("I", "I")
    assert (message(player).title, message(player).aside) == ("Just enough squares", "Step 1 of 2")
    player.keys("I")
    assert message(player).title == "A full number"


def test_the_hint_key_never_makes_the_move_but_leaves_the_cursor_for_it(player):
    before = player.rows()
    player.keys(*"I" * 7)
    assert player.rows() == before
    assert player.view.hasFocus()
    player.keys("Space")
    assert player.game.position.clue(*ANSWER) is not None


def test_the_keyboard_stays_on_the_buttons_until_the_move_is_made(player):
    strip = player.window.strip
    player.keys("I")
    button(strip, "Next").setFocus()
    player.keys("Return", "Return", "Return")
    assert QApplication.focusWidget().text() == "Open it"
    player.keys("Shift+Tab", "Shift+Tab", "Return", "Return")
    assert QApplication.focusWidget().text() == "Back"
    player.keys("Return")
    assert message(player).title == "Where to look"
    assert QApplication.focusWidget().text() == "Next"
    player.keys(*["Return"] * 4)
    assert player.game.position.clue(*ANSWER) is not None
    assert player.view.hasFocus()


def test_a_screen_reader_hears_each_page_once_with_its_squares(player):
    said = []
    player.window.speech.said.connect(said.append)
    player.keys("I")
    assert said[-1].endswith("Rows 1 to 4, columns 1 to 4")
    said.clear()
    player.keys("I", "I", "I")
    assert len(said) == 3
    assert "Step 2 of 2" in said[-1]
    assert said[-1].endswith(
        "Outlined: row 2 column 2 · Dotted: row 3 column 1, row 3 column 2 · Safe: row 3 column 3"
    )


@pytest.mark.parametrize("compact", [False, True])
def test_the_board_stays_where_it_is_and_is_left_as_it_was(play, compact):
    player = play(opened(*TWO_NUMBERS), room=QSize(1920, 1080), compact=compact)
    place, picture = board_on_screen(player), player.view.grab().toImage()
    for _ in range(4):
        player.keys("I")
        assert board_on_screen(player) == place
        assert player.window.strip.page.detail.isVisible()
    player.click_on(player.window.strip.page.cross)
    assert board_on_screen(player) == place
    assert player.view.grab().toImage() == picture


def test_a_strip_of_one_row_still_has_the_sentences_and_the_buttons(play):
    player = play(opened(*TWO_NUMBERS, *["......."] * 20))
    player.window.resize(700, 240)
    to_the_answer(player.settle())
    assert player.window.strip.page.title.isHidden()
    assert player.strip() == message(player).detail
    player.take_step("Back")
    assert message(player).aside == "Step 1 of 2"


@pytest.mark.parametrize("key", ["P", "F2"])
def test_a_pause_or_a_new_game_puts_the_hint_away(player, key):
    player.keys("I", "I", "I", key)
    assert not player.window.board.groups
    assert not player.window.assistant.hints.proof.shown


def test_after_a_move_the_next_hint_begins_afresh(player):
    player.keys("I", "I", "I")
    player.click((6, 3), RIGHT)
    assert message(player) is None
    player.keys("I")
    assert message(player).title == "Where to look"


def test_a_named_pattern_can_be_practised(player, qtbot):
    player.keys("I", "I")
    with qtbot.waitSignal(player.window.assistant.hints.practice_wanted) as wanted:
        player.take_step("Practise this")
    assert wanted.args == ["1-1"]


def test_a_wrong_flag_is_taken_off_before_its_square_is_opened(play):
    player = play(opened(*TWO_NUMBERS, flags=[ANSWER]), question_marks=True)
    player.keys("I")
    assert message(player).detail.endswith("show that a flag is wrong.")
    player.take_step("Show the answer")
    assert message(player).detail.endswith("is safe. Your flag there is wrong.")
    player.take_step("Unflag and open")
    assert player.game.position.clue(*ANSWER) is not None


def test_a_step_that_reads_the_total_says_so_and_its_button_opens_all_it_proves(play):
    player = play(opened(*TOTAL))
    to_the_answer(player)
    assert message(player).detail.startswith("The whole board has 1 mine")
    player.take_step("Open them")
    assert [row[2:] for row in player.rows()] == ["0000", "0000"]


def test_a_proof_by_cases_claims_nothing_until_its_end(play):
    player = play(opened(*CASES))
    player.keys("I", "I", "I")
    assert message(player).detail.startswith("Suppose this square were a mine")
    while not player.window.assistant.hints.proof.at_end:
        assert not {Advice.SAFE, Advice.MINE} & set(player.window.board.advice.values())
        assert "safe" not in labels(player)
        last = message(player).detail
        player.keys("I")
    assert last == "But then this 5 could not get all its mines."
    assert player.window.board.advice == {(5, 3): Advice.SAFE}


def test_a_mine_is_flagged_and_space_does_not_open_it(play):
    player = play(opened(".*o*.*.", flags=[(1, 0)]))
    to_the_answer(player)
    player.keys("Space")
    assert player.game.status is Status.PLAYING
    player.take_step("Flag it")
    assert player.rows() == [".F2F..."]


def test_who_sets_no_flags_is_shown_the_guess_and_not_a_mine(play):
    player = play(opened("o*.*."))
    player.keys("I")
    assert message(player).title == "You have to guess"
    assert message(player).detail.endswith("33%.")


def test_under_fair_rules_a_forced_guess_is_called_safe_and_is(play):
    for field in (COIN_TOSS, COIN_TOSS[::-1]):
        player = play(opened(*field, fair=True))
        player.keys("I")
        assert message(player).title == "This guess is safe"
        player.take_step("Open it")
        assert player.game.status is Status.WON


def test_a_card_is_flagged_with_its_value(play):
    player = play(blackjack(".7..3"))
    player.click((0, 0))
    player.drag_to_value((1, 0), "2")
    to_the_answer(player)
    player.take_step("Flag it as 7")
    assert player.says((1, 0)) == "flagged as 7"


@pytest.mark.parametrize(("hits", "kind"), [(Hits.GUESSES, Kind.GUESS), (Hits.NONE, Kind.REVEAL)])
def test_a_guess_in_blackjack_is_made_with_the_move_that_survives_a_hit(play, hits, kind):
    player = play(blackjack("..", ".1", hits=hits))
    player.click((0, 0))
    player.keys("I")
    player.click_on(player.window.strip.page.main)
    assert player.game.record.log[-1].kind is kind


def test_the_buttons_alone_win_a_game_without_guesses(play):
    player = play(Game(Rules(8, 8, 12, no_guess=True), seed=1))
    while not player.game.status.over:
        to_the_answer(player)
        player.click_on(player.window.strip.page.main)
    assert player.game.status is Status.WON


def test_a_step_far_away_on_a_large_board_is_scrolled_into_view(play):
    game = classic(*["." * 80] * 58, "." * 78 + "*.", "." * 78 + "*.")
    game.reveal(0, 0)
    player = play(game, room=QSize(700, 600), square_size=32)
    player.view.place_cursor((0, 0))
    player.view.show_cursor()
    to_the_answer(player)
    room = player.view.viewport().rect()
    assert player.window.board.advice
    for square in player.window.board.advice:
        assert room.contains(player.view.rect_of(square))


def test_each_step_draws_its_own_label_beside_its_squares(player):
    below = (0, 3), (1, 3)
    pictures = [list(map(player.picture, below))]
    for keys in ("III", "I"):
        player.keys(*keys)
        pictures.append(list(map(player.picture, below)))
    assert pictures[1] != pictures[0]
    assert pictures[2] != pictures[1]


def test_a_proof_view_works_without_the_game_and_follows_the_language(player):
    proof, position = ProofView(player.view), player.game.position
    done, link = Step("Done", print), Step("More", print)
    proof.show(hint(position), position)
    proof.to_end()
    english = proof.message(done, [link])
    assert english.main is done
    assert english.links[-1] is link
    assert Aid.HINT not in player.game.aids
    QApplication.installTranslator(longer := Longer())
    detail, label = proof.message(done).detail, labels(player)[0]
    QApplication.removeTranslator(longer)
    assert "long" in detail
    assert label == "safe l"
    proof.clear()
    assert proof.message(done) is None
    assert player.window.board.advice == {}
