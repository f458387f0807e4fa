"""Building a sound history from what is left of a damaged one, and from its backups."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from demine.engine import Game
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid
from demine.engine.stored_rules import leaderboard_key, rules_from_data
from demine.formats import native
from demine.formats.errors import FormatError
from demine.storage import migrations
from demine.storage.backups import Backups
from demine.storage.database import check_whole, opened
from demine.storage.entries import ENTRY_COLUMNS, Outcome, Row, aids_of, entry_of, row_of
from demine.storage.errors import DamagedError
from demine.storage.rows import add_row, has_game, pack, read_row, unpack
from demine.storage.salvage import Salvage

_BAD_BYTE = "\N{REPLACEMENT CHARACTER}"
_ENDED = (Outcome.WON, Outcome.LOST)


class Repair(NamedTuple):
    kept: int
    lost: int | None  # None where that is not known
    damaged_file: Path | None  # None if the history was empty or missing

    def __str__(self) -> str:
        kept = "1 game was kept" if self.kept == 1 else f"{self.kept:,} games were kept"
        lost = "the latest may be lost" if self.lost is None else f"{self.lost:,} lost"
        where = f"; the damaged file is now {self.damaged_file}" if self.damaged_file else ""
        return f"the history was damaged and has been repaired: {kept}, {lost}{where}"


class _Remains(NamedTuple):
    """What one file still has of one game."""

    number: int
    id: str
    row: Row | None
    record: bytes | None
    indexed: Row


def rebuild(db: sqlite3.Connection, damaged: Path, backups: Backups, autosaves: Path) -> Repair:
    """Fill an empty database. Of the states in which a game is found, the latest wins."""
    migrations.migrate(db)
    has_content = damaged.exists() and damaged.stat().st_size > 0
    paths = [damaged] * has_content + list(_up_to_a_sound_one(backups.usable()))
    sources: list[Salvage] = []
    try:
        sources.extend(Salvage(path, autosaves) for path in paths)
        deleted = backups.deleted()
        places: dict[str, list[tuple[Salvage, int]]] = {}  # of each id, the latest first
        for path, source in zip(paths, sources, strict=True):
            for number in source.numbers():
                id_ = _id_of(source, number)
                if id_ and (path == damaged or id_ in places or id_ not in deleted):
                    places.setdefault(id_, []).append((source, number))

        kept = 0
        with db:
            db.execute("BEGIN")
            for id_, found in sorted(places.items(), key=lambda item: item[1][0][1]):
                states = [
                    _Remains(number, id_, *read_row(source.db, number), source.indexed[number])
                    for source, number in found
                ]
                kept += _restore(db, states)
        numbers = sources[0].all_numbers if has_content else None
        if numbers is None:
            return Repair(kept, None, None)
        ids = {number: _id_of(sources[0], number) for number in numbers}
        return Repair(kept, sum(not (id_ and has_game(db, id_)) for id_ in ids.values()), None)
    finally:
        for source in sources:
            source.close()


def _up_to_a_sound_one(backups: list[Path]) -> Iterator[Path]:
    for path in backups:
        yield path
        with suppress(DamagedError), opened(path) as db:
            check_whole(db, path)
            return


def _id_of(source: Salvage, number: int) -> str | None:
    """Return a game's id. If its row and the index differ on that, its record decides."""
    rows = source.db.execute("SELECT id FROM games WHERE number = ?", [number]).fetchall()
    ids = [id_ for id_ in (rows and rows[0][0], source.indexed[number].get("id")) if id_]
    if len(ids) != 2 or ids[0] != ids[1]:
        in_record = _fields(read_row(source.db, number)[1]).get("id")
        if in_record in ids or not ids or (in_record and _BAD_BYTE in str(ids[0])):
            return in_record
    return str(ids[0])


def _fields(record: bytes | None) -> dict[str, Any]:
    """Read a record without playing it through."""
    with suppress(ValueError, RecursionError):
        if record and isinstance(fields := json.loads(unpack(record)), dict):
            return fields
    return {}


