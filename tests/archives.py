"""Folders of replays, for the tests of importing."""

import random

from boards import mines, safe_squares

from demine.engine import Game, Rules
from demine.formats.files import write_game

DATE = 1_500_000_000


def finished(seed, player="Ann", pace=100, won=True):
    game = Game(Rules(8, 8, 10), seed=seed)
    game.record.id = f"{random.Random(seed + pace).getrandbits(128):032x}"
    game.record.player, game.record.date = player, DATE + seed
    game.reveal(3, 3)
    for square in safe_squares(game) if won else mines(game):
        if not game.status.over and game.position.clue(*square) is None:
            game.reveal(*square, ms=game.ms + pace)
    return game


def archive(folder, count, player="Ann", first=0):
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(first, first + count):
        write_game(finished(seed, player), folder / f"{seed:03}.evf")
    return folder
