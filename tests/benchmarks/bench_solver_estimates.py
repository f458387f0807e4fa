"""How honest the odds are past the solver's budget: the chances quoted, beside the mines found."""

import sys
import time
from itertools import chain
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))  # for the tests' helpers

from solver.bands import Bands, estimated
from solver.play import lattice, opened_at_random

from demine.engine import Rules
from demine.solver import odds

FIRST_SEED = 6000  # The method was tuned on lower ones.
# A side, the density of mines, the share of the safe squares that is open, and how many positions.
# Where many more or fewer squares are open, the solver counts exactly.
OTHERS = [
    (100, 0.2, 0.35, 5),
    (100, 0.3, 0.45, 5),
    (100, 0.5, 0.55, 5),
    (255, 0.2, 0.25, 1),
    (255, 0.2, 0.5, 1),
    (255, 0.3, 0.35, 1),
    (255, 0.35, 0.75, 1),
    (255, 0.4, 0.5, 1),
    (255, 0.5, 0.25, 1),
    (255, 0.5, 0.6, 1),
    (255, 0.5, 0.75, 1),
]
COUNTABLE = [(30, 0.2, 0.35, 40), (30, 0.3, 0.5, 40), (30, 0.4, 0.55, 40), (30, 0.5, 0.6, 40)]


def positions(kinds):
    for side, density, share, count in kinds:
        rules = Rules(side, side, round(side * side * density))
        for seed in range(FIRST_SEED, FIRST_SEED + count):
            yield opened_at_random(rules, seed, share)


def against_the_mines(cases):
    bands, slowest = Bands(), 0
    for position, layout in cases:
        start = time.process_time()
        found = odds(position)
        slowest = max(slowest, time.process_time() - start)
        if not found.exact:
            bands.add(found, layout.values)
    print(f"The slowest took {slowest:.2f} s.")
    return bands


def against_exact_odds(cases):
    """Chance plays no part here, so it also tests the bands in which mines are very rare."""
    bands = Bands()
    for position, _ in cases:
        if (truth := odds(position)).exact:
            bands.add(estimated(position), chain(*truth.rows))
    return bands


def show(bands):
    print("| Band | Squares | Quoted | Mines | Surprises expected | Found | Factor of two |")
    for band in bands.bands:
        if band.squares:
            expected, found = band.surprises
            print(
                f"| {band.name} | {band.squares} | {band.quoted / band.squares:.3%} "
                f"| {band.mines / band.squares:.3%} | {expected:.2f} | {found:.2f} "
                f"| {'met' if band.honest else 'MISSED'} |"
            )
    print(f"Log loss for each covered square: {bands.loss / bands.covered:.4f}")
    print(f"The chances miss the number of mines by at most {bands.worst_total:.2f}.\n", flush=True)
    return all(band.honest for band in bands.bands) and bands.worst_total < 1


def run():
    lattices = [lattice(side, FIRST_SEED + side) for side in (*range(41, 81, 4), 255)]
    met = []
    for title, measure, cases in [
        (
            "50 x 50 with 1,000 mines, half open",
            against_the_mines,
            positions([(50, 0.4, 0.5, 1000)]),
        ),
        ("Other sizes, densities and shares", against_the_mines, positions(OTHERS)),
        ("Lattices of clues", against_the_mines, lattices),
        ("Positions that can be counted, but were not", against_exact_odds, positions(COUNTABLE)),
    ]:
        print(title)
        met.append(show(measure(cases)))
    return met
