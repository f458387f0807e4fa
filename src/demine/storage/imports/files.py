"""Finding the files of an import, and making each into a game for the history."""

import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from demine.formats import files
from demine.formats.errors import FormatCause, FormatError
from demine.formats.opened import Content
from demine.storage.history.imported import Prepared, prepare

# Only a file that really is a game can have these causes.
_OF_A_GAME = (FormatCause.NEWER, FormatCause.OTHER_RULES)


class LeftOut(NamedTuple):
    """A file or a folder that gave no game."""

    path: str
    error: FormatError | OSError

    @property
    def may_hold_games(self) -> bool:
        """False for what merely lies among replays, such as a picture or a bare board."""
        if isinstance(self.error, OSError) or self.error.cause in _OF_A_GAME:
            return True
        is_sound = self.error.cause in (FormatCause.NO_MOVES, FormatCause.UNFINISHED)
        return not is_sound and Path(self.path).suffix.lower() in files.GAMES


def find_files(paths: Iterable[str]) -> Iterator[str | LeftOut]:
    """Yield each file, and those in each folder by name. Links are followed, but never twice."""
    waiting, entered = [*paths][::-1], set()
    while waiting:
        path = waiting.pop()
        try:
            if not stat.S_ISDIR(os.stat(path).st_mode):  # noqa: PTH116 (a Path takes "" for ".")
                yield path
            elif (folder := Path(path).resolve()) not in entered:
                entered.add(folder)
                with os.scandir(path) as entries:
                    waiting += sorted((entry.path for entry in entries), reverse=True)
        except OSError as error:
            yield LeftOut(path, error)


def read_file(path: str) -> Prepared | LeftOut:
    try:
        return _prepared(Path(path))
    except OSError as error:
        return LeftOut(path, error.with_traceback(None))
    except FormatError as error:
        is_certain = error.cause in (*_OF_A_GAME, FormatCause.POSITION)
        if is_certain or Path(path).suffix.lower() in files.READABLE:
            return LeftOut(path, FormatError(*error.args))  # Its traceback holds the file's data.
        # A video may begin like a replay by chance, but it is not a damaged one.
        return LeftOut(path, FormatError(FormatCause.UNKNOWN))


def _prepared(path: Path) -> Prepared:
    about = path.stat()
    if not stat.S_ISREG(about.st_mode):  # Reading a pipe or a device might never end.
        raise FormatError(FormatCause.UNKNOWN)
    files.check_size(about.st_size, path.suffix.lower())
    opened = files.load(path)
    if not opened.is_for_watching:
        # A saved game may be the Quick Save of a ranked one, whose replay would show its mines.
        is_saved = opened.content is Content.SAVE and opened.game.begun
        raise FormatError(FormatCause.UNFINISHED if is_saved else FormatCause.NO_MOVES)
    return prepare(opened.game, int(about.st_mtime), knew_the_board=opened.knew_the_board)
