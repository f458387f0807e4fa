"""The figures that are derived from the games' records."""

from hashlib import sha256

from demine.engine import Game
from demine.storage.history import History

# Raise one when its results change. Older rows are then made again, and stand until they are.
MEASURES_VERSION = 1
SUMMARIES_VERSION = 1


def count_waiting(history: History) -> int:
    """Count the games whose analysis is not complete."""
    query = "SELECT (SELECT count(*) FROM games) - count(*) FROM summaries WHERE version >= ?"
    return history.file.read(lambda db: int(db.execute(query, [SUMMARIES_VERSION]).fetchone()[0]))


def layout_checksum(game: Game) -> int | None:
    if game.layout is None:
        return None
    digest = sha256(bytes([game.layout.width]) + game.layout.values).digest()
    return int.from_bytes(digest[:8], signed=True)
