"""Blackjack without guessing: how long a deal takes, and whether hints win what was dealt."""

import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

sys.path.append(str(Path(__file__).parents[1]))  # for the tests' helpers

from solver.card_players import follow_hints, open_what_is_proved

from demine.engine import Game, Hits, Status
from demine.engine.rules import PRESETS
from demine.solver.dealing.blackjack import deal_cards

BOARDS = 300
BY_HINTS = 10  # of them are played hint by hint, and the rest by the same deduction in bulk
MEDIAN, SLOWEST = 0.1, 0.5  # the goals in seconds, the second for the 99th percentile


def run():
    met = []
    for name in ("half-deck", "full-deck", "double-deck"):
        rules = replace(PRESETS[name], no_guess=True, hits=Hits.NONE)
        times, won = [], 0
        for seed in range(BOARDS):
            start = seed * 7 % rules.width, seed // 3 % rules.height
            began = time.process_time()
            layout = deal_cards(rules, start, seed)
            times.append(time.process_time() - began)
            game = Game(rules, layout=layout, start=start)
            game.reveal(*start)
            play = follow_hints if seed < BY_HINTS else open_what_is_proved
            won += play(game).status is Status.WON
        typical, slow = median(times), quantiles(times, n=100)[-1]
        met += [won == BOARDS, typical <= MEDIAN, slow <= SLOWEST]
        print(
            f"{name}: {won} of {BOARDS} won with no guess; dealt in {typical:.3f} s at the median "
            f"(goal {MEDIAN}) and {slow:.3f} s at the 99th percentile (goal {SLOWEST})"
        )
    return met
