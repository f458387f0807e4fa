"""What only fair rules show."""

from solver.fair_players import staged


def fair_rules(player):
    player.controller.start(staged(["o*......", "...*....", ".....*.*", "*...*..."]))
    player.choose("odds")
    yield "odds of a forced guess", player.window
    player.choose("odds")
