"""Getting whatever can still be read out of a damaged history."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from demine.storage.errors import DamagedError, StorageCause, StorageError
from demine.storage.history import migrations
from demine.storage.history.database import Scratch, opened
from demine.storage.history.entries import Row
from demine.storage.history.repair.pages import Value, leaf_rows
from demine.storage.history.rows import is_sound_record

# The indexes hold a second copy of some columns.
_SOURCES = {
    "NOT INDEXED": (),
    "INDEXED BY sqlite_autoindex_games_1": ("id",),
    "INDEXED BY by_date": ("date",),
    "INDEXED BY results": ("date", "outcome"),
    "INDEXED BY resumable WHERE left_at IS NOT NULL": ("left_at",),
    "INDEXED BY imported WHERE origin = 'imported'": ("import_id",),
}


class Salvage(Scratch):
    """The sound rows of a file, in a database of today's version. The file is not changed."""

    def __init__(self, path: Path, autosaves: Path) -> None:
        self._path = path
        self.indexed: dict[int, Row] = defaultdict(dict)  # what the indexes say of each number
        self.all_numbers = self._read_indexes()  # of the file's games; None if that is not known
        super().__init__(self._version())
        with self.db:
            self.db.execute("BEGIN")
            self._copy_rows()
        migrations.migrate(self.db, autosaves)

    def numbers(self) -> list[int]:
        """Return the numbers of the games of which anything is left."""
        query = "SELECT number FROM games UNION SELECT number FROM records"
        return sorted({number for [number] in self.db.execute(query)} | (self.all_numbers or set()))

    def imports(self) -> list[tuple[Any, ...]]:
        """Return what SQLite can still read of the imports' sources."""
        return list(filter(None, self._ask("SELECT import_id, source FROM imports")))

    def _ask(self, query: str) -> Iterator[tuple[Any, ...] | None]:
        """Yield the rows of a query, and None in place of the rest if it meets damage."""
        try:
            with opened(self._path, read_only=True) as db, closing(db.cursor()) as rows:
                db.text_factory = lambda data: data.decode(errors="replace")
                db.execute("PRAGMA writable_schema = ON")  # It lets SQLite read a file that is cut.
                yield from rows.execute(query)
        except (DamagedError, sqlite3.Error, StorageError) as error:
            if isinstance(error, StorageError) and error.cause is StorageCause.BUSY:
                raise
            yield None

    def _read_indexes(self) -> set[int] | None:
        """Fill `indexed`. Return the numbers of all games, if two lists of them agree."""
        lists = []
        for source, names in _SOURCES.items():
            rows = list(self._ask(f"SELECT {', '.join(['number', *names])} FROM games {source}"))
            found = {row[0]: row[1:] for row in rows if row and _is_number(row[0])}
            for number, values in found.items():
                self.indexed[number].update(zip(names, values, strict=True))
            if len(found) == len(rows) and "WHERE" not in source:
                lists.append(set(found))
        return next((numbers for numbers in lists if lists.count(numbers) > 1), None)

    def _version(self) -> int:
        """Return the version that the header names, or else the one that fits the most rows."""
        versions = range(migrations.latest_version(), 0, -1)
        for [version] in filter(None, self._ask("PRAGMA user_version")):
            if version in versions:
                return int(version)
        widths = Counter(len(values) for _, values in self._leaf_rows())

        def fit(version: int) -> int:
            with closing(Scratch(version)) as blank:
                return sum(widths[width] for width in set(_widths(blank.db).values()))

        return max(versions, key=fit)

    def _copy_rows(self) -> None:
        # SQLite's own answers come first: a page that it no longer uses may hold an older row.
        widths = _widths(self.db)
        for table, width in widths.items():
            for row in filter(None, self._ask(f"SELECT * FROM {table} NOT INDEXED")):
                if len(row) == width:
                    self._add(table, row)
        if self.all_numbers is not None and all(
            self.db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] == len(self.all_numbers)
            for table in ("games JOIN boards USING (board)", "records")
        ):
            return  # Nothing is missing, and reading the pages ourselves is slow.
        for number, values in self._leaf_rows():
            for table, width in widths.items():
                if len(values) == width and values[0] is None:  # The rowid stands for it.
                    self._add(table, [number, *values[1:]])

    def _leaf_rows(self) -> Iterator[tuple[int, list[Value]]]:
        with self._path.open("rb") as file:
            yield from leaf_rows(file)

    def _add(self, table: str, row: Sequence[Any]) -> None:
        """Add a row, unless it is there already or the table's own checks refuse it."""
        if not _is_number(row[0]):
            return
        if table != "boards" and self.all_numbers is not None and row[0] not in self.all_numbers:
            return
        if self.db.execute(f"SELECT 1 FROM {table} WHERE rowid = ?", row[:1]).fetchall():
            return
        if table != "records" or is_sound_record(row[1]):
            self.db.execute(f"INSERT OR IGNORE INTO {table} VALUES (?{', ?' * len(row[1:])})", row)


def _is_number(rowid: object) -> bool:
    return type(rowid) is int and 0 < rowid < 1 << 40


def _widths(db: sqlite3.Connection) -> dict[str, int]:
    """Count the columns of each table that holds games."""
    tables = ("boards", "games", "records")
    return {table: len(db.execute(f"PRAGMA table_info({table})").fetchall()) for table in tables}
