"""About demine."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLabel, QWidget

from demine.ui.style import art, fonts
from demine.ui.style.dialog import Dialog, plain
from demine.ui.text.words import translate
from demine.version import VERSION


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("About", "About demine"))
        icon = QLabel()
        icon.setPixmap(art.icon().pixmap(96, 96))
        name = plain(f"demine {VERSION}")
        name.setFont(fonts.scaled(1.6, QFont.Weight.DemiBold))
        what = translate("About", "Minesweeper, with hints, replays and a Blackjack game.")
        licence = translate("About", "Free software under the MIT licence.")
        qt = translate("About", "Built with Qt {version}, under the LGPL 3.")
        small_print = plain(f"{licence}\n{qt.format(version=qVersion())}", quiet=True)
        for label in (icon, name, plain(what), small_print):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.column.addWidget(label)
