import pytest
from boards import classic

from demine.engine import Game, Layout, Rules, Status
from demine.engine.ranking import unranked_by
from demine.engine.record import Aid, Kind, Move


def test_an_opening_stops_at_the_first_clues():
    game = classic(
        ".*...",
        ".....",
        "....*",
    )
    game.reveal(4, 0)
    assert game.position.rows() == [
        "..100",
        "..111",
        ".....",
    ]


def test_a_flood_goes_round_flags_but_through_question_marks():
    game = classic(
        "....",
        "....",
        "...*",
    )
    game.flag(1, 0)
    game.mark(0, 1)
    game.reveal(0, 2)
    assert game.position.rows() == [
        "0F00",
        "0011",
        "001.",
    ]


def test_a_chord_on_a_zero_opens_what_a_wrong_flag_held_back():
    game = classic("...*.")
    game.flag(1, 0)
    game.reveal(0, 0)
    game.flag(1, 0, 0)
    game.chord(0, 0)
    assert game.position.rows() == ["001.."]


def test_the_largest_board_floods_without_recursion():
    game = classic(*["." * 255] * 254, "." * 254 + "*")
    assert len(game.reveal(0, 0).squares) == 255 * 255
    assert game.status is Status.WON


def test_a_flag_protects_its_square_and_a_question_mark_does_not():
    game = classic("*.*.")
    game.flag(0, 0)
    game.mark(2, 0)
    assert not game.reveal(0, 0)
    assert game.status is Status.READY
    game.reveal(2, 0)
    assert (game.status, game.fatal, game.position.rows()) == (Status.LOST, (2, 0), ["F.*."])


def test_flagging_every_mine_does_not_win_but_the_last_safe_square_does():
    game = classic(".*.*")
    game.reveal(0, 0)
    game.flag(1, 0)
    game.flag(3, 0)
    assert game.status is Status.PLAYING
    game.reveal(2, 0)
    assert game.status is Status.WON


def test_a_win_flags_the_mines_that_are_left():
    game = classic("*.*")
    game.mark(0, 0)
    game.reveal(1, 0)
    assert (game.position.rows(), game.position.mines_left) == (["F2F"], 0)
    game.undo()
    assert game.position.rows() == ["?.."]


def test_the_mine_counter_goes_below_zero():
    game = classic("*...")
    for x in range(3):
        game.flag(x, 0)
    assert game.position.mines_left == -2


def test_a_chord_needs_the_flags_to_add_up():
    game = classic(
        "*..",
        "...",
        "..*",
    )
    game.reveal(1, 1)
    game.flag(0, 0)
    game.mark(2, 2)
    assert not game.chord(1, 1)
    game.flag(2, 2)
    game.flag(0, 1)
    assert not game.chord(1, 1)
    game.flag(0, 1, 0)
    game.chord(1, 1)
    assert game.status is Status.WON


def test_a_chord_goes_by_columns_and_stops_at_a_loss():
    game = classic(
        ".*.",
        "...",
        "...",
        "*.*",
    )
    game.reveal(1, 1)
    game.flag(2, 2)
    game.chord(1, 1)
    assert game.position.rows() == [
        "1*.",
        "11.",
        "1.F",
        "...",
    ]
    assert game.fatal == (1, 0)


def test_nothing_moves_after_the_end():
    game = classic("*..*.")
    game.reveal(0, 0)
    assert not any([game.reveal(1, 0), game.flag(2, 0), game.mark(2, 0), game.chord(0, 0)])
    assert game.status is Status.LOST


def test_lives_are_mines_survived_and_those_count_for_chords():
    game = classic(
        "*..*",
        "...*",
        lives=2,
    )
    game.reveal(0, 0)
    game.reveal(0, 1)
    assert (game.status, game.position.mines_left) == (Status.PLAYING, 2)
    game.chord(0, 1)
    assert game.position.rows() == ["*1..", "11.."]
    game.reveal(3, 0)
    assert game.status is Status.PLAYING
    game.reveal(3, 1)
    assert (game.status, game.position.damage) == (Status.LOST, 3)


def test_a_classic_game_has_no_guesses():
    game = classic("*..")
    game.flag(0, 0)
    assert not game.guess(0, 0)


@pytest.mark.parametrize("move", ["reveal", "chord", "guess", "mark", "flag"])
@pytest.mark.parametrize("square", [(-1, 0), (3, 0), (0, 1), (0.5, 0)])
def test_a_square_off_the_board_raises_and_leaves_no_trace(move, square):
    game = classic("*..")
    with pytest.raises(ValueError, match=r"off the 3x1 board|whole numbers"):
        getattr(game, move)(*square)
    assert game.record.log == []


