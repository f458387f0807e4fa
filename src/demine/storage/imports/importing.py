"""One import, from its paths to the history, in short steps between which it can be stopped."""

import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, wait
from pathlib import Path

from demine.formats.text import storable
from demine.storage.history import History
from demine.storage.history.imported import PlayedHere, Prepared
from demine.storage.imports.files import LeftOut, find_files
from demine.storage.imports.workers import Workers

STEP_SECONDS = 0.25
MOST_AHEAD = 100  # files that are read before they are stored, which keeps the memory level


class Importing:
    """Call `read` and `store` in turn until it `is_done`, and then `close`.

    The two may run on different threads, but not at the same time.
    """

    def __init__(self, paths: Sequence[str], gently: bool = False) -> None:
        """`gently` gives way to a game that is being played."""
        self.id = time.time_ns() // 1_000_000
        self.files: int | None = None  # It is known once the folders have been searched.
        self.files_read = self.added = self.known = 0
        self.left_out: list[LeftOut] = []
        self._source, self._gently, self._is_stopped = _source(paths), gently, False
        self._search = find_files(paths)
        self._unread: deque[str] = deque()
        self._reading: deque[Future[Prepared | LeftOut]] = deque()
        self._workers: Workers | None = None
        self._played_here = PlayedHere()

    @property
    def is_done(self) -> bool:
        return self._is_stopped or self.files_read == self.files

    def read(self) -> list[Prepared]:
        """Search and read for a moment, and return the games that are ready."""
        deadline = time.monotonic() + STEP_SECONDS
        if self.files is None:
            self._search_until(deadline)
        self._read_ahead()
        wait(self._reading, max(0, deadline - time.monotonic()))
        games = []
        while self._reading and self._reading[0].done():
            found = self._reading.popleft().result()
            self.files_read += 1
            if isinstance(found, LeftOut):
                self.left_out.append(found)
            else:
                games.append(found)
        self._read_ahead()  # The workers go on while these games are stored.
        return games

    def store(self, history: History, games: Sequence[Prepared]) -> None:
        """Add all of these games that are new or, after a StorageError, none."""
        if not games:
            return
        new = history.file.read(lambda db: self._played_here.others(db, games))
        added = history.add_imported(new, self.id, self._source)
        self.added += added
        self.known += len(games) - added

    def stop(self) -> None:
        """Let the step that is under way be the last."""
        self._is_stopped = True

    def close(self) -> None:
        if self._workers:
            self._workers.close()

    def _search_until(self, deadline: float) -> None:
        for found in self._search:
            if isinstance(found, LeftOut):
                self.left_out.append(found)
            else:
                self._unread.append(found)
            if time.monotonic() > deadline:
                return
        self.files = len(self._unread)
        self._workers = Workers(self.files, self._gently)

    def _read_ahead(self) -> None:
        while self._workers and self._unread and len(self._reading) < MOST_AHEAD:
            self._reading.append(self._workers.read(self._unread.popleft()))


def _source(paths: Sequence[str]) -> str:
    """Name an import after its one file or folder, or else after the folder of its first."""
    first = Path(paths[0]).absolute()
    return storable((first if len(paths) == 1 else first.parent).name)
