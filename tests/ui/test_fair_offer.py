"""The first loss by bad luck tells of fair rules."""

from dataclasses import replace

from learner import lose_by_a_needless_guess

from demine.engine import Game, Layout, Rules, Status

RULES = Rules(2, 3, 1)
OFFER = "Fair rules would have made this guess safe."


def lose_a_coin_toss(player):
    player.controller.start(Game(RULES, layout=Layout.from_rows(["*.", "..", ".."])))
    player.settle()
    player.click((0, 2))
    player.click((0, 0))
    assert player.game.status is Status.LOST


def test_its_link_starts_the_same_board_under_fair_rules(play):
    player = play(tips_done="")
    lose_a_coin_toss(player)
    assert OFFER in player.strip()

    player.take_step("Try Fair")

    assert player.game.rules == replace(RULES, fair=True)
    assert player.game.status is Status.READY


def test_it_is_made_only_once(play):
    player = play(tips_done="")
    lose_a_coin_toss(player)

    lose_a_coin_toss(player)

    assert OFFER not in player.strip()


def test_it_waits_for_a_guess_that_could_not_be_avoided(play):
    player = play(tips_done="")

    lose_by_a_needless_guess(player)
    assert OFFER not in player.strip()
    lose_a_coin_toss(player)

    assert OFFER in player.strip()
