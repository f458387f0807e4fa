"""The folder and the format in which wins are saved, as a part of Preferences."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QWidget

from demine.formats.text import storable
from demine.ui.archive.wins import wins_folder
from demine.ui.saving.file_dialog import ask_for_folder
from demine.ui.saving.game_files import KINDS
from demine.ui.settings.preferences import WINS_FORMATS, Settings
from demine.ui.style import fonts
from demine.ui.style.dialog import plain
from demine.ui.text.words import translate


class WinsOptions(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.folder = QLineEdit(readOnly=True)
        #: A button that chooses another folder.
        change = QPushButton(translate("Preferences", "C&hange…"), autoDefault=False)
        change.clicked.connect(self._ask_for_folder)
        self.format = QComboBox()
        for suffix in WINS_FORMATS:
            self.format.addItem(translate("Files", KINDS[suffix]))
        self.format.setCurrentIndex(WINS_FORMATS.index(settings.now.wins_format))
        self.format.currentIndexChanged.connect(
            lambda at: settings.change(wins_format=WINS_FORMATS[at])
        )

        row = QHBoxLayout()
        row.addWidget(self.folder, 1)
        row.addWidget(change)
        label = plain(translate("Preferences", "F&older:"))
        label.setBuddy(self.folder)
        form = QFormLayout(self)
        form.setContentsMargins(3 * fonts.line() // 2, 4, 0, 0)  # under its switch's text
        form.addRow(label, row)
        #: The format of a file, such as EVF.
        form.addRow(translate("Preferences", "For&mat:"), self.format)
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
