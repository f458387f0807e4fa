"""Finding the first release's twins: games that were played on the same mines.

That release looked for a game's twin whenever the game was taken up again. Now a game is marked
at the moment when its board is started again, so the migration marks the older ones once. As part
of a migration, this reads the formats of version 1, whatever has become of them since.
"""

import json
import re
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from demine.engine import Game
from demine.engine.measures import figures
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid
from demine.formats import native, text
from demine.formats.disk import read_up_to
from demine.storage.marks import Marks

_LAYOUT = re.compile(rb'"layout": *(\[[^]]*\])')
_AUTOSAVED_GAME = re.compile(r'^\s*game\s*=\s*(".*")\s*$', re.MULTILINE)
_MINES = bytes.maketrans(b"123456789T", b"*" * 10)

Kind = tuple[int, int, int, int]  # width, height, mines and 3BV, in which twins are alike


class _Stored(NamedTuple):
    number: int
    id: str
    kind: Kind
    at_stake: bool


def mark_twins(db: sqlite3.Connection, autosaves: Path | None) -> None:
    """Mark each game that can still be won ranked, and whose mines another game had too."""
    stored = [
        _Stored(number, id_, (width, height, mines, bbbv), bool(at_stake))
        for number, id_, width, height, mines, bbbv, at_stake in db.execute(
            """SELECT number, id, width, height, mines, bbbv,
               ranked AND outcome IN ('unfinished', 'resumed')
               FROM games JOIN boards USING (board)"""
        ).fetchall()
    ]
    stored += _without_rows(db, {game.number for game in stored})
    autosaved = list(_autosaved_games(autosaves)) if autosaves else []

    kinds = {game.kind for game in stored if game.at_stake}
    kinds.update(map(_kind, filter(is_at_stake, autosaved)))
    ids_by_mines: dict[bytes | None, set[str]] = defaultdict(set)
    for number, id_, kind, _ in stored:
        if kind in kinds:
            width, height, *_ = kind
            ids_by_mines[_mines(_record(db, number, (width + 8) * height + 1024))].add(id_)
    for game in autosaved:
        ids_by_mines[_mines(native.encode(game))].add(game.record.id)

    twins = {id_ for mines, ids in ids_by_mines.items() if mines and len(ids) > 1 for id_ in ids}
    for number, id_, _, at_stake in stored:
        if at_stake and id_ in twins:
            _mark(db, number)
    for game in autosaved:
        if autosaves and game.record.id in twins and is_at_stake(game):
            Marks(autosaves).add(game.record.id, Aid.RETRY)


def _without_rows(db: sqlite3.Connection, with_rows: set[int]) -> Iterator[_Stored]:
    """Yield the games of which damage has left only the record."""
    for [number] in db.execute("SELECT number FROM records").fetchall():
        if number not in with_rows:
            with suppress(ValueError):
                game = native.decode(_record(db, number))
                yield _Stored(number, game.record.id, _kind(game), is_at_stake(game))


def _kind(game: Game) -> Kind:
    return game.rules.width, game.rules.height, game.rules.mines, figures(game).bbbv


def _mines(record: bytes) -> bytes | None:
    """Return where a record's mines lie, whatever cards they are."""
    layout = _LAYOUT.search(record)
    return layout[1].translate(_MINES, b" \n") if layout else None


def _record(db: sqlite3.Connection, number: int, enough: int = 0) -> bytes:
    """Return a record's text; only `enough` bytes of it, if those hold its layout."""
    for [blob] in db.execute("SELECT record FROM records WHERE number = ?", [number]).fetchall():
        start = zlib.decompressobj().decompress(blob, enough)
        return start if _LAYOUT.search(start) else zlib.decompress(blob)
    return b""


def _mark(db: sqlite3.Connection, number: int) -> None:
    with suppress(ValueError, KeyError, TypeError):  # Such a record cannot be taken up anyway.
        record = json.loads(_record(db, number))
        record["log"] += " 0aretry"
        blob = zlib.compress(json.dumps(record, indent=1).encode())
        db.execute("UPDATE records SET record = ? WHERE number = ?", [blob, number])
    db.execute(
        "UPDATE games SET ranked = 0, aids = trim(aids || ' retry') WHERE number = ?", [number]
    )


def _autosaved_games(folder: Path) -> Iterator[Game]:
    for path in folder.glob("*.ini"):
        with suppress(OSError, ValueError, RecursionError):  # The window deals with a bad file.
            if line := _AUTOSAVED_GAME.search(text.decode(read_up_to(path, 4 * native.MOST_BYTES))):
                # QSettings quotes a text of printable ASCII just as JSON does.
                yield native.from_data(json.loads(json.loads(line[1])))
