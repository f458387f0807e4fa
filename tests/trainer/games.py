"""Games with mistakes in them."""

import random

from demine.engine import Game, Layout, Rules, cells

# After the first click at (0, 0), the wall reads 1 1 2 1 1 and proves the whole next row.
FIELD = [
    ".....",
    ".....",
    ".*.*.",
    ".....",
    "*...*",
]
SAFE, MINES, UNDECIDED = {(0, 2), (2, 2), (4, 2)}, {(1, 2), (3, 2)}, (2, 4)


def begun(*aids, **options):
    game = Game(Rules(5, 5, 4, **options), layout=Layout.from_rows(FIELD))
    for aid in aids:
        game.use(aid)
    game.reveal(0, 0)
    return game


def lost():
    game = begun()
    game.reveal(1, 2, ms=2000)
    return game


def careless(seed, rules=Rules(9, 9, 10)):  # noqa: B008
    """Return a game of random clicks and flags, to its end."""
    game, dice = Game(rules, seed=seed), random.Random(seed)
    game.record.id = f"{seed:032x}"
    game.reveal(4, 4)
    while not game.status.over:
        square = dice.randrange(rules.width), dice.randrange(rules.height)
        if cells.flag(game.position.cell(*square)):
            game.flag(*square, 0, ms=game.ms + 1000)
        else:
            dice.choice([game.reveal, game.flag, game.chord])(*square, ms=game.ms + 1000)
    return game
