"""Putting one game together from what a damaged history and its backups still have of it."""

import json
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, NamedTuple

from demine.engine import Game
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid
from demine.engine.stored_rules import leaderboard_key, rules_from_data
from demine.formats import native
from demine.formats.errors import FormatError
from demine.storage.history.entries import (
    LAST_DATE_MS,
    Outcome,
    Row,
    aids_of,
    end_date,
    is_possible,
    row_of,
)
from demine.storage.history.rows import pack, unpack

_BAD_BYTE = "\N{REPLACEMENT CHARACTER}"
_ENDED = (Outcome.WON, Outcome.LOST)


class Remains(NamedTuple):
    """What one file has of a game."""

    number: int
    id: str
    row: Row | None
    record: bytes | None
    indexed: Row  # the columns that the file's indexes repeat


def restore(states: list[Remains]) -> tuple[Row, bytes | None] | None:
    """Return a game's row and record, from its states, the latest first; None if too few."""
    latest = states[0]
    record = next((state.record for state in states if state.record), None)
    fields = record_fields(record)
    key = _key(fields)
    rows = [_mended(state, key) for state in states]
    row = next(filter(None, rows), None)
    row_age = rows.index(row) if row else len(states)
    record_age = [state.record for state in states].index(record)

    if record and record_age < row_age and (row is None or record != states[row_age].record):
        row = _row_from_record(states[record_age], row) or row
    if row is None:
        return None
    # Whether a game has moved on since a backup can often be told from the indexes alone.
    is_behind = row_age > 0 and record_age > 0 and row["date"] != _indexed(row, latest)["date"]
    if record and (row_age < record_age or is_behind):
        record = _record_for_row(record, row, is_behind)
    elif row_age > 0:
        row |= _indexed(row, latest)
    if record is None:
        row["left_at"] = None  # Its result stands, but it cannot be taken up.
    if _BAD_BYTE in row["player"]:
        names = [fields.get("player"), *(other["player"] for other in rows if other)]
        whole = [name for name in names if isinstance(name, str) and _BAD_BYTE not in name]
        row["player"] = [*get_close_matches(row["player"], whole, 1, 0.5), row["player"]][0]
    return row | {"number": latest.number}, record


def record_fields(record: bytes | None) -> dict[str, Any]:
    """Read a record without playing it through."""
    with suppress(ValueError, RecursionError):
        if record and isinstance(fields := json.loads(unpack(record)), dict):
            return fields
    return {}


def _key(fields: dict[str, Any]) -> str | None:
    with suppress(KeyError, ValueError, TypeError):
        return leaderboard_key(rules_from_data(fields["rules"]))
    return None


def _mended(state: Remains, key: str | None) -> Row | None:
    """Return a row with the id and the rules that its record confirms; None if it is impossible."""
    if state.row is None:
        return None
    row = state.row | {"id": state.id, "key": key or state.row["key"]}
    is_readable = _BAD_BYTE not in f"{row['origin']}{row['seed']}{row['aids']}"
    return row if is_readable and is_possible(row) else None


def _game(record: bytes | None) -> Game | None:
    with suppress(FormatError):
        return native.decode(unpack(record))
    return None


def _row_from_record(state: Remains, older: Row | None) -> Row | None:
    """Derive a row that is gone from the game's record, and from its row in a backup."""
    if not (game := _game(state.record)):
        return None
    date = end_date(game)  # It only stands in until an index gives the true one.
    row = row_of(game, max(date, older["date"]) if older else date) | {"id": state.id}
    if older and older["outcome"] in _ENDED:  # The figures of a result never change.
        return older | {"player": row["player"], "left_at": row["left_at"]}
    return row


def _indexed(row: Row, state: Remains) -> Row:
    """Return a row with whatever plausible values the indexes have for it."""
    row = row.copy()
    for name in ("date", "left_at"):
        value = state.indexed.get(name)
        if row[name] is not None and type(value) is int and 0 <= value <= LAST_DATE_MS:
            row[name] = value
    import_id = state.indexed.get("import_id")
    if not row.get("import_id") and type(import_id) is int and 0 <= import_id <= LAST_DATE_MS:
        row["import_id"] = import_id
    outcome = state.indexed.get("outcome")
    if row["outcome"] not in _ENDED and outcome in (Outcome.UNFINISHED, Outcome.RESUMED):
        row["outcome"] = outcome
    return row


def _record_for_row(record: bytes, row: Row, is_behind: bool) -> bytes | None:
    """Return a backup's record for a game that may have gone on since, and adjust the row.

    An older copy must not take back a result or a mark, or be played again for a ranking.
    """
    if not (game := _game(record)) or game.result:
        if game and game.status.over:
            row["left_at"] = None
        return record
    if row["outcome"] in _ENDED:
        return None
    aids = [aid for aid in aids_of(row["aids"]) if aid not in game.aids]
    is_behind |= (row["ms"], row["clicks"]) != (game.time_taken, game.record.clicks.total)
    if is_behind and row["ranked"] and is_at_stake(game):
        aids.append(Aid.UNSAVED)
        row |= {"ranked": False, "aids": f"{row['aids']} {Aid.UNSAVED}".strip()}
    for aid in aids:
        game.use(aid)
    return pack(game, row["player"])
