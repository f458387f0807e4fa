from boards import classic, played_games
from hypothesis import given

from demine.engine import Game
from demine.engine.measures import count_bbbv, figures
from demine.engine.pace import SolvedCounter, pace_of, runs_of, wasted_clicks
from demine.engine.rules import FIRST_RULES
from demine.engine.timeline import Timeline


@given(played_games())
def test_the_running_count_agrees_with_the_whole_board_s_after_every_move(game):
    if game.layout:
        counter, timeline = SolvedCounter(game.layout), Timeline(game)
        for made, delta in enumerate(game.deltas, 1):
            counter.apply(delta)
            timeline.go_to_move(made)
            assert (counter.bbbv, counter.solved) == count_bbbv(game.layout, timeline.position)
    assert pace_of(game).solved == figures(game).solved


def test_the_pace_rises_at_each_move_that_solves_something():
    game = classic(".*.*..")
    game.reveal(0, 0, ms=0)
    game.flag(1, 0, ms=400)
    game.reveal(5, 0, ms=1000)
    pace = pace_of(game)
    assert pace.steps == [(0, 1), (1000, 2)]
    assert pace.solved_at(999) == 1
    assert pace.bbbv == 3
    assert not pace.won


def test_a_game_without_mines_has_no_pace():
    assert pace_of(Game(FIRST_RULES)).solved == 0


def test_wasted_clicks_changed_nothing_or_went_on_a_flag_that_did_not_stay():
    game = classic(".*.*..")
    game.chord(0, 0)  # before the start
    game.reveal(0, 0)
    game.chord(0, 0, ms=100)
    game.flag(2, 0, ms=200)
    game.flag(1, 0, ms=300)
    game.flag(2, 0, 0, ms=5000)
    wasted = wasted_clicks(game)
    assert [click.ms for click in wasted] == [100, 200, 5000]
    assert [click.made for click in wasted] == [1, 1, 3]
    assert [click.changed_nothing for click in wasted] == [True, False, False]
    assert list(map(len, runs_of(wasted))) == [2, 1]
