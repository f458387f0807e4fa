"""Blackjack players who never guess. Each returns its game, unfinished if a guess is needed."""

from demine.solver import hint
from demine.solver.guessing.moves import best_moves


def follow_hints(game):
    while not game.status.over:
        told = hint(game.position)
        if told.chance == 0:
            game.reveal(*told.square)
        elif told.value:
            game.flag(*told.square, told.value)
        else:
            break
    return game


def open_what_is_proved(game):
    """Open all that the hints' deduction proves at once, which is far quicker than hint by hint."""
    while not game.status.over:
        squares, safe = best_moves(game.position)
        if not safe:
            break
        for square in squares:
            game.reveal(*square)
    return game
