"""Deriving figures and verdicts from the games' records, a little at a time."""

import json
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from demine.engine import Game, cells
from demine.engine.measures import Measures, measure
from demine.engine.ranking import is_at_stake
from demine.engine.summary import Summary
from demine.storage.errors import StorageError
from demine.storage.history import History
from demine.storage.history.entries import Entry

# Raise one when its results change. Older rows are then made again, and stand until they are.
VERSIONS = {"measures": 1, "summaries": 1}

# The newest 10 games are measured and then summed up, next the newest 1,000, and then all.
HORIZONS = (10, 1000, None)
SLICE_SECONDS = 1.0  # of work between two writes
MOST_IN_A_SLICE = 500

# An export analyses what it lacks. If more games wait than this, that would take too long,
# and it analyses only the newest few.
MOST_FOR_AN_EXPORT = 1000
FEW_FOR_AN_EXPORT = 100

Pulse = Callable[[], None]  # Long work calls it often. It raises to cancel the work.
Summarise = Callable[[Game, Pulse], Summary]  # It is the solver's, which storage does not import.

_STATE = "number, id, date, ms, outcome"  # If these stay the same, so does the analysis.


class _Analysis(NamedTuple):
    state: Sequence[object]
    layout: int | None
    measures: Measures
    summary: Summary | None  # None if only the measures were asked for


def count_waiting(history: History) -> int:
    """Count the games whose analysis is not complete."""
    return history.file.read(lambda db: _count_waiting(db, "summaries"))


def work(history: History, summarise: Summarise, pulse: Pulse) -> bool:
    """Analyse for about a second, and store that. Return False if nothing was waiting."""
    table, states = history.file.read(_next_games)
    deadline, made = time.monotonic() + SLICE_SECONDS, []
    for state in states:
        made.append(_analyse(history, state, summarise if table == "summaries" else None, pulse))
        if time.monotonic() > deadline:
            break
    pulse()
    if made:
        history.file.write_derived(lambda db: _store(db, made))
    return bool(made)


def entries_to_export(history: History, summarise: Summarise, pulse: Pulse) -> list[Entry]:
    """Return every game, oldest first. Any that is not `is_reviewed` is still waiting.

    What this works out is stored for the next time, unless the history cannot be written.
    """
    states = history.file.read(lambda db: _waiting(db, "summaries", None, MOST_FOR_AN_EXPORT + 1))
    if len(states) > MOST_FOR_AN_EXPORT:
        del states[FEW_FOR_AN_EXPORT:]
    made = [_analyse(history, state, summarise, pulse) for state in states]
    if made:
        with suppress(StorageError):
            history.file.write_derived(lambda db: _store(db, made))
    by_state = {tuple(analysis.state[1:]): analysis for analysis in made}
    entries = []
    for entry in history.all_entries():
        pulse()
        analysis = by_state.get((entry.id, entry.date, entry.figures.ms, entry.outcome))
        if analysis and (summary := analysis.summary):
            entries.append(entry.analysed(analysis.measures, True, summary.luck, summary.loss))
        else:
            entries.append(entry)
    return entries


def layout_checksum(game: Game) -> int | None:
    if game.layout is None:
        return None
    digest = sha256(bytes([game.layout.width]) + game.layout.values).digest()
    return int.from_bytes(digest[:8], signed=True)


def _count_waiting(db: sqlite3.Connection, table: str) -> int:
    query = f"SELECT (SELECT count(*) FROM games) - count(*) FROM {table} WHERE version >= ?"
    [[count]] = db.execute(query, [VERSIONS[table]])
    return max(0, int(count))


def _next_games(db: sqlite3.Connection) -> tuple[str, list[Sequence[object]]]:
    """Return the table to fill next, and the games that it lacks."""
    tables = [table for table in VERSIONS if _count_waiting(db, table)]
    for horizon in HORIZONS:
        for table in tables:
            if states := _waiting(db, table, horizon, MOST_IN_A_SLICE):
                return table, states
    return "", []


def _waiting(
    db: sqlite3.Connection, table: str, horizon: int | None, most: int
) -> list[Sequence[object]]:
    newest = "SELECT number FROM games ORDER BY date DESC, number DESC"
    near = f"AND number IN ({newest} LIMIT {horizon})" if horizon else ""
    query = f"""
        SELECT {_STATE} FROM games WHERE NOT EXISTS (
            SELECT 1 FROM {table} WHERE {table}.number = games.number AND version >= ?
        ) {near} ORDER BY date DESC, number DESC LIMIT ?
    """
    return db.execute(query, [VERSIONS[table], most]).fetchall()


def _analyse(
    history: History, state: Sequence[object], summarise: Summarise | None, pulse: Pulse
) -> _Analysis:
    """A game whose record is lost or makes no sense gets empty figures, and is not tried again."""
    pulse()
    layout, measures, summary = None, Measures(), Summary() if summarise else None
    with suppress(ValueError):
        if game := history.game(str(state[1])):
            pulse()
            if is_at_stake(game):
                # Nothing may depend on its mines, so here a wrong flag counts as a flag too.
                flagged = any(cells.flag(cell) for delta in game.deltas for cell in delta.after)
                measures = Measures(no_flag=not flagged)
            else:
                layout, measures = layout_checksum(game), measure(game)
                summary = summarise(game, pulse) if summarise else None
    return _Analysis(state, layout, measures, summary)


def _store(db: sqlite3.Connection, made: list[_Analysis]) -> None:
    unchanged = f"SELECT 1 FROM games WHERE ({_STATE}) = (?, ?, ?, ?, ?)"
    for state, layout, measures, summary in made:
        if db.execute(unchanged, state).fetchall():
            _put(db, "measures", number=state[0], layout=layout, **measures._asdict())
            if summary:
                sightings = json.dumps(summary.sightings, separators=(",", ":"))
                columns = summary._asdict() | {"sightings": sightings}
                _put(db, "summaries", number=state[0], **columns)


def _put(db: sqlite3.Connection, table: str, **values: object) -> None:
    values["version"] = VERSIONS[table]
    names = f"({', '.join(values)}) VALUES (:{', :'.join(values)})"
    db.execute(f"INSERT OR REPLACE INTO {table} {names}", values)
