"""What could not be saved: telling the player, and trying again."""

import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from demine.formats.errors import FormatError
from demine.storage.errors import StorageCause, StorageError
from demine.ui.panels.commentary import Wording
from demine.ui.text.errors import explain, explain_repair

if TYPE_CHECKING:
    from demine.storage.history.repair.rebuild import Repair

RETRY_MS = 2000
_MAY_PASS = (StorageCause.CANNOT_SAVE, StorageCause.BUSY)


class SaveStatus(QObject):
    """Tells of each error once. A write that failed is owed, and is tried until it succeeds."""

    warned = Signal(object)  # a Wording
    withdrawn = Signal(object)  # a Wording that no longer holds
    unsaved_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self._told: dict[Hashable, Wording] = {}
        self._owed: dict[Hashable, Callable[[], object]] = {}
        self._timer = QTimer(self, interval=RETRY_MS)
        self._timer.timeout.connect(self.retry)

    @property
    def unsaved(self) -> bool:
        return bool(self._owed)

    def attempt(self, what: Hashable, write: Callable[[], object]) -> bool:
        """Write something now, or else as soon as that works. Return whether it is written."""
        try:
            write()
        except (StorageError, FormatError) as error:
            self.owe(what, error, partial(self.attempt, what, write))
            return False
        self.settle(what)
        return True

    def owe(
        self, what: Hashable, error: StorageError | FormatError, retry: Callable[[], object]
    ) -> None:
        self.report(error)
        # A newer demine's file is left alone on purpose, and waiting will not change that.
        if not (isinstance(error, StorageError) and error.cause is StorageCause.NEWER):
            was_unsaved, self._owed[what] = self.unsaved, retry
            if not was_unsaved:
                self._timer.start()
                self.unsaved_changed.emit(True)

    def settle(self, what: Hashable) -> None:
        """Note that something is written, or no longer needs to be."""
        if self._owed.pop(what, None) and not self._owed:
            self._timer.stop()
            self.unsaved_changed.emit(False)
            for cause in _MAY_PASS:
                if cause in self._told:
                    self._later(partial(self.withdrawn.emit, self._told.pop(cause)))

    def retry(self) -> None:
        for retry in list(self._owed.values()):
            retry()

    def stop(self) -> None:
        self._timer.stop()

    def report(self, error: StorageError | FormatError) -> None:
        # A full disk stops every file, but the player needs to hear of it only once.
        passing = isinstance(error, StorageError) and error.cause in _MAY_PASS
        key = error.cause if passing else str(error)
        if key not in self._told:
            self._told[key] = partial(explain, error)
            self._tell(str(error), self._told[key])

    def report_repair(self, repair: "Repair") -> None:
        self._tell(str(repair), partial(explain_repair, repair))

    @contextmanager
    def caught(self) -> Iterator[None]:
        try:
            yield
        except (StorageError, FormatError) as error:
            self.report(error)

    def _tell(self, in_english: str, wording: Wording) -> None:
        with suppress(OSError):  # The terminal may have been closed.
            print(f"demine: {in_english}", file=sys.stderr)  # The strip has no room for a path.
        self._later(partial(self.warned.emit, wording))

    def _later(self, emit: Callable[[], None]) -> None:
        """Wait for the event loop: there may be no window yet, or a move may be half done."""
        QTimer.singleShot(0, self, emit)
