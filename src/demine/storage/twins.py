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


def mark_twins(db: sqlite3.Connection, autosaves: Path | None) -> None:
    """Mark each game that can still be won ranked, and whose mines another game had too."""
    stored: dict[Kind, list[tuple[int, str]]] = defaultdict(list)
    at_stake: dict[str, int] = {}
    kinds_at_stake: set[Kind] = set()
    for number, id_, is_open, width, height, mines, bbbv in db.execute(
        """SELECT number, id, ranked AND outcome IN ('unfinished', 'resumed'),
           width, height, mines, bbbv FROM games JOIN boards USING (board)"""
    ).fetchall():
        stored[width, height, mines, bbbv].append((number, id_))
        if is_open:
            at_stake[id_] = number
            kinds_at_stake.add((width, height, mines, bbbv))

    ids_by_mines: dict[bytes | None, set[str]] = defaultdict(set)
    autosaved = list(_autosaved_games(autosaves)) if autosaves else []
    for game in autosaved:
        ids_by_mines[_mines(native.encode(game))].add(game.record.id)
    kinds_at_stake.update(map(_kind, filter(is_at_stake, autosaved)))
    for kind in kinds_at_stake:
        width, height, *_ = kind
        for number, id_ in stored[kind]:
            ids_by_mines[_mines(_record(db, number, (width + 8) * height + 2048))].add(id_)

    twins = {id_ for mines, ids in ids_by_mines.items() if mines and len(ids) > 1 for id_ in ids}
    for id_ in twins & at_stake.keys():
        _mark(db, at_stake[id_])
    for game in autosaved:
        if autosaves and game.record.id in twins and is_at_stake(game):
            Marks(autosaves).add(game.record.id, Aid.RETRY)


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
