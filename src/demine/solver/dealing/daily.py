"""Today's board.

It is defined by the seeded deal and the exact grade alone. Neither a budget nor the dealer's
search has a say, so a better solver still gives the same boards. A test pins a year of them.
"""

from datetime import date

from demine.engine import Game
from demine.engine.daily import rules_of_day
from demine.engine.dealing import Dice, deal
from demine.solver.dealing.grading import grade_of


def daily_game(day: date) -> Game:
    """Return a new game on a day's board, which is the same everywhere and in every release.

    The game has no seed, since a seed under these rules names one of the dealer's boards.
    """
    rules = rules_of_day(day)
    start = rules.width // 2, rules.height // 2
    seeds = Dice(day.year * 10_000 + day.month * 100 + day.day)
    while True:
        layout = deal(rules, seeds.next(), start)
        if grade_of(layout, start) is rules.logic:
            return Game(rules, layout=layout, start=start)
