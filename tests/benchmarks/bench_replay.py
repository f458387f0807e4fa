"""Seeking in, and reviewing, a game of 20,000 moves, in processor time."""

import random
import time

from measure import app, in_turn, open_window, report

from demine.engine import Game, Rules
from demine.solver.guessing.moves import best_moves
from demine.solver.review.game_review import Review

FRAME_MS = 1000 / 60
FELT_MS = 100


def own_ms(work):
    """Return this thread's processor time. The review runs on another."""
    began = time.thread_time()
    work()
    return (time.thread_time() - began) * 1000


def played(rules, seed=1):
    game = Game(rules, seed=seed)
    while not game.status.over:
        for square in best_moves(game.position)[0]:
            game.reveal(*square, ms=game.ms + 200)
    return game


def run():
    game, dice = played(Rules(255, 255, 11_000, lives=99)), random.Random(1)
    print(f"The game has {len(game.deltas):,} moves on 255 x 255.")
    window = open_window(Game(game.rules))
    window.replay.watch(Game(game.rules))
    opening = own_ms(lambda: (window.replay.review(game), app.processEvents()))
    while window.replay.reviewer.worker.busy:
        window.replay.reviewer.worker._run.join(0.05)
        app.processEvents()
    slider = window.replay.panel.slider

    def seek(start, stop):
        slider.setValue(start)
        app.processEvents()
        return own_ms(lambda: (slider.setValue(stop), app.processEvents()))

    end, pixel = slider.maximum(), slider.maximum() // slider.width()
    drag, anywhere, forth, back = in_turn(
        15,
        lambda: seek(at := dice.randrange(pixel, end), at - 3 * pixel),
        lambda: seek(dice.randrange(end), dice.randrange(end)),
        lambda: seek(1, end),
        lambda: seek(end, 1),
    )
    window.close()
    met = [
        report("Dragging the slider by three pixels / a frame", drag, FRAME_MS, at_most=1),
        report("A jump anywhere / what is felt", anywhere, FELT_MS, at_most=1),
        report("From end to end / what is felt", max(forth, back), FELT_MS, at_most=1),
        report("Opening the replay / what is felt", opening, FELT_MS, at_most=1),
    ]
    costs = []
    for each in (played(Rules(30, 16, 99, lives=99)), game):
        took = own_ms(lambda each=each: list(Review(each).verdicts()))
        print(f"Reviewing {len(each.deltas):,} moves: {took:.0f} ms")
        costs.append(1000 * took / len(each.deltas))
    report("A review's cost per move, 255 x 255 / Expert", costs[1], costs[0], "µs")
    return met
