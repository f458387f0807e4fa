"""What a Mac expects of a program: files that arrive as events, and the keys for its windows."""

from pathlib import Path

from PySide6.QtCore import QDir, QEvent, QFileInfo, QObject, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from demine.formats.text import storable
from demine.ui.commands.keyboard import meant


class MacApplication(QApplication):
    """Finder names the files to open in events, one for each file."""

    files_opened = Signal(list)  # the Paths that were opened together
    _arrived: tuple[Path, ...] = ()

    def __init__(self, for_qt: list[str], command_line: list[str]) -> None:
        # At launch, Cocoa takes the words of the command line for files too. Qt drops those
        # events, and no later ones, if it finds the file's name among its own arguments.
        super().__init__([*for_qt, *(name for word in command_line for name in _as_files(word))])

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        self._arrived = (*self._arrived, Path(event.file()))
        QTimer.singleShot(0, self, self._hand_over)
        return True

    def _hand_over(self) -> None:
        paths, self._arrived = list(self._arrived), ()
        if paths:
            self.files_opened.emit(paths)


def _as_files(word: str) -> list[str]:
    """Return each way to name a word as a file, except what Qt would take for an option."""
    file = QFileInfo(word := storable(word))
    names = word, QDir.current().filePath(word), file.absoluteFilePath(), file.canonicalFilePath()
    return [name for name in dict.fromkeys(names) if name and not name.startswith("-")]


class WindowKeys(QObject):
    """Cmd+W closes the window or its dialog, and Cmd+M minimises the window.

    They are not shortcuts: a modal dialog blocks those, and they would clash with a command to
    which the player has given the same key. They act on a key that nothing else has taken.
    """

    def __init__(self, window: QWidget, app: QApplication) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)
        app.focusWindowChanged.connect(self._watch_dialog)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress:
            return False
        assert isinstance(event, QKeyEvent)
        assert isinstance(watched, QWidget)
        if event.isAutoRepeat():  # A key that is held would close one window after another.
            return False
        pressed = meant(event)  # Qt calls the Command key Ctrl.
        if pressed == QKeySequence("Ctrl+W"):
            watched.close()
        elif pressed == QKeySequence("Ctrl+M") and not watched.isModal():
            self._window.showMinimized()
        else:
            return False
        return True

    def _watch_dialog(self) -> None:
        if (active := QApplication.activeWindow()) in self._window.findChildren(QWidget):
            active.installEventFilter(self)
