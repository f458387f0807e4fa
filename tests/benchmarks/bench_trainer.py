"""200 puzzles of every pattern, each confirmed by a referee that shares no code with the solver."""

import sys
import time
from pathlib import Path
from statistics import mean

sys.path.append(str(Path(__file__).parents[1]))  # for the tests' helpers

from trainer.checks import check_puzzle

from demine.solver import hint
from demine.trainer import PATTERNS, puzzle

PUZZLES = 200
CLUTTERED = 40  # more, which differ from each other anyway
LEAST_DISTINCT = 180


def run():
    met = []
    for pattern in PATTERNS:
        times, positions = [], set()
        for seed, clutter in enumerate([0] * PUZZLES + [1, 2] * (CLUTTERED // 2)):
            start = time.process_time()
            made = puzzle(pattern, seed, clutter=clutter)
            times.append((time.process_time() - start) * 1000)
            check_puzzle(made, pattern)
            assert hint(made.position).pattern == pattern
            if not clutter:
                positions.add(tuple(made.position.rows()))
        met.append(len(positions) >= LEAST_DISTINCT)
        print(
            f"{pattern}: {len(times)} confirmed, {len(positions)} of {PUZZLES} distinct, "
            f"{mean(times):.0f} ms on average and {max(times):.0f} ms at worst"
        )
    return met
