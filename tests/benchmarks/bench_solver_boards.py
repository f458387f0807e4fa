"""Dealt boards, 1,000 of any grade and 1,000 of a chosen one, each played through by a referee.

The referee shares no code with the dealer.
"""

import sys
from dataclasses import replace
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))  # for the tests' helpers

from solver.referee import grade, wins_by_logic

from demine.engine import Logic, Rules
from demine.engine.rules import PRESETS
from demine.solver import deal_without_guessing

BOARDS = {
    Rules(9, 9, 10): 200,
    Rules(16, 16, 40): 200,
    Rules(30, 16, 99): 300,
    Rules(8, 8, 20): 150,
    Rules(30, 16, 170): 100,
    Rules(30, 30, 240): 40,
    Rules(100, 100, 2000): 10,
}
GRADED_BOARDS = 50  # of each grade on each preset


def run():
    return [*any_grade(), *chosen_grades()]


def chosen_grades():
    for name in ("easy", "standard", "beginner", "medium", "expert"):
        for logic in (Logic.BASIC, Logic.PATTERNS, Logic.HARD, Logic.EVIL):
            rules, confirmed = replace(PRESETS[name], no_guess=True, logic=logic), 0
            for seed in range(GRADED_BOARDS):
                start = seed * 7 % rules.width, seed // 3 % rules.height
                confirmed += grade(deal_without_guessing(rules, start, seed), start) == logic
            print(f"{name} {logic}: {confirmed} of {GRADED_BOARDS} confirmed")
            yield confirmed == GRADED_BOARDS


def any_grade():
    met = []
    for rules, boards in BOARDS.items():
        solved = 0
        for seed in range(boards):
            start = seed * 7 % rules.width, seed // 3 % rules.height
            solved += wins_by_logic(deal_without_guessing(rules, start, seed), start)
        met.append(solved == boards)
        print(
            f"{rules.width}x{rules.height} with {rules.mines} mines: {solved} of {boards} confirmed"
        )
    return met
