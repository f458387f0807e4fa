"""Writing games into the history's tables, and reading them out again."""

import json
import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress

from demine.engine import Game
from demine.engine.ranking import is_at_stake, is_ranked
from demine.engine.record import Aid
from demine.formats import native
from demine.formats.errors import FormatCause, FormatError
from demine.storage.errors import DamagedError
from demine.storage.history.entries import ENTRIES, LAST_DATE_MS, Entry, Row, entry_of, row_of

ON_BOARD = "board = (SELECT board FROM boards WHERE key = ?)"


def pack(game: Game, player: str) -> bytes:
    """Return a game's record. It has the row's name, so that a repair can find that there."""
    data = native.to_data(game) | {"player": player}
    # The default level takes over three times as long, to save a twelfth of the room.
    return zlib.compress(json.dumps(data, indent=1).encode(), level=4)


def unpack(blob: object) -> bytes:
    """Return the text of a record. Raise DamagedError unless it is whole and its checksum fits."""
    stream = zlib.decompressobj()
    with suppress(zlib.error):
        if isinstance(blob, bytes):
            text = stream.decompress(blob, 2 * native.MOST_BYTES)
            if stream.eof:
                return text
    raise DamagedError


def is_sound_record(blob: object) -> bool:
    with suppress(DamagedError):
        unpack(blob)
        return True
    return False


def has_game(db: sqlite3.Connection, id_: str) -> bool:
    return bool(db.execute("SELECT 1 FROM games WHERE id = ?", [id_]).fetchall())


def read_game(db: sqlite3.Connection, id_: str) -> Game | None:
    """Raise FormatError if the game is there, but its record is gone or cannot be played."""
    query = "SELECT record, player FROM games LEFT JOIN records USING (number) WHERE id = ?"
    for blob, player in db.execute(query, [id_]).fetchall():
        if blob is None:
            raise FormatError(FormatCause.FIELD, "record")
        game = native.decode(unpack(blob))
        game.record.id, game.record.player = id_, player
        return game
    return None


def read_entries(db: sqlite3.Connection, numbers: Sequence[int]) -> list[Entry | None]:
    found = [db.execute(f"{ENTRIES} WHERE number = ?", [n]).fetchall() for n in numbers]
    return [entry_of(one[0]) if one else None for one in found]


def read_row(db: sqlite3.Connection, number: int) -> tuple[Row | None, bytes | None]:
    """Return a game's row and its record. In what is left of a damaged file either may lack."""
    rows = db.execute(
        "SELECT games.*, key FROM games LEFT JOIN boards USING (board) WHERE number = ?", [number]
    )
    row = None
    for values in rows.fetchall():
        row = dict(zip([about[0] for about in rows.description], values, strict=True))
        del row["board"]
    blobs = db.execute("SELECT record FROM records WHERE number = ?", [number]).fetchall()
    return row, blobs[0][0] if blobs else None


def add_row(db: sqlite3.Connection, row: Row, blob: bytes | None) -> None:
    """Add what `read_row` gave, under its old number if that is free."""
    values = {"number": None} | _with_board(db, row)
    if db.execute("SELECT 1 FROM games WHERE number = :number", values).fetchall():
        values["number"] = None
    number = db.execute(_insert(values), values).lastrowid
    if blob is not None:
        db.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", [number, blob])


def put_game(db: sqlite3.Connection, game: Game, now: int) -> None:
    """Add a game, or bring it up to date. Once it has a result, only its record changes."""
    now = max(0, min(now, LAST_DATE_MS))  # A clock can say anything.
    values = _with_board(db, row_of(game, now))
    if values["left_at"] is not None:
        # It orders the games that were left, and must rise even if the clock was set back.
        [[last]] = db.execute("SELECT max(left_at) FROM games WHERE left_at IS NOT NULL")
        values["left_at"] = max(now, last + 1) if isinstance(last, int) else now
    unended = "SELECT number FROM games WHERE id = :id AND outcome NOT IN ('won', 'lost')"
    for [number] in db.execute(unended, values).fetchall():
        forget_analysis(db, number)
    changes = ", ".join(f"{name} = :{name}" for name in values)
    db.execute(
        f"{_insert(values)} ON CONFLICT (id) DO UPDATE SET {changes} "
        "WHERE outcome NOT IN ('won', 'lost')",
        values,
    )
    db.execute("UPDATE games SET left_at = :left_at WHERE id = :id", values)
    put_record(db, game)


def remove_game(db: sqlite3.Connection, number: int) -> None:
    forget_analysis(db, number)
    for table in ("records", "games"):
        db.execute(f"DELETE FROM {table} WHERE number = ?", [number])


def forget_analysis(db: sqlite3.Connection, number: int) -> None:
    for table in ("measures", "summaries"):
        db.execute(f"DELETE FROM {table} WHERE number = ?", [number])


def put_record(db: sqlite3.Connection, game: Game) -> None:
    query = "SELECT number, player FROM games WHERE id = ?"
    for number, player in db.execute(query, [game.record.id]).fetchall():
        db.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", [number, pack(game, player)])


def mark_game(db: sqlite3.Connection, id_: str, aid: Aid) -> None:
    with suppress(FormatError):  # A game that cannot be read cannot be taken up either.
        if (game := read_game(db, id_)) and is_at_stake(game):
            game.use(aid)
            put_record(db, game)
            db.execute(
                "UPDATE games SET ranked = ?, aids = ? WHERE id = ?",
                [is_ranked(game), " ".join(game.aids), id_],
            )
            [[number]] = db.execute("SELECT number FROM games WHERE id = ?", [id_])
            forget_analysis(db, number)  # It has no secrets to leave out any more.


def rename_game(db: sqlite3.Connection, id_: str, player: str) -> None:
    db.execute("UPDATE games SET player = ? WHERE id = ?", [player, id_])
    with suppress(FormatError):
        if game := read_game(db, id_):
            put_record(db, game)


def column(
    db: sqlite3.Connection, query: str, values: Sequence[object] | Mapping[str, object] = ()
) -> list[int]:
    """Return the whole numbers `n` that a query selects, in its order.

    As one text they reach Python four times sooner than as rows. SQLite keeps the order of a
    subquery under group_concat.
    """
    [[text]] = db.execute(f"SELECT group_concat(n) FROM ({query})", values)
    return whole_numbers(text)


def whole_numbers(text: str | None) -> list[int]:
    """Read what group_concat gave."""
    try:
        numbers: list[int] = json.loads(f"[{text or ''}]")
    except ValueError:
        raise DamagedError from None
    return numbers


def _with_board(db: sqlite3.Connection, row: Row) -> Row:
    """Return a row with the number of its board in place of the key."""
    values = row.copy()
    key = values.pop("key")
    db.execute("INSERT OR IGNORE INTO boards (key) VALUES (?)", [key])
    [[values["board"]]] = db.execute("SELECT board FROM boards WHERE key = ?", [key])
    return values


def _insert(values: Row) -> str:
    return f"INSERT INTO games ({', '.join(values)}) VALUES (:{', :'.join(values)})"
