"""The player's progress: held in memory, and read and written on another thread."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from demine.storage.history import History
from demine.storage.progress import Answer, ProgressStore
from demine.storage.progress_file import Restored
from demine.trainer.progress import Progress
from demine.ui.learn.parts import Stores
from demine.ui.panels.commentary import Commentary
from demine.ui.saving.history_queue import WAIT_SECONDS, Error, HistoryQueue
from demine.ui.text.words import translate

Change = Callable[[Progress], None]


class StoredProgress(QObject):
    """A change counts at once. One that cannot be written yet is kept, and is tried again."""

    changed = Signal()
    _restored = Signal(object)  # from the other thread

    def __init__(self, stores: Stores | None, commentary: Commentary) -> None:
        super().__init__(commentary)
        self.progress = Progress()
        self.store: ProgressStore | None = None
        self._stores, self._commentary = stores, commentary
        self._queue: HistoryQueue | None = None
        self._unwritten: list[Change] = []
        self._resets = 0  # that are not written yet
        self._needs_backup = False
        if stores and (places := stores.places):
            self.store = ProgressStore(places.progress, self._restored.emit, wait=WAIT_SECONDS)
            # It has a queue of its own, so that a locked file here holds no game back.
            self._queue = HistoryQueue(places.history, stores.status)
        self._restored.connect(self._tell_of_restoring, Qt.ConnectionType.QueuedConnection)

    def load(self, then: Callable[[], object] = lambda: None) -> None:
        """Read the file again, which the search for mistakes or another window may have changed."""
        if not (self._queue and (store := self.store)):
            then()
            return

        def loaded(progress: Progress) -> None:
            if not self._resets:
                for change in self._unwritten:
                    change(progress)
                self.progress = progress
                self.changed.emit()
            then()

        def failed(error: Error) -> None:
            self._report(error)
            then()

        self._queue.try_once(lambda _: Progress(store.load()), loaded, failed)

    def add_answer(self, answer: Answer) -> None:
        self._change(lambda progress: progress.add(answer), lambda store: store.add_answer(answer))

    def add_lesson(self, lesson: str) -> None:
        self._change(
            lambda progress: progress.add_lesson(lesson), lambda store: store.add_lesson(lesson)
        )

    def reset(self) -> None:
        self.progress, self._unwritten = Progress(), []
        self.changed.emit()
        if self._queue and self.store:
            self._resets += 1
            self._queue.write(
                partial(_use, self.store, ProgressStore.reset), self._on_reset, self._on_reset
            )

    def back_up(self) -> None:
        if self._queue and self.store and self._needs_backup:
            self._needs_backup = False
            self._queue.try_once(partial(_use, self.store, ProgressStore.back_up))

    def shut_down(self) -> None:
        """Wait for the writing, after a last try at what has failed."""
        if self._queue:
            self._queue.finish()
            self.back_up()
            self._queue.finish(retry=False)

    def _change(self, change: Change, write: Callable[[ProgressStore], None]) -> None:
        def written(_: object) -> None:
            self._unwritten = [other for other in self._unwritten if other is not change]

        change(self.progress)
        self.changed.emit()
        if self._queue and self.store:
            self._unwritten.append(change)
            self._needs_backup = True
            self._queue.write(partial(_use, self.store, write), written, self._report)

    def _on_reset(self, error: Error | None) -> None:
        self._resets -= 1
        if error:
            self._report(error)

    def _report(self, error: Error) -> None:
        assert self._stores
        with self._stores.status.caught():
            raise error

    def _tell_of_restoring(self, restored: Restored) -> None:
        self._commentary.warn(partial(_restoring_words, restored.backup is not None))


def _use(store: ProgressStore, work: Callable[[ProgressStore], None], _: History) -> None:
    work(store)


def _restoring_words(had_a_backup: bool) -> tuple[str, str]:
    if had_a_backup:
        text = translate(
            "Learn", "It was restored from a backup. The latest answers may be missing."
        )
    else:
        text = translate("Learn", "There was no backup, so it starts afresh.")
    return translate("Learn", "Your progress in Learn was damaged"), text
