from collections import Counter
from random import Random

import pytest
from solver import fair_referee
from solver.referee import all_layouts, read

from demine.engine import Game, Layout, Position, Rules
from demine.solver.fair.forced import is_forced


def opened(field):
    """Return the position in which each `o` is open, without floods. `*` is a covered mine."""
    layout = Layout.from_rows([row.replace("o", ".") for row in field])
    shown = [
        "".join(
            str(layout.clues[y * layout.width + x]) if sign == "o" else "."
            for x, sign in enumerate(row)
        )
        for y, row in enumerate(field)
    ]
    return Position.from_rows(shown, len(layout.mine_squares))


def test_a_guess_is_forced_anywhere_when_nothing_is_proved_safe():
    position = Position.from_rows([".1......"], 2)
    assert is_forced(position, [(0, 0)])
    assert is_forced(position, [(7, 0)])


def test_a_square_that_only_the_total_proves_safe_makes_a_guess_needless():
    position = Position.from_rows(["1...", "...."], 1)
    assert not is_forced(position, [(1, 0)])


def test_a_proved_square_is_no_guess():
    position = Position.from_rows(["1....."], 2)
    assert not is_forced(position, [(1, 0)])
    assert not is_forced(Position.from_rows(["0....."], 2), [(1, 0)])


def test_squares_that_cannot_all_be_safe_are_no_guess():
    position = Position.from_rows(["1F..", "...."], 2)
    assert is_forced(position, [(0, 1), (1, 1)])
    assert not is_forced(position, [(1, 0), (0, 1), (1, 1)])


TOSSES = {
    "a pair": ["*oooo", ".oooo", "**oo."],
    "a box": ["*.ooo", ".*ooo", "oo*o."],
    "a chain": ["*o.o*o.*oo."],
    "a pair that no number touches": ["*.*oo", "***oo", "oooo."],
}


@pytest.mark.parametrize("name", TOSSES)
def test_a_coin_toss_is_forced_while_another_square_is_safe(name):
    position = opened(TOSSES[name])
    assert fair_referee.is_forced(position, all_layouts(position), [(0, 0)])
    assert is_forced(position, [(0, 0)])


def test_a_toss_that_a_later_number_can_settle_is_not_forced():
    assert not is_forced(opened(["*oooo", ".oooo", ".*oo."]), [(0, 0)])


def test_a_chain_that_the_total_can_settle_is_not_forced():
    assert not is_forced(opened(["*o.o**oo.....*"]), [(0, 0)])


def test_it_agrees_with_the_referee():
    dice, seen = Random(1), Counter()
    for seed in range(300):
        game = Game(Rules(5, 4, dice.randint(3, 7), lives=9, opening=False), seed=seed)
        game.reveal(dice.randrange(5), dice.randrange(4))
        while len(covered := sorted(read(game.position)[0])) > 10 and not game.status.over:
            x, y = dice.choice(covered)
            if not game.layout.values[y * 5 + x] or dice.random() < 0.1:
                game.reveal(x, y)
        layouts = all_layouts(game.position)
        some_safe = bool(set(covered).difference(*layouts))
        for squares in [[square] for square in covered] + [dice.sample(covered, 2)]:
            expected = fair_referee.is_forced(game.position, layouts, squares)
            assert is_forced(game.position, squares) == expected, (game.position.rows(), squares)
            seen[expected, some_safe] += 1
    assert len(seen) == 4
    assert min(seen.values()) > 10
