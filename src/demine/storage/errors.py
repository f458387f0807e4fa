"""What can go wrong with stored things, and keeping a damaged file."""

import time
from enum import Enum
from itertools import count
from pathlib import Path


class StorageCause(Enum):
    """The kinds of cause, with the command line's words for each."""

    NO_HOME = "cannot save: there is no home folder"
    CANNOT_SAVE = "cannot save: {path} cannot be written, or its disk is full"
    BUSY = "{path} is in use by another program"
    NEWER = "{path} was saved by a newer version of demine, and is left as it is"
    NEEDS_UPKEEP = "{path} must be brought up to date or repaired before it can be read"
    SET_ASIDE = "a damaged file was set aside as {path}"


class StorageError(Exception):
    def __init__(self, cause: StorageCause, path: Path | None = None) -> None:
        super().__init__(cause.value.format(path=path))
        self.cause, self.path = cause, path


class DamagedError(Exception):
    """The history holds what demine would never have put there. It does not leave `History`."""


def name_for_damaged(path: Path) -> Path:
    """Return a free name, to which nothing will write, for keeping a damaged file."""
    stem = f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_name(f"{stem}-{number}" if number else stem) for number in count())
    return next(name for name in names if not name.exists())


def set_aside(path: Path) -> StorageError:
    """Move a damaged file out of the way, and return the news of it. Raise if that fails."""
    try:
        aside = path.rename(name_for_damaged(path))
    except OSError:
        raise StorageError(StorageCause.CANNOT_SAVE, path) from None
    return StorageError(StorageCause.SET_ASIDE, aside)
