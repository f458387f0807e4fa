"""Fair rules: that a player who guesses only when forced always wins, and how long a move takes."""

import sys
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

sys.path.append(str(Path(__file__).parents[1]))  # for the tests' helpers

from measure import report
from solver.fair_players import play_guessing_at_random

from demine.engine import Game, Rules, Status
from demine.solver import odds, reveal_fairly
from demine.solver.guessing.moves import best_moves

GAMES = 1000
FRAME_MS = 1000 / 60
EXPERT = Rules(30, 16, 99, fair=True)
HUGE = Rules(255, 255, 13_400, fair=True)  # as dense as Expert
TIMED_SHARE = 0.01  # of the proved moves on the huge board


def run():
    return [*_expert(), *_huge()]


def _processor_ms(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1000


def _expert():
    times, rescues = [], []

    def reveal(game, x, y):
        layout, opened = game.layout, game.position.opened
        ms = _processor_ms(reveal_fairly, game, x, y)
        if game.position.opened > opened:
            times.append(ms)
        if layout and game.layout != layout:
            rescues.append(ms)

    games = (play_guessing_at_random(EXPERT, seed, reveal) for seed in range(GAMES))
    wins = sum(game.status is Status.WON for game in games)
    print(f"Expert: {len(times):,} moves, of which {len(rescues):,} moved the mines")
    report("the median move / a frame", median(times), FRAME_MS)
    report("the 99.9th percentile / a frame", quantiles(times, n=1000)[-1], FRAME_MS)
    report("the median rescue / a frame", median(rescues), FRAME_MS)
    return [
        report("games won / played", wins, GAMES, "games", at_least=1),
        report("the slowest move / a frame", max(times), FRAME_MS, at_most=1),
    ]


def _huge():
    """Open all that can be proved, timing a sample of the moves, and then guess on a mine."""
    game, dice = Game(HUGE, seed=1), Random(1)
    game.reveal(127, 127)
    proved = []
    while (found := best_moves(game.position))[1]:
        for square in found[0]:
            if game.position.clue(*square) is None and dice.random() < TIMED_SHARE:
                proved.append(_processor_ms(reveal_fairly, game, *square))
            game.reveal(*square)
    chances = odds(game.position).rows
    mines = map(game.layout.grid.square, game.layout.mine_squares)
    rescue = _processor_ms(
        reveal_fairly, game, *next((x, y) for x, y in mines if chances[y][x] < 1)
    )
    print(f"255 x 255, with {game.position.opened:,} squares open before the first guess")
    report("the slowest proved move / a frame", max(proved), FRAME_MS)
    report("the rescue, which the window leaves to a worker / a frame", rescue, FRAME_MS)
    return [
        game.status is not Status.LOST,
        report("the median proved move / a frame", median(proved), FRAME_MS, at_most=1),
    ]
