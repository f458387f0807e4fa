"""Importing in the background, whether or not its dialog is open."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from demine.storage.errors import StorageError
from demine.storage.history.imported import Prepared
from demine.storage.imports.files import LeftOut
from demine.storage.imports.importing import Importing
from demine.ui.panels.commentary import Commentary
from demine.ui.saving.history_queue import Error, HistoryQueue
from demine.ui.session.message import Step
from demine.ui.session.worker import Worker
from demine.ui.text.errors import cause, explain
from demine.ui.text.words import translate


class Importer(QObject):
    """Each step's games take their turn in the history's queue, so a game's filing can get by."""

    changed = Signal()
    ended = Signal()

    def __init__(self, queue: HistoryQueue) -> None:
        super().__init__(queue)
        self.current: Importing | None = None
        self.is_watched = False  # Its dialog is open.
        self._queue, self._worker = queue, Worker(self)
        self._imports: list[Importing] = []  # the last one, and any that were asked for during it
        self._waiting: list[Importing] = []
        self._is_stopped = False
        self._error: Error | None = None

    @property
    def left_out(self) -> list[LeftOut]:
        return [file for each in self._imports for file in each.left_out]

    def start(self, paths: Sequence[Path]) -> None:
        if not self.current:
            self.forget()
        self._is_stopped = False
        self._imports.append(importing := Importing(list(map(str, paths)), gently=True))
        self._waiting.append(importing)
        if not self.current:
            self._go_on()

    def cancel(self) -> None:
        """Stop after this step. The games that came in stay."""
        self._is_stopped = True
        self._waiting.clear()
        if self.current:
            self.current.stop()

    def forget(self) -> None:
        """Drop what is known of an import that has ended."""
        self._imports, self._error = [], None

    def shut_down(self) -> None:
        self.blockSignals(True)
        self.cancel()
        self._worker.shut_down()
        if self.current:
            self.current.close()

    def outcome(self) -> tuple[str, str]:
        """Return a title and some sentences on the last import, or two empty texts."""
        if not self._imports:
            return "", ""
        added = sum(each.added for each in self._imports)
        details = []
        if self._error:
            details.append(error_text(self._error))
        if self._is_stopped:
            details.append(
                translate("Import", "The import was stopped. Repeat it to add the rest.")
            )
        if known := sum(each.known for each in self._imports):
            #: A duplicate is a file whose game is in the history already.
            details.append(translate("Import", "%Ln duplicate(s) skipped.", "", known))
        if left_out := len(self.left_out):
            details.append(translate("Import", "%Ln file(s) left out.", "", left_out))
        if not added:
            return translate("Import", "No new games were imported."), " ".join(details)
        return translate("Import", "%Ln game(s) imported.", "", added), " ".join(details)

    def tell(self, commentary: Commentary, show: Callable[[], object]) -> None:
        #: A button that opens the dialog which lists what was imported.
        commentary.notify(*self.outcome(), Step(translate("Import", "Details"), show))

    def _go_on(self) -> None:
        if self.current and self.current.is_done:
            self.current.close()
            self.current = None
        if not self.current and self._waiting:
            self.current = self._waiting.pop(0)
        if importing := self.current:
            self._worker.start(lambda _: importing.read(), partial(self._store, importing))
        self.changed.emit()
        if not importing:
            self.ended.emit()

    def _store(self, importing: Importing, games: list[Prepared]) -> None:
        def failed(error: Error) -> None:
            self._error = error
            self.cancel()
            self._go_on()

        if games:
            store = partial(importing.store, games=games)
            self._queue.try_once(store, lambda _: self._go_on(), failed)
        else:
            self._go_on()


def error_text(error: Error) -> str:
    return explain(error)[1] if isinstance(error, StorageError) else cause(error)
