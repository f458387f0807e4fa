"""Games from elsewhere, as rows of the history."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from demine.engine import Game, cells
from demine.engine.effort import standing
from demine.engine.measures import at_first_end, measure_moment, moves_to_first_end
from demine.engine.record import Aid, Kind, Move, Origin
from demine.formats.errors import FormatError
from demine.formats.native import LAST_DATE
from demine.storage.history.entries import Row, end_date, row_of
from demine.storage.history.rows import add_row, has_game, pack, read_game

_AIDS_BY_ORIGIN = {Origin.LOADED: Aid.LOAD, Origin.AUTOPLAY: Aid.AUTOPLAY}


class Prepared(NamedTuple):
    """A game that is ready for `History.add_imported`. It can be pickled."""

    row: Row
    record: bytes
    former_id: str  # A file that was saved from this very history is known by it.

    @property
    def id(self) -> str:
        return str(self.row["id"])


class Import(NamedTuple):
    """The games that came in together, and are still there."""

    id: int  # when it began, in ms since 1970 UTC; 0 for games of which a repair lost that
    source: str  # what was imported, such as a folder's name; it may be empty
    games: int


def prepare(game: Game, date: int = 0, *, knew_the_board: bool = False) -> Prepared:
    """Do the slow part of importing a game. It needs no history, so any process can do it.

    `date`, in seconds since 1970, stands in if the game has none: pass the file's. The game is
    not changed. It raises FormatError for a game that is too long to be stored.
    """
    former = game.record
    record = replace(
        former,
        id=_id_of(game),
        origin=Origin.IMPORTED,
        date=max(0, min(date, LAST_DATE)) if former.date is None else former.date,
    )
    # The new origin must not hide an advantage, so the log tells of it from now on.
    if aid := Aid.RESTART if knew_the_board else _AIDS_BY_ORIGIN.get(former.origin):
        game = Game.from_record(replace(record, log=[Move(Kind.AID, aid=aid), *record.log]))
    else:
        game = copy(game)
        game.record = record
    row = row_of(game, end_date(game))
    if len(moves_to_first_end(game)) < len(game.deltas):  # Its ending was undone.
        played = measure_moment(at_first_end(game))[0]
        row |= {"solved": played.solved, "clicks": played.clicks}
    return Prepared(row, pack(game, former.player), former.id)


def _id_of(game: Game) -> str:
    """Name a game by its mines, and by which square it opened when, until it first ended.

    Every format keeps those, so that each copy of a game has the same id. Rules, names, question
    marks and idle clicks may be lost in a conversion.
    """
    opened = [
        (delta.move.ms, delta.squares[0])
        for delta in standing(moves_to_first_end(game))
        if not cells.is_covered(delta.after[0])
    ]
    date = None if game.time_taken else game.record.date  # One-click games differ in nothing else.
    mines = game.layout.values if game.layout else b""
    return sha256(f"{game.rules.width}/{opened}/{date}/".encode() + mines).hexdigest()[:32]


class PlayedHere:
    """Recognises the games of this history in files that do not hold their ids, such as EVF."""

    def __init__(self) -> None:
        self._looked_at: set[str] = set()
        self._ids: set[str] = set()  # those that they would get in an import

    def others(self, db: sqlite3.Connection, games: Sequence[Prepared]) -> list[Prepared]:
        """Return the games that were not played here."""
        query = """
            SELECT id, ms, bbbv FROM games
            WHERE origin != 'imported' AND ms IN (SELECT value FROM json_each(?))
        """
        figures = {(game.row["ms"], game.row["bbbv"]) for game in games}
        rows = db.execute(query, [json.dumps([ms for ms, _ in figures])]).fetchall()
        for id_ in {id_ for id_, ms, bbbv in rows if (ms, bbbv) in figures} - self._looked_at:
            with suppress(FormatError):  # Its record is lost, so the file is worth having.
                if game := read_game(db, id_):
                    self._ids.add(_id_of(game))
            self._looked_at.add(id_)
        return [game for game in games if game.id not in self._ids]


def add(
    db: sqlite3.Connection, games: Iterable[Prepared], import_id: int, source: str
) -> list[str]:
    """Add the games that are new, and return their ids."""
    added = []
    for game in games:
        if not (has_game(db, game.id) or has_game(db, game.former_id)):
            add_row(db, game.row | {"import_id": import_id}, game.record)
            added.append(game.id)
    if added:
        db.execute("INSERT OR IGNORE INTO imports VALUES (?, ?)", [import_id, source])
    return added


def imports(db: sqlite3.Connection) -> list[Import]:
    query = """
        SELECT coalesce(import_id, 0), coalesce(source, ''), count(*)
        FROM games LEFT JOIN imports USING (import_id) WHERE origin = 'imported'
        GROUP BY import_id ORDER BY import_id DESC
    """
    return list(map(Import._make, db.execute(query).fetchall()))
