"""Positions to ask the solver about, and whole games played by it."""

import json
import os
import random
from dataclasses import replace
from pathlib import Path

from demine.engine import Game, Hits, Layout, Position, Rules, cells
from demine.solver.guessing.moves import best_moves


def corpus(name):
    """Return the outside positions of one file, or None where there are none."""
    if not os.environ.get("DEMINE_CORPUS"):
        return None
    file = Path(os.environ["DEMINE_CORPUS"], "positions", f"{name}.jsonl")
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def scattered(rules, seed, share):
    """Return a game with about this share of its safe squares opened at random."""
    dice = random.Random(seed)
    game = Game(rules, seed=seed)
    game.reveal(dice.randrange(rules.width), dice.randrange(rules.height))
    for index, value in enumerate(game.layout.values):
        if not value and dice.random() < share:
            game.reveal(*game.layout.grid.square(index))
    return game


def opened_at_random(rules, seed, share):
    """Return a position with this share of the safe squares open, and its layout.

    Nothing spreads from a zero, so every layout that fits the position is equally likely.
    """
    dice, width = random.Random(seed), rules.width
    mines = set(dice.sample(range(rules.squares), rules.mines))
    marks = "".join("*" if index in mines else "." for index in range(rules.squares))
    layout = Layout.from_rows([marks[at : at + width] for at in range(0, len(marks), width)])
    safe = [index for index in range(rules.squares) if index not in mines]
    opened = sorted(dice.sample(safe, round(len(safe) * share)))
    position = Position(rules)
    position.write(opened, bytes(layout.clues[index] for index in opened))
    return position, layout


def lattice(side, seed=1, *, blackjack=False):
    """Return a game with a clue on every other square both ways, which is too hard to count."""
    game = Game(Rules(side, side, side * side // 4, blackjack=blackjack), seed=seed, start=(0, 0))
    position, layout = Position(game.rules), game.layout
    opened = [
        y * side + x
        for y in range(1, side, 2)
        for x in range(1, side, 2)
        if not layout.values[y * side + x]
    ]
    position.write(opened, bytes(layout.clues[index] for index in opened))
    return position, layout


def autoplay(game):
    while not game.status.over:
        for square in best_moves(game.position)[0]:
            game.reveal(*square)
    return game


def play_every_policy(rules, seed):
    """Play one Blackjack board under each hit policy, and return the games.

    The player reveals what is proved safe. Otherwise it tries the least risky square: by a guess
    where only guesses are forgiven, and by a plain reveal elsewhere. So it sees the same board
    under every policy for as long as it lives, and one deduction serves all three.
    """
    games = {hits: Game(replace(rules, hits=hits), seed=seed) for hits in Hits}
    longest = games[Hits.ANY]
    while not longest.status.over:
        squares, safe = best_moves(longest.position)
        for hits, game in games.items():
            move = game.guess if hits is Hits.GUESSES and not safe else game.reveal
            for square in squares:
                if cells.is_covered(game.position.cell(*square)):
                    move(*square)
    return games
