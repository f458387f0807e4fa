from collections import Counter
from itertools import combinations

import pytest
from solver.play import autoplay
from solver.referee import neighbours, wins_by_logic

from demine.engine import Game, Layout, Rules, Status
from demine.engine.dealing import Dice, deal
from demine.solver import DealError, deal_without_guessing
from demine.solver.bits import bit_grid_of
from demine.solver.budget import Budget
from demine.solver.dealing import dealer
from demine.solver.dealing.scatter import scatter
from demine.solver.dealing.trial import TrialGame, has_coin_toss


@pytest.mark.parametrize(
    ("width", "height", "mines", "boards"),
    [
        (9, 9, 10, 20),
        (16, 16, 40, 10),
        (30, 16, 99, 10),
        (8, 8, 20, 20),
        (30, 16, 170, 4),
        (9, 9, 60, 3),
        (9, 9, 72, 3),
        (9, 9, 80, 3),
        (1, 40, 12, 1),
        (30, 2, 16, 1),
        (30, 30, 240, 1),
        (60, 60, 720, 1),
    ],
)
def test_a_dealt_board_opens_and_needs_no_guess(width, height, mines, boards):
    rules = Rules(width, height, mines, no_guess=True)
    for seed in range(boards):
        start = seed * 7 % width, seed * 3 % height
        layout = deal_without_guessing(rules, start=start, seed=seed)
        layout.check_against(rules)
        assert mines == 80 or not layout.clues[layout.grid.index(*start)]
        assert wins_by_logic(layout, start)


def test_autoplay_wins_a_dealt_board():
    game = Game(Rules(30, 16, 99, no_guess=True))
    game.place(deal_without_guessing(game.rules, start=(29, 0), seed=7))
    game.reveal(29, 0)
    assert autoplay(game).status is Status.WON


def test_a_seed_names_one_board_with_or_without_the_option():
    plain = deal_without_guessing(Rules(16, 16, 40), (3, 3), 7)
    assert plain == deal_without_guessing(Rules(16, 16, 40, no_guess=True, lives=2), (3, 3), 7)
    assert plain != deal_without_guessing(Rules(16, 16, 40), (3, 3), 8)


def test_the_dealer_and_the_referee_agree_on_ordinary_boards():
    """So the referee can say no, and fresh deals are not biased towards easy boards."""
    bit_grid, verdicts = bit_grid_of(9, 8), Counter()
    for seed in range(120):
        layout = deal(Rules(9, 8, 15), seed, (2, 2))
        mines = bit_grid.set_of(bit_grid.bit(*layout.grid.square(at)) for at in layout.mine_squares)
        solved = TrialGame(bit_grid, mines, bit_grid.bit(2, 2), Budget.endless(None)).play()
        assert solved == wins_by_logic(layout, (2, 2))
        assert not (solved and has_coin_toss(bit_grid, mines, bit_grid.bit(2, 2)))
        verdicts[solved] += 1
    assert min(verdicts[True], verdicts[False]) > 25


@pytest.mark.parametrize(("width", "height"), [(2, 2), (1, 6), (4, 2), (3, 3), (5, 2)])
def test_a_tiny_board_is_refused_just_when_none_exists(width, height):
    squares = [(x, y) for y in range(height) for x in range(width)]
    for start in [(0, 0), (width // 2, height // 2)]:
        for count in range(1, len(squares)):
            rules = Rules(width, height, count)
            room = set(squares) - {start}
            if count <= len(outside := room - neighbours(rules, *start)):
                room = outside
            layouts = (
                Layout(width, height, bytes(square in mines for square in squares))
                for mines in combinations(sorted(room), count)
            )
            if any(wins_by_logic(layout, start) for layout in layouts):
                assert wins_by_logic(deal_without_guessing(rules, start, 7), start)
            else:
                with pytest.raises(DealError) as refusal:
                    deal_without_guessing(rules, start, 7)
                assert refusal.value.impossible


@pytest.mark.parametrize("rules", [Rules(255, 255, 65020), Rules(255, 2, 99)])
def test_a_hopeless_board_is_refused_without_a_search(rules):
    with pytest.raises(DealError) as refusal:
        deal_without_guessing(rules, (1, 1), 7, pulse=pytest.fail)
    assert refusal.value.impossible


def test_running_out_of_steps_is_an_error_and_not_a_board(monkeypatch):
    monkeypatch.setattr(dealer, "REPAIR_STEPS", 1000)
    with pytest.raises(DealError, match="30x16 board with 200 mines") as refusal:
        deal_without_guessing(Rules(30, 16, 200), (3, 3), 7)
    assert not refusal.value.impossible


@pytest.mark.parametrize(("start", "seed"), [((9, 0), 7), ((0, -1), 7), ((0, 0), -1)])
def test_a_bad_start_or_seed_is_refused(start, seed):
    with pytest.raises(ValueError, match=r"off the|a seed"):
        deal_without_guessing(Rules(9, 9, 10), start, seed)


def test_every_choice_of_squares_is_equally_likely():
    dice = Dice(7)
    drawn = Counter(scatter(0b1101011, 2, dice, Budget.endless(None)) for _ in range(5000))
    assert len(drawn) == 10
    assert all(430 < times < 570 for times in drawn.values())
