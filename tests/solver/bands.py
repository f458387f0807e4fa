"""Estimates sorted into bands by the chance that they quote, beside how often they came true."""

from bisect import bisect
from dataclasses import dataclass
from itertools import chain, pairwise
from math import log
from unittest.mock import patch

from demine.solver import odds
from demine.solver.counting import chances

EDGES = (0, 0.0003, 0.003, 0.03, 0.1, 0.3, 0.7, 0.9, 0.97, 0.997, 0.9997, 1)


@dataclass
class Band:
    name: str
    squares: int = 0
    quoted: float = 0  # the sum of the chances
    mines: float = 0

    @property
    def surprises(self):
        """How many squares should be, and how many were, what they were less likely to be."""
        if 2 * self.quoted < self.squares:
            return self.quoted, self.mines
        return self.squares - self.quoted, self.squares - self.mines

    @property
    def honest(self):
        """Whether the two are within a factor of two, or too few to tell that they are not."""
        expected, found = self.surprises
        least, most = expected / 2, expected * 2
        return least - 2 * least**0.5 <= found <= most + 2 * most**0.5 + 1


class Bands:
    def __init__(self):
        self.bands = [Band(f"{100 * low:g} to {100 * high:g} %") for low, high in pairwise(EDGES)]
        self.loss, self.covered, self.worst_total = 0, 0, 0

    def add(self, found, truths):
        """Add some odds. The truth of a square is 0 or 1, or else its exact chance."""
        missing = 0
        for chance, truth in zip(chain(*found.rows), truths, strict=True):
            if chance is None:
                continue
            self.covered += 1
            missing += truth - chance
            if chance in (0, 1):
                assert chance == truth, "a false proof"
                continue
            band = self.bands[bisect(EDGES, chance) - 1]
            band.squares += 1
            band.quoted += chance
            band.mines += truth
            self.loss -= truth * log(chance) + (1 - truth) * log(1 - chance)
        self.worst_total = max(self.worst_total, abs(missing))


def estimated(position):
    """Return the odds that the solver gives if it may count nothing."""
    with patch.object(chances, "ORDER_STEPS", 0):
        return odds(position)
