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


def hits_explained(hits: Hits) -> str:
    match hits:
        case Hits.NONE:
            return translate("Blackjack", "Opening any card ends the game.")
        case Hits.GUESSES:
            #: A guess is a special move that tests a square. An ordinary click is no guess.
            return translate(
                "Blackjack",
                "Opening a card ends the game. Finding one by a guess only costs its points, up to 21.",
            )
    return translate("Blackjack", "A card that you open costs its points. Above 21, you lose.")
