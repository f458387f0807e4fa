"""Random sets of squares, from the engine's dice, so that they are the same on every system."""

from demine.engine.dealing import Dice
from demine.solver.budget import Budget

_DIGITS = 4  # binary digits of the density that the first throw aims at; more on large boards


def scatter(room: int, count: int, dice: Dice, budget: Budget) -> int:
    """Return `count` squares of a set, with every choice equally likely.

    Random bits give each square the same chance, and single draws then correct the number.
    Neither favours any square, and together they take far fewer throws than a shuffle.
    """
    words = room.bit_length() // 64 + 1
    digits = max(_DIGITS, words.bit_length())
    density = min((2 * (count << digits) // room.bit_count() + 1) // 2, (1 << digits) - 1)
    chosen = 0
    for digit in range(digits):
        if chosen or density >> digit & 1:
            budget.spend(words)
            bits = int.from_bytes(b"".join([dice.next().to_bytes(8) for _ in range(words)]))
            chosen = chosen | bits if density >> digit & 1 else chosen & bits
    chosen &= room
    while extra := chosen.bit_count() - count:
        budget.spend(4 + words // 8)
        chosen ^= draw(chosen if extra > 0 else room ^ chosen, 1, dice)
    return chosen


def draw(pool: int, count: int, dice: Dice) -> int:
    """Draw squares from a set, finding each by halving, as listing a huge set would be slow."""
    picked = 0
    for _ in range(count):
        rank, rest, spot = dice.below(pool.bit_count()), pool, 0
        while (half := rest.bit_length() // 2) > 0:
            low = rest & (1 << half) - 1
            if rank < (below := low.bit_count()):
                rest = low
            else:
                rank, rest, spot = rank - below, rest >> half, spot + half
        picked |= 1 << spot
        pool ^= 1 << spot
    return picked
