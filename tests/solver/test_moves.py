from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from boards import classic, played_games
from hypothesis import assume, given
from solver.play import autoplay, lattice, play_every_policy, scattered
from solver.referee import all_layouts, neighbours, read

from demine.engine import Game, Hits, Position, Rules, Status, cells
from demine.engine.measures import rating
from demine.engine.record import Aid
from demine.engine.rules import PRESETS
from demine.solver import best_move, deal_without_guessing, hint, odds
from demine.solver.errors import ImpossiblePositionError
from demine.solver.guessing import guesses
from demine.solver.guessing.moves import best_moves


@pytest.mark.parametrize(
    ("rules", "square"),
    [
        (Rules(30, 16, 99), (3, 3)),
        (Rules(9, 9, 10), (2, 2)),
        (Rules(1, 2, 1), (0, 0)),
        (Rules(5, 5, 20), (0, 0)),
        (PRESETS["half-deck"], (3, 3)),
    ],
)
def test_the_opening_square(rules, square):
    assert best_move(Position(rules)) == square


def test_the_opening_avoids_a_flag():
    game = Game(Rules(9, 9, 10))
    game.flag(2, 2)
    assert best_move(game.position) == (3, 2)


def test_a_wrong_flag_does_not_hide_a_safe_square():
    assert best_move(Position.from_rows(["1.1F.."], 2)) == (3, 0)


def test_a_won_game_has_no_move():
    game = classic("*..")
    game.reveal(2, 0)
    with pytest.raises(ValueError, match="every safe square is open"):
        best_move(game.position)


@given(played_games())
def test_safe_squares_are_safe_and_come_first(game):
    assume(game.status is Status.PLAYING)
    position = game.position
    some, sure = best_moves(position)
    assert not (sure and any(game.layout.values[position.grid.index(*square)] for square in some))
    assert cells.is_covered(position.cell(*best_move(position)))


def test_a_safe_square_is_found_whenever_the_odds_prove_one():
    for seed in range(30):
        position = scattered(Rules(12, 9, 22), seed, 0.2).position
        rows = odds(position).rows
        zeros = {(x, y) for y, row in enumerate(rows) for x, p in enumerate(row) if p == 0}
        some, sure = best_moves(position)
        assert (sure, zeros >= set(some)) == (bool(zeros), bool(zeros))


@pytest.mark.parametrize("ask", [best_move, hint])
@pytest.mark.parametrize("rows", [["0?"], ["*", "0"], ["00"], [".", "0", "."]])
def test_an_impossible_position_is_not_taken_for_a_won_or_an_easy_one(ask, rows):
    with pytest.raises(ImpossiblePositionError):
        ask(Position.from_rows(rows, 1))


def test_the_endgame_wins_as_often_as_any_play_can():
    rules = Rules(4, 3, 3)

    def wins_from(square, layouts, covered):
        cases = {}
        for mines in layouts:
            if square not in mines:
                cases.setdefault(len(mines & neighbours(rules, *square)), []).append(mines)
        return sum(wins(tuple(case), covered - {square}) for case in cases.values())

    @cache
    def wins(layouts, covered):
        return max(wins_from(square, layouts, covered) for square in covered) if layouts[1:] else 1

    guesses = 0
    for seed in range(200):
        position = scattered(rules, seed, 0.1).position
        if position.safe_left and not best_moves(position)[1]:
            guesses += 1
            layouts, covered = tuple(all_layouts(position)), frozenset(read(position)[0])
            assert wins_from(best_move(position), layouts, covered) == wins(layouts, covered)
    assert guesses > 10


def test_a_dead_square_is_passed_over(monkeypatch):
    monkeypatch.setattr(guesses, "ENDGAME_LAYOUTS", 0)
    position = Position.from_rows([".*...1."], 3)
    assert best_move(position) != (0, 0)


def test_a_coin_toss_that_nothing_can_settle_is_taken_at_once(monkeypatch):
    monkeypatch.setattr(guesses, "ENDGAME_LAYOUTS", 0)
    rows = [
        "01......",
        "24......",
        "****....",
        "........",
    ]
    assert best_move(Position.from_rows(rows, 7)) == (2, 0)


def test_autoplay_wins_most_easy_games():
    games = [autoplay(Game(PRESETS["easy"], seed=seed)) for seed in range(100)]
    assert sum(game.status is Status.WON for game in games) > 90


@pytest.mark.parametrize("seed", range(4))
def test_more_help_never_rates_higher(seed):
    games = play_every_policy(Rules(9, 9, 16, blackjack=True), seed)
    for game in games.values():
        result = game.result
        for more in (
            result._replace(guesses=result.guesses + 1),
            result._replace(hits=result.hits + 1),
            result._replace(damage=result.damage + 1),
            result._replace(aids=(Aid.CLUE_SUMS,)),
            result._replace(aids=(Aid.TRACKER,)),
        ):
            assert 0 <= rating(game, more) <= rating(game, result) <= 1
        kinder = [Game(replace(game.rules, hits=hits), layout=game.layout) for hits in Hits]
        assert all(a > b for a, b in pairwise(rating(other, result) for other in kinder))
    won = [game.status is Status.WON for game in games.values()]
    assert won == sorted(won)


class CancelledError(Exception):
    pass


@pytest.mark.parametrize(
    "work",
    [
        lambda pulse: odds(lattice(41)[0], pulse=pulse),
        lambda pulse: hint(lattice(41)[0], pulse=pulse),
        lambda pulse: hint(lattice(21, blackjack=True)[0], pulse=pulse),
        lambda pulse: deal_without_guessing(Rules(100, 100, 2000), (3, 3), 7, pulse=pulse),
    ],
)
@pytest.mark.parametrize("patience", [1, 40])
def test_a_pulse_can_cancel_long_work(work, patience):
    beats = []

    def pulse():
        beats.append(None)
        if len(beats) == patience:
            raise CancelledError

    with pytest.raises(CancelledError):
        work(pulse)
    assert len(beats) == patience
