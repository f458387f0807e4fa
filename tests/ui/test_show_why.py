"""The proof that a mistake missed, and the verdicts on chords, fair games and Blackjack."""

import pytest
from boards import blackjack, classic
from player import MIDDLE, RIGHT

from demine.engine import Status
from demine.engine.ranking import unranked_by
from demine.solver.review import game_review
from demine.ui.board.looks import Advice

ONE_TWO_ONE = (".....", ".*.*.", ".....", "*...*")
MISSED = ".*...*.*."  # Once (0, 0) and (2, 0) are open, (3, 0) is safe.


@pytest.fixture
def one_two_one(play):
    """A loss on a mine of a 1-2-1."""
    player = play(classic(*ONE_TWO_ONE))
    for square in [*((x, 0) for x in range(5)), (1, 1)]:
        player.click(square)
    return player


@pytest.fixture
def lost(play):
    player = play(classic(MISSED))
    for x in (0, 2, 5):
        player.click((x, 0))
    return player


def step_to_the_end(player):
    while not player.window.replay.presenter.proof.at_end:
        player.take_step("Next")


def test_show_why_names_the_pattern_that_was_missed(one_two_one):
    assert "1-2-1" not in one_two_one.strip()
    one_two_one.take_step("Show why")
    assert "The 1-2-1 pattern" in one_two_one.strip()


def test_show_why_steps_through_the_proof_on_the_board_before_the_move(lost):
    lost.take_step("Show why")
    assert lost.replay.position.rows() == ["1.1......"]
    assert "Step 1 of 2" in lost.strip()
    assert lost.window.board.advice.get((3, 0)) is not Advice.SAFE
    lost.take_step("Next")
    assert "Step 2 of 2" in lost.strip()
    assert lost.says((3, 0)) == "covered, certainly safe"


@pytest.mark.parametrize("by_key", [True, False])
def test_closing_the_proof_of_a_loss_returns_to_the_result(lost, by_key):
    lost.take_step("Show why")
    step_to_the_end(lost)
    lost.keys("Esc") if by_key else lost.take_step("OK")
    assert lost.replay is None
    assert "The ticked square was safe." in lost.strip()
    assert lost.window.board.advice[3, 0] is Advice.SAFE
    assert unranked_by(lost.game) == []


def test_a_key_of_the_replay_leaves_the_proof_for_the_review(lost):
    lost.take_step("Show why")
    lost.keys("[")
    assert lost.strip().startswith("A guess was needed")
    assert (2, 0) not in lost.window.board.advice


def test_in_the_review_a_proof_closes_back_to_its_verdict(lost):
    lost.keys("F8")
    verdict, marks = lost.strip(), lost.window.board.advice
    lost.take_step("Show why")
    assert "Step 1 of 2" in lost.strip()
    lost.keys("Esc")
    assert lost.strip() == verdict
    assert lost.window.board.advice == marks


def test_the_keyboard_alone_goes_through_a_proof_in_the_review(lost):
    lost.keys("F8")
    why = lost.window.replay.panel.why
    for _ in range(4):
        if not why.hasFocus():
            lost.keys("Tab")
    lost.keys("Space")
    assert "Step 1 of 2" in lost.strip()
    lost.keys("Space")
    assert "Step 2 of 2" in lost.strip()
    lost.keys(",")
    assert "Step 1 of 2" in lost.strip()
    lost.keys(".", "Space")
    assert lost.strip().startswith("A risk of 40%")


def test_a_move_with_no_proof_to_show_has_no_button(lost):
    lost.keys("F8", ",")
    assert not lost.window.replay.panel.why.isVisible()


def test_a_new_game_in_the_middle_of_a_proof_leaves_nothing_behind(lost):
    lost.take_step("Show why")
    lost.keys("F2")
    assert lost.game.status is Status.READY
    assert lost.window.board.advice == {}
    assert lost.window.replay.presenter.pointer.ringed is None
    assert "Step" not in lost.strip()


