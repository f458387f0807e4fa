import math
import random
import subprocess
import sys

import pytest
from boards import blackjack, classic, played_games
from hypothesis import given

from demine.engine import Game, Layout, Rules
from demine.engine.dealing import deal
from demine.engine.gestures import Intent, Request
from demine.engine.measures import Measures, figures, least_bbbv, measure, measure_moment
from demine.engine.requests import carry_out
from demine.engine.timeline import Timeline
from demine.engine.zini import count_zini
from demine.formats import native

OPEN, FLAG, CHORD = Intent.REVEAL, Intent.CYCLE, Intent.CHORD
# Its 3BV is 10: the opening at the top right, and nine numbers.
FIELD = (
    "*....",
    ".....",
    "...*.",
    "*....",
)


def click(game, *clicks):
    """Make each click a second after the last, or at 0 until the game has begun."""
    for intent, square in clicks:
        carry_out(game, Request(intent, square), ms=game.ms + 1000 * game.begun)
    return game


def expert_of(digits):
    """Read a board as ZiNi calculators write it: five squares to a digit of base 32."""
    bits = "".join(f"{int(digit, 32):05b}" for digit in digits)
    return Layout(30, 16, bytes(map(int, bits)))


@pytest.mark.parametrize(
    ("digits", "greedy", "human"),
    [
        (
            "0020044f00i4t8440449bg012m6200104g9o240402c5168g"
            "100h080c10hi0842s010002c204c2800400o506a18080oqo",
            116,
            123,
        ),
        (
            "872c08a038004g30u00h000ggp0k800408010802g0006ogo"
            "11128p94360hh0g420d0e04320a10004o42005hg094901d8",
            102,
            105,
        ),
    ],
)
def test_zini_of_known_boards(digits, greedy, human):
    assert count_zini(expert_of(digits)) == (greedy, human)


def test_zini_of_boards_that_can_be_worked_out_by_hand():
    assert count_zini(Layout.from_rows(["*...."])) == (1, 1)
    # Open a side, flag and chord: five squares for three clicks. Then two more for the rest.
    assert count_zini(Layout.from_rows(["...", ".*.", "..."]))[0] == 5


