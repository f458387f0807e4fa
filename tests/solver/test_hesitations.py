from boards import classic, played_games
from hypothesis import given

from demine.engine.timeline import Timeline
from demine.solver.review.hesitations import MOST, hesitations


def after_a_wait(rows, *squares):
    """Open squares a tenth of a second apart, but wait nine seconds before the last."""
    game = classic(*rows)
    for at, square in enumerate(squares[:-1]):
        game.reveal(*square, ms=100 * at)
    game.reveal(*squares[-1], ms=game.ms + 9000)
    return hesitations(Timeline(game))


ROWS = ("*...*", ".....", ".*.*.", ".....", ".....")
START = [(2, 4), (2, 0)]


def test_a_wait_names_the_pattern_that_ended_it():
    [wait] = after_a_wait(ROWS, *START, (2, 2))
    assert wait.move == 2
    assert wait.end_ms - wait.start_ms == 9000
    assert wait.proof.square == (2, 2)
    assert wait.proof.pattern
    assert not wait.missed


def test_opening_a_proved_mine_misses_its_proof():
    [wait] = after_a_wait(ROWS, *START, (1, 2))
    assert wait.proof.chance == 1
    assert wait.missed


def test_a_guess_beside_a_safe_square_misses_that():
    [wait] = after_a_wait((".*...*..*", "........."), (0, 0), (3, 0), (8, 1))
    assert wait.proof.chance == 0
    assert wait.missed


def test_a_forced_guess_has_no_proof():
    [wait] = after_a_wait((".*.*.*..", "........"), (0, 0), (6, 0), (3, 1))
    assert wait.proof is None


@given(played_games())
def test_any_game_has_a_few_in_order(game):
    moves = [wait.move for wait in hesitations(Timeline(game))]
    assert moves == sorted(set(moves))
    assert len(moves) <= MOST
