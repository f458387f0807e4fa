"""What a hint says in words, against the mines that are really there."""

import re

from boards import mines

from demine.engine import Game, Rules, cells
from demine.solver import hint
from demine.ui.assist.reasons import reason

COUNTS = re.compile(r"(needs|touches only|share only|must share) (\d+)( more)?")


def around(square):
    return {(square[0] + dx, square[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def hints_of(seed):
    """Follow the hints through a game, and yield each before it is followed."""
    game = Game(Rules(9, 9, 18), seed=seed)
    game.reveal(4, 4)
    while not game.status.over:
        step = hint(game.position)
        yield game, step
        (game.flag if step.chance == 1 else game.reveal)(*step.square)


def test_each_count_in_a_reason_is_the_number_of_mines_still_to_be_flagged_there(qapp):
    phrases = set()
    for seed in range(40):
        for game, step in hints_of(seed):
            if step.clues and (said := COUNTS.search(reason(step, game.position))):
                there = set(mines(game)).intersection(*map(around, step.clues))
                flagged = {mine for mine in there if cells.flag(game.position.cell(*mine))}
                assert int(said[2]) == len(there - flagged)
                assert bool(flagged) == bool(said[3])
                phrases.add((said[1], said[3]))
    assert len(phrases) == 6
