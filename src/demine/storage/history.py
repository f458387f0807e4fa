"""Every game that was played. Each method raises only StorageError, unless it says more."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from demine.engine import Game, Rules
from demine.formats import native
from demine.formats.errors import FormatCause, FormatError
from demine.storage.database import opened
from demine.storage.entries import BOARD, ENTRIES, Entry, board_row, entry_of, row_of, rules_of

PLACES = 10  # on a leaderboard
ON_BOARD = f"board = (SELECT board FROM boards WHERE ({BOARD}) = (?, ?, ?, ?, ?, ?))"

# What the history can be sorted by.
ORDERS = {
    "date": ["date"],
    "rules": ["blackjack", "width * height", "width", "mines", "lives", "no_guess", "policy"],
    "outcome": ["outcome", "ranked"],
    "time": ["ms"],
    "bbbv": ["bbbv"],
    "speed": ["1.0 * solved / ms"],
    "efficiency": ["1.0 * solved / clicks"],
    "player": ["player COLLATE NOCASE"],
}


class History:
    def __init__(self, path: Path) -> None:
        self.path = path

    def exists(self) -> bool:
        with suppress(OSError):
            return self.path.is_file()
        return False

    def store(self, game: Game, now: int | None = None, *, add: bool = True) -> None:
        """Add a game, or bring it up to date. Once it has a result, only its record changes."""
        with opened(self.path, write=True) as db:
            if add or db.execute("SELECT 1 FROM games WHERE id = ?", [game.record.id]).fetchone():
                put(db, game, time.time_ns() // 1_000_000 if now is None else now)

    def game(self, id_: str) -> Game | None:
        """Return a game with its whole record. Raises FormatError if that is damaged."""
        query = "SELECT record, player FROM games JOIN records USING (number) WHERE id = ?"
        with opened(self.path) as db:
            row = db.execute(query, [id_]).fetchone()
        if row is None:
            return None
        try:
            data = zlib.decompressobj().decompress(row[0], native.MOST_BYTES + 1)
        except (zlib.error, TypeError):
            raise FormatError(FormatCause.FIELD, "record") from None
        game = native.decode(data)
        game.record.player = row[1]
        return game

    def amend(self, game: Game) -> None:
        """Replace a game's record, and leave its figures and its outcome as they are."""
        with opened(self.path, write=True) as db:
            _put_record(db, game)

    def has_twin(self, id_: str) -> bool:
        """Say whether a game's board was also played in another game, such as a restart."""
        query = """
            SELECT 1 FROM games AS this JOIN games AS other USING (board, seed)
            WHERE this.id = ? AND other.id != this.id AND seed != ''
        """
        with opened(self.path) as db:
            return db.execute(query, [id_]).fetchone() is not None

    def mark_resumed(self, id_: str) -> None:
        self._change(
            "UPDATE games SET outcome = 'resumed' WHERE id = ? AND outcome = 'unfinished'", id_
        )

    def rename(self, id_: str, player: str) -> None:
        self._change("UPDATE games SET player = ? WHERE id = ?", player, id_)

    def delete(self, numbers: Sequence[int]) -> None:
        with opened(self.path, write=True) as db:
            db.executemany("DELETE FROM games WHERE number = ?", [[n] for n in numbers])

    def clear(self, rules: Rules) -> None:
        """Delete every game that belongs to the leaderboard of these rules."""
        self._change(f"DELETE FROM games WHERE {ON_BOARD}", *board_row(rules))

    def last_left(self, most: int) -> list[str]:
        """Return the ids of games that can be taken up again, the last one left first."""
        query = "SELECT id FROM games WHERE left_at IS NOT NULL ORDER BY left_at DESC LIMIT ?"
        with opened(self.path) as db:
            return [id_ for [id_] in db.execute(query, [most])]

    def tables(self) -> list[Rules]:
        """Return the rules of each leaderboard under which a game was played."""
        played = "EXISTS (SELECT 1 FROM games WHERE games.board = boards.board)"
        with opened(self.path) as db:
            rows = db.execute(f"SELECT {BOARD} FROM boards WHERE {played}").fetchall()
            return [rules_of(row) for row in rows]

    def leaders(self, rules: Rules) -> list[Entry]:
        """Return the best ranked wins. Of two equal ones, the older is ahead."""
        best = f"""
            SELECT number FROM games
            WHERE {ON_BOARD} AND outcome = 'won' AND ranked ORDER BY score, number LIMIT {PLACES}
        """
        query = f"{ENTRIES} WHERE number IN ({best}) ORDER BY score, number"
        with opened(self.path) as db:
            return [entry_of(row) for row in db.execute(query, board_row(rules)).fetchall()]

    def numbers(self, order: str, descending: bool) -> list[int]:
        """Return a key for each game in an order, to fetch only those that are looked at."""
        source = "games JOIN boards USING (board)" if order == "rules" else "games"
        way = " DESC" if descending else ""
        keys = ", ".join(key + way for key in [*ORDERS[order], "number"])
        with opened(self.path) as db:
            return column(db, f"SELECT number AS n FROM {source} ORDER BY {keys}")

    def entries(self, numbers: Sequence[int]) -> list[Entry | None]:
        """Return these games, with None for any that has been deleted since."""
        with opened(self.path) as db:
            rows = [db.execute(f"{ENTRIES} WHERE number = ?", [n]).fetchone() for n in numbers]
            return [row and entry_of(row) for row in rows]

    def all_entries(self) -> Iterator[Entry]:
        """Yield every game, oldest first, never keeping another window waiting for long."""
        numbers = self.numbers("date", descending=False)
        for at in range(0, len(numbers), 1000):
            yield from filter(None, self.entries(numbers[at : at + 1000]))

    def _change(self, statement: str, *values: object) -> None:
        with opened(self.path, write=True) as db:
            db.execute(statement, values)


def put(db: sqlite3.Connection, game: Game, now: int) -> None:
    board = board_row(game.rules)
    db.execute(f"INSERT OR IGNORE INTO boards ({BOARD}) VALUES (?, ?, ?, ?, ?, ?)", board)
    row = row_of(game, now)
    [[row["board"]]] = db.execute(f"SELECT board FROM boards WHERE {ON_BOARD}", board)
    names = ", ".join(row)
    db.execute(
        f"""
        INSERT INTO games ({names}) VALUES ({", ".join(f":{name}" for name in row)})
        ON CONFLICT (id) DO UPDATE SET {", ".join(f"{name} = :{name}" for name in row)}
        WHERE outcome NOT IN ('won', 'lost')
        """,
        row,
    )
    db.execute("UPDATE games SET left_at = :left_at WHERE id = :id", row)
    _put_record(db, game)


def _put_record(db: sqlite3.Connection, game: Game) -> None:
    db.execute(
        "INSERT OR REPLACE INTO records SELECT number, ? FROM games WHERE id = ?",
        [zlib.compress(native.encode(game)), game.record.id],
    )


def column(db: sqlite3.Connection, query: str, values: Sequence[object] = ()) -> list[int]:
    """Return the whole numbers `n` that a query selects, in its order.

    As one text they reach Python four times sooner than as rows. SQLite keeps the order of a
    subquery under group_concat.
    """
    [[text]] = db.execute(f"SELECT group_concat(n) FROM ({query})", values)
    numbers: list[int] = json.loads(f"[{text or ''}]")
    return numbers
