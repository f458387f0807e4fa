"""The best wins. Only ranked ones count, and imported ones that had no help."""

import sqlite3
from collections.abc import Iterable

from demine.engine import Rules
from demine.storage.entries import Entry
from demine.storage.filters import MEASURES, WINS, Filter, Selection, Source
from demine.storage.history import PLACES, History
from demine.storage.rows import read_entries


def best(history: History, filter_: Filter, by: str = "time", most: int = PLACES) -> list[Entry]:
    """Return the best wins by one of `MEASURES`. Of two equal ones, the older is ahead.

    `Entry.is_below_least_bbbv` says which of them the world's rankings would not take.
    """
    measure = MEASURES[by]
    value = "score" if by == "time" else measure.sql  # Blackjack's rating lengthens the time.
    way = "DESC" if measure.higher_is_better else "ASC"

    def read(db: sqlite3.Connection) -> list[Entry]:
        games = Selection(db, filter_)
        wins = games.where(f"{WINS} AND {value} IS NOT NULL", measure.table, index="wins")
        query = f"SELECT number {wins} ORDER BY {value} {way}, date, number LIMIT :most"
        return _entries(db, games.rows(query, most=most))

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


def _entries(db: sqlite3.Connection, rows: list[tuple[int, ...]]) -> list[Entry]:
    return list(filter(None, read_entries(db, [number for number, *_ in rows])))
