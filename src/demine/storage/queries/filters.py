"""Which games a query is about, and the measures by which it can compare them."""

import sqlite3
from dataclasses import dataclass
from enum import Flag, auto
from typing import Any, NamedTuple

from demine.engine import Rules
from demine.engine.stored_rules import leaderboard_key

# A game is an early restart if less than a fifth of its 3BV was solved when it was left, or when
# it was lost within three seconds. Speed players begin many such games to find a good opening.
EARLY_PARTS = 5
EARLY_MS = 3000
EARLY_RESTART = f"""(
    outcome != 'won' AND solved * {EARLY_PARTS} < bbbv AND (outcome != 'lost' OR ms < {EARLY_MS})
)"""
# No imported game is ranked, since demine did not see it played. Without help it is comparable.
COMPARABLE = """(ranked OR origin = 'imported' AND aids IN (
    '', 'clue-sums', 'tracker', 'clue-sums tracker', 'tracker clue-sums'
))"""
WINS = f"outcome = 'won' AND {COMPARABLE}"
COUNTED = f"outcome != 'resumed' AND {COMPARABLE} AND NOT {EARLY_RESTART}"
VERDICTS = "summaries INDEXED BY verdicts"  # All but the sightings is read sooner from there.


class Source(Flag):
    """Where games come from. Combine them with `|`."""

    HERE = auto()  # played in demine
    OWN_IMPORTS = auto()  # imported, under one of the player's names
    OTHERS = auto()  # imported, under any other name
    OWN = HERE | OWN_IMPORTS
    ALL = HERE | OWN_IMPORTS | OTHERS


@dataclass(frozen=True, slots=True)
class Filter:
    """The default is all of the player's own games. Best times usually want `Source.HERE`."""

    rules: Rules | None = None  # one leaderboard, or all
    since: int | None = None  # in ms since 1970 UTC
    last: int | None = None  # only as far back as this many counted games go
    flags: bool | None = None  # True or False leaves out games that are not measured yet.
    source: Source = Source.OWN
    names: frozenset[str] = frozenset()  # those in imported games that are the player's


class Measure(NamedTuple):
    sql: str
    higher_is_better: bool = True
    table: str | None = None  # that it needs beside `games`


# By the fields of `Measures`, and the names below. `Entry.value` takes the same.
MEASURES = {
    "time": Measure("ms", higher_is_better=False),
    "bbbv": Measure("bbbv"),
    "speed": Measure("1000.0 * solved / ms"),
    "efficiency": Measure("1.0 * solved / clicks"),
    "clicks": Measure("clicks", higher_is_better=False),
    **{
        name: Measure(name, name not in ("rqp", "path", "estimated_ms"), "measures")
        for name in (
            *("zini", "human_zini", "correctness", "throughput", "stnb", "rqp", "path"),
            *("clicks_per_second", "estimated_ms"),
        )
    },
    "luck": Measure("luck", table=VERDICTS),
}


class Selection:
    """A filter as SQL, for the queries of one transaction."""

    def __init__(self, db: sqlite3.Connection, filter_: Filter) -> None:
        self.db = db
        self.values: dict[str, Any] = {f"name{at}": n for at, n in enumerate(filter_.names)}
        self._is_one_board = filter_.rules is not None
        self._tables = [] if filter_.flags is None else ["measures"]
        self._terms = [_from_source(filter_.source, ", ".join(f":{name}" for name in self.values))]
        if filter_.rules:
            self._terms.append("board = (SELECT board FROM boards WHERE key = :key)")
            self.values["key"] = leaderboard_key(filter_.rules)
        if filter_.flags is not None:
            self._terms.append("NOT no_flag" if filter_.flags else "no_flag")
        since = filter_.since or 0
        if filter_.last:
            query = f"SELECT date {self.where(COUNTED)} ORDER BY date DESC LIMIT 1 OFFSET :skip"
            for [date] in self.rows(query, skip=filter_.last - 1):
                since = max(since, date)
        if since:
            self._terms.append("date >= :since")
            self.values["since"] = since

    def where(self, condition: str = "1", *tables: str | None, index: str = "progress") -> str:
        """Return the FROM and WHERE of the games that also meet a condition.

        An index of wins or of losses needs that outcome and `COMPARABLE` in the condition.
        """
        joined = dict.fromkeys(filter(None, [*self._tables, *tables]))
        joins = "".join(f" LEFT JOIN {table} USING (number)" for table in joined)
        # Over all boards, SQLite finds the latest games sooner by `by_date`.
        is_free = index == "progress" and not self._is_one_board
        games = "games" if is_free else f"games INDEXED BY {index}"
        return f"FROM {games}{joins} WHERE {' AND '.join([condition, *self._terms])}"

    def rows(self, query: str, **values: object) -> list[Any]:
        return self.db.execute(query, self.values | values).fetchall()


def _from_source(source: Source, names: str) -> str:
    if source is Source.ALL:
        return "1"  # It names no column, so an index alone may answer.
    own, others = Source.OWN_IMPORTS in source, Source.OTHERS in source
    by_name = str(int(own)) if own == others else f"player {'' if own else 'NOT '}IN ({names})"
    return f"CASE origin WHEN 'imported' THEN {by_name} ELSE {int(Source.HERE in source)} END"
