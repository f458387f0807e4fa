"""The puzzles that are made for a topic, and their marking."""

import subprocess
import sys
from fractions import Fraction

import pytest
from solver import referee
from trainer import checks

import demine.trainer
from demine.engine import Status
from demine.solver import hint
from demine.trainer import PATTERNS, drills, puzzle
from demine.trainer.course import BEST_ODDS, COIN_TOSS, LESSONS, NOTHING_SAFE, next_lesson
from demine.trainer.dead_ends import LEAST_LEAD
from demine.trainer.drills import drill, example
from demine.trainer.examples import EXAMPLES
from demine.trainer.puzzles import Marking, Task


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_puzzle_needs_its_pattern_and_the_referee_confirms_its_answers(pattern):
    for made in [example(pattern), *(puzzle(pattern, 7, clutter=level) for level in range(3))]:
        checks.check_puzzle(made, pattern)
        assert hint(made.position).pattern == pattern


def test_the_public_names_are_these_three():
    assert demine.trainer.__all__ == ["PATTERNS", "puzzle", "puzzles_from"]
    assert not hasattr(demine.trainer, "puzzler")


def test_the_course_has_every_pattern_and_then_guessing():
    assert (*PATTERNS, COIN_TOSS, BEST_ODDS) == LESSONS


def test_the_next_lesson_is_the_first_that_is_not_done():
    assert next_lesson([]) == "B1"
    assert next_lesson(["B1", "1-1"]) == "B2"
    assert next_lesson(["1-1", "1-1+"], after="1-1") == "1-2"
    assert next_lesson(LESSONS[1:], after=BEST_ODDS) == "B1"
    assert next_lesson(LESSONS) is None


@pytest.mark.parametrize("topic", EXAMPLES)
def test_an_example_is_drawn_with_its_true_numbers(topic):
    assert example(topic).position.rows() == [row.replace("*", ".") for row in EXAMPLES[topic]]


def test_a_seed_gives_the_same_puzzle_in_another_process():
    code = "from demine.trainer import puzzle; print(puzzle('H2', seed=7).position.rows())"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == str(puzzle("H2", seed=7).position.rows())


def test_other_seeds_give_other_puzzles_in_every_orientation():
    made = [puzzle("1-2-1", seed) for seed in range(24)]
    assert len({tuple(one.position.rows()) for one in made}) == 24
    sides = set()
    for one in made:
        (x, y), (far_x, _) = one.hint.heart[0], one.hint.heart[-1]
        sides.add((True, one.hint.square[0] < x) if x == far_x else (False, one.hint.square[1] < y))
    assert len(sides) == 4


def test_clutter_brings_more_squares_and_more_flags():
    clean, cluttered = (
        [puzzle("1-1", seed, clutter=c).position for seed in range(6)] for c in (0, 2)
    )
    assert max(one.rules.squares for one in clean) < min(one.rules.squares for one in cluttered)
    assert sum(one.flags for one in clean) < sum(one.flags for one in cluttered)


def test_a_search_that_finds_nothing_ends_with_the_example_turned(monkeypatch):
    monkeypatch.setattr(drills, "MOST_BATCHES", 0)
    made = [puzzle("1>2<1", seed) for seed in range(6)]
    for one in made:
        checks.check_puzzle(one, "1>2<1")
    assert len({tuple(one.position.rows()) for one in made}) > 1


@pytest.mark.parametrize("pattern", ["1-9-1", "", None, ["1-1"], COIN_TOSS])
def test_an_unknown_pattern_is_refused_with_the_list(pattern):
    with pytest.raises(ValueError, match=r"there is no pattern .*; there are B1, B2, 1-1"):
        puzzle(pattern, seed=1)


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7", True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="a seed is a whole number"):
        puzzle("1-1", seed=seed)


@pytest.mark.parametrize("clutter", [-1, 3, 1.0])
def test_bad_clutter_is_refused(clutter):
    with pytest.raises(ValueError, match="clutter is a whole number from 0 to 2"):
        puzzle("1-1", seed=1, clutter=clutter)


