"""Whether the player is getting better, and where games and time are lost.

It counts ranked games and imported ones that had no help, but no early restart (see `filters`).
"""

import json
import sqlite3
from collections import defaultdict
from dataclasses import replace
from statistics import median
from typing import Any, NamedTuple

from demine.engine.summary import Loss
from demine.storage.filters import (
    COMPARABLE,
    COUNTED,
    EARLY_RESTART,
    MEASURES,
    WINS,
    Filter,
    Selection,
)
from demine.storage.history import History

RECENT = 100  # games that are compared with as many before them
MOST_POINTS = 2000
PATTERN_GAMES = 500  # Patterns are judged by this many of the latest games.


class Period(NamedTuple):
    """What a run of games adds up to."""

    games: int
    wins: int
    restarts: int  # early ones in the same time, which are not among the games
    # None with no games. Imported games are left out of it unless there is a loss among them,
    # because most programs save only wins.
    win_rate: float | None
    medians: dict[str, float]  # of the wins, for each of `MEASURES` that any of them has
    best_ms: int | None


class Overview(NamedTuple):
    today: Period
    recent: Period  # the last games
    before: Period  # as many before those, or fewer


class Point(NamedTuple):
    """A win. `History.game` takes its id."""

    id: str
    date: int
    value: float
    place: int  # among all the wins, from 0, before they were thinned out
    is_record: bool  # It was better than every win before it.


class Series(NamedTuple):
    points: list[Point]  # the oldest first
    wins: int  # more than there are points, if those were thinned out


class Losses(NamedTuple):
    causes: dict[Loss, int]  # It has every cause.
    unexplained: int  # losses that wait for their analysis, or whose record is gone


class Pattern(NamedTuple):
    name: str  # one of the solver's `PATTERNS`
    seen: int  # how often the player used it
    median_ms: float | None  # how long that took
    missed: int  # how often they guessed or erred where it would have told them


def overview(history: History, filter_: Filter, midnight: int, games: int = RECENT) -> Overview:
    """Sum up the games since `midnight`, in ms since 1970, and the last ones against those before.

    The filter's period does not apply.
    """

    def read(db: sqlite3.Connection) -> Overview:
        chosen = Selection(db, replace(filter_, since=None, last=None))
        values = ", ".join(measure.sql for measure in MEASURES.values())
        query = f"""
            SELECT date, outcome = 'won', origin = 'imported', {values}
            {chosen.where(f"{COUNTED} AND date >= :start", "measures", "summaries")}
            ORDER BY date DESC LIMIT :most
        """
        latest = chosen.rows(query, start=0, most=2 * games)
        today = chosen.rows(query, start=midnight, most=-1)
        early = f"outcome != 'resumed' AND {COMPARABLE} AND {EARLY_RESTART}"

        def restarts(start: int) -> int:
            count = f"SELECT count(*) {chosen.where(f'{early} AND date >= :start')}"
            return int(chosen.rows(count, start=start)[0][0])

        lately = restarts(latest[games - 1][0] if len(latest) > games else 0)
        in_both = restarts(latest[-1][0] if len(latest) == 2 * games else 0)
        return Overview(
            _period(today, restarts(midnight)),
            _period(latest[:games], lately),
            _period(latest[games:], in_both - lately),
        )

    return history.file.read(read)


def series(
    history: History, filter_: Filter, name: str = "time", most: int = MOST_POINTS
) -> Series:
    """Return each win's value in one of `MEASURES`.

    Of more than `most` wins it keeps an even sample, the latest, and every record.
    """
    measure = MEASURES[name]

    def read(db: sqlite3.Connection) -> Series:
        games = Selection(db, filter_)
        wins = games.where(f"{WINS} AND {measure.sql} IS NOT NULL", measure.table)
        found = games.rows(f"SELECT id, date, {measure.sql} {wins} ORDER BY date")
        sign = 1 if measure.higher_is_better else -1
        step, best, points = -(-len(found) // most), None, []
        for place, (id_, date, value) in enumerate(found):
            is_record = best is None or sign * value > best
            best = sign * value if is_record else best
            if is_record or (len(found) - 1 - place) % step == 0:
                points.append(Point(id_, date, value, place, is_record))
        return Series(points, len(found))

    return history.file.read(read)


def losses(history: History, filter_: Filter) -> Losses:
    """Count the lost games by their cause."""

    def read(db: sqlite3.Connection) -> Losses:
        games = Selection(db, filter_)
        lost = games.where(f"outcome = 'lost' AND {COUNTED}", "summaries")
        counts = ", ".join(f"count(*) FILTER (WHERE loss = '{cause}')" for cause in Loss)
        [[total, *each]] = games.rows(f"SELECT count(*), {counts} {lost}")
        return Losses(dict(zip(Loss, each, strict=True)), total - sum(each))

    return history.file.read(read)


def patterns(history: History, filter_: Filter) -> list[Pattern]:
    """Return the patterns of the latest games, the slowest first."""

    def read(db: sqlite3.Connection) -> list[Pattern]:
        games = Selection(db, filter_)
        query = f"SELECT sightings {games.where(COUNTED, 'summaries')} ORDER BY date DESC LIMIT :n"
        waits = defaultdict(list)
        for [text] in games.rows(query, n=PATTERN_GAMES):
            for name, ms in json.loads(text or "[]"):
                waits[name].append(ms)
        found = []
        for name, all_ms in waits.items():
            seen = [ms for ms in all_ms if ms is not None]
            missed = len(all_ms) - len(seen)
            found.append(Pattern(name, len(seen), median(seen) if seen else None, missed))
        return sorted(found, key=lambda one: (-(one.median_ms or 0), -one.missed, one.name))

    return history.file.read(read)


def _period(rows: list[Any], restarts: int) -> Period:
    wins = [values for _, won, _, *values in rows if won]
    has_imported_losses = any(imported and not won for _, won, imported, *_ in rows)
    rated = [won for _, won, imported, *_ in rows if has_imported_losses or not imported]
    known = {
        name: [values[at] for values in wins if values[at] is not None]
        for at, name in enumerate(MEASURES)
    }
    return Period(
        games=len(rows),
        wins=len(wins),
        restarts=restarts,
        win_rate=sum(rated) / len(rated) if rated else None,
        medians={name: median(values) for name, values in known.items() if values},
        best_ms=min(known["time"], default=None),
    )
