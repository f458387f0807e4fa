"""What the player can do to the history: delete games, bring them back, and export them."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from demine.engine import Rules
from demine.engine.record import Aid
from demine.ui.saving.analyser import Analyser
from demine.ui.saving.history_queue import HistoryQueue, Work
from demine.ui.text.words import translate

if TYPE_CHECKING:
    from demine.storage.history.deletion import Deletion


class HistoryEdits(QObject):
    """A deletion can be undone for as long as the window is open."""

    done = Signal(str)  # a sentence for the player
    failed = Signal(object)  # the error

    def __init__(self, queue: HistoryQueue, analyser: Analyser) -> None:
        super().__init__(queue)
        self._queue, self._analyser = queue, analyser
        self._deletions: list[Deletion] = []
        self._marks: dict[str, Aid] = {}

    @property
    def can_undo(self) -> bool:
        return bool(self._deletions)

    def delete(self, numbers: list[int]) -> None:
        self._delete(lambda history: history.delete(numbers))

    def clear(self, rules: Rules) -> None:
        self._delete(lambda history: history.clear(rules))

    def undo(self) -> None:
        if self._deletions:
            deletion, marks = self._deletions.pop(), self._marks.copy()
            self._queue.try_once(
                lambda history: history.undo(deletion, marks),
                partial(self._on_undone, deletion),
                partial(self._on_undo_failed, deletion),
            )

    def unrank(self, id_: str, aid: Aid) -> None:
        """Remember that a game's mines were given away, in case it is among the deleted ones."""
        self._marks[id_] = aid

    def export(self, path: Path) -> None:
        self._analyser.export(path, partial(self._on_exported, path), self.failed.emit)

    def discard_deletions(self) -> None:
        """Free the disk space that undoing them would need."""
        while self._deletions:
            self._deletions.pop().discard()

    def _delete(self, work: Work) -> None:
        self._queue.try_once(work, self._on_deleted, self.failed.emit)

    def _on_exported(self, path: Path, waiting: int) -> None:
        text = translate("Records", "Exported to {name}")
        if waiting:
            #: Some columns of the CSV file are empty for these games.
            text = translate(
                "Records", "Exported to {name}, with %Ln game(s) not analysed yet.", "", waiting
            )
        self.done.emit(text.format(name=path.name))

    def _on_deleted(self, deletion: "Deletion") -> None:
        self._deletions.append(deletion)
        self.done.emit(translate("Records", "%Ln game(s) deleted.", "", deletion.games))

    def _on_undone(self, deletion: "Deletion", _: object) -> None:
        self.done.emit(translate("Records", "%Ln game(s) restored.", "", deletion.games))

    def _on_undo_failed(self, deletion: "Deletion", error: Exception) -> None:
        self._deletions.append(deletion)
        self.failed.emit(error)
