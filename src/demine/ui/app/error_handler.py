"""What happens after an exception that nothing expected."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from demine.ui.text.words import translate


class ErrorHandler:
    """Saves the game, logs the error and tells the player. Qt's loop goes on, and so can they."""

    def __init__(self, parent: QWidget, save: Callable[[], bool]) -> None:
        self._parent, self._save = parent, save
        self._known: set[object] = set()

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Take the exceptions of slots and event handlers, which PySide hands to this hook."""
        found, sys.excepthook = sys.excepthook, self._on_error
        try:
            yield
        finally:
            sys.excepthook = found

    def _on_error(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        from demine.storage.error_log import log_error, one_line

        # An error in painting would come again with every frame.
        where = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]
        if (key := (kind, *where[-1:])) in self._known:
            return
        self._known.add(key)
        saved = False
        with suppress(Exception):  # Saving may be the very thing that is broken.
            saved = self._save()
        path = log_error(error.with_traceback(trace))
        print(f"demine: {one_line(error, path)}", file=sys.stderr)
        details = "".join(traceback.format_exception(error))
        QTimer.singleShot(0, self._parent, partial(self.tell, saved, path, details))

    def tell(self, saved: bool, path: Path | None, details: str) -> None:
        from PySide6.QtWidgets import QMessageBox

        from demine.ui.style.dialog import show_dialog

        if any(
            box.isVisible() for box in self._parent.findChildren(QMessageBox, "unexpected-error")
        ):
            return
        box = QMessageBox(self._parent)
        box.setObjectName("unexpected-error")
        box.setDetailedText(details)
        box.setWindowTitle("demine")
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        lines = [
            translate("Error", "Something went wrong inside demine."),
            translate("Error", "Your game is saved, and you can play on.") if saved else "",
            translate("Error", "The details are in {path}").format(path=path) if path else "",
        ]
        box.setText("\n\n".join(filter(None, lines)))
        show_dialog(box)
