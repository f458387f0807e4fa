"""What the player has chosen in Scores. It outlives the dialog, for as long as the window does."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QDate

from demine.engine import Rules
from demine.storage.history.entries import Outcome
from demine.storage.queries.filters import Filter, Source

Key = int | str  # what a list knows a game by: its number in the history, or its id


class Period(NamedTuple):
    """The last so many days or games. With neither, it is all time."""

    days: int = 0
    games: int = 0


@dataclass
class Choices:
    rules: Rules
    all_boards: bool = True  # Only the list of games can mix boards.
    period: Period = field(default_factory=Period)
    flags: bool | None = None
    source: Source | None = None  # Until one is chosen, each page has its own.
    page: str = "leaderboard"
    ranking: str = "time"  # of the best times
    measure: str = "time"  # in the chart
    order: tuple[str, bool] = ("date", True)  # of the games: a column, and whether it descends
    outcome: Outcome | None = None  # of the games that are listed
    watched: Key | None = None  # the game to come back to from a replay

    def filter(self, usual_source: Source, names: frozenset[str], mixes_boards: bool) -> Filter:
        return Filter(
            None if mixes_boards and self.all_boards else self.rules,
            since=midnight(self.period.days - 1) if self.period.days else None,
            last=self.period.games or None,
            flags=self.flags,
            source=self.source or usual_source,
            names=names,
        )


def midnight(days_ago: int = 0) -> int:
    """Return when a day began on the player's clock, in ms since 1970."""
    return QDate.currentDate().addDays(-days_ago).startOfDay().toMSecsSinceEpoch()
