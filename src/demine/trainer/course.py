"""The lessons, in their order. This imports no solver, so a card can name the next one cheaply.

A *topic* is what a puzzle practises: a pattern, one of the two lessons on guessing, or
`NOTHING_SAFE`. A lesson is named by its topic. Progress is stored under these names.
"""

from collections.abc import Collection
from enum import StrEnum

COIN_TOSS = "coin toss"
BEST_ODDS = "best odds"
NOTHING_SAFE = "nothing safe"  # It has no lesson, and only turns up among other puzzles.

MOST_CLUTTER = 2  # A puzzle with more clutter has a larger board and more flags.


class Group(StrEnum):
    ONE_NUMBER = "one-number"
    TWO_NUMBERS = "two-numbers"
    ROWS = "rows"
    REDUCTIONS = "reductions"
    HOLES = "holes"
    TRIANGLES = "triangles"
    CORNERS = "corners"
    CHAINS = "chains"
    COUNTING = "counting"
    GUESSING = "guessing"


COURSE = {
    Group.ONE_NUMBER: ("B1", "B2"),
    Group.TWO_NUMBERS: ("1-1", "1-1+", "1-2", "1-2+", "1-2C", "1-2C+"),
    Group.ROWS: ("1-2-1", "1-2-2-1", "2-1-2"),
    Group.REDUCTIONS: ("1-1R", "1-2R", "1-2-1R"),
    Group.HOLES: ("H1", "H2", "H3"),
    Group.TRIANGLES: ("T1", "T2", "T3", "T4", "T5"),
    Group.CORNERS: ("1-3-1 corner", "2-2-2 corner"),
    Group.CHAINS: ("1>2<1", "T-pattern", "chain"),
    Group.COUNTING: ("mine counting", "combinations"),
    Group.GUESSING: (COIN_TOSS, BEST_ODDS),
}
GROUP_OF = {lesson: group for group, lessons in COURSE.items() for lesson in lessons}
LESSONS = tuple(GROUP_OF)


def next_lesson(done: Collection[str], after: str | None = None) -> str | None:
    """Return the first lesson that is not done, looking on from `after` before any skipped one."""
    start = LESSONS.index(after) + 1 if after else 0
    return next((one for one in LESSONS[start:] + LESSONS[:start] if one not in done), None)
