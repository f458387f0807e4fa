"""Deleting games in a way that can be undone."""

import sqlite3
from collections.abc import Iterable, Mapping

from demine.engine.record import Aid
from demine.storage.errors import DamagedError
from demine.storage.history.backups import Backups
from demine.storage.history.database import Scratch
from demine.storage.history.entries import is_possible
from demine.storage.history.file import compact
from demine.storage.history.rows import add_row, has_game, mark_game, read_row, remove_game


class Deletion:
    """Games that were deleted. They wait in a temporary file, which ends with the process."""

    def __init__(self, db: sqlite3.Connection, numbers: Iterable[int], backups: Backups) -> None:
        """Delete these games, and commit."""
        self._kept: Scratch | None = Scratch()
        ids = []
        [[total]] = db.execute("SELECT count(*) FROM games")
        with self._kept.db as kept:
            kept.execute("BEGIN")
            for number in numbers:
                row, record = read_row(db, number)
                if row:
                    if not is_possible(row):
                        raise DamagedError
                    add_row(kept, row, record)
                    remove_game(db, number)
                    ids.append(row["id"])
        self.games = len(ids)
        if not ids:
            return
        backups.note_deleted(ids)  # First, so that no kill leaves a deletion without its note.
        try:
            db.commit()
        except sqlite3.Error:
            backups.note_kept(ids)
            raise
        compact(db, len(ids) / total)

    def undo(self, db: sqlite3.Connection, backups: Backups, marks: Mapping[str, Aid]) -> None:
        if not self._kept:
            return
        ids = []
        for [number] in self._kept.db.execute("SELECT number FROM games ORDER BY 1").fetchall():
            row, record = read_row(self._kept.db, number)
            if row and not has_game(db, row["id"]):  # One that was stored again is later.
                add_row(db, row, record)
                ids.append(row["id"])
        for id_ in marks.keys() & ids:
            mark_game(db, id_, marks[id_])
        db.commit()
        backups.note_kept(ids)
        self.discard()

    def discard(self) -> None:
        """End the chance to undo. It never waits and never raises."""
        if self._kept:
            self._kept.close()
            self._kept = None
