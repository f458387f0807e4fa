"""What kind of board each day has.

Everybody must get the same board on a day, in every release, so nothing here may change.
"""

from datetime import date, datetime

from demine.engine.rules import Logic, Rules

# From Monday to Sunday. No day is evil, as only about one deal in a thousand has that grade, and
# finding it would take seconds.
_WEEK = (
    Rules(9, 9, 10, no_guess=True, logic=Logic.BASIC),
    Rules(12, 12, 22, no_guess=True, logic=Logic.BASIC),
    Rules(14, 14, 30, no_guess=True, logic=Logic.PATTERNS),
    Rules(16, 16, 40, no_guess=True, logic=Logic.PATTERNS),
    Rules(20, 16, 60, no_guess=True, logic=Logic.PATTERNS),
    Rules(24, 16, 76, no_guess=True, logic=Logic.HARD),
    Rules(30, 16, 99, no_guess=True, logic=Logic.HARD),
)


def rules_of_day(day: date) -> Rules:
    """Return the rules of a day's board. Its size and its grade rise from Monday to Sunday."""
    # A datetime passes for a date, but which day it means depends on a time zone.
    if not isinstance(day, date) or isinstance(day, datetime):
        raise ValueError(f"a day is a datetime.date, with no time of day, not {day!r}")
    return _WEEK[day.weekday()]
