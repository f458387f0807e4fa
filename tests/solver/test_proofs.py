import random
from dataclasses import replace
from statistics import median

import pytest
from solver.play import lattice, scattered
from solver.referee import neighbours
from solver.step_checker import check_cases, check_steps

from demine.engine import Game, Position, Rules, cells
from demine.solver import hint, odds
from demine.solver.explaining.hints import HintKind, explain_easiest
from demine.solver.explaining.steps import StepKind


def ask(mines, *rows):
    return hint(Position.from_rows(rows, mines))


def test_a_player_without_flags_is_led_past_the_mine_to_a_safe_square():
    found = ask(2, "1.1...")
    mine, safe = found.steps
    assert mine.obvious
    assert mine.squares == ((1, 0),)
    assert safe.uses == (0,)
    assert safe.mines == ((1, 0),)
    assert found.square == (3, 0)
    assert found.pattern == "B2"


def test_a_player_who_does_not_flag_gets_a_guess_instead_of_a_mine():
    position = Position.from_rows(["1...."], 2)
    assert hint(position).kind is HintKind.FULL
    assert hint(position, flagging=False).kind is HintKind.GUESS


def test_a_ring_of_pairs_is_closed_by_a_number_that_reaches_beyond_its_own_squares():
    found = ask(7, ".2.....", "2*2....", ".2.....")
    assert [step.kind for step in found.steps] == ["whole", "whole", "beyond", "rest"]


def test_a_place_without_steps_is_proved_by_cases():
    rows = ["1111.2.1.", ".F2......", "123F222..", "01F3...2.", "0123.....", "002F4...."]
    position = Position.from_rows([*rows, "002F.....", "0012....."], 14)
    found = explain_easiest(position, [(7, 1)])
    assert not found.steps
    check_cases(position, found, [(1, 1), (3, 2), (2, 3), (3, 5), (3, 6)])


def test_the_checker_refuses_a_step_that_does_not_name_what_it_needs():
    position = Position.from_rows(["1.1..."], 2)
    found = hint(position)
    alone = replace(found, steps=(replace(found.steps[1], uses=()),))
    with pytest.raises(AssertionError):
        check_steps(position, alone, [])


def check_wording(position, step, steps):
    """Assert that the fields for the window add up to the step's claim."""
    groups = [steps[at] for at in step.groups]
    grouped = [square for group in groups for square in group.squares]
    shown = position.rules.mines if step.clue is None else position.clue(*step.clue)
    assert step.need == shown - len(step.mines)
    assert len(grouped) == len(set(grouped))
    assert bool(groups) == (step.kind in (StepKind.REST, StepKind.BEYOND))
    if step.kind is StepKind.BEYOND:
        assert set(step.squares) < set(grouped)
        return
    rest = step.need - step.taken
    assert (step.most == rest) or (step.least == rest - len(step.others))
    if step.clue is not None:
        around = neighbours(position.rules, *step.clue)
        listed = [*step.squares, *step.mines, *step.cleared, *step.others, *grouped]
        assert sorted(listed) == sorted(at for at in around if position.clue(*at) is None)


def play_and_check(game, dice, flag_share):
    """Play by hints among right, unproved and wrong flags, and return the hints."""
    hints, squares = [], list(map(game.position.grid.square, range(game.rules.squares)))
    while not game.status.over:
        position = game.position
        chances = odds(position).rows
        mines = [(x, y) for x, y in squares if chances[y][x] == 1]
        for square in [*mines, dice.choice(squares)]:
            if dice.random() < (flag_share if square in mines else flag_share / 5):
                game.flag(*square, 1)
        right = [square for square in mines if cells.flag(position.cell(*square))]
        hints.append(found := hint(position, flagging=flag_share > 0))
        assert (found.chance == 0) == any(0 in row for row in chances)
        for proof in (found, explain_easiest(position, dice.sample(squares, 5))):
            if proof and proof.steps:
                check_steps(position, proof, right)
                for step in proof.steps:
                    check_wording(position, step, proof.steps)
            elif proof and proof.cases:
                check_cases(position, proof, right)
        game.flag(*found.square, int(found.chance == 1))
        if found.chance < 1:
            game.reveal(*found.square)
    return hints


@pytest.mark.parametrize("flag_share", [0, 0.6])
def test_every_step_follows_on_crowded_boards(flag_share):
    hints = []
    for seed in range(14):
        game = scattered(Rules(8, 7, 16, lives=20), seed, 0.1)
        hints += play_and_check(game, random.Random(seed), flag_share)
    hard = [found for found in hints if found.kind in (HintKind.ARGUMENT, HintKind.COUNT)]
    assert len(hard) >= 5
    assert sum(bool(found.steps) for found in hard) >= 0.9 * len(hard)
    assert {step.kind for found in hints for step in found.steps} >= {"whole", "part", "rest"}


def test_proofs_stay_short_through_an_expert_game_without_flags():
    game = Game(Rules(30, 16, 99, lives=20), seed=1)
    game.reveal(3, 3)
    hints = play_and_check(game, random.Random(1), 0)
    assert median(len(found.steps) for found in hints[-100:]) <= 3


def test_a_board_too_large_to_read_whole_still_gets_steps():
    position, _ = lattice(81)
    check_steps(position, hint(position), [])
