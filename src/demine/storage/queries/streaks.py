"""Runs of wins, among the games that Progress counts."""

import sqlite3
from typing import NamedTuple

from demine.storage.history import History
from demine.storage.queries.filters import COUNTED, Filter, Selection


class Streaks(NamedTuple):
    latest: int  # how many of the last games were won, one after another
    longest: int


def streaks(history: History, filter_: Filter) -> Streaks:
    """Count only games played here: most programs save only wins, which would be one long run."""

    def read(db: sqlite3.Connection) -> Streaks:
        games = Selection(db, filter_)
        ordered = (
            f"SELECT outcome = 'won' AS won {games.where(f'ranked AND {COUNTED}')} ORDER BY date"
        )
        [[results]] = games.rows(f"SELECT group_concat(won, '') FROM ({ordered})")
        runs = (results or "").split("0")
        return Streaks(len(runs[-1]), max(map(len, runs)))

    return history.file.read(read)
