"""Custom…: a board of any size."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QSpinBox, QWidget

from demine.engine import Hits, Rules
from demine.engine.rules import MAX_LIVES, MAX_SIDE
from demine.ui.settings.preferences import Preferences
from demine.ui.style.dialog import Dialog, Standard, plain
from demine.ui.text import words
from demine.ui.text.words import translate


class CustomDialog(Dialog):
    """Each field's range follows the others, so an impossible board cannot be entered."""

    chosen = Signal(object)  # the Rules

    def __init__(self, parent: QWidget, now: Preferences) -> None:
        title = translate("Custom", "Custom Game")
        super().__init__(parent, title, Standard.Ok | Standard.Cancel, lines=(28, 0))
        self.buttons.button(Standard.Ok).setText(translate("Custom", "Play"))
        board = now.board
        self.columns = _spin_box(1, MAX_SIDE, board.width)
        self.rows = _spin_box(1, MAX_SIDE, board.height)
        self.mines = _spin_box(1, board.squares - 1, board.mines)
        self.share = QDoubleSpinBox(decimals=1, maximum=100)
        before, _, after = translate("Units", "{number}%").partition("{number}")
        self.share.setPrefix(before)
        self.share.setSuffix(after)
        self.share.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.limit = plain(quiet=True, wrap=True)
        self.variant = QComboBox()
        #: The ordinary game, as opposed to Blackjack.
        self.variant.addItems([translate("Custom", "Mines"), translate("Custom", "Blackjack")])
        self.variant.setCurrentIndex(board.blackjack)
        self.lives = _spin_box(0, MAX_LIVES, now.lives)
        self.no_guess = QCheckBox(translate("Custom", "No &Guessing"))
        self.no_guess.setChecked(now.no_guess)
        self.hits = QComboBox()
        self.hits.addItems([words.hits_name(hits) for hits in Hits])
        self.hits.setCurrentIndex(list(Hits).index(now.hits))
        self.hits_meaning = plain(quiet=True, wrap=True)

        self._form = form = self.add_form()
        form.addRow(translate("Custom", "&Width:"), self.columns)
        form.addRow(translate("Custom", "&Height:"), self.rows)
        form.addRow(translate("Custom", "&Mines:"), self.mines)
        #: The percentage of the squares that hold a mine.
        form.addRow(translate("Custom", "&Share of mines:"), self.share)
        form.addRow(self.limit)
        form.addRow(translate("Custom", "&Rules:"), self.variant)
        form.addRow(translate("Custom", "Spare &lives:"), self.lives)
        #: Blackjack: which opened cards the player survives.
        form.addRow(translate("Custom", "H&its:"), self.hits)
        form.addRow(self.hits_meaning)
        form.addRow(self.no_guess)

        # When the size changes, keep whichever the player last typed: a count (int) or a share.
        self._wanted: int | float = board.mines
        self.columns.valueChanged.connect(self._follow)
        self.rows.valueChanged.connect(self._follow)
        self.mines.valueChanged.connect(self._on_count)
        self.share.valueChanged.connect(self._on_share)
        self.share.editingFinished.connect(self._show_share)
        self.variant.currentIndexChanged.connect(self._show_options)
        self.hits.currentIndexChanged.connect(self._show_options)
        self._follow()
        self._show_options()
        self.columns.setFocus()
        self.columns.selectAll()

    def rules(self) -> Rules:
        size = self.columns.value(), self.rows.value(), self.mines.value()
        if self.variant.currentIndex():
            return Rules(*size, blackjack=True, hits=list(Hits)[self.hits.currentIndex()])
        return Rules(*size, lives=self.lives.value(), no_guess=self.no_guess.isChecked())

    def accept(self) -> None:
        for box in (self.columns, self.rows, self.mines, self.lives):
            box.interpretText()
        if self._squares() > 1:
            super().accept()
            self.chosen.emit(self.rules())

    def _squares(self) -> int:
        return self.columns.value() * self.rows.value()

    def _on_count(self, count: int) -> None:
        self._wanted = count
        self._show_share()

    def _on_share(self, percent: float) -> None:
        self._wanted = percent / 100
        self._show_count()

    def _follow(self) -> None:
        most = self._squares() - 1
        self._show_count()
        self._show_share()
        # Typing 15 passes through 1, so 1 x 1 cannot be kept out of the fields.
        self.buttons.button(Standard.Ok).setEnabled(most > 0)
        if most:
            self.limit.setText(
                translate("Custom", "This board has room for %Ln mine(s).", "", most)
            )
        else:
            self.limit.setText(translate("Custom", "A board needs at least two squares."))

    def _show_count(self) -> None:
        squares, wanted = self._squares(), self._wanted
        with QSignalBlocker(self.mines):
            self.mines.setMaximum(max(1, squares - 1))
            self.mines.setValue(wanted if isinstance(wanted, int) else round(wanted * squares))

    def _show_share(self) -> None:
        with QSignalBlocker(self.share):
            self.share.setValue(100 * self.mines.value() / self._squares())

    def _show_options(self) -> None:
        blackjack = bool(self.variant.currentIndex())
        self.hits_meaning.setText(words.hits_meaning(list(Hits)[self.hits.currentIndex()]))
        self._form.setRowVisible(self.lives, not blackjack)
        self._form.setRowVisible(self.no_guess, not blackjack)
        self._form.setRowVisible(self.hits, blackjack)
        self._form.setRowVisible(self.hits_meaning, blackjack)
        self.make_room()


def _spin_box(least: int, most: int, value: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most)
    box.setValue(value)
    box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    return box
