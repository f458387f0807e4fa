import pytest
from boards import blackjack, classic

from demine.solver.review import luck as module
from demine.solver.review.luck import luck, luck_by_move


def played(*squares, **options):
    game = classic("*..", "...", "..*", **options)
    for square in squares:
        game.reveal(*square)
    return game


def test_the_first_click_is_no_guess():
    assert luck(played()) is None
    assert luck(played((1, 1))) == 1


def test_the_chances_of_the_guesses_multiply():
    # Two mines lie among eight squares. Then the 1 at the top has one of them among its four.
    game = played((1, 1), (1, 0), (0, 1))
    assert luck_by_move(game) == pytest.approx([1, 1, 3 / 4, 3 / 4 * 3 / 4])
    assert luck(game) == pytest.approx(9 / 16)


def test_a_chord_counts_with_the_chance_that_all_its_squares_are_safe():
    game = played((1, 1))
    game.flag(0, 0)
    game.flag(2, 2)
    game.chord(1, 1)
    assert luck(game) == pytest.approx(1 / 28)


def test_a_guess_counts_once_however_often_it_is_undone():
    game = played((1, 1), (1, 0))
    game.undo()
    assert luck(game) == pytest.approx(3 / 4)
    game.reveal(1, 0)
    assert luck(game) == pytest.approx(3 / 4)


@pytest.mark.parametrize("lives", [0, 1])
def test_a_mine_ends_the_luck(lives):
    game = played((1, 1), (1, 0), (0, 0), lives=lives)
    assert luck(game) == 0
    assert luck_by_move(game) == pytest.approx([1, 1, 3 / 4, 0])


def test_blackjack_has_none():
    game = blackjack("1.2.")
    game.reveal(1, 0)
    assert luck(game) is None


def test_a_game_that_is_too_much_work_has_none(monkeypatch):
    monkeypatch.setattr(module, "BUDGET", module.JUDGING_COST)
    game = played((1, 1), (1, 0), (0, 1))
    assert luck(game) is None
    assert luck_by_move(game) == [1, 1]
