"""What only graded boards show."""

from demine.engine import Game, Logic, Rules


def grades(player):
    player.controller.start(Game(Rules(8, 3, 2, no_guess=True, logic=Logic.EVIL), seed=1))
    player.click((0, 0))
    player.settle()
    yield "the nearest grade", player.window
