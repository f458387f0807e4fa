"""What a mine looks like when it goes off, and what it does to the counter."""

import pytest
from boards import blackjack, classic
from pace import timers_held
from player import MIDDLE

from demine.engine import Status
from demine.ui.board.effects import Effect

FIELD = ("*..*........", "...*.......*")


def board(player):
    return player.view.viewport().grab().toImage()


def mine_counter(player):
    return player.window.modes.current.counters().mines.value


@pytest.mark.parametrize(("lives", "effect"), [(0, Effect.BLAST), (1, Effect.HIT)])
@timers_held()
def test_a_mine_goes_off_after_the_move_is_made_and_leaves_no_trace(play, lives, effect):
    player = play(classic(*FIELD, lives=lives), animations=True)
    effects = player.window.effects
    player.click((3, 0))
    assert effects.effect is effect
    effects.setCurrentTime(0)
    still, far = board(player), player.picture((8, 0))
    effects.setCurrentTime(effect.ms - 150)
    assert board(player) != still
    assert player.view.viewport().grab(player.view.rect_of((8, 0))).toImage() == far
    effects.setCurrentTime(effect.ms)
    assert not effects.showing
    assert board(player) == still


def test_nothing_moves_with_animations_off(play):
    player = play(classic(*FIELD), animations=False)
    player.click((0, 0))
    assert not player.window.effects.showing


@pytest.mark.parametrize("key", ["F2", "Ctrl+Z"])
@timers_held()
def test_a_blast_delays_no_key(play, key):
    player = play(classic(*FIELD), animations=True)
    player.click((0, 0))
    player.keys(key)
    assert player.game.status is Status.READY
    assert not player.window.effects.showing


@timers_held()
def test_a_hit_card_goes_off_and_a_confirmed_one_does_not(play):
    player = play(blackjack("7.3."), animations=True)
    player.move((0, 0))
    player.keys("7", "G")
    assert not player.window.effects.showing
    player.click((2, 0), MIDDLE)
    assert player.window.effects.effect is Effect.HIT


def test_only_a_survived_mine_leaves_the_counter_in_play_and_in_the_replay(play):
    player = play(classic(*FIELD, lives=1))
    player.click((0, 0))
    assert mine_counter(player) == "3"
    player.click((3, 0))
    assert mine_counter(player) == "3"
    player.keys("F7", "Ctrl+End")
    assert mine_counter(player) == "3"
