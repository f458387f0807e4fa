import pytest
from boards import classic, played_games
from hypothesis import given

from demine.engine import Rules, Status
from demine.engine.gestures import Intent, Request
from demine.engine.record import Clicks
from demine.engine.requests import carry_out
from demine.engine.rules import RulesError
from demine.engine.sharing import board_code, read_board
from demine.engine.timeline import Timeline
from demine.formats import FormatError, native
from demine.formats.foreign import evf_writer
from demine.solver.review.game_review import Review
from demine.solver.review.verdicts import Judgement

TWO = (1, 0)  # It touches two covered squares, and both are mines.


def begun(**options):
    game = classic("..*.", "..*.", "....", "...*", **{"auto_flag": True} | options)
    game.reveal(0, 0)
    return game


def test_a_chord_flags_the_squares_that_must_be_mines():
    game = begun()
    delta = game.chord(*TWO)
    assert game.position.rows() == ["02F.", "02F.", "012.", "001."]
    assert delta.auto_flagged


def test_it_is_off_by_default():
    assert not Rules(9, 9, 10).auto_flag
    assert not begun(auto_flag=False).chord(*TWO)


@pytest.mark.parametrize("square", [(2, 2), (2, 3), (3, 3), (0, 0)])
def test_nothing_is_flagged_where_the_number_alone_does_not_decide(square):
    assert not begun().chord(*square)


def test_a_wrong_flag_does_not_lead_to_another():
    game = begun()
    game.flag(3, 2)
    assert not game.chord(2, 2)


def test_a_question_mark_gives_way_and_a_flag_stays():
    game = begun()
    game.mark(2, 0)
    game.flag(2, 1)
    assert len(game.chord(*TWO).squares) == 1
    assert game.position.flags == 2


def test_a_survived_mine_counts_as_one_of_the_number():
    game = begun(lives=1)
    game.reveal(2, 0)
    game.chord(*TWO)
    assert game.position.rows()[:2] == ["02*.", "02F."]


def test_a_chord_that_adds_up_still_opens_and_may_win():
    game = classic("*..", "...", auto_flag=True)
    game.reveal(1, 1)
    game.flag(0, 0)
    delta = game.chord(1, 1)
    assert game.status is Status.WON
    assert not delta.auto_flagged


def test_it_is_one_click_and_one_undo():
    game = begun()
    carry_out(game, Request(Intent.CHORD, TWO), ms=0)
    assert game.record.clicks == Clicks(chord=1)
    game.undo()
    assert game.position.flags == 0


def test_blackjack_refuses_it():
    with pytest.raises(RulesError, match="no automatic flags"):
        Rules(9, 9, 10, blackjack=True, auto_flag=True)


def test_a_saved_game_and_a_board_code_keep_the_rule():
    game = begun()
    game.chord(*TWO)
    assert native.to_data(game)["version"] == 2
    assert native.decode(native.encode(game)).position == game.position
    assert board_code(game).startswith("DEMINE2-")
    assert read_board(board_code(game), None).rules == game.rules


def test_a_replay_shows_the_flags_and_the_review_calls_them_proved():
    game = begun()
    game.chord(*TWO)
    timeline = Timeline(game)
    timeline.go_to_move(2)
    assert timeline.position.flags == 2
    assert dict(Review(game).verdicts())[1].kind is Judgement.PROVED


def test_evf_refuses_the_game_while_such_flags_stand():
    game = begun()
    game.chord(*TWO)
    with pytest.raises(FormatError, match="a click on a number set flags"):
        evf_writer.check(game)
    game.undo()
    evf_writer.check(game)


@given(played_games())
def test_an_automatic_flag_is_never_wrong(game):
    flagged = [index for delta in game.deltas if delta.auto_flagged for index in delta.squares]
    assert all(game.layout.values[index] for index in flagged)
