"""A file of the errors that should never have happened, for a player to pass on."""

import platform
import time
import traceback
from contextlib import suppress
from pathlib import Path

from demine.storage.errors import StorageError
from demine.storage.places import find_places, make_room_for
from demine.version import VERSION

MOST_BYTES = 1 << 20


def log_error(error: BaseException) -> Path | None:
    """Add an error to the log, and return its path; or None if it cannot be written."""
    system = f"Python {platform.python_version()}, {platform.system()} {platform.release()}"
    head = f"{time.strftime('%Y-%m-%d %H:%M:%S')} demine {VERSION}, {system}\n"
    with suppress(StorageError, OSError):
        make_room_for(path := find_places().error_log)
        if path.exists() and path.stat().st_size > MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.writelines([head, *traceback.format_exception(error), "\n"])
        return path
    return None


def one_line(error: BaseException, log: Path | None) -> str:
    """Word an error for the command line."""
    return f"unexpected error: {error!r}" + (f" (the details are in {log})" if log else "")
