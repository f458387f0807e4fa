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
    EARLY_RESTART,
    MEASURES,
    PLAYED,
    VERDICTS,
    WINS,
    Filter,
    Selection,
)

RECENT = 100  # games that are compared with as many before them
MOST_POINTS = 1000
PATTERN_GAMES = 500  # Patterns are judged by this many of the latest games.
_PRECISION = 10**6  # A record must be better by a millionth.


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


class _Played(NamedTuple):
    is_restart: bool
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
            SELECT date, {EARLY_RESTART}, outcome = 'won', origin = 'imported', {values}
            {chosen.where(PLAYED, "measures", "summaries")} ORDER BY date DESC, number DESC
        """
        today, recent, before = list[_Played](), list[_Played](), list[_Played]()
        counted = 0
        with closing(db.execute(query, chosen.values)) as rows:
            for date, is_restart, is_won, is_imported, *measures in rows:
                game = _Played(is_restart, is_won, is_imported, measures)
                if date >= midnight:
                    today.append(game)
                elif counted >= 2 * games:
                    break
                if counted < 2 * games:
                    (recent if counted < games else before).append(game)
                counted += not is_restart
        return Overview(_period(today), _period(recent), _period(before))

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
        sample = range(len(numbers) - 1, -1, -max(1, ceil(len(numbers) / most)))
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


def losses(history: History, filter_: Filter) -> Losses:
    """Count the lost games by their cause."""

    def read(db: sqlite3.Connection) -> Losses:
        games = Selection(db, filter_)
        lost = games.where(f"outcome = 'lost' AND {COUNTED}", VERDICTS, index="losses")
        [[total, text]] = games.rows(f"SELECT count(*), group_concat(loss) {lost}")
        causes = {cause: (text or "").count(cause) for cause in Loss}  # GROUP BY would sort them.
        return Losses(causes, total - sum(causes.values()))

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


def _period(played: list[_Played]) -> Period:
    games = [game for game in played if not game.is_restart]
    wins = [game.measures for game in games if game.is_won]
    has_imported_losses = any(game.is_imported and not game.is_won for game in games)
    rated = [game.is_won for game in games if has_imported_losses or not game.is_imported]
    known = {
        name: [value for values in wins if (value := values[at]) is not None]
        for at, name in enumerate(MEASURES)
    }
    return Period(
        games=len(games),
        wins=len(wins),
        restarts=len(played) - len(games),
        win_rate=sum(rated) / len(rated) if rated else None,
        medians={name: median(values) for name, values in known.items() if values},
        best_ms=min(known["time"], default=None),
    )
