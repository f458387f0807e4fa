"""Every game that was played."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from demine.engine import Game, Rules
from demine.engine.record import Aid
from demine.engine.stored_rules import leaderboard_key
from demine.storage.history import imported, rows
from demine.storage.history.database import BUSY_TIMEOUT
from demine.storage.history.deletion import Deletion
from demine.storage.history.entries import ENTRIES, Entry, entry_of, rules_of
from demine.storage.history.file import HistoryFile
from demine.storage.history.repair.rebuild import Repair
from demine.storage.history.rows import ON_BOARD, column

PLACES = 10  # on a leaderboard


class History:
    """Each method raises only StorageError, unless it says more.

    It first migrates or repairs the file if that is needed, and calls `on_repair` after a repair.
    That can take seconds, and so can waiting for another process. With `look_only`, which is for
    the window's own thread, it does neither: it only reads, and raises BUSY or NEEDS_UPKEEP.
    """

    def __init__(
        self,
        path: Path,
        on_repair: Callable[[Repair], object] | None = None,
        *,
        look_only: bool = False,
        wait: float = BUSY_TIMEOUT,
    ) -> None:
        self.path = path
        self.file = HistoryFile(path, on_repair, look_only, wait)

    def exists(self) -> bool:
        return self.file.exists()

    def upkeep(self, thorough: bool = False) -> None:
        """Migrate or repair now, if needed. `thorough` reads the whole file to find damage."""
        self.file.upkeep(thorough)

    def back_up(self, only_if_missing: bool = False) -> None:
        """Make a backup, unless nothing has changed or the disk is nearly full."""
        self.file.back_up(only_if_missing)

    def store(self, game: Game, now: int | None = None, *, add: bool = True) -> None:
        """Add a game, or bring it up to date. Once it has a result, only its record changes."""

        def store(db: sqlite3.Connection) -> None:
            if add or rows.has_game(db, game.record.id):
                rows.put_game(db, game, time.time_ns() // 1_000_000 if now is None else now)
                db.commit()
                self.file.backups.note_kept([game.record.id])

        if add or self.exists():
            self.file.write(store)

    def game(self, id_: str) -> Game | None:
        """Return a game with its whole record. Raises FormatError if that is lost."""
        return self.file.read(lambda db: rows.read_game(db, id_))

    def mark(self, id_: str, aid: Aid) -> None:
        """Note an aid in a game that can still be won ranked. Its date and order stay."""
        self._change(lambda db: rows.mark_game(db, id_, aid))

    def mark_resumed(self, id_: str) -> None:
        statement = "UPDATE games SET outcome = 'resumed' WHERE id = ? AND outcome = 'unfinished'"
        self._change(lambda db: db.execute(statement, [id_]))

    def rename(self, id_: str, player: str) -> None:
        self._change(lambda db: rows.rename_game(db, id_, player))

    def count(self, rules: Rules) -> int:
        """Count the games that `clear` would delete."""
        return len(self.file.read(lambda db: _on_board(db, rules)))

    def delete(self, numbers: Sequence[int]) -> Deletion:
        return self.file.write(lambda db: Deletion(db, numbers, self.file.backups))

    def clear(self, rules: Rules) -> Deletion:
        """Delete every game that was played here on the leaderboard of these rules."""
        return self.file.write(lambda db: Deletion(db, _on_board(db, rules), self.file.backups))

    def undo(self, deletion: Deletion, marks: Mapping[str, Aid] | None = None) -> None:
        """Bring deleted games back, in their old order. After an error it can be tried again.

        `marks` are the aids, by game id, that `mark` could not note while the games were gone.
        """
        self.file.write(lambda db: deletion.undo(db, self.file.backups, marks or {}))

    def add_imported(
        self, games: Sequence[imported.Prepared], import_id: int, source: str = ""
    ) -> int:
        """Add a batch from `imported.prepare` in one transaction. Return how many were new.

        `import_id` is the time at which the import began, in ms since 1970, and `source` names
        what was imported. Both are the same for all its batches.
        """

        def add(db: sqlite3.Connection) -> int:
            if added := imported.add(db, games, import_id, source):
                db.commit()
                self.file.backups.note_kept(added)
            return len(added)

        return self.file.write(add) if games else 0

    def imports(self) -> list[imported.Import]:
        """Return the imports of which games are left, the latest first."""
        return self.file.read(imported.imports)

    def imported_names(self) -> dict[str, int]:
        """Count the imported games by their player, the commonest name first."""
        query = """
            SELECT player, count(*) FROM games WHERE origin = 'imported'
            GROUP BY player ORDER BY 2 DESC, 1
        """
        return self.file.read(lambda db: dict(db.execute(query).fetchall()))

    def take_back(self, import_id: int) -> Deletion:
        """Delete the games that an import added."""
        query = "SELECT number AS n FROM games WHERE origin = 'imported' AND import_id IS ?"
        return self.file.write(
            lambda db: Deletion(db, column(db, query, [import_id or None]), self.file.backups)
        )

    def last_left(self, most: int) -> list[str]:
        """Return the ids of games that can be taken up again, the last one left first."""
        query = "SELECT id FROM games WHERE left_at IS NOT NULL ORDER BY left_at DESC LIMIT ?"
        return self.file.read(lambda db: [id_ for [id_] in db.execute(query, [most]).fetchall()])

    def tables(self, with_imported: bool = False) -> list[Rules]:
        """Return the rules of each leaderboard under which a game was played here, or anywhere."""
        exists = "EXISTS (SELECT 1 FROM games WHERE games.board = boards.board AND {})"
        # No imported game is ranked, so the first test spares a pass over a whole archive.
        tests = ["1"] if with_imported else ["ranked = 1", "origin != 'imported'"]
        played = " OR ".join(map(exists.format, tests))
        query = f"SELECT key FROM boards WHERE {played} ORDER BY board"
        return self.file.read(lambda db: [rules_of(key) for [key] in db.execute(query).fetchall()])

    def leaders(self, rules: Rules) -> list[Entry]:
        """Return the best ranked wins. Of two equal ones, the older is ahead."""
        best = f"""
            SELECT number FROM games
            WHERE {ON_BOARD} AND outcome = 'won' AND ranked ORDER BY score, number LIMIT {PLACES}
        """
        query = f"{ENTRIES} WHERE number IN ({best}) ORDER BY score, number"
        key = leaderboard_key(rules)
        return self.file.read(lambda db: list(map(entry_of, db.execute(query, [key]).fetchall())))

    def entries(self, numbers: Sequence[int]) -> list[Entry | None]:
        """Return these games, with None for any that has been deleted since."""
        return self.file.read(lambda db: rows.read_entries(db, numbers))

    def all_entries(self) -> Iterator[Entry]:
        """Yield every game once, oldest first, never keeping another window waiting for long."""
        done: set[int] = set()
        # It asks again at the end, because a repair on the way may have brought games back.
        while numbers := [n for n in self.file.read(_oldest_first) if n not in done]:
            done.update(numbers)
            for at in range(0, len(numbers), 1000):
                yield from filter(None, self.entries(numbers[at : at + 1000]))

    def _change(self, task: Callable[[sqlite3.Connection], object]) -> None:
        if self.exists():
            self.file.write(task)


def _oldest_first(db: sqlite3.Connection) -> list[int]:
    return column(db, "SELECT number AS n FROM games ORDER BY date, number")


def _on_board(db: sqlite3.Connection, rules: Rules) -> list[int]:
    query = (
        f"SELECT number AS n FROM games WHERE {ON_BOARD} AND origin != 'imported' ORDER BY number"
    )
    return column(db, query, [leaderboard_key(rules)])
