"""Preferences: the options that are set once. Each applies as soon as it is changed."""

from PySide6.QtWidgets import QCheckBox, QFormLayout, QSpinBox, QTabWidget, QVBoxLayout, QWidget

from demine.ui.settings.preferences import SQUARE_SIZES, Settings
from demine.ui.style.dialog import Dialog, add_heading
from demine.ui.text.words import translate


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, keys: QWidget) -> None:
        super().__init__(parent, translate("Preferences", "Preferences"))
        self.keys = keys
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setAccessibleName(self.windowTitle())
        self.tabs.addTab(_GeneralPage(settings), translate("Preferences", "General"))
        self.tabs.addTab(self.keys, translate("Preferences", "Keys"))
        self.column.addWidget(self.tabs)


class _GeneralPage(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(0, 16, 0, 0)
        column.setSpacing(10)
        add_heading(column, translate("Preferences", "Mouse"))
        self._switch("left_chords", translate("Preferences", "A &click on a number chords"))
        self._switch(
            "question_marks", translate("Preferences", "A flag turns into a &question mark")
        )
        self._switch("swap_buttons", translate("Preferences", "S&wap the left and right buttons"))

        add_heading(column, translate("Preferences", "Game"))
        self._switch("beep", translate("Preferences", "&Beep when a chord does not add up"))
        self._switch(
            "pause_unfocused", translate("Preferences", "&Pause when the window loses focus")
        )
        self._switch("history", translate("Preferences", "Keep a &history of games"))

        add_heading(column, translate("Preferences", "Board"))
        self._switch("animations", translate("Preferences", "&Animate openings and wins"))
        size = QSpinBox(minimum=SQUARE_SIZES[0], maximum=SQUARE_SIZES[-1])
        size.setKeyboardTracking(False)
        size.setObjectName("square_size")
        size.setValue(settings.now.square_size)
        size.valueChanged.connect(lambda pixels: settings.change(square_size=pixels))
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        column.addLayout(form)
        form.addRow(translate("Preferences", "&Square size in pixels:"), size)
        column.addStretch()

    def _switch(self, name: str, text: str) -> None:
        box = QCheckBox(text)
        box.setObjectName(name)
        box.setChecked(getattr(self._settings.now, name))
        settings = self._settings
        box.toggled.connect(lambda on: settings.change(**{name: on}))
        self._column.addWidget(box)
