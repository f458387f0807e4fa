"""Preferences: the options that are set once. Each applies as soon as it is changed."""

from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QSpinBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from demine.ui.settings.preferences import SQUARE_SIZES, Settings
from demine.ui.style.dialog import Dialog, add_heading
from demine.ui.style.fitting import Scrolling
from demine.ui.text.words import translate, without_mnemonic


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, keys: QWidget, wins: QWidget) -> None:
        super().__init__(parent, translate("Preferences", "Preferences"), scrolls=False)
        self.keys = keys
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(self.windowTitle())
        self.tabs.addTab(Scrolling(_general(settings)), translate("Preferences", "General"))
        speed_play = Scrolling(_speed_play(settings, wins))
        #: The tab with the options for those who play for the fastest time.
        self.tabs.addTab(speed_play, translate("Preferences", "Speed Play"))
        #: The tab on which the keys of the keyboard are chosen.
        self.tabs.addTab(self.keys, translate("Preferences", "Keys"))
        # Ctrl+Tab would leave the keyboard on Close, and a screen reader would not name the page.
        self.tabs.currentChanged.connect(lambda: self.tabs.tabBar().setFocus())
        self.column.addWidget(self.tabs)


def _general(settings: Settings) -> QWidget:
    page = _Page(settings)
    page.heading(translate("Preferences", "Mouse"))
    page.switch(
        "left_chords", translate("Preferences", "&Click a number to open the squares around it")
    )
    page.switch(
        "question_marks",
        translate("Preferences", "Right-click a flag to turn it into a &question mark"),
    )
    page.switch("swap_buttons", translate("Preferences", "S&wap the left and right buttons"))

    page.heading(translate("Preferences", "Game"))
    page.switch(
        "pause_unfocused", translate("Preferences", "&Pause when you switch to another window")
    )
    page.switch("history", translate("Preferences", "Keep a &history of your games and times"))

    page.heading(translate("Preferences", "Board"))
    page.switch("animations", translate("Preferences", "Show &animations"))
    page.square_size(translate("Preferences", "&Square size in pixels:"))
    return page


def _speed_play(settings: Settings, wins: QWidget) -> QWidget:
    page = _Page(settings)
    page.heading(translate("Preferences", "Numbers"))
    page.switch(
        "auto_flag",
        #: It does so when all the covered squares around the number must be mines.
        translate("Preferences", "Click a number to &flag its mines (separate best times)"),
    )
    #: A number is finished when each square around it is open or flagged, and the flags match.
    page.switch("dim_finished", translate("Preferences", "&Dim finished numbers"))
    page.switch(
        "beep",
        #: It beeps when the player tries to open the squares around that number.
        translate("Preferences", "&Beep if a clicked number has too few or too many flags"),
    )
    page.heading(translate("Preferences", "After a game"))
    page.switch(
        "result_figures",
        translate("Preferences", "Show &3BV, speed and efficiency with each result"),
    )
    page.switch(
        "quick_restart",
        translate("Preferences", "After a loss, a click on the board starts the &next game"),
    )
    page.switch("save_wins", translate("Preferences", "&Save each win as a file"))
    page.add(wins)
    return page


class _Page(QWidget):
    """A column of headings and controls. Each control is named after its preference."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._column = QVBoxLayout()
        self._column.setSpacing(2)
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 12, 0, 0)
        outer.addLayout(self._column)
        outer.addStretch()

    def heading(self, text: str) -> None:
        add_heading(self._column, text)

    def add(self, widget: QWidget) -> None:
        self._column.addWidget(widget)

    def switch(self, name: str, text: str) -> None:
        settings = self._settings
        box = QCheckBox(text)
        box.setObjectName(name)
        box.setChecked(getattr(settings.now, name))
        box.toggled.connect(lambda on: settings.change(**{name: on}))
        self._column.addWidget(box)

    def square_size(self, text: str) -> None:
        settings = self._settings
        size = QSpinBox(minimum=SQUARE_SIZES[0], maximum=SQUARE_SIZES[-1])
        size.setKeyboardTracking(False)
        size.setObjectName("square_size")
        size.setAccessibleName(without_mnemonic(text))  # From the label, Orca would say the "&".
        size.setValue(settings.now.square_size)
        size.valueChanged.connect(lambda pixels: settings.change(square_size=pixels))
        label = QLabel(text)
        label.setBuddy(size)
        row = QHBoxLayout()
        row.setSpacing(10)
        self._column.addLayout(row)
        row.addWidget(label)
        row.addWidget(size)
        row.addStretch()
