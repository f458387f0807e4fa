"""Telling a newcomer what Blackjack is."""

from functools import cache

from demine.engine import Game, Hits, Layout, Rules
from demine.ui.text.words import translate


@cache
def example() -> Game:
    """Return a tiny board on which two cards add up to the number between them."""
    layout = Layout.from_values([[3, 0, 7], [0, 0, 0]])
    game = Game(Rules(3, 2, 2, blackjack=True, hits=Hits.ANY), layout=layout)
    for square in [(0, 0), (2, 0), (1, 0), (0, 1), (1, 1), (2, 1)]:
        game.reveal(*square)
    return game


def introduction() -> str:
    return translate(
        "Blackjack",
        "Each mine is a card worth 1 to 10, and a number adds up the cards around it.",
    )
