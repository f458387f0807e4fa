"""Import Games: choosing files, following the import, and what came of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QTabWidget, QWidget
from shiboken6 import isValid

from demine.formats.files import GAMES
from demine.storage.history import History
from demine.storage.history.imported import Import
from demine.ui.archive.importer import Importer, error_text
from demine.ui.archive.lists import Imports, LeftOutFiles, Names
from demine.ui.saving.file_dialog import ask_for_files, ask_for_folder
from demine.ui.saving.game_files import local_files
from demine.ui.saving.history_queue import Error, HistoryQueue
from demine.ui.settings.preferences import Settings
from demine.ui.style.dialog import Dialog, Note, confirm, plain
from demine.ui.style.fitting import WrappingRow
from demine.ui.text.speech import WAIT_MS, announce
from demine.ui.text.words import number, translate

_T = TypeVar("_T")


class ImportDialog(Dialog):
    progress_wanted = Signal()

    def __init__(
        self, parent: QWidget, importer: Importer, queue: HistoryQueue, settings: Settings
    ) -> None:
        super().__init__(parent, translate("Import", "Import Games"), lines=(48, 0))
        self._importer, self._queue, self._settings = importer, queue, settings
        self.setAcceptDrops(True)
        self._add_choices()
        self._add_progress()
        self._add_lists()
        #: A button that opens the page Progress, with the charts of the player's games.
        self._lead_on = QPushButton(translate("Import", "Show &Progress"))
        self._lead_on.clicked.connect(self._show_progress)
        self._lead_on.hide()
        self.footer.addWidget(self._lead_on)

        importer.is_watched = True
        importer.changed.connect(self._follow)
        importer.ended.connect(self._look_up)
        self._folder.setFocus()
        self._follow()
        self._look_up()

    def done(self, result: int) -> None:
        self._importer.is_watched = False
        super().done(result)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_files(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the files may be deleted.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._importer.start(local_files(event.mimeData()))

    def _add_choices(self) -> None:
        about = translate(
            "Import",
            "Add your replays from other programs to the history. Choose them here, or drop them "
            "on this window. A game that you already have is never added twice.",
        )
        self._folder = QPushButton(translate("Import", "Choose a &Folder…"))
        self._folder.clicked.connect(self._ask_for_folder)
        self._files = QPushButton(translate("Import", "C&hoose Files…"))
        self._files.clicked.connect(self._ask_for_files)
        self.column.addWidget(plain(about, wrap=True))
        self.column.addWidget(WrappingRow([self._folder, self._files], []))

    def _add_progress(self) -> None:
        self.note, self.detail = Note(), plain(wrap=True)
        self.note.setMinimumHeight(0)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(self.windowTitle())
        self._cancel = QPushButton(translate("Solver", "Cancel"))
        self._cancel.clicked.connect(self._importer.cancel)
        row = QHBoxLayout()
        row.addWidget(self.bar, 1)
        row.addWidget(self._cancel)
        self.column.addWidget(self.note)
        self.column.addLayout(row)
        self.column.addWidget(self.detail)

    def _add_lists(self) -> None:
        self.names, self.left_out, self.imports = Names(self._settings), LeftOutFiles(), Imports()
        #: A button that removes the games of one import from the history again.
        self._take_back = QPushButton(translate("Import", "&Take Back…"))
        self._take_back.clicked.connect(self._ask_to_take_back)
        self.imports.column.addWidget(self._take_back, 0, Qt.AlignmentFlag.AlignLeading)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(self.windowTitle())
        for page in (self.names, self.left_out, self.imports):
            self.tabs.addTab(page, page.title)
        self.tabs.hide()
        self.column.addWidget(self.tabs, 1)
        self.column.addStretch()

    def _ask_for_folder(self) -> None:
        def start(folder: Path) -> None:
            self._importer.start([folder])

        ask_for_folder(self, self._settings, self.windowTitle(), start)

    def _ask_for_files(self) -> None:
        #: A type of file.
        kind = translate("Import", "Games and replays")
        ask_for_files(self, self._settings, self.windowTitle(), kind, GAMES, self._importer.start)

    def _follow(self) -> None:
        importing, was_running = self._importer.current, not self.bar.isHidden()
        if not importing:
            # It is spoken once the keyboard has gone to the lists.
            self._show_note(*self._importer.outcome())
        elif importing.files is None:
            self.bar.setRange(0, 0)
            self._say(translate("Import", "Looking for files…"), _may_play())
        else:
            self.bar.setRange(0, importing.files)
            self.bar.setValue(importing.files_read)
            text = translate("Import", "Files read: {done} of {total}")
            text = text.format(done=number(importing.files_read), total=number(importing.files))
            self._show_note(text, _may_play())  # It changes too often to be spoken.
        for control in (self._folder, self._files, self._take_back):
            control.setEnabled(not importing)
        for part in (self.bar, self._cancel):
            part.setVisible(bool(importing))
        if was_running != bool(importing):
            (self._cancel if importing else self._folder).setFocus()
            self.make_room()

    def _say(self, title: str, detail: str = "") -> None:
        if title != self.note.text():
            self.note.say(title)
        self._show_note(title, detail)

    def _show_note(self, title: str, detail: str) -> None:
        self.note.setText(title)
        self.note.setVisible(bool(title))
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))

    def _look_up(self) -> None:
        def look(history: History) -> tuple[dict[str, int], list[Import]]:
            return history.imported_names(), history.imports()

        self._queue.try_once(look, self._if_open(self._show_lists), self._if_open(self._tell))

    def _show_lists(self, found: tuple[dict[str, int], list[Import]]) -> None:
        names, imports = found
        left_out = self._importer.left_out
        self.names.show_names(names)
        self.left_out.show_files(left_out)
        self.imports.show_imports(imports)
        for at, rows in enumerate((names, left_out, imports)):
            self.tabs.setTabVisible(at, bool(rows))
        self.tabs.setVisible(bool(names or left_out))
        self._lead_on.setVisible(bool(names))
        QTimer.singleShot(WAIT_MS, self, self._announce_outcome)
        if names and self.focusWidget() is self._folder:  # The next step is to tick one.
            self._lead_on.setDefault(True)
            self.tabs.currentWidget().setFocus()
        self.make_room()

    def _announce_outcome(self) -> None:
        if not self._importer.current and (text := " ".join(self._importer.outcome()).strip()):
            announce(self, text)

    def _ask_to_take_back(self) -> None:
        chosen = self.imports.chosen()
        confirm(
            self,
            #: The button that confirms it, and the title of that question.
            translate("Import", "Take Back"),
            translate("Import", "Remove %Ln imported game(s) from the history?", "", chosen.games),
            translate("Import", "Your files stay as they are, so you can import them again."),
            partial(self._remove, chosen),
        )

    def _remove(self, chosen: Import) -> None:
        def remove(history: History) -> int:
            deletion = history.take_back(chosen.id)
            deletion.discard()
            return deletion.games

        self._importer.forget()
        self._take_back.setEnabled(False)
        self._queue.try_once(remove, self._if_open(self._on_removed), self._if_open(self._tell))

    def _on_removed(self, games: int) -> None:
        self._follow()
        self._say(translate("Records", "%Ln game(s) deleted.", "", games))
        self._look_up()

    def _tell(self, error: Error) -> None:
        self._follow()
        self._say(error_text(error))

    def _if_open(self, answer: Callable[[_T], None]) -> Callable[[_T], None]:
        """The history answers later, when this dialog may be gone."""
        return lambda value: answer(value) if isValid(self) else None

    def _show_progress(self) -> None:
        self.accept()
        self.progress_wanted.emit()


def _may_play() -> str:
    return translate("Import", "You can close this window and play. The import goes on.")
