"""Players and positions for trying fair rules."""

from random import Random

from demine.engine import Game, Layout, Rules
from demine.solver import odds, reveal_fairly


def staged(field, seed=None, **options):
    """Return a fair game in which each `o` has been opened. `*` is a mine."""
    layout = Layout.from_rows([row.replace("o", ".") for row in field])
    rules = Rules(layout.width, layout.height, len(layout.mine_squares), fair=True, **options)
    game = Game(rules, layout=layout, seed=seed)
    for y, row in enumerate(field):
        for x, sign in enumerate(row):
            if sign == "o":
                game.reveal(x, y)
    return game


def play_guessing_at_random(rules, seed, reveal=reveal_fairly):
    """Open what is proved safe; when nothing is, any square that is not a proved mine."""
    dice, game = Random(seed), Game(rules, seed=seed)
    reveal(game, dice.randrange(rules.width), dice.randrange(rules.height))
    while not game.status.over:
        rows = odds(game.position).rows
        risks = {(x, y): p for y, row in enumerate(rows) for x, p in enumerate(row)}
        safe = [square for square, risk in risks.items() if risk == 0]
        for square in safe or [
            dice.choice([one for one, risk in risks.items() if risk not in (None, 1)])
        ]:
            reveal(game, *square)
    return game