@pytest.mark.parametrize("value", [-1, 2, None])
def test_a_classic_flag_is_worth_one(value):
    with pytest.raises(ValueError, match="worth 0 to 1"):
        classic("*..").flag(0, 0, value)


def test_only_a_reveal_places_the_mines_and_undo_keeps_them():
    game = Game(Rules(9, 9, 30), seed=7)
    game.flag(0, 0)
    game.reveal(0, 0)
    game.chord(1, 1)
    assert game.layout is None
    game.reveal(4, 4)
    layout, opened = game.layout, game.position.copy()
    game.undo()
    assert (game.status, game.layout, game.position.opened) == (Status.READY, layout, 0)
    game.reveal(8, 8)
    assert game.position == opened


def test_the_first_reveal_opens_the_start_square_wherever_it_falls():
    game = classic("*.*..", start=(1, 0))
    game.flag(1, 0)
    game.reveal(0, 0)
    assert game.position.rows() == [".2..."]


def test_a_start_square_must_be_safe():
    with pytest.raises(ValueError, match="holds a mine"):
        classic("*.", start=(0, 0))


def test_a_board_without_guesses_waits_to_be_placed():
    game = Game(Rules(4, 1, 1, no_guess=True))
    game.flag(3, 0)
    with pytest.raises(ValueError, match="must be placed"):
        game.reveal(0, 0)
    game.place(Layout.from_rows(["..*."]))
    game.reveal(0, 0)
    assert (game.position.rows(), game.start) == (["01.F"], (0, 0))
    with pytest.raises(ValueError, match="before the first reveal"):
        game.place(Layout.from_rows(["...*"]))


def test_undo_leads_out_of_a_loss_but_the_result_stands():
    game = classic(".*.*.")
    game.reveal(0, 0, ms=0)
    game.reveal(1, 0, ms=1500)
    game.undo()
    assert (game.status, game.position.damage, game.fatal) == (Status.PLAYING, 0, None)
    game.reveal(2, 0)
    game.reveal(4, 0, ms=4000)
    assert game.status is Status.WON
    assert (game.result.status, game.result.ms, game.result.aids) == (Status.LOST, 1500, ())
    assert unranked_by(game) == [Aid.UNDO]


def test_only_a_move_that_changes_something_ends_redo():
    game = classic(".*.*.")
    game.reveal(0, 0)
    game.reveal(2, 0)
    game.undo()
    game.reveal(0, 0)
    assert game.can_redo
    game.flag(1, 0)
    assert not game.redo()


def test_the_log_holds_every_move_with_its_time():
    game = classic(".*.*.")
    game.reveal(0, 0, ms=0)
    game.reveal(0, 0, ms=250)
    game.use(Aid.PEEK)
    game.undo(ms=900)
    assert game.record.log == [
        Move(Kind.REVEAL, 0, 0, 0),
        Move(Kind.REVEAL, 250, 0, 0),
        Move(Kind.AID, 250, aid=Aid.PEEK),
        Move(Kind.UNDO, 900),
    ]
    with pytest.raises(ValueError, match="backwards"):
        game.reveal(0, 0, ms=899)


def test_an_undo_with_nothing_to_undo_keeps_the_game_ranked():
    game = classic("*..")
    game.undo()
    game.use(Aid.TRACKER)
    assert unranked_by(game) == []


def test_nothing_done_after_a_win_unranks_it():
    game = classic("*.")
    game.reveal(1, 0)
    game.use(Aid.PEEK)
    game.undo()
    assert unranked_by(game) == []


def test_playing_a_record_can_be_bounded():
    game = classic("...*.")
    game.reveal(0, 0)
    game.undo()
    game.redo()
    assert Game.from_record(game.record, most_changes=9).position == game.position
    with pytest.raises(ValueError, match="more than 8 squares"):
        Game.from_record(game.record, most_changes=8)


def test_mines_can_be_placed_again_once_everything_is_undone():
    game = classic("..*.")
    game.flag(3, 0)
    game.reveal(0, 0)
    game.undo()
    game.place(Layout.from_rows([".*.."]))
    assert not game.redo()
    game.reveal(0, 0)
    again = Game.from_record(game.record)
    assert (again.position.rows(), unranked_by(again)) == (["1..F"], [Aid.UNDO])


def test_the_log_holds_plain_numbers():
    game = classic("..*.")
    game.reveal(True, False)
    assert repr(game.record.log[0][2:4]) == "(1, 0)"
