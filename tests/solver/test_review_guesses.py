"""The review of chords, of coin tosses and of games under fair rules."""

from boards import classic

from demine.engine import Status
from demine.engine.record import Aid
from demine.solver import reveal_fairly
from demine.solver.review.game_review import Review
from demine.solver.review.verdicts import Judgement

# The top left pair is a coin toss that nothing can settle, and the bottom row is proved safe.
TOSS = ["*.", "..", "..", "..", "**", "..", ".."]


def last(game):
    return next(Review(game).verdicts())[1]


def played(rows, *reveals, **options):
    game = classic(*rows, **options)
    for square in reveals:
        game.reveal(*square)
    return game


def test_a_coin_toss_is_forced_though_another_square_is_safe():
    verdict = last(played(TOSS, (0, 2), (0, 0)))
    assert verdict.kind is Judgement.FORCED
    assert verdict.coin_toss
    assert verdict.chance == 0.5
    assert verdict.reason is None


def test_only_fair_rules_make_a_guess_safe():
    rows = [*TOSS[:-1], "..", ".."]
    assert last(played(rows, (0, 2), (1, 0), fair=True)).made_safe
    assert not last(played(rows, (0, 2), (1, 0))).made_safe


def test_a_forced_guess_that_hit_a_mine_was_not_made_safe():
    assert not last(played(TOSS, (0, 2), (0, 0), fair=True)).made_safe


def test_the_other_side_of_an_undone_coin_toss_is_pinned():
    game = played(TOSS, (0, 2), (1, 0), fair=True)
    game.undo()
    reveal_fairly(game, 0, 0)
    assert game.status is Status.LOST
    assert last(game).pinned
    assert not last(game).made_safe


def test_a_peek_pins_a_mine_only_under_fair_rules():
    for fair in (True, False):
        game = played(TOSS, (0, 2), fair=fair)
        game.use(Aid.PEEK)
        game.reveal(0, 0)
        assert last(game).pinned is fair


def test_a_needless_guess_in_a_fair_game_names_the_square_that_was_missed():
    verdict = last(played([".*...*.*."], (0, 0), (2, 0), (5, 0), fair=True))
    assert verdict.kind is Judgement.NEEDLESS
    assert not verdict.made_safe
    assert verdict.reason.square == (3, 0)
    assert verdict.at_risk == ((5, 0),)


def chord_on_a_guessed_flag(rows):
    """The 1 at (1, 0) shares its mine with the 1 beside it, so (2, 0) and (2, 1) are safe."""
    game = played(rows, (0, 0), (1, 0))
    game.flag(0, 1)
    game.chord(1, 0)
    assert game.status is Status.LOST
    return game


def test_a_chord_names_its_unproved_flag_and_the_squares_at_risk():
    verdict = last(chord_on_a_guessed_flag([".....", ".*..*", "....."]))
    assert verdict.kind is Judgement.NEEDLESS
    assert verdict.chance == 0.5
    assert verdict.unproved_flags == ((0, 1),)
    assert verdict.at_risk == ((1, 1),)


def test_the_safe_square_that_a_chord_missed_is_none_of_its_own():
    assert last(chord_on_a_guessed_flag([".....", ".*..*", "....."])).reason is None


def test_forced_guesses_leave_out_a_safe_start_and_needless_guesses():
    game = played([".*...*.*."], (0, 0), (2, 0), (6, 0), (3, 0), fair=True, start=(0, 0))
    assert Review(game).forced_guesses() == (1, True)


def test_a_first_click_without_a_safe_start_counts_as_a_forced_guess():
    game = classic("*....", fair=True)
    reveal_fairly(game, 0, 0)
    assert Review(game).forced_guesses() == (1, True)


def test_a_forced_guess_that_is_undone_and_made_again_counts_once():
    game = played([".*...*.*."], (0, 0), (2, 0), fair=True, start=(0, 0))
    game.undo()
    assert Review(game).forced_guesses().found == 1
    game.redo()
    game.undo()
    game.reveal(2, 0)
    assert Review(game).forced_guesses().found == 1


def test_a_count_that_is_cut_short_says_so():
    game = played([".*...*.*."], (0, 0), (2, 0), (3, 0), (4, 0), fair=True)
    counted = Review(game).forced_guesses(budget=0)
    assert counted.found == 0
    assert not counted.complete
