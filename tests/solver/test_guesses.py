from itertools import product
from math import isclose, log

import pytest
from solver.play import scattered
from solver.referee import all_layouts, neighbours

from demine.engine import Game, Position, Rules
from demine.solver import best_move, hint, odds
from demine.solver.budget import Budget
from demine.solver.counting.chances import chances_of
from demine.solver.deduction.board import Board
from demine.solver.guessing import guesses, look_ahead, tosses
from demine.solver.guessing.moves import best_moves
from demine.solver.guessing.outlook import Outlook, Supposer


def stuck_positions(rules, seeds):
    positions = (scattered(rules, seed, 0.25).position for seed in seeds)
    return [one for one in positions if one.safe_left and not best_moves(one)[1]]


def find_tosses(position):
    board, budget = Board.read(position), Budget.endless(None)
    board.apply_single_clues(budget)
    chances = chances_of(board, None)
    _, now = Supposer(board, chances, budget).count(Outlook(board, chances).board, budget)
    return now, tosses.find_tosses(now, Supposer(now.board, now.chances, budget), budget)


def is_a_toss(rules, mines, squares):
    """Say whether swapping mines and safe squares among these would change no clue."""
    swapped = mines ^ squares
    safe = set(product(range(rules.width), range(rules.height))) - mines - squares
    in_turn = {(x + y + ((x, y) in mines)) % 2 for x, y in squares}
    return len(in_turn) == 1 and all(
        len(mines & neighbours(rules, *at)) == len(swapped & neighbours(rules, *at)) for at in safe
    )


@pytest.mark.parametrize("rules", [Rules(4, 4, 5, opening=False), Rules(2, 7, 4, opening=False)])
def test_tosses_have_the_chances_that_listing_the_layouts_gives(rules, monkeypatch):
    monkeypatch.setattr(tosses, "LEAST_CHANCE", 0)
    sizes = set()
    for position in stuck_positions(rules, range(25)):
        layouts = [set(mines) for mines in all_layouts(position)]
        now, found = find_tosses(position)
        bit_grid = now.board.bit_grid
        for toss in found:
            squares = set(map(bit_grid.square, toss.bits))
            tossed = [mines for mines in layouts if is_a_toss(rules, mines, squares)]
            assert isclose(toss.chance, len(tossed) / len(layouts))
            sizes.add(len(squares))
            for bit, risk in now.risks.items():
                at = bit_grid.square(bit)
                left = 0 if at in squares else sum(at not in mines for mines in tossed)
                chance = left / sum(at not in mines for mines in layouts)
                relief = log((1 - chance / 2) / (1 - toss.chance / 2))
                assert toss.relief(bit, risk) == pytest.approx(relief, abs=1e-9)
    assert sizes == {2, 4}


def guess_and_risk(*rows):
    """Return the best move among ten mines, its risk, and the least risk on the board."""
    position = Position.from_rows(rows, 10)
    (x, y), risks = best_move(position), odds(position).rows
    return (x, y), risks[y][x], min(risk for row in risks for risk in row if risk is not None)


def test_a_square_that_is_a_mine_only_in_a_toss_is_opened_at_once(monkeypatch):
    monkeypatch.setattr(guesses, "LookAhead", None)  # It must not get that far.
    square, risk, least = guess_and_risk("01......", "24......", "***.....", "3.......", "........")
    assert (square, risk) == ((1, 3), pytest.approx(1 / 3))
    assert least < 0.2


def test_a_riskier_guess_is_taken_for_the_tosses_that_it_breaks_up(monkeypatch):
    rows = "001*....", "0024....", "111*....", "*224....", "........"
    square, risk, least = guess_and_risk(*rows)
    assert square == (5, 2)
    assert risk > 2 * least
    monkeypatch.setattr(look_ahead, "TOSS_RELIEF", 0)
    assert guess_and_risk(*rows)[1] < risk


def test_a_walled_in_pocket_comes_first(monkeypatch):
    monkeypatch.setattr(guesses, "find_tosses", None)  # It must not get that far.
    square, risk, least = guess_and_risk("02*.....", "02*.....", "023.....", "13*.....", "..*.....")
    assert (square, risk) == ((0, 4), 0.5)
    assert least < 0.2


def test_after_a_1_in_the_corner_another_corner_is_tried():
    position = Position.from_rows(["1" + "." * 29, *["." * 30] * 15], 99)
    assert best_move(position) in {(29, 0), (0, 15), (29, 15)}


def test_a_walled_in_square_does_not_hide_the_corners():
    rows = ["1" + "." * 29, *["." * 30] * 13, "." * 28 + "**", "." * 28 + "*."]
    assert best_move(Position.from_rows(rows, 102)) in {(29, 0), (0, 15)}


@pytest.mark.parametrize("look_ahead_steps", [0, guesses.LOOK_AHEAD_STEPS])
def test_a_walled_in_square_is_not_taken_for_one_that_tells_more(look_ahead_steps, monkeypatch):
    monkeypatch.setattr(guesses, "LOOK_AHEAD_STEPS", look_ahead_steps)
    position = Position.from_rows([".*......", "**......", *["........"] * 6], 13)
    assert best_move(position) != (0, 0)


@pytest.mark.parametrize(("opening", "first"), [(True, (3, 3)), (False, (0, 0))])
def test_the_first_square_is_a_corner_unless_it_is_sure_to_open_an_area(opening, first):
    position = Game(Rules(30, 16, 99, opening=opening)).position
    assert best_move(position) == hint(position).square == first


@pytest.mark.parametrize("steps", [0, 30, 300, 3000])
@pytest.mark.parametrize("budget", ["ENDGAME_STEPS", "TOSS_STEPS", "LOOK_AHEAD_STEPS"])
def test_a_guess_is_still_made_when_a_budget_runs_out(budget, steps, monkeypatch):
    monkeypatch.setattr(guesses, budget, steps)
    positions = stuck_positions(Rules(7, 6, 14), range(60))
    assert positions
    for position in positions:
        x, y = best_move(position)
        assert 0 < odds(position).rows[y][x] < 1
