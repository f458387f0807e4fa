"""Random sets of squares, from the engine's dice, so that they are the same on every system."""

from demine.engine.dealing import Dice
from demine.solver.bits import BitGrid
from demine.solver.budget import Budget

_DIGITS = 4  # to which `scatter` rounds the density, in binary; more on large boards


def room_for(bit_grid: BitGrid, count: int, start: int) -> int:
    """Return where mines may lie: not on the start, nor beside it if they fit elsewhere."""
    allowed = bit_grid.all_squares & ~bit_grid.with_neighbours(1 << start)
    return allowed if count <= allowed.bit_count() else bit_grid.all_squares ^ 1 << start


def scatter(allowed: int, count: int, dice: Dice, budget: Budget) -> int:
    """Return `count` squares of a set, with every choice equally likely.

    Random words, combined by "and" and "or", first give each square a chance near the wanted
    density. Single draws then correct the number. Neither favours any square, and together they
    take far fewer random numbers than a shuffle.
    """
    words = allowed.bit_length() // 64 + 1
    digits = max(_DIGITS, words.bit_length())
    density = min((2 * (count << digits) // allowed.bit_count() + 1) // 2, (1 << digits) - 1)
    chosen = 0
    for digit in range(digits):
        if chosen or density >> digit & 1:
            budget.spend(words)
            bits = int.from_bytes(b"".join([dice.next().to_bytes(8) for _ in range(words)]))
            chosen = chosen | bits if density >> digit & 1 else chosen & bits
    chosen &= allowed
    while extra := chosen.bit_count() - count:
        budget.spend(4 + words // 8)
        chosen ^= draw(chosen if extra > 0 else allowed ^ chosen, 1, dice)
    return chosen


def draw(pool: int, count: int, dice: Dice) -> int:
    """Draw squares from a set, finding each by halving, as listing a huge set would be slow."""
    picked = 0
    for _ in range(count):
        rank, rest, bit = dice.below(pool.bit_count()), pool, 0
        while (half := rest.bit_length() // 2) > 0:
            low = rest & (1 << half) - 1
            if rank < (below := low.bit_count()):
                rest = low
            else:
                rank, rest, bit = rank - below, rest >> half, bit + half
        picked |= 1 << bit
        pool ^= 1 << bit
    return picked
