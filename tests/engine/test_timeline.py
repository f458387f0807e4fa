from boards import classic, played_games
from hypothesis import given
from hypothesis import strategies as st

from demine.engine import Game, Rules, Status
from demine.engine.ranking import unranked_by
from demine.engine.record import Aid, Clicks, Origin
from demine.engine.timeline import Timeline


def states(game):
    """Play the log again, and return how the game stood after each move that changed it."""
    again = Game(game.rules, seed=game.record.seed, layout=game.layout, start=game.record.start)
    found = [(again.position.copy(), again.status, None)]
    for move in game.record.log:
        if again.play(move):
            found.append((again.position.copy(), again.status, again.fatal))
    return found


@given(played_games(), st.lists(st.integers(0, 60), min_size=1, max_size=8))
def test_any_jump_gives_what_playing_up_to_there_gives(game, jumps):
    timeline, wanted = Timeline(game), states(game)
    for made in jumps:
        before = timeline.position.copy()
        delta = timeline.go_to_move(made)
        position, status, fatal = wanted[min(made, len(wanted) - 1)]
        assert (timeline.position, timeline.status, timeline.fatal) == (position, status, fatal)
        assert timeline.position.mines_left == position.mines_left
        if delta:
            before.write(delta.squares, delta.after)
        assert before == position


@given(played_games(), st.integers(0, 60))
def test_a_branch_goes_on_unranked_and_leaves_the_game_alone(game, made):
    timeline, log = Timeline(game), list(game.record.log)
    timeline.go_to_move(made)
    branch = timeline.branch()
    assert branch.position == states(game)[timeline.made - timeline.status.over][0]
    assert not branch.status.over
    assert (branch.layout, branch.record.origin) == (game.layout, Origin.LOADED)
    assert Aid.LOAD in unranked_by(branch)
    assert (game.record.log, branch.record.id != game.record.id) == (log, True)


def played():
    game = classic(".*.*..")
    game.reveal(0, 0)
    game.chord(0, 0, ms=400)  # It does nothing.
    game.flag(1, 0, ms=1000)
    game.reveal(2, 0, ms=1000)
    game.reveal(3, 0, ms=2500)
    return game


def test_a_time_makes_every_move_up_to_it():
    timeline = Timeline(played())
    seen = {}
    for ms in (999, 9999, 1000, -5):
        timeline.go_to_time(ms)
        seen[timeline.ms] = timeline.position.rows()[0]
    assert seen == {999: "1.....", 2500: "1F2*..", 1000: "1F2...", 0: "1....."}


def test_an_unfinished_game_lasts_until_it_was_put_aside():
    game = played()
    game.undo(ms=3000)
    game.record.clock_ms = 7000
    assert Timeline(game).duration == 7000


def test_a_branch_has_the_time_and_the_clicks_up_to_there():
    timeline = Timeline(played())
    timeline.go_to_time(1700)
    record = timeline.branch().record
    assert (record.clock_ms, record.clicks) == (1700, Clicks(left=2, right=1, chord=1))


def test_a_branch_before_the_first_move_starts_safely():
    branch = Timeline(played()).branch()
    branch.reveal(1, 0)
    assert (branch.position.rows(), branch.status) == (["1....."], Status.PLAYING)


def test_other_mines_forget_the_moves_that_were_undone():
    game = Game(Rules(6, 1, 2), seed=1)
    game.flag(5, 0)
    game.reveal(0, 0)
    game.undo()
    game.place(played().layout)
    assert len(Timeline(game).deltas) == 1
