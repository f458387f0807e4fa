"""Reading a page from the history without holding up the window."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from demine.storage.errors import StorageError
from demine.ui.session.worker import Pulse, Worker

_T = TypeVar("_T")


class Reading(QObject):
    """A short history is read at once, and a long one on another thread.

    Meanwhile a page keeps what it shows. Only the answer to the last question is shown.
    """

    shown = Signal()
    unread = Signal(object)  # the StorageError that the other thread met

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.in_background = False
        self.worker = Worker(self, expected=(StorageError,))
        self.worker.failed.connect(self.unread)
        self._is_closed = False

    def close(self) -> None:
        """End the thread and start no other, since none may outlive the dialog."""
        self._is_closed = True
        self.worker.shut_down()

    def start(
        self, read: Callable[[Pulse], _T], show: Callable[[_T], None], at_once: bool = False
    ) -> None:
        """`read` must touch no widget. If it runs at once, its StorageError is raised."""

        def deliver(answer: _T) -> None:
            show(answer)
            self.shown.emit()

        if self.in_background and not (at_once or self._is_closed):
            self.worker.start(read, deliver)
        else:
            self.worker.cancel()
            deliver(read(lambda: None))
