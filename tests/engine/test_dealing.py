from collections import Counter

import pytest
from boards import any_rules, mines, squares
from hypothesis import given
from hypothesis import strategies as st

from demine.engine import Game, Rules, Status
from demine.engine.dealing import SUIT, Dice, deal, deck

seeds = st.integers(0, 2**64 - 1)


def test_the_generator_is_splitmix64():
    dice = Dice(1234567)
    assert [dice.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_a_seed_gives_the_same_board_for_good():
    assert deal(Rules(8, 8, 10), 7, (3, 3)).rows() == [
        ".*.*....",
        "......*.",
        ".......*",
        ".*......",
        "*.....**",
        "........",
        ".*.....*",
        "........",
    ]


def test_a_seed_gives_the_same_cards_for_good():
    layout = deal(Rules(6, 5, 15, blackjack=True), 7, (0, 0))
    assert layout.values.hex(" ", 6).split() == [
        "000000070008",
        "00000a000600",
        "000901020300",
        "00000905000a",
        "0400000a020a",
    ]


@given(any_rules(side=40).filter(lambda rules: not rules.no_guess), seeds, st.data())
def test_the_first_move_is_safe_at_every_size_and_density(rules, seed, data):
    game = Game(rules, seed=seed)
    x, y = data.draw(st.sampled_from(squares(game)))
    game.reveal(x, y)
    assert game.status is not Status.LOST
    assert len(mines(game)) == rules.mines
    near = [(a, b) for a, b in squares(game) if abs(a - x) <= 1 and abs(b - y) <= 1]
    if rules.opening:
        assert (game.position.clue(x, y) == 0) == (rules.mines <= rules.squares - len(near))


def test_without_an_opening_only_the_first_square_is_kept_free():
    rules, beside = Rules(3, 3, 1, opening=False), set()
    for seed in range(60):
        beside.update(deal(rules, seed, (0, 0)).mine_squares)
    assert beside == set(range(1, 9))


def test_the_densest_board_is_dealt_and_won_by_the_first_click():
    game = Game(Rules(255, 255, 255 * 255 - 1))
    game.reveal(100, 100)
    assert game.status is Status.WON


def test_the_start_only_moves_the_mines_that_were_in_its_way():
    first, second = (set(deal(Rules(30, 16, 99), 7, s).mine_squares) for s in [(3, 3), (20, 9)])
    assert len(first - second) <= 9


def test_every_allowed_layout_is_equally_likely():
    counts = Counter(deal(Rules(7, 1, 2), seed, (0, 0)).values for seed in range(5000))
    assert len(counts) == 10
    chi_squared = sum((count - 500) ** 2 / 500 for count in counts.values())
    assert chi_squared < 27.9  # Nine degrees of freedom exceed this once in a thousand.


@given(st.integers(1, 120), seeds)
def test_cards_come_in_suits_and_the_rest_from_one_more(count, seed):
    cards = Counter(deck(Rules(16, 16, count, blackjack=True), seed))
    assert cards.total() == count
    assert Counter(SUIT * (count // 13)) <= cards <= Counter(SUIT * (count // 13 + 1))


@pytest.mark.parametrize("seed", [-1, 2**64, "7", 1.0])
def test_a_seed_is_a_64_bit_number(seed):
    with pytest.raises(ValueError, match="a seed is a whole number"):
        Game(Rules(9, 9, 10), seed=seed)
