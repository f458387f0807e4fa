"""The window's title, and the line under the board."""

from PySide6.QtCore import QObject, Signal

from demine.ui.panels.stage import Stage
from demine.ui.session.modes import Modes
from demine.ui.text import words
from demine.ui.text.words import translate


class Captions(QObject):
    title_changed = Signal(str)

    def __init__(self, modes: Modes, stage: Stage) -> None:
        super().__init__(stage)
        self._modes, self._stage = modes, stage
        self._unsaved = False
        modes.entered.connect(self.retranslate)
        modes.changed.connect(self._show_label)

    def set_unsaved(self, unsaved: bool) -> None:
        self._unsaved = unsaved
        self.retranslate()

    def unsaved_text(self) -> str:
        #: A sign under the board, while the disk is full or a file is in use. It has little room.
        return translate("Files", "Not saved yet") if self._unsaved else ""

    def retranslate(self) -> None:
        mode = self._modes.current
        board = "" if mode.page else words.rules_name(mode.shown.rules)
        title = words.joined(self.unsaved_text(), mode.title(), board)
        self.title_changed.emit(f"{title} — demine")
        self._stage.set_unsaved(self.unsaved_text())
        self._show_label()

    def _show_label(self) -> None:
        self._stage.set_label(self._modes.current.label() or "")
