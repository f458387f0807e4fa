"""What the games under one set of rules add up to."""

import sqlite3
from itertools import pairwise
from typing import NamedTuple

from demine.engine import Rules
from demine.engine.stored_rules import leaderboard_key
from demine.storage.history import History
from demine.storage.rows import ON_BOARD, column

MOST_POINTS = 60  # in the plot
LEAST_SAMPLE = 20  # games behind a point's win rate, once that many have been played
_NOT_WON = -1


class Point(NamedTuple):
    """A run of consecutive games."""

    median_ms: float | None  # of its wins
    win_rate: float


class Statistics(NamedTuple):
    """All but the last two figures are of ranked games."""

    games: int
    wins: int
    streak: int
    best_streak: int
    best_ms: int | None
    median_ms: float | None
    trend: list[Point]
    dates: tuple[int, int] | None  # of the first and the last game
    unranked_games: int
    unranked_wins: int


def statistics(history: History, rules: Rules) -> Statistics:
    return history.file.read(lambda db: _statistics(db, [leaderboard_key(rules)]))


def _statistics(db: sqlite3.Connection, board: list[str]) -> Statistics:
    counted = f"FROM games WHERE {ON_BOARD} AND outcome != 'resumed'"
    ranked = f"{counted} AND ranked = 1 ORDER BY date"
    time_if_won = f"CASE outcome WHEN 'won' THEN ms ELSE {_NOT_WON} END"
    times = column(db, f"SELECT {time_if_won} AS n {ranked}", board)
    first, last = (
        db.execute(f"SELECT date {ranked} {way} LIMIT 1", board).fetchone()
        for way in ("ASC", "DESC")
    )
    [[others, others_won]] = db.execute(
        f"SELECT count(*), count(CASE outcome WHEN 'won' THEN 1 END) {counted} "
        "AND ranked = 0 AND origin IN ('played', 'loaded')",
        board,
    )
    won = bytes([ms != _NOT_WON for ms in times])
    wins = _wins(times)
    return Statistics(
        games=len(times),
        wins=len(wins),
        streak=len(won) - len(won.rstrip(b"\1")),
        best_streak=max(map(len, won.split(b"\0"))),
        best_ms=wins[0] if wins else None,
        median_ms=_median(wins),
        trend=_trend(times, won),
        dates=(first[0], last[0]) if times else None,
        unranked_games=others,
        unranked_wins=others_won,
    )


def _wins(times: list[int]) -> list[int]:
    return sorted([ms for ms in times if ms != _NOT_WON])


def _median(ordered: list[int]) -> float | None:
    middle = len(ordered) // 2
    return (ordered[middle] + ordered[~middle]) / 2 if ordered else None


def _trend(times: list[int], won: bytes) -> list[Point]:
    points = min(len(times), MOST_POINTS)
    trend = []
    for start, stop in pairwise(len(times) * at // max(1, points) for at in range(points + 1)):
        sample = won[max(0, min(start, stop - LEAST_SAMPLE)) : stop]
        trend.append(Point(_median(_wins(times[start:stop])), sample.count(1) / len(sample)))
    return trend