def test_marking_goes_by_proof_and_not_by_luck():
    made = example("1-2C")
    [safe], [mine] = made.safe, made.mines
    undecided = checks.squares_showing(made.position, ".") - {safe, mine}
    lucky = min(at for at in undecided if made.layout.rows()[at[1]][at[0]] == ".")
    assert made.mark_open(safe) is Marking.RIGHT
    assert made.mark_flag(mine) is Marking.RIGHT
    assert made.mark_open(mine) is Marking.WRONG
    assert made.mark_flag(safe) is Marking.WRONG
    assert made.mark_open(safe, lucky) is Marking.UNPROVED
    assert {made.mark_open(square) for square in undecided} == {Marking.UNPROVED}
    assert {made.mark_flag(square) for square in undecided} == {Marking.UNPROVED}
    assert made.mark_nothing_safe() is Marking.OVERLOOKED
    assert made.proof_of(mine).square == mine
    assert made.proof_of(lucky) is None


def test_nothing_is_safe_is_no_miss_where_only_mines_are_proved():
    marking = example("B1").mark_nothing_safe()
    assert marking is Marking.MINE_LEFT
    assert not marking.missed


def test_a_puzzles_game_can_be_played_on_and_leaves_the_puzzle_alone():
    made = example("1-1")
    before, game = made.position.rows(), made.game()
    assert game.position == made.position
    for square in checks.squares_showing(made.position, "."):
        if made.layout.rows()[square[1]][square[0]] == ".":
            game.reveal(*square)
    assert game.status is Status.WON
    assert made.position.rows() == before


@pytest.mark.parametrize("topic", [NOTHING_SAFE, COIN_TOSS, BEST_ODDS])
def test_nothing_can_be_proved_in_a_dead_end(topic):
    for seed in range(9):
        made = drill(topic, seed, seed % 3)
        checks.check_it_could_be_real(made)
        checks.check_answers(made)
        assert checks.weakest_step(made.position) is None
        assert made.mark_nothing_safe() is Marking.RIGHT


def small_puzzles(topic):
    """Return a few whose layouts the referee can list, each with those layouts."""
    made = (drill(topic, seed) for seed in range(100))
    small = (one for one in made if len(checks.squares_showing(one.position, ".F")) <= 17)
    return [
        (one, referee.all_layouts(one.position)) for one, _ in zip(small, range(4), strict=False)
    ]


def test_no_number_can_ever_settle_a_coin_toss():
    found = small_puzzles(COIN_TOSS)
    assert len(found) == 4
    for made, layouts in found:
        assert made.task is Task.COIN_TOSS
        rest = checks.squares_showing(made.position, ".") - made.guesses

        def numbers(mines, made=made, rest=rest):
            rules = made.position.rules
            return {at: len(referee.neighbours(rules, *at) & mines) for at in rest - mines}

        for mines in layouts:
            assert mines ^ made.guesses in layouts
            assert numbers(mines ^ made.guesses) == numbers(mines)
        assert {made.mark_open(square) for square in made.guesses} == {Marking.RIGHT}
        assert {made.mark_open(square) for square in rest} == {Marking.OTHER_GUESS}


def test_the_best_odds_are_exact_and_well_ahead():
    found = small_puzzles(BEST_ODDS)
    assert len(found) == 4
    for made, layouts in found:
        chances = {
            square: Fraction(sum(square in mines for mines in layouts), len(layouts))
            for square in checks.squares_showing(made.position, ".")
        }
        lowest = min(chances.values())
        for square, chance in chances.items():
            assert made.chance(square) == pytest.approx(chance)
            assert made.mark_open(square).missed == (chance > lowest)
            assert not lowest < chance < lowest + LEAST_LEAD - 1e-9


def test_the_example_of_the_best_odds_bears_out_its_lesson():
    made = example("best odds")
    assert made.position.clue(4, 4) == 1
    assert made.guesses == {(x, y) for x in (3, 4, 5) for y in (3, 4, 5)} - {(4, 4)}
    assert made.position.clue(1, 2) == 2
    assert min(made.chance((2, y)) for y in (1, 2, 3)) > 0.5
