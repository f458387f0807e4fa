"""Where each stored thing lives."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from demine.formats.disk import files_named, remove_abandoned_drafts, seconds_unchanged
from demine.storage.errors import StorageCause, StorageError

_DAY = 24 * 60 * 60  # seconds
_FIRST_RELEASE_DRAFT = re.compile(r"\.[0-9a-f]{32}\.part")
# QSettings writes to the file's name with six random letters added. Letters that read as one or
# two words are left alone, because demine.ini.backup and demine.ini.MyCopy are the player's.
_QT_DRAFT = re.compile(
    r"(demine|days|[0-9a-f]{32})\.ini\.(?![A-Z]+$|[A-Z]?[a-z]+([A-Z][a-z]+)?$)[A-Za-z]{6}"
)


class Places(NamedTuple):
    preferences: Path
    autosaves: Path  # a folder
    slot: Path
    history: Path

    @property
    def days(self) -> Path:
        return self.history.with_name("days.ini")

    @property
    def error_log(self) -> Path:
        return self.history.with_name("errors.log")

    @property
    def progress(self) -> Path:
        return self.history.with_name("progress.sqlite")


def find_places() -> Places:
    """Return the paths, which need not exist yet. `DEMINE_HOME` puts them all in one folder."""
    if home := os.environ.get("DEMINE_HOME"):
        config = data = Path(home).absolute()
    else:
        import platformdirs

        try:
            config = platformdirs.user_config_path("demine", appauthor=False)
            data = platformdirs.user_data_path("demine", appauthor=False)
        except (RuntimeError, KeyError):
            raise StorageError(StorageCause.NO_HOME) from None
        if not (config.is_absolute() and data.is_absolute()):  # A "~" that nothing could expand.
            raise StorageError(StorageCause.NO_HOME)
    return Places(
        config / "demine.ini", data / "autosave", data / "slot.demine", data / "history.sqlite"
    )


def make_room_for(path: Path) -> None:
    """Make the folder of a file, for its owner alone."""
    # On Windows the user's profile is private already. There, from Python 3.12.4, 0o700 would give
    # a folder made by "Run as administrator" to the administrators, and lock the user out of it.
    mode = 0o777 if sys.platform == "win32" else 0o700
    try:
        path.parent.mkdir(mode=mode, parents=True, exist_ok=True)
    except OSError:
        raise StorageError(StorageCause.CANNOT_SAVE, path) from None


def remove_leftovers(places: Places) -> None:
    """Remove the half-written files that a kill has left in demine's own folders.

    Any thread may call this, also while other processes write. It raises no OSError.
    """
    for folder in {places.preferences.parent, places.history.parent, places.autosaves}:
        remove_abandoned_drafts(folder)
        for draft in files_named(_FIRST_RELEASE_DRAFT, folder):  # These have no lock to go by.
            with suppress(OSError):
                if seconds_unchanged(draft) > _DAY:
                    draft.unlink()
        for draft in files_named(_QT_DRAFT, folder):
            with suppress(OSError):
                # QSettings holds this lock while it writes, but a kill leaves the lock too.
                if not draft.with_suffix(".lock").exists() or seconds_unchanged(draft) > _DAY:
                    draft.unlink()
