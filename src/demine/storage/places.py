"""Where each stored thing lives."""

import os
from pathlib import Path
from typing import NamedTuple

from demine.storage.errors import StorageCause, StorageError


class Places(NamedTuple):
    preferences: Path
    autosaves: Path  # a folder
    slot: Path
    history: Path

    @property
    def error_log(self) -> Path:
        return self.history.with_name("errors.log")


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
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        raise StorageError(StorageCause.CANNOT_SAVE, path) from None
