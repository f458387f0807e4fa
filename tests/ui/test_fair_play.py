"""Fair rules in the window."""

from threading import Event

import pytest
from player import MIDDLE, RIGHT
from solver.fair_players import staged
from victim import time_played

from demine.engine import Game, Rules, Status
from demine.engine.record import Aid, Kind
from demine.solver import reveal_fairly
from demine.solver.fair.moves import Attempt
from demine.ui.assist import fair_moves

FIELD = ["o*......", "...*....", ".....*.*", "*...*..."]  # Nothing is proved safe.
MINE, FAR_MINE = (1, 0), (7, 2)
FREE = "Forced guess: any square below 100 is safe"


@pytest.fixture
def slow(monkeypatch):
    """Send each judgement to the worker, and hold it there until the event is set."""
    go_on, judge = Event(), Attempt.fair_layout

    def held(attempt, pulse):
        while not go_on.wait(0.001):
            pulse()
        return judge(attempt, pulse)

    monkeypatch.setattr(fair_moves, "QUICK_PULSES", 0)
    monkeypatch.setattr(Attempt, "fair_layout", held)
    yield go_on
    go_on.set()


@pytest.fixture
def sit_at(play):
    return lambda game: started(play(Game(game.rules)), game)


def started(player, game):
    """Start a game that is under way only now, so that its clock runs on the player's time."""
    player.controller.start(game)
    return player.settle()


def impatient(player):
    player.patient = False
    return player


def test_a_forced_guess_is_rescued_at_once_and_as_the_library_would(sit_at):
    player, expected = impatient(sit_at(staged(FIELD, 1))), staged(FIELD, 1)
    reveal_fairly(expected, *MINE)
    player.click(MINE)
    assert player.game.status is Status.PLAYING
    assert player.game.layout == expected.layout
    assert player.game.position == expected.position
    assert player.game.record.clicks.left == 1


def test_a_chord_is_rescued(sit_at):
    player = sit_at(staged(FIELD))
    player.click((1, 1), RIGHT)
    player.click((0, 0), MIDDLE)
    assert player.game.status is Status.PLAYING
    assert player.game.position.clue(*MINE) is not None


def test_a_needless_guess_takes_its_chance(sit_at):
    player = sit_at(staged(["*o..", "...."]))
    player.click((0, 0))
    assert player.game.status is Status.LOST


def test_mines_stay_put_only_while_they_are_in_sight(sit_at):
    player = sit_at(staged(FIELD, lives=1))
    player.choose("peek")
    player.click(FAR_MINE)
    assert player.game.position.hits == 1
    player.choose("peek")
    player.click(MINE)
    assert player.game.position.hits == 1


def test_autoplay_always_wins(sit_at, qtbot, monkeypatch):
    monkeypatch.setattr(fair_moves, "QUICK_PULSES", 3)  # Some moves are quick, and some are not.
    player = sit_at(Game(Rules(9, 9, 30, fair=True), seed=1))
    autoplay = player.window.assistant.autoplay
    with qtbot.waitSignal(autoplay.stopped, timeout=25_000):
        autoplay.start(0)
    assert player.game.status is Status.WON


def test_clicks_wait_their_turn_and_keep_their_times(sit_at, slow):
    player = impatient(sit_at(staged(FIELD, 1)))
    player.think(100)
    player.click(MINE)
    player.think(100)
    player.click(FAR_MINE, RIGHT)
    player.think(100)
    player.controller.use(Aid.HINT)
    assert player.game.position.flags == 0
    slow.set()
    player.settle()
    log = player.game.record.log[1:]
    assert [move.kind for move in log] == [Kind.AID, Kind.REVEAL, Kind.FLAG]
    assert [move.ms for move in log] == [100, 100, 200]
    assert player.game.status is Status.PLAYING


def test_a_slow_move_that_ends_the_game_stops_the_clock_at_its_click(sit_at, slow):
    player = impatient(sit_at(staged(["*o..", "...."])))
    player.think(100)
    player.click((0, 0))
    player.think(900)
    player.click((3, 0))
    slow.set()
    player.settle()
    assert player.game.result.ms == 100
    assert player.controller.clock.read() == 100
    assert not player.controller.waiting


def test_the_kill_test_expects_only_the_time_that_a_slow_last_move_keeps(sit_at, slow):
    player = impatient(sit_at(staged(["*o..", "...."])))
    player.think(100)
    assert time_played(player.controller) == 100
    player.click((0, 0))
    player.think(900)
    expected = time_played(player.controller)
    slow.set()
    player.settle()
    assert player.controller.timed_game().elapsed == expected


@pytest.mark.parametrize("command", ["pause", "choose"])
def test_clicks_wait_through_a_pause(sit_at, slow, command):
    player = impatient(sit_at(staged(FIELD)))
    player.click(MINE)
    player.choose(command)
    slow.set()
    player.settle()
    assert player.game.position.opened == 1
    player.window.modes.enter(player.window.play)
    player.controller.resume()
    player.settle()
    assert player.game.position.clue(*MINE) is not None


def test_a_new_game_drops_the_clicks_that_wait(sit_at, slow):
    player = impatient(sit_at(old := staged(FIELD)))
    player.click(MINE)
    player.choose("new")
    slow.set()
    player.settle()
    assert player.game.record.log == []
    assert old.layout == staged(FIELD).layout


def test_undo_takes_back_the_last_click_that_waits(sit_at, slow):
    player = impatient(sit_at(staged(FIELD)))
    player.click(MINE)
    player.click(FAR_MINE, RIGHT)
    player.choose("undo")
    slow.set()
    player.settle()
    assert [move.kind for move in player.game.record.log] == [Kind.REVEAL] * 2


def test_cancel_drops_the_clicks_that_wait(sit_at, slow):
    player = impatient(sit_at(staged(FIELD)))
    player.click(MINE)
    player.window.assistant.fair_moves.show_progress(True)
    player.take_step("Cancel")
    slow.set()
    player.settle()
    assert player.game.position.opened == 1
    assert not player.controller.waiting


def test_peek_does_not_begin_while_a_click_waits(sit_at, slow):
    player = impatient(sit_at(staged(FIELD)))
    player.click(MINE)
    player.choose("peek")
    assert not player.controller.peeking
    assert not player.action("peek").isChecked()


def test_a_game_that_is_quit_in_mid_move_resumes_as_it_was_shown(launch, slow):
    player = impatient(started(launch(Game(staged(FIELD).rules)), staged(FIELD, 1)))
    player.click(MINE)
    player.window.close()
    slow.set()
    player, expected = launch(), staged(FIELD, 1)
    assert player.game.position == expected.position
    player.controller.resume()
    player.click(MINE)
    reveal_fairly(expected, *MINE)
    assert player.game.layout == expected.layout


def test_the_odds_say_when_they_are_no_risk(sit_at):
    player = sit_at(staged(FIELD, 1))
    legend = player.window.assistant.legend
    player.choose("odds")
    assert legend.accessibleName() == FREE
    player.choose("peek")
    assert legend.accessibleName() != FREE
    player.choose("peek")
    assert legend.accessibleName() == FREE
    player.click(MINE)
    player.choose("undo")
    assert legend.accessibleName() != FREE


def test_the_odds_are_a_risk_while_a_square_is_safe(sit_at):
    player = sit_at(staged(["*o..", "...."]))
    player.choose("odds")
    assert player.window.assistant.legend.accessibleName() != FREE
