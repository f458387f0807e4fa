"""Hints in Expert games, with flags and without: their speed, and the proofs of hard places.

A place is hard if a square is proved safe, but not by one or two numbers at a time.
"""

import sys
import time
from pathlib import Path
from statistics import median, quantiles

sys.path.append(str(Path(__file__).parents[1]))  # for the tests' helpers

from solver.step_checker import check_cases, check_steps

from demine.engine import Game, Rules
from demine.solver import hint
from demine.solver.bits import bits_of
from demine.solver.budget import Budget
from demine.solver.deduction.board import Board

RULES = Rules(30, 16, 99, lives=20)  # The lives carry the games to their ends.
TIMED_GAMES = 10
GAMES = 150


def run():
    return [met for flags in (True, False) for met in _measure(flags)]


def _measure(flags):
    timed = [asked for seed in range(TIMED_GAMES) for asked in _play(seed, flags, hurry=False)]
    stuck = [asked for seed in range(GAMES) for asked in _play(seed, flags, hurry=True)]
    hard = [found for _, found in stuck if found.kind in ("argument", "count") and not found.chance]
    lengths = [len(found.steps) for found in hard if found.steps]
    guesses = [ms for ms, found in stuck if found.kind == "guess"]
    proofs = [ms for ms, found in stuck if found.kind != "guess"]
    print("With flags:" if flags else "Without flags:")
    for what, times in [("proofs where single numbers are stuck", proofs), ("guesses", guesses)]:
        print(f"  {len(times)} {what}: 99th percentile {_tail(times):.3g} ms", end="")
        print(f", median {median(times):.3g} ms, slowest {max(times):.3g} ms")
    print(f"  {sum(bool(found.cases) for found in hard)} of {len(hard)} hard places went by cases")
    return [
        _goal(f"99th percentile of {len(timed)} hints, in ms", _tail([t for t, _ in timed]), 0, 50),
        _goal("Hard places with steps, in %", 100 * len(lengths) / len(hard), 95, 100),
        _goal("Their median number of steps", median(lengths), 1, 4),
    ]


def _play(seed, flags, *, hurry):
    """Play by hints, check each proof, and yield each hint with the milliseconds that it took.

    In a hurry, whatever single numbers prove safe is opened without asking.
    """
    game = Game(RULES, seed=seed)
    game.reveal(3, 3)
    flagged = set()
    while not game.status.over:
        position = game.position
        board = Board.read(position)
        board.apply_single_clues(Budget.endless(None))
        if hurry and board.safe:
            for bit in bits_of(board.safe):
                game.reveal(*board.bit_grid.square(bit))
            continue
        mines = set(map(board.bit_grid.square, bits_of(board.mines if flags else 0)))
        for square in mines - flagged:
            game.flag(*square, 1)
        flagged |= mines
        start = time.process_time()
        found = hint(position, flagging=flags)
        yield (time.process_time() - start) * 1000, found
        if found.steps:
            check_steps(position, found, flagged)
        elif found.cases:
            check_cases(position, found, flagged)
        if found.chance == 1:
            game.flag(*found.square, 1)
            flagged.add(found.square)
        else:
            game.reveal(*found.square)


def _tail(times):
    return quantiles(times, n=100, method="inclusive")[98]


def _goal(what, figure, least, most):
    met = least <= figure <= most
    print(f"  {what}: {figure:.3g} ({least} to {most}: {'met' if met else 'MISSED'})")
    return met