def _restore(db: sqlite3.Connection, states: list[_Remains]) -> bool:
    """Put a game together from its states, the latest first. Return whether enough was left."""
    latest = states[0]
    record = next((state.record for state in states if state.record), None)
    fields = _fields(record)
    rows = [_mended(state, fields) for state in states]
    row = next(filter(None, rows), None)
    source = states[rows.index(row)]
    record_source = next((state for state in states if state.record), source)

    if record and (row is None or states.index(record_source) < states.index(source)):
        if record != source.record or row is None:
            row = _row_from_record(db, record_source, row) or row
        elif row["outcome"] not in _ENDED:  # It may have been taken up since.
            row |= _trusted(row, latest.indexed)
    elif record and row and record_source is not source:
        record = _record_for_row(record, row)
    if row is None:
        return False
    if record is None:
        row["left_at"] = None  # Its result stands, but it cannot be taken up.
    if _BAD_BYTE in row["player"]:
        names = [fields.get("player"), *(other["player"] for other in rows if other)]
        whole = [name for name in names if isinstance(name, str) and _BAD_BYTE not in name]
        row["player"] = [*get_close_matches(row["player"], whole, 1, 0.5), row["player"]][0]
    add_row(db, row | {"number": latest.number}, record)
    return True


def _mended(state: _Remains, fields: dict[str, Any]) -> Row | None:
    """Return a row with the id and the rules that its record confirms; None if it is impossible."""
    if state.row is None:
        return None
    row = state.row | {"id": state.id}
    with suppress(KeyError, ValueError, TypeError):
        row["key"] = leaderboard_key(rules_from_data(fields["rules"]))
    is_readable = _BAD_BYTE not in f"{row['origin']}{row['seed']}{row['aids']}"
    return row if is_readable and _is_possible(row) else None


def _is_possible(row: Row) -> bool:
    with suppress(DamagedError):
        entry_of([row[name] for name in ENTRY_COLUMNS])
        return True
    return False


def _game(record: bytes | None) -> Game | None:
    with suppress(FormatError):
        return native.decode(unpack(record))
    return None


def _row_from_record(db: sqlite3.Connection, state: _Remains, older: Row | None) -> Row | None:
    """Derive a row that is gone from the game's record, the indexes and its row in a backup."""
    if not (game := _game(state.record)):
        return None
    if game.record.date is None:  # Then it is dated like the game before it.
        [[date]] = db.execute("SELECT coalesce(max(date), 0) FROM games")
    else:
        date = min(game.record.date * 1000 + game.time_taken, native.LAST_DATE * 1000)
    row = row_of(game, max(date, older["date"]) if older else date) | {"id": state.id}
    row |= _trusted(row, state.indexed)
    if older and older["outcome"] in _ENDED:  # The figures of a result never change.
        return older | {"player": row["player"], "left_at": row["left_at"]}
    return row if _is_possible(row) else None


def _trusted(row: Row, indexed: Row) -> Row:
    """Return those columns from the indexes that go with a row."""
    columns: Row = {}
    for name in ("date", "left_at"):
        value = indexed.get(name)
        if row[name] is not None and type(value) is int and 0 <= value <= native.LAST_DATE * 1000:
            columns[name] = value
    if row["outcome"] not in _ENDED and indexed.get("outcome") in ("unfinished", "resumed"):
        columns["outcome"] = indexed["outcome"]
    return columns


def _record_for_row(record: bytes, row: Row) -> bytes | None:
    """Bring a backup's record into line with a later row, so that it cannot undo a result."""
    if not (game := _game(record)) or game.result:
        if game and game.status.over:
            row["left_at"] = None
        return record
    if row["outcome"] in _ENDED:
        return None
    aids = [aid for aid in aids_of(row["aids"]) if aid not in game.aids]
    is_behind = (row["ms"], row["clicks"]) != (game.time_taken, game.record.clicks.total)
    if row["ranked"] and is_behind and is_at_stake(game):
        aids.append(Aid.UNSAVED)
        row |= {"ranked": False, "aids": f"{row['aids']} {Aid.UNSAVED}".strip()}
    for aid in aids:
        game.use(aid)
    return pack(game, row["player"])
