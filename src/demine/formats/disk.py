"""Reading a file within a limit, and replacing one whole or not at all."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from demine.engine.record import new_id
from demine.formats.errors import FormatCause, FormatError

WAITS = (0.01, 0.05, 0.2) if os.name == "nt" else ()  # seconds


def read_up_to(path: Path, limit: int) -> bytes:
    """Read a file, but of one that is too large only enough to tell."""
    if path.is_fifo():  # It would wait for a writer for ever.
        raise FormatError(FormatCause.FOREIGN)
    with path.open("rb") as file:
        return file.read(limit + 1)


def patiently() -> Iterator[bool]:
    """Yield for each try at replacing a file whether it is the last.

    On Windows that fails for as long as a virus scanner or an indexer has the file open.
    """
    for wait in WAITS:
        yield False
        time.sleep(wait)
    yield True


@contextmanager
def replacing(path: Path, mode: int = 0o600) -> Iterator[BinaryIO]:
    """Give a file, private by default, that takes the path's place once it is on the disk."""
    path = Path(os.path.realpath(path))  # A link stays a link.
    draft = path.with_name(f".{new_id()}.part")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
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
    finally:
        draft.unlink(missing_ok=True)