def test_a_proof_offers_practice_of_its_pattern(one_two_one, qtbot):
    player = one_two_one
    player.take_step("Show why")
    with qtbot.waitSignal(player.window.replay.practice_wanted) as wanted:
        player.take_step("Practise this")
    assert wanted.args == ["1-2-1"]


def test_a_lost_life_gives_no_proof_away(play):
    player = play(classic(MISSED, lives=1))
    for x in (0, 2, 5):
        player.click((x, 0))
    assert player.strip().endswith("Another square was safe.")
    assert player.window.board.advice == {}


def test_a_chord_points_at_its_unproved_flag_and_ticks_none_of_its_own_squares(play):
    player = play(classic(".....", ".*..*", "....."))
    for square, *pressed in [[(0, 0)], [(1, 0)], [(0, 1), RIGHT], [(1, 0)]]:
        player.click(square, *pressed)
    assert "A flag next to that number was not proved, so the chance" in player.strip()
    player.keys("F8")
    assert player.window.board.advice == {(0, 1): Advice.DOTTED, (1, 1): Advice.STRIPED}
    assert player.window.board.groups[0].label() == "at risk"


def test_a_coin_toss_is_called_one_though_another_square_was_safe(play):
    player = play(classic("*.", "..", "..", "..", "**", "..", ".."))
    player.click((0, 2))
    player.click((0, 0))
    assert "It was a coin toss that no number could ever settle." in player.strip()
    assert player.window.board.advice == {}


@pytest.fixture
def fair(play):
    player = play(classic(MISSED, fair=True, start=(0, 0)))
    for x in (0, 2, 3):
        player.click((x, 0))
    return player


def test_a_fair_game_counts_its_forced_guesses_only_once_it_is_over(fair):
    assert "Forced guesses" not in fair.strip()
    fair.click((1, 0))
    assert "Forced guesses: 1" in fair.strip()
    fair.keys("Ctrl+Z")
    assert "Forced guesses" not in fair.strip()


def test_a_count_that_was_cut_short_says_at_least(fair, monkeypatch):
    counted = game_review.ForcedGuesses(3, complete=False)
    monkeypatch.setattr(game_review.Review, "forced_guesses", lambda self, pulse: counted)
    fair.click((1, 0))
    assert "Forced guesses: at least 3" in fair.strip()


def test_the_review_says_that_the_rules_made_a_forced_guess_safe(fair):
    fair.click((1, 0))
    fair.keys("F8", "[")
    assert fair.strip() == (
        "A guess that the rules made safe | "
        "No square was proved safe, so this guess could not be avoided."
    )
    assert fair.window.board.advice == {}


@pytest.mark.parametrize(
    ("clicks", "said"),
    [
        ([0, 1], "The numbers showed a card here | The cards around the outlined 7 can add up"),
        ([0, 5], "A guess | No proof was found for this move, or of any safe square."),
        ([0, 2, 5], "A guess, when another square was safe | "),
    ],
)
def test_blackjack_is_reviewed_with_no_chances(play, clicks, said):
    player = play(blackjack(".7...3.5."))
    for x in clicks:
        player.click((x, 0))
    player.keys("F8")
    assert player.strip().startswith(said)
    assert "%" not in player.strip()


def test_a_lost_guess_on_a_blackjack_flag_gets_a_verdict_and_a_proof(play):
    player, lines = play(blackjack(".7...3.5.")), []
    player.window.assistant.loss_review.judged.connect(lambda line: lines.append(line()))
    player.click((0, 0))
    player.click((2, 0))
    player.drag_to_value((3, 0), "2")
    player.click((3, 0), MIDDLE)
    assert lines == ["The numbers showed that the flag was wrong."]
    player.take_step("Show why")
    assert "The marked square is safe." in player.strip()


def test_a_fair_loss_with_no_forced_guess_says_nothing_of_them(play):
    fair = play(classic("..*..", fair=True, start=(0, 0)))
    fair.click((0, 0))
    fair.click((2, 0))
    assert fair.game.fatal
    assert "Forced guesses" not in fair.strip()
