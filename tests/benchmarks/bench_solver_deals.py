"""How long a first click waits for a graded board on each preset, and a day for its board.

The times are the processor's, which other programs disturb less than the clock's.
"""

from dataclasses import replace
from datetime import date, timedelta
from statistics import median, quantiles
from time import process_time

from demine.engine import Logic
from demine.engine.dealing import Dice
from demine.engine.rules import PRESETS
from demine.solver import daily_game, deal_without_guessing
from demine.ui.assist.dealer import is_dealt_ahead

DEALS = 300
MEDIAN_SECONDS, P99_SECONDS, DAILY_SECONDS = 0.1, 0.5, 0.5


def seconds(work, *arguments):
    began = process_time()
    work(*arguments)
    return process_time() - began


def first_clicks(name, rules):
    ahead, dice, times = is_dealt_ahead(rules), Dice(0), []
    for seed in range(DEALS // 5 if ahead else DEALS):
        anywhere = dice.below(rules.width), dice.below(rules.height)
        # One click in five is in a corner, as many players start there.
        start = (rules.width // 2, rules.height // 2) if ahead else anywhere if seed % 5 else (0, 0)
        times.append(seconds(deal_without_guessing, rules, start, seed))
    middle, high = median(times), quantiles(times, n=100, method="inclusive")[98]
    met = middle <= MEDIAN_SECONDS and high <= P99_SECONDS
    verdict = "dealt ahead" if ahead else "met" if met else "MISSED"
    print(f"{name} {rules.logic}: median {middle:.3f} s, 99th percentile {high:.3f} s ({verdict})")
    return met or ahead


def ten_years():
    times = [seconds(daily_game, date(2027, 1, 1) + timedelta(days)) for days in range(3653)]
    print(f"ten years of daily boards: median {median(times):.3f} s, most {max(times):.3f} s")
    return max(times) <= DAILY_SECONDS


def run():
    met = [
        first_clicks(name, replace(board, no_guess=True, logic=logic))
        for name, board in PRESETS.items()
        if not board.blackjack
        for logic in Logic
    ]
    return [*met, ten_years()]
