"""The best wins. Only ranked ones count, and imported ones that had no help."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any

from demine.engine import Rules
from demine.storage.history import PLACES, History
from demine.storage.history.entries import Entry
from demine.storage.history.rows import read_entries
from demine.storage.queries.filters import MEASURES, WINS, Filter, Selection, Source

SAMPLE = 500  # of the latest wins, whose best set the bar that any other must reach


def best(history: History, filter_: Filter, by: str = "time", most: int = PLACES) -> list[Entry]:
    """Return the best wins by one of `MEASURES`. Of two equal ones, the older is ahead.

    `Entry.is_below_least_bbbv` says which of them the world's rankings would not take.
    """
    return best_by_each(history, filter_, [by], most)[by]


def best_by_each(
    history: History, filter_: Filter, names: Sequence[str], most: int = PLACES
) -> dict[str, list[Entry]]:
    """As `best` for each of several measures, in one pass over the wins."""
    # Blackjack's rating lengthens the time.
    values = {by: "score" if by == "time" else MEASURES[by].sql for by in names}
    columns = ", ".join(f"{value} AS by_{by}" for by, value in values.items())
    tables = [MEASURES[by].table for by in names]

    def top(by: str) -> str:
        way = "DESC" if MEASURES[by].higher_is_better else "ASC"
        return f"""SELECT * FROM (
            SELECT '{by}', number, by_{by} FROM chosen WHERE by_{by} IS NOT NULL
            ORDER BY by_{by} {way}, date, number LIMIT :most
        )"""

    def tops(games: Selection, test: str, end: str = "") -> dict[str, list[tuple[int, float]]]:
        wins = games.where(f"({test}) AND {WINS}", *tables, index="wins")
        chosen = f"WITH chosen AS (SELECT number, date, {columns} {wins} {end})"
        rows = games.rows(f"{chosen} {' UNION ALL '.join(map(top, names))}", most=most)
        return {by: [row[1:] for row in rows if row[0] == by] for by in names}

    def read(db: sqlite3.Connection) -> dict[str, list[Entry]]:
        games = Selection(db, filter_)
        # Few wins are as good as the best of the latest, and only those need be sorted.
        found, tests = tops(games, "1", f"ORDER BY date DESC LIMIT {SAMPLE}"), []
        for by, rows in found.items():
            if len(rows) < most:
                tests.append(f"{values[by]} IS NOT NULL")
            else:
                games.values[f"bar_{by}"] = rows[-1][1]
                reaches = ">=" if MEASURES[by].higher_is_better else "<="
                tests.append(f"{values[by]} {reaches} :bar_{by}")
        return {by: _entries(db, rows) for by, rows in tops(games, " OR ".join(tests)).items()}

    return history.file.read(read)


def best_for_each_bbbv(history: History, filter_: Filter) -> list[Entry]:
    """Return the quickest win for each 3BV that has one, the lowest 3BV first."""

    def read(db: sqlite3.Connection) -> list[Entry]:
        games = Selection(db, filter_)
        # The flags are in another table, which is read far sooner in the order of the games.
        wins = games.where(WINS, index="by_bbbv" if filter_.flags is None else "wins")
        query = f"SELECT number, min(score) {wins} GROUP BY bbbv ORDER BY bbbv"
        return _entries(db, games.rows(query))

    return history.file.read(read)


def personal_best(
    history: History, rules: Rules, names: Iterable[str] = (), other_than: str | None = None
) -> Entry | None:
    """Return the player's quickest win here or, under one of their names, elsewhere.

    `other_than` is the id of a game to pass over. `History.game` gives an entry's record.
    """
    two = best(history, Filter(rules, source=Source.OWN, names=frozenset(names)), most=2)
    return next((entry for entry in two if entry.id != other_than), None)


def _entries(db: sqlite3.Connection, rows: list[Any]) -> list[Entry]:
    return list(filter(None, read_entries(db, [number for number, *_ in rows])))
