"""What the player has made of each day's board, and the streak that follows from it."""

from binascii import crc32
from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from demine.engine import Game, Layout, Status
from demine.engine.ranking import is_ranked
from demine.storage.filing import is_worth_keeping


class Try(StrEnum):
    """How far the first try at a day's board has got."""

    NONE = "none"
    PLAYING = "playing"
    WON = "won"
    UNRANKED = "unranked"  # It was won, but with help.
    LOST = "lost"

    @property
    def over(self) -> bool:
        return self not in (Try.NONE, Try.PLAYING)


class Day(NamedTuple):
    board: int  # the checksum of its layout, by which any game on it is recognised
    first_try: Try = Try.NONE
    game: str = ""  # the id of the first try
    on_time: bool = False  # The first try began on the board's own day.
    ms: int = 0
    opened: int = 0  # squares, when the first try ended
    won_later: bool = False

    @property
    def counts(self) -> bool:
        """Whether the day adds to the streak."""
        return self.on_time and self.first_try is Try.WON

    @property
    def won(self) -> bool:
        return self.won_later or self.first_try in (Try.WON, Try.UNRANKED)

    def is_later_try(self, game: Game) -> bool:
        return self.first_try is not Try.NONE and self.game != game.record.id

    def is_on_time(self, on_its_day: bool) -> bool:
        """Say whether the first try began on the board's own day, or would if it began now."""
        return on_its_day if self.first_try is Try.NONE else self.on_time

    def after(self, game: Game, on_its_day: bool) -> "Day":
        """Return this day with what a game on its board adds. A first result never changes."""
        if not has_been_tried(game):
            return self
        if self.is_later_try(game) or self.first_try.over:
            return self._replace(won_later=self.won_later or game.status is Status.WON)
        on_time = self.is_on_time(on_its_day)
        day = self._replace(first_try=_how_far(game), game=game.record.id, on_time=on_time)
        if game.result:
            return day._replace(ms=game.result.ms, opened=game.position.opened)
        return day


def checksum(layout: Layout) -> int:
    return crc32(layout.values)


def has_been_tried(game: Game) -> bool:
    """A look at the opening uses up no try, since a game left after one move is not kept."""
    return is_worth_keeping(game) or not is_ranked(game)


def streak(days: Mapping[date, Day], today: date) -> int:
    """Count the days in a row that were won. Today is not missed until its first try is over.

    A clock that was set back, or a journey to the west, can leave results after today. Those
    continue the run.
    """
    counted = _counted(days)
    last = today.toordinal()
    if last not in counted and not (today in days and days[today].first_try.over):
        last -= 1
    while last in counted and last + 1 in counted:
        last += 1
    return _run_up_to(last, counted)


def best_streak(days: Mapping[date, Day]) -> int:
    counted = _counted(days)
    return max((_run_up_to(day, counted) for day in counted if day + 1 not in counted), default=0)


def day_to_data(day: Day) -> dict[str, Any]:
    return day._asdict()


def day_from_data(data: object) -> Day:
    """Raise ValueError unless this is what `day_to_data` gives."""
    kinds = {name: type(value) for name, value in Day(0)._asdict().items()} | {"first_try": str}
    if not isinstance(data, dict) or {name: type(v) for name, v in data.items()} != kinds:
        raise ValueError("this is not the result of a day")
    if not all(0 <= data[name] < 2**40 for name in ("ms", "opened")):
        raise ValueError("a figure is out of range")
    return Day(**data)._replace(first_try=Try(data["first_try"]))


def _how_far(game: Game) -> Try:
    if game.result is None:
        return Try.PLAYING
    if game.result.status is Status.LOST:
        return Try.LOST
    return Try.WON if is_ranked(game) else Try.UNRANKED


def _counted(days: Mapping[date, Day]) -> set[int]:
    return {when.toordinal() for when, day in days.items() if day.counts}


def _run_up_to(last: int, counted: set[int]) -> int:
    run = 0
    while last - run in counted:
        run += 1
    return run
