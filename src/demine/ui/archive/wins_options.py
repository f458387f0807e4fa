"""The folder in which wins are saved, as a part of Preferences."""

from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QWidget

from demine.formats.text import storable
from demine.ui.archive.wins import wins_folder
from demine.ui.saving.file_dialog import ask_for_folder
from demine.ui.settings.preferences import Settings
from demine.ui.style import fonts
from demine.ui.style.dialog import plain
from demine.ui.text.words import translate


class WinsOptions(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.folder = QLineEdit(readOnly=True)
        # It can be scrolled and copied, but must not look like a field to type in.
        self.folder.setStyleSheet("QLineEdit { background: transparent; }")
        #: A button that chooses another folder.
        change = QPushButton(translate("Preferences", "C&hange…"), autoDefault=False)
        change.clicked.connect(self._ask_for_folder)
        row = QHBoxLayout()
        row.addWidget(self.folder, 1)
        row.addWidget(change)
        label = plain(translate("Preferences", "F&older:"))
        label.setBuddy(self.folder)
        form = QFormLayout(self)
        form.setContentsMargins(3 * fonts.line() // 2, 4, 0, 0)  # under its switch's text
        form.addRow(label, row)
        settings.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setEnabled(self._settings.now.save_wins)
        self.folder.setText(storable(str(wins_folder(self._settings.now))))

    def _ask_for_folder(self) -> None:
        def use(folder: Path) -> None:
            self._settings.change(wins_folder=str(folder))

        title = translate("Preferences", "Folder for Your Wins")
        ask_for_folder(self.window(), self._settings, title, use)