def test_zini_agrees_with_ms_toollib_on_boards_of_any_shape():
    toollib = pytest.importorskip("ms_toollib")
    for seed in range(100):
        dice = random.Random(seed)
        width, height = dice.randint(1, 20), dice.randint(2, 20)
        mines = dice.randint(1, max(1, (width * height - 1) // dice.choice([1, 4, 8])))
        layout = deal(Rules(width, height, mines), seed, (0, 0))
        flat = [
            -1 if mine else clue for mine, clue in zip(layout.values, layout.clues, strict=True)
        ]
        rows = [flat[at : at + width] for at in range(0, len(flat), width)]
        assert count_zini(layout) == (toollib.cal_zini(rows), toollib.cal_hzini(rows)), seed


def test_a_board_that_was_not_played_has_only_its_zini():
    assert measure(Game(Rules(9, 9, 10))) == Measures()
    assert measure(classic("*....")) == Measures(zini=1, human_zini=1)


def test_the_rates_of_a_lost_game():
    game = click(classic(*FIELD), (OPEN, (4, 0)), (OPEN, (0, 1)), (OPEN, None), (OPEN, (0, 0)))
    measures = measure(game)
    assert game.ms == 2000
    assert measures.correctness == 2 / 4
    assert measures.throughput == 2 / 2
    assert measures.clicks_per_second == 2
    assert measures.rqp == 2 * 2 / 2
    assert measures.estimated_ms == 10_000
    assert measures.stnb is None
    assert measures.no_flag is True


def test_stnb_exists_only_for_the_three_ranked_boards():
    def stnb(rules):
        game = Game(rules, seed=1)
        game.reveal(3, 3)
        game.reveal(3, 3, ms=10_000)
        played = figures(game)
        value = measure(game).stnb
        return value and value * 10**1.7 / played.solved / math.sqrt(played.solved / played.bbbv)

    assert stnb(Rules(8, 8, 10)) == pytest.approx(36)
    assert stnb(Rules(16, 16, 40)) == pytest.approx(162)
    assert stnb(Rules(30, 16, 99)) == pytest.approx(435)
    assert stnb(Rules(16, 30, 99)) is None
    assert stnb(Rules(9, 9, 10)) is None


def test_only_the_first_flag_on_a_mine_is_effective():
    game = click(classic(*FIELD), (OPEN, (4, 0)), (FLAG, (0, 1)))
    assert measure(game).correctness == 1 / 2
    assert measure(game).no_flag is True
    click(game, (FLAG, (0, 0)), (FLAG, (0, 0)), (FLAG, (0, 0)))
    assert measure(game).correctness == 2 / 5
    assert measure(game).no_flag is False


def test_flags_before_the_start_count_unless_all_were_taken_off():
    kept = click(classic(*FIELD), (FLAG, (0, 0)), (OPEN, (4, 0)))
    removed = click(classic(*FIELD), (FLAG, (0, 0)), (FLAG, (0, 0)), (OPEN, (4, 0)))
    assert measure(kept).throughput == 1 / 2
    assert measure(removed).throughput == 1
    assert measure(removed).no_flag is True


def test_a_losing_chord_is_effective_and_all_its_safe_squares_count():
    game = click(classic(*FIELD), (OPEN, (1, 1)), (FLAG, (0, 1)), (CHORD, (1, 1)))
    assert game.position.clue(2, 0) is None  # The chord stopped at the mine, its first square.
    assert figures(game).solved == 4
    assert measure(game).correctness == 2 / 3
    assert measure(game).throughput == 4 / 2


def test_an_undone_move_was_wasted_until_it_is_redone():
    game = click(classic(*FIELD), (OPEN, (4, 0)), (OPEN, (0, 1)))
    game.undo()
    assert measure(game).correctness == 1 / 2
    game.redo()
    assert measure(game).correctness == 1


def test_playing_on_after_a_loss_changes_nothing():
    game = click(classic(*FIELD), (OPEN, (4, 0)), (OPEN, (0, 0)))
    game.record.track = [(0, 4.5, 0.5), (1000, 0.5, 0.5)]
    lost = measure(game)
    game.undo(ms=1500)
    click(game, (FLAG, (0, 0)), (OPEN, (0, 1)))
    game.record.track.append((3500, 0.5, 1.5))
    assert measure(game) == lost


def test_a_mine_that_costs_a_life_is_a_wasted_click():
    game = click(classic(*FIELD, lives=1), (OPEN, (4, 0)), (OPEN, (0, 0)))
    assert measure(game).correctness == 1 / 2


def test_a_chord_that_sets_flags_is_one_effective_click():
    game = click(classic("*.*", auto_flag=True), (OPEN, (1, 0)))
    assert measure(game).no_flag is True  # The flags that a win adds are not the player's.
    game = click(classic("*.*.", auto_flag=True), (OPEN, (1, 0)), (CHORD, (1, 0)))
    assert measure(game).correctness == 1
    assert measure(game).no_flag is False


def test_blackjack_has_no_zini_and_a_right_guess_is_effective():
    game = click(blackjack("1.2."), (OPEN, (1, 0)), (FLAG, (0, 0)), (Intent.GUESS, (0, 0)))
    assert measure(game).zini is None
    assert measure(game).correctness == 1


def test_the_path_skips_what_is_off_the_board():
    game = click(classic(*FIELD), (OPEN, (4, 0)), (OPEN, (0, 1)))
    assert measure(game).path is None
    game.record.track = [(0, 4, 0), (100, 5, 1), (200, -1, 1), (300, 2, 9), (1000, 0, 3)]
    assert measure(game).path == 5 * 16


def test_a_moment_counts_only_what_came_before_it():
    game = click(classic(*FIELD), (OPEN, (4, 0)), (OPEN, (4, 0)), (OPEN, (0, 1)), (FLAG, (0, 0)))
    moment = Timeline(game)
    moment.go_to_time(2500)
    played, clicks, measures = measure_moment(moment)
    assert played.solved == 2
    assert clicks.total == 3
    assert measures.clicks_per_second == 3 / 2.5
    assert measures.no_flag is True


@given(played_games())
def test_any_game_has_finite_figures_that_survive_saving(game):
    measures = measure(game)
    assert all(value is None or 0 <= value < math.inf for value in measures)
    assert measure(native.decode(native.encode(game))) == measures


def test_the_least_3bv_holds_for_a_board_turned_upright():
    assert least_bbbv(Rules(16, 30, 99)) == 100
    assert least_bbbv(Rules(10, 10, 12)) is None


def test_the_3bv_alone_loads_nothing_more():
    script = "import sys, demine.engine.measures; print('demine.engine.zini' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
