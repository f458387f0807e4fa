"""From a seed to a layout.

A seed must give the same board on every system and in every release, so nothing here may
change, and nothing is left to the `random` module. A test pins the results.
"""

import os
from collections.abc import Iterator
from itertools import islice

from demine.engine.grid import Square, grid_of
from demine.engine.layout import Layout
from demine.engine.rules import Rules

MAX_SEED = 2**64 - 1
SUIT = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)


class Dice:
    """The SplitMix64 generator of Steele, Lea and Flood."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def next(self) -> int:
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) & MAX_SEED
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & MAX_SEED
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & MAX_SEED
        return bits ^ bits >> 31

    def below(self, bound: int) -> int:
        # Unless 2**64 is a multiple of the bound, the highest numbers would favour small results.
        fair = 2**64 - 2**64 % bound
        while (bits := self.next()) >= fair:
            pass
        return bits % bound

    def shuffled(self, items: list[int]) -> Iterator[int]:
        """Yield the items in a random order, shuffling no further than the caller reads."""
        for at in range(len(items)):
            pick = at + self.below(len(items) - at)
            items[at], items[pick] = items[pick], items[at]
            yield items[at]


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))  # Fifteen digits can still be read out to a friend.


def check_seed(seed: int) -> None:
    if type(seed) is not int or not 0 <= seed <= MAX_SEED:
        raise ValueError(f"a seed is a whole number from 0 to {MAX_SEED}, not {seed!r}")


def deck(rules: Rules, seed: int) -> list[int]:
    """Return the values of the mines, in the order in which they are laid."""
    if not rules.blackjack:
        return [1] * rules.mines
    dice = Dice(seed ^ MAX_SEED)  # Separate dice, so a seed lays cards where it lays mines.
    suits, rest = divmod(rules.mines, len(SUIT))
    return list(dice.shuffled([*SUIT * suits, *islice(dice.shuffled(list(SUIT)), rest)]))


def deal(rules: Rules, seed: int, start: Square) -> Layout:
    """Lay the mines on the first squares in the seed's order that are outside the safe start."""
    grid = grid_of(rules.width, rules.height)
    first = grid.index(*start)
    safe = {first, *grid.around(first)}
    if not rules.opening or rules.mines > rules.squares - len(safe):
        safe = {first}
    order = (at for at in Dice(seed).shuffled(list(range(rules.squares))) if at not in safe)
    values = bytearray(rules.squares)
    for value, index in zip(deck(rules, seed), order, strict=False):
        values[index] = value
    return Layout(rules.width, rules.height, bytes(values))
