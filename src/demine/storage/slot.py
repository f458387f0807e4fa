"""The save slot: one .demine file that needs no name."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from demine.engine import Game
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid
from demine.formats.errors import FormatCause, FormatError
from demine.formats.files import read_save, write_game
from demine.storage.errors import StorageCause, StorageError, set_aside
from demine.storage.marks import Marks
from demine.storage.places import find_places, make_room_for


def load(slot: Path) -> Game | None:
    """Return the saved game, or None if there is none. A damaged slot is set aside."""
    try:
        return read_save(slot)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except FormatError as error:
        if error.cause is FormatCause.NEWER:
            raise StorageError(StorageCause.NEWER, slot) from None
        raise set_aside(slot) from None


def save(game: Game, slot: Path) -> StorageError | None:
    """Save a game. If a damaged slot had to be set aside first, return the news of that."""
    news = None
    try:
        load(slot)
    except StorageError as error:
        if error.cause is not StorageCause.SET_ASIDE:
            raise
        news = error
    make_room_for(slot)
    write_game(game, slot)
    return news


def unrank_if_among(names: Iterable[str]) -> None:
    """Mark the slot's game, if the slot is one of these files whose mines have been shown.

    It is the one file that a player can save without giving up the game's ranking.
    """
    with suppress(StorageError, FormatError, OSError):
        places = find_places()
        if any(path.exists() and path.samefile(places.slot) for path in map(Path, names)):
            game = read_save(places.slot)
            if is_at_stake(game):
                Marks(places.autosaves).add(game.record.id, Aid.PEEK)
