"""Whether the player is getting better, and where games and time are lost.

It counts ranked games and imported ones that had no help, but no early restart (see `filters`).
"""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from math import ceil, inf
from statistics import median
from typing import Any, NamedTuple

from demine.engine.summary import Loss
from demine.storage.history import History
from demine.storage.history.entries import sightings_of
from demine.storage.history.rows import whole_numbers
from demine.storage.queries.filters import (
    COUNTED,
    MEASURES,
    VERDICTS,
    WINS,
    Filter,
    Selection,
)

RECENT = 100  # games that are compared with as many before them
MOST_POINTS = 1000
PATTERN_GAMES = 500  # Patterns are judged by this many of the latest games.
MOST_TO_REVIEW = 1000  # losses with one cause
_LOST = f"outcome = 'lost' AND {COUNTED}"
_PRECISION = 10**6  # A record must be better by a millionth.


class Period(NamedTuple):
    """What a run of games adds up to."""

    games: int
    wins: int
    # Of the games played here, or None if there are none. An archive holds mostly wins.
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


class Pattern(NamedTuple):
    name: str  # one of the solver's `PATTERNS`
    seen: int  # how often the player used it
    median_ms: float | None  # how long that took
    missed: int  # how often they guessed or erred where it would have told them


class _Played(NamedTuple):
    is_won: bool
    is_imported: bool
    measures: list[Any]  # in the order of `MEASURES`


def overview(history: History, filter_: Filter, midnight: int, games: int = RECENT) -> Overview:
    """Sum up the games since `midnight`, in ms since 1970, and the last ones against those before.

    The filter's period does not apply.
    """

    def read(db: sqlite3.Connection) -> Overview:
        chosen = Selection(db, replace(filter_, since=None, last=None))
        values = ", ".join(measure.sql for measure in MEASURES.values())
        query = f"""
            SELECT date, outcome = 'won', origin = 'imported', {values}
            {chosen.where(COUNTED, "measures", "summaries")} ORDER BY date DESC, number DESC
        """
        today, latest = list[_Played](), list[_Played]()
        with closing(db.execute(query, chosen.values)) as rows:
            for date, is_won, is_imported, *measures in rows:
                if date < midnight and len(latest) >= 2 * games:
                    break
                latest.append(_Played(is_won, is_imported, measures))
                if date >= midnight:
                    today.append(latest[-1])
        return Overview(*map(_period, (today, latest[:games], latest[games : 2 * games])))

    return history.file.read(read)


def series(history: History, filter_: Filter, name: str = "time") -> Series:
    """Return each win's value in one of `MEASURES`.

    Of more than `MOST_POINTS` wins it keeps an even sample, the latest, and every record.
    """
    measure = MEASURES[name]

    def read(db: sqlite3.Connection) -> Series:
        games = Selection(db, filter_)
        wins = games.where(f"{WINS} AND {measure.sql} IS NOT NULL", measure.table, index="wins")
        # As whole numbers in one text, they reach Python several times sooner than as rows.
        sign = 1 if measure.higher_is_better else -1
        merit = f"CAST({sign * _PRECISION} * ({measure.sql}) AS INTEGER)"
        ordered = f"SELECT number, {merit} AS merit {wins} ORDER BY date, number"
        [texts] = games.rows(f"SELECT group_concat(number), group_concat(merit) FROM ({ordered})")
        numbers, merits = map(whole_numbers, texts)
        records, best = set(), -inf
        for place, value in enumerate(merits):
            if value > best:
                records.add(place)
                best = value
        sample = range(len(numbers) - 1, -1, -max(1, ceil(len(numbers) / MOST_POINTS)))
        places = {numbers[place]: place for place in records.union(sample)}
        joined = f"JOIN {measure.table} USING (number)" if measure.table else ""
        query = f"""
            SELECT number, id, date, {measure.sql} FROM games {joined}
            WHERE number IN (SELECT value FROM json_each(?)) ORDER BY date, number
        """
        points = [
            Point(id_, date, value, places[number], places[number] in records)
            for number, id_, date, value in db.execute(query, [json.dumps([*places])]).fetchall()
        ]
        return Series(points, len(numbers))

    return history.file.read(read)


def losses(history: History, filter_: Filter) -> dict[Loss, int]:
    """Count the lost games by their cause, as far as they have been analysed."""

    def read(db: sqlite3.Connection) -> dict[Loss, int]:
        games = Selection(db, filter_)
        lost = games.where(_LOST, VERDICTS, index="losses")
        [[text]] = games.rows(f"SELECT group_concat(loss) {lost}")
        return {cause: (text or "").count(cause) for cause in Loss}  # GROUP BY would sort them.

    return history.file.read(read)


def lost_by(history: History, filter_: Filter, cause: Loss) -> list[str]:
    """Return the ids of the latest games that were lost in this way, the newest first."""

    def read(db: sqlite3.Connection) -> list[str]:
        games = Selection(db, filter_)
        lost = games.where(f"{_LOST} AND loss = :cause", VERDICTS, index="losses")
        query = f"SELECT id {lost} ORDER BY date DESC, number DESC LIMIT {MOST_TO_REVIEW}"
        return [id_ for [id_] in games.rows(query, cause=cause)]

    return history.file.read(read)


def patterns(history: History, filter_: Filter) -> list[Pattern]:
    """Return the patterns of the latest games, the slowest first."""

    def read(db: sqlite3.Connection) -> list[Pattern]:
        games = Selection(db, filter_)
        query = f"SELECT sightings {games.where(COUNTED, 'summaries')} ORDER BY date DESC LIMIT :n"
        waits = defaultdict(list)
        for [text] in games.rows(query, n=PATTERN_GAMES):
            for name, ms in sightings_of(text):
                waits[name].append(ms)
        found = []
        for name, all_ms in waits.items():
            seen = [ms for ms in all_ms if ms is not None]
            missed = len(all_ms) - len(seen)
            found.append(Pattern(name, len(seen), median(seen) if seen else None, missed))
        return sorted(found, key=lambda one: (-(one.median_ms or 0), -one.missed, one.name))

    return history.file.read(read)


def _period(games: list[_Played]) -> Period:
    wins = [game.measures for game in games if game.is_won]
    rated = [game.is_won for game in games if not game.is_imported]
    known = {
        name: [value for values in wins if (value := values[at]) is not None]
        for at, name in enumerate(MEASURES)
    }
    return Period(
        games=len(games),
        wins=len(wins),
        win_rate=sum(rated) / len(rated) if rated else None,
        medians={name: median(values) for name, values in known.items() if values},
        best_ms=min(known["time"], default=None),
    )
