"""How often best_move wins, beside the best published figures, and how long a guess takes.

DEMINE_GAMES sets the number of games on each board. The guessing was not tuned on these seeds.
"""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, quantiles, stdev

from demine.engine import Game, Rules, Status
from demine.solver import odds
from demine.solver.guessing.moves import best_moves

GAMES = int(os.environ.get("DEMINE_GAMES", 2000))
MOST_SECONDS = 0.2  # for a guess, at the 99th percentile
# The rules, the first square, and the best published rate.
BOARDS = [
    (Rules(30, 16, 99), (3, 3), 0.543),
    (Rules(30, 16, 99, opening=False), (0, 0), 0.4113),
    (Rules(16, 16, 40), (2, 2), 0.8908),
    (Rules(16, 16, 40, opening=False), (0, 0), 0.7823),
    (Rules(9, 9, 10), (2, 2), 0.9717),
    (Rules(9, 9, 10, opening=False), (0, 0), 0.9169),
]


def play(rules, start, seed):
    """Return whether the game is won, the luck of its guesses, and the seconds that each took.

    A guess's luck is its risk if it was safe, and its risk less 1 if not. With exact odds that is
    0 on average, whatever the solver chooses.
    """
    game, luck, seconds = Game(rules, seed=seed), 0, []
    game.reveal(*start)
    while not game.status.over:
        began = time.process_time()
        squares, safe = best_moves(game.position)
        if not safe:
            seconds.append(time.process_time() - began)
            [(x, y)], chances = squares, odds(game.position)
            if chances.exact:
                luck += chances.rows[y][x] - bool(game.layout.values[y * rules.width + x])
        for square in squares:
            game.reveal(*square)
    return game.status is Status.WON, luck, seconds


def report(rules, start, published, games):
    # Taking any fixed share of the luck out leaves the mean as it is. This one lessens the noise.
    share = (1 + published) / 2
    counted = [won for won, _, _ in games]
    steadied = [won - share * luck for won, luck, _ in games]
    slow = quantiles([each for _, _, seconds in games for each in seconds], n=100)[-1]
    print(
        f"{rules.width} x {rules.height} with {rules.mines} from {start}, {len(games):,} games: "
        f"won {_with_error(counted)}, without luck {_with_error(steadied)}, "
        f"published {published:.2%}; 99 % of guesses within {slow * 1000:.0f} ms"
    )
    return [slow <= MOST_SECONDS, fmean(steadied) + 3 * _error(steadied) >= published]


def _error(values):
    return stdev(values) / len(values) ** 0.5


def _with_error(values):
    return f"{fmean(values) * 100:.2f} ± {_error(values):.2%}"


def run():
    met = []
    with ProcessPoolExecutor() as pool:
        for rules, start, published in BOARDS:
            games = list(pool.map(partial(play, rules, start), range(GAMES), chunksize=100))
            met += report(rules, start, published, games)
    return met
