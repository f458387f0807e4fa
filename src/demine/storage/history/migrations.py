"""The history's schema, as the steps that lead from an empty file to today's version.

A step that has been released never changes, not even in its spacing: a file whose schema differs
from what the steps make counts as damaged. To change the schema, add a step to `STEPS`.
"""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from demine.engine import Rules
from demine.engine.stored_rules import leaderboard_key
from demine.storage.history.twins import mark_twins

APPLICATION_ID = 0x646D696E  # "dmin"

# It is given the database, inside a transaction, and the folder of autosaves if there is one.
# A repair also runs it on what is left of a damaged file, where any row may be missing.
Step = Callable[[sqlite3.Connection, Path | None], None]


def _whole(name: str, most: int = 4 * 10**15, null: bool = False) -> str:
    """Declare a column that a hand-made edit cannot fill with anything but a count."""
    check = f"typeof({name}) = 'integer' AND {name} BETWEEN 0 AND {most}"
    return f"{name} INTEGER CHECK ({f'{name} IS NULL OR ' if null else ''}{check})"


_FIRST_SCHEMA = [
    # One row for each leaderboard. Blackjack's three hit policies share one.
    f"""CREATE TABLE boards (
        board INTEGER PRIMARY KEY,
        {", ".join(map(_whole, ["width", "height", "mines", "lives", "blackjack", "no_guess"]))},
        UNIQUE (width, height, mines, lives, blackjack, no_guess)
    )""",
    f"""CREATE TABLE games (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        board INTEGER NOT NULL REFERENCES boards,
        origin TEXT NOT NULL,
        player TEXT CHECK (typeof(player) = 'text'),
        outcome TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'unfinished', 'resumed')),
        {_whole("date", most=253_402_300_799_000)},
        {", ".join(map(_whole, ["ranked", "ms", "bbbv", "solved", "clicks"]))},
        score REAL CHECK (typeof(score) = 'real'),
        seed TEXT CHECK (typeof(seed) = 'text'),
        aids TEXT CHECK (typeof(aids) = 'text'),
        policy TEXT CHECK (policy IN ('none', 'guesses', 'any')),
        rating REAL CHECK (typeof(rating) IN ('real', 'null')),
        {", ".join(map(_whole, ["guesses", "hits"]))},
        {_whole("left_at", null=True)}
    )""",
    # Apart from the games, so that a query over those reads narrow rows.
    "CREATE TABLE records (number INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, "
    "record BLOB NOT NULL)",
    "CREATE INDEX leaders ON games (board, score) WHERE outcome = 'won' AND ranked",
    "CREATE INDEX results ON games (board, ranked, date, outcome, ms, origin)",
    "CREATE INDEX by_date ON games (date)",
    "CREATE INDEX resumable ON games (left_at) WHERE left_at IS NOT NULL",
]


def _to_version_1(db: sqlite3.Connection, autosaves: Path | None) -> None:
    for statement in _FIRST_SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _real(name: str) -> str:
    return f"{name} REAL CHECK (typeof({name}) IN ('real', 'null'))"


# SQLite uses such an index only for a query that has the same condition, as `filters` gives it.
_COMPARABLE = """(ranked OR origin = 'imported' AND aids IN (
    '', 'clue-sums', 'tracker', 'clue-sums tracker', 'tracker clue-sums'
))"""

# `measures` and `summaries` are derived from the records. No table may have as many columns as
# one that holds games, unless it is WITHOUT ROWID: a repair would mistake its rows for theirs.
_SECOND_SCHEMA = [
    f"""CREATE TABLE imports (
        {_whole("import_id")} PRIMARY KEY, source TEXT CHECK (typeof(source) = 'text')
    ) WITHOUT ROWID""",
    "CREATE INDEX imported ON games (import_id, player) WHERE origin = 'imported'",
    # These have all that the queries behind Scores ask of a game, in the orders that they need.
    """CREATE INDEX progress ON games (
        board, date, number, outcome, ranked, origin, player, aids, ms, bbbv, solved, clicks, score
    )""",
    f"""CREATE INDEX wins ON games (board, date, number, origin, player, ms, solved, clicks, score)
        WHERE outcome = 'won' AND {_COMPARABLE}""",
    f"""CREATE INDEX by_bbbv ON games (board, bbbv, date, origin, player, score)
        WHERE outcome = 'won' AND {_COMPARABLE}""",
    f"""CREATE INDEX losses ON games (board, date, number, origin, player, ms, solved, bbbv)
        WHERE outcome = 'lost' AND {_COMPARABLE}""",
    f"""CREATE TABLE measures (
        number INTEGER PRIMARY KEY REFERENCES games, {_whole("version")}, layout INTEGER,
        {", ".join(_whole(name, null=True) for name in ["no_flag", "zini", "human_zini"])},
        {", ".join(map(_real, ["correctness", "throughput", "stnb", "rqp", "path"]))},
        {_real("clicks_per_second")}, {_whole("estimated_ms", null=True)}
    )""",
    "CREATE INDEX by_layout ON measures (layout)",
    f"""CREATE TABLE summaries (
        number INTEGER PRIMARY KEY REFERENCES games, {_whole("version")}, {_real("luck")},
        loss TEXT, sightings TEXT
    )""",
    "CREATE INDEX verdicts ON summaries (number, version, loss, luck)",  # without the long column
]


def _to_version_2(db: sqlite3.Connection, autosaves: Path | None) -> None:
    mark_twins(db, autosaves)

    # A leaderboard is named by one text, so that a new rule needs no new column.
    boards = db.execute("SELECT * FROM boards").fetchall()
    db.execute("DROP TABLE boards")
    db.execute(
        "CREATE TABLE boards (board INTEGER PRIMARY KEY, "
        "key TEXT NOT NULL UNIQUE CHECK (typeof(key) = 'text'))"
    )
    for board, width, height, mines, lives, blackjack, no_guess in boards:
        variant: dict[str, Any] = {"blackjack": bool(blackjack), "no_guess": bool(no_guess)}
        try:
            key = leaderboard_key(Rules(width, height, mines, lives=lives, **variant))
        except ValueError:
            continue  # A repair finds the rules of its games in their records.
        db.execute("INSERT OR IGNORE INTO boards VALUES (?, ?)", [board, key])

    # Each write draws a new token, by which a backup can tell whether it is up to date.
    db.execute("CREATE TABLE revision (token INTEGER)")
    db.execute("INSERT INTO revision VALUES (random())")

    # Writing each row again gives it the new column, and a repair knows rows by their width.
    db.execute(f"ALTER TABLE games ADD COLUMN {_whole('import_id', null=True)}")
    db.execute("UPDATE games SET import_id = NULL")
    for statement in _SECOND_SCHEMA:
        db.execute(statement)


STEPS: list[Step] = [_to_version_1, _to_version_2]


def latest_version() -> int:
    return len(STEPS)


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(db: sqlite3.Connection, autosaves: Path | None = None, to: int | None = None) -> None:
    """Bring a database to a version, by default the latest, with one transaction for each step."""
    for version in range(version_of(db), latest_version() if to is None else to):
        with db:
            db.execute("BEGIN EXCLUSIVE")
            STEPS[version](db, autosaves)
            db.execute(f"PRAGMA user_version = {version + 1}")
