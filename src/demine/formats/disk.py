"""Reading a file within a limit, and replacing one whole or not at all."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from demine.engine.record import new_id
from demine.formats.errors import FormatCause, FormatError

if sys.platform != "win32":
    import fcntl

WAITS = (0.01, 0.05, 0.2) if os.name == "nt" else ()  # seconds
# A draft is the new content of a file, until it is complete and takes the file's name. It is not
# hidden, so that the player can see one that a kill has left, and whose it is.
_DRAFT = re.compile(r"demine-[0-9a-f]{32}\.part")
_UNLOCKED_FOR = 60  # seconds; the longest that a draft in use is thought to be without a lock


def read_up_to(path: Path, limit: int) -> bytes:
    """Read a file, but of one that is too large only enough to tell."""
    if path.is_fifo():  # It would wait for a writer for ever.
        raise FormatError(FormatCause.FOREIGN)
    with path.open("rb") as file:
        return file.read(limit + 1)


def patiently() -> Iterator[bool]:
    """Yield for each try at opening or replacing a file whether it is the last.

    On Windows that fails for as long as a virus scanner or another window has the file open.
    """
    for wait in WAITS:
        yield False
        time.sleep(wait)
    yield True


@contextmanager
def replacing(path: Path, mode: int = 0o600) -> Iterator[BinaryIO]:
    """Give a file, private by default, that takes the path's place once it is on the disk."""
    path = Path(os.path.realpath(path))  # A link stays a link.
    remove_abandoned_drafts(path.parent)
    draft = path.with_name(f"demine-{new_id()}.part")
    with ExitStack() as at_the_end:
        at_the_end.callback(draft.unlink, missing_ok=True)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if sys.platform != "win32":
                locked = os.dup(file.fileno())  # The lock must last until the draft is renamed.
                at_the_end.callback(os.close, locked)
                with suppress(OSError):  # Some file systems have no locks.
                    fcntl.flock(locked, fcntl.LOCK_EX | fcntl.LOCK_NB)
            yield file
            file.flush()
            os.fsync(file.fileno())
        for last_try in patiently():
            try:
                draft.replace(path)
                break
            except PermissionError:
                if last_try:
                    raise


def remove_abandoned_drafts(folder: Path) -> None:
    """Remove the drafts that `replacing` left in a folder because its process was killed."""
    for draft in files_named(_DRAFT, folder):
        with suppress(OSError):
            if _is_abandoned(draft):
                draft.unlink()


def files_named(pattern: re.Pattern[str], folder: Path) -> list[Path]:
    """Return the plain files whose names match. A folder that cannot be read has none."""
    with suppress(OSError), os.scandir(folder) as entries:
        named = (entry for entry in entries if pattern.fullmatch(entry.name))
        return [Path(entry) for entry in named if entry.is_file(follow_symlinks=False)]
    return []


def seconds_unchanged(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _is_abandoned(draft: Path) -> bool:
    """Raise OSError if another process holds the draft's lock."""
    old = seconds_unchanged(draft) > _UNLOCKED_FOR
    if sys.platform != "win32" and (old or draft.stat().st_size):  # else perhaps not locked yet
        with draft.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        return True
    return old  # Windows needs no lock: it refuses to remove a file that is open.
