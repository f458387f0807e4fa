"""A *cell* is what the player sees on a square, in one byte.

Each kind of cell has a range of numbers. A constant below is the start of its range, and a cell is
that start plus a clue or a value: `FLAG + 7` is a flag of 7.
"""

from typing import Final

from demine.engine.rules import TOP_CARD

TOP_CLUE: Final = 8 * TOP_CARD

OPEN: Final = 0  # + the clue
GUESSED: Final = OPEN + TOP_CLUE + 1  # + the clue of a square that a guess opened
COVERED: Final = GUESSED + TOP_CLUE + 1
FLAG: Final = COVERED  # + the flag's value, so that a flag of 0 is no flag
MARKED: Final = FLAG + TOP_CARD + 1  # a question mark
HIT: Final = MARKED  # + the mine's value, from 1
CONFIRMED: Final = HIT + TOP_CARD  # + the value of a card that was guessed rightly, from 1
COUNT: Final = CONFIRMED + TOP_CARD + 1  # how many different cells there are

VALUES: Final = range(1, TOP_CARD + 1)
REVEALABLE: Final = (COVERED, MARKED)


def is_open(cell: int) -> bool:
    return cell < COVERED


def is_covered(cell: int) -> bool:
    """Say whether the square is still hidden, be it bare, flagged or marked."""
    return COVERED <= cell <= MARKED


def can_reveal(cell: int) -> bool:
    return cell in REVEALABLE


def clue(cell: int) -> int | None:
    return cell % GUESSED if is_open(cell) else None


def flag(cell: int) -> int:
    """Return the value of the flag on a square, or 0."""
    return cell - FLAG if FLAG < cell < MARKED else 0


def exposed(cell: int) -> int:
    """Return the value of the mine that a square shows, or 0."""
    if cell > CONFIRMED:
        return cell - CONFIRMED
    return cell - HIT if cell > HIT else 0
