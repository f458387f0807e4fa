"""Choosing the figures that stand beside the board."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from demine.ui.settings.preferences import Preferences, Settings
from demine.ui.style.dialog import Dialog, Standard, plain
from demine.ui.text.measures import FIGURES
from demine.ui.text.words import in_reading_order, translate


class Chooser(Dialog):
    """A box to tick for each figure, with what it means. A choice takes effect at once."""

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        title = translate("Figures", "Choose the Statistics")
        super().__init__(parent, title, Standard.Close | Standard.RestoreDefaults, lines=(56, 0))
        self._settings = settings
        self.boxes = {key: QCheckBox(figure.name) for key, figure in FIGURES.items()}
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(1, 1)
        self.column.addLayout(grid)
        for row, (key, box) in enumerate(self.boxes.items()):
            explanation = FIGURES[key].explanation
            box.setAccessibleDescription(explanation)
            box.clicked.connect(self._store)
            grid.addWidget(box, row, 0)
            grid.addWidget(plain(in_reading_order(explanation), quiet=True, wrap=True), row, 1)
        restore = self.buttons.button(Standard.RestoreDefaults)
        restore.clicked.connect(self._restore)
        restore.setAutoDefault(False)  # Enter must not undo the choices.
        self.boxes["time"].setFocus()
        self._tick()

    def _tick(self) -> None:
        for key, box in self.boxes.items():
            box.setChecked(key in self._settings.now.figures.split())

    def _store(self) -> None:
        ticked = (key for key, box in self.boxes.items() if box.isChecked())
        self._settings.change(figures=" ".join(ticked))

    def _restore(self) -> None:
        self._settings.change(figures=Preferences().figures)
        self._tick()
