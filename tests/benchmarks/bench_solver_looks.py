"""Do steered boards look like the boards of the same grade that dealing again and again finds?

For each figure it prints both means, and their gap in standard deviations of the plain boards.
The goal is a gap of at most 1.
"""

from dataclasses import replace
from itertools import islice
from statistics import mean, pstdev, stdev

from demine.engine import Game, Layout, Logic
from demine.engine.dealing import Dice
from demine.engine.measures import count_bbbv, count_openings_and_islands
from demine.engine.rules import PRESETS
from demine.solver import deal_without_guessing
from demine.solver.bits import bit_grid_of
from demine.solver.budget import Budget
from demine.solver.dealing.grading import play_for_grade
from demine.solver.dealing.scatter import room_for, scatter
from demine.solver.dealing.trial import TrialGame, has_coin_toss

# How many steered and plain boards each case has. Other grades of these presets are not steered.
CASES = {
    ("expert", Logic.BASIC): (50, 150),
    ("expert", Logic.EVIL): (70, 50),
    ("medium", Logic.EVIL): (70, 24),
}


def plain_boards(rules, start):
    bit_grid, dice, budget = bit_grid_of(rules.width, rules.height), Dice(1), Budget.endless(None)
    first = bit_grid.bit(*start)
    allowed = room_for(bit_grid, rules.mines, first)
    while True:
        mines = scatter(allowed, rules.mines, dice, budget)
        if not has_coin_toss(bit_grid, mines, first):
            trial = TrialGame(bit_grid, mines, first, budget)
            if play_for_grade(trial, at_most=rules.logic) is rules.logic:
                yield Layout(rules.width, rules.height, bit_grid.unpad(mines))


def looks(rules, layout, start):
    game = Game(rules, layout=layout)
    game.reveal(*start)
    mines = list(map(layout.grid.square, layout.mine_squares))
    clues = [clue for clue, mine in zip(layout.clues, layout.values, strict=True) if not mine]
    blocks = [(x * 4 // rules.width, y * 4 // rules.height) for x, y in mines]
    return {
        "3BV": count_bbbv(layout, game.position)[0],
        "openings": count_openings_and_islands(layout)[0],
        "squares that the first click opens": game.position.opened,
        "mines beside a mine": mean(layout.clues[mine] for mine in layout.mine_squares),
        "mines on the edge": sum(len(layout.grid.around(at)) < 8 for at in layout.mine_squares),
        "mines near the start": sum(
            max(abs(x - start[0]), abs(y - start[1])) < 5 for x, y in mines
        ),
        "spread of mines over 16 blocks": pstdev(
            blocks.count((x, y)) for x in range(4) for y in range(4)
        ),
        "zeros": clues.count(0),
        "ones": clues.count(1),
        "fours and higher": sum(clue > 3 for clue in clues),
    }


def run():
    met = []
    for (name, logic), (seeds, boards) in CASES.items():
        rules = replace(PRESETS[name], no_guess=True, logic=logic)
        start = rules.width // 2, rules.height // 2
        plain = [looks(rules, one, start) for one in islice(plain_boards(rules, start), boards)]
        steered = [
            looks(rules, deal_without_guessing(rules, start, seed), start) for seed in range(seeds)
        ]
        for figure in plain[0]:
            ours, theirs = ([board[figure] for board in kind] for kind in (steered, plain))
            gap = (mean(ours) - mean(theirs)) / stdev(theirs)
            met.append(abs(gap) <= 1)
            print(f"{name} {logic}, {figure}: {mean(ours):.4g} / {mean(theirs):.4g}, {gap:+.2f}")
    return met
