"""Building a sound history from what is left of a damaged one, and from its backups."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from demine.formats import native
from demine.storage.errors import DamagedError, StorageCause, StorageError
from demine.storage.history import migrations
from demine.storage.history.backups import Backups
from demine.storage.history.database import check_whole, opened
from demine.storage.history.entries import is_id
from demine.storage.history.repair.remains import Remains, record_fields, restore
from demine.storage.history.repair.salvage import Salvage
from demine.storage.history.rows import add_row, column, read_row, unpack


class Repair(NamedTuple):
    kept: int
    lost: int | None  # None where that is not known
    damaged_file: Path | None  # None if the history was empty or missing

    def __str__(self) -> str:
        kept = "1 game was kept" if self.kept == 1 else f"{self.kept:,} games were kept"
        lost = ", and others may be lost" if self.lost is None else f" and {self.lost:,} lost"
        where = f"; the damaged file is now {self.damaged_file}" if self.damaged_file else ""
        return f"the history was damaged and has been repaired: {kept}{lost}{where}"


def rebuild(db: sqlite3.Connection, damaged: Path, backups: Backups, autosaves: Path) -> Repair:
    """Fill an empty database. Of the states in which a game is found, the latest wins."""
    with ExitStack() as stack:
        numbers, imports = None, []
        places: dict[str, list[tuple[Salvage, int]]] = defaultdict(list)  # by id, the latest first
        if damaged.exists():
            source = stack.enter_context(closing(Salvage(damaged, autosaves)))
            numbers, imports = source.all_numbers, source.imports()
            for number, id_ in _ids(source):
                places[id_].append((source, number))
        deleted = backups.deleted() - places.keys()
        for path in _up_to_a_sound_one(backups.usable()):
            source = stack.enter_context(closing(Salvage(path, autosaves)))
            imports += source.imports()
            for number, id_ in _ids(source):
                if id_ not in deleted:
                    places[id_].append((source, number))

        migrations.migrate(db)
        with db:
            db.execute("BEGIN")
            db.executemany("INSERT OR IGNORE INTO imports VALUES (?, ?)", imports)
            for id_, found in sorted(places.items(), key=lambda item: item[1][0][1]):
                states = [
                    Remains(number, id_, *read_row(source.db, number), source.indexed[number])
                    for source, number in found
                ]
                if restored := restore(states):
                    add_row(db, *restored)
                elif any(native.is_newer(unpack(state.record)) for state in states if state.record):
                    # A new rule needs no new version of the history, so only its games tell.
                    raise StorageError(StorageCause.NEWER, damaged)
    kept = column(db, "SELECT number AS n FROM games")
    return Repair(len(kept), None if numbers is None else len(numbers.difference(kept)), None)


def _up_to_a_sound_one(backups: list[Path]) -> Iterator[Path]:
    for path in backups:
        yield path
        with suppress(DamagedError), opened(path) as db:
            check_whole(db, path)
            return


def _ids(source: Salvage) -> Iterator[tuple[int, str]]:
    """Yield each game's number and id. Where its row and the index differ, its record decides."""
    in_rows = dict(source.db.execute("SELECT number, id FROM games").fetchall())
    for number in reversed(source.numbers()):  # A damaged index lets a game be stored twice.
        ids = [in_rows.get(number), source.indexed[number].get("id")]
        if ids[0] is None or ids[0] != ids[1]:
            in_record = record_fields(read_row(source.db, number)[1]).get("id")
            ids.insert(0 if in_record in ids else 2, in_record)
        if id_ := next(filter(is_id, ids), None):
            yield number, id_
