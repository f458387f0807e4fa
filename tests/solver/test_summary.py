"""What the history is told of a game."""

import pytest

from demine.engine import Game, Layout, Rules
from demine.engine.record import Aid
from demine.engine.summary import Loss, Summary
from demine.solver.review import summary
from demine.solver.review.summary import summarise

ONE_TWO_ONE = [
    "..*..",
    ".*.*.",
    ".....",
    ".....",
]
COIN_TOSS = [
    "*.",
    "..",
    "..",
]


def opened(rows=ONE_TWO_ONE):
    layout = Layout.from_rows(rows)
    game = Game(Rules(layout.width, layout.height, len(layout.mine_squares)), layout=layout)
    game.reveal(0, len(rows) - 1)
    return game


@pytest.mark.parametrize(("move", "pattern"), [("reveal", "1-1"), ("flag", "1-2-1")])
def test_a_pattern_is_timed_once_by_the_move_that_first_uses_it(move, pattern):
    game = opened()
    if move == "flag":
        game.flag(1, 1, ms=1500)
    game.reveal(2, 1, ms=game.ms or 1500)
    game.reveal(0, 1, ms=1700)
    game.flag(3, 1, ms=1800)

    [first, *others] = summarise(game).sightings
    assert first.pattern == pattern
    assert first.ms == 1500
    assert others == []


def test_a_provable_mine_misses_its_pattern():
    game = opened()
    game.reveal(1, 1, ms=900)
    assert summarise(game) == Summary(0, Loss.PROVABLE_MINE, [("1-2-1", None)])


def test_a_guess_beside_a_safe_square():
    game = opened()
    game.reveal(2, 0, ms=900)
    assert summarise(game).loss is Loss.MISSED_SAFE
    assert [ms for _, ms in summarise(game).sightings] == [None]


def test_a_chord_on_a_wrong_flag():
    game = opened()
    game.flag(0, 1)
    game.chord(0, 2)
    assert summarise(game).loss is Loss.WRONG_FLAG


def test_a_coin_toss():
    lost, won = opened(COIN_TOSS), opened(COIN_TOSS)
    lost.reveal(0, 0, ms=5)
    won.reveal(1, 0, ms=5)
    assert summarise(lost) == Summary(0, Loss.FORCED_GUESS, [])
    assert summarise(won) == Summary(0.5, None, [])


def test_playing_on_after_a_loss_changes_nothing():
    game = opened()
    game.reveal(1, 1, ms=900)
    before = summarise(game)
    game.undo()
    game.reveal(2, 0, ms=2000)
    assert summarise(game) == before


def test_a_game_with_help_shows_no_patterns():
    game = opened()
    game.use(Aid.HINT)
    game.reveal(2, 1, ms=900)
    assert summarise(game).sightings == []


def test_the_search_for_patterns_ends_with_its_budget(monkeypatch):
    monkeypatch.setattr(summary, "BUDGET", -1)
    game = opened()
    game.reveal(1, 1, ms=900)
    assert summarise(game) == Summary(0, Loss.PROVABLE_MINE, [])
