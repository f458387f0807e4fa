"""Custom…: a board of any size."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QSpinBox, QWidget

from demine.engine import Rules
from demine.engine.rules import MAX_LIVES, MAX_SIDE
from demine.ui.settings.choices import choices
from demine.ui.settings.preferences import Preferences
from demine.ui.style.dialog import Dialog, Standard, plain
from demine.ui.text.words import translate


class CustomDialog(Dialog):
    """Each field's range follows the others, so an impossible board cannot be entered."""

    chosen = Signal(object)  # the Rules

    def __init__(self, parent: QWidget, now: Preferences) -> None:
        title = translate("Custom", "Custom Game")
        super().__init__(parent, title, Standard.Ok | Standard.Cancel, lines=(28, 0))
        self.buttons.button(Standard.Ok).setText(translate("Custom", "Play"))
        self._now, board = now, now.board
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

        self._form = form = self.add_form()
        form.addRow(translate("Custom", "&Width:"), self.columns)
        form.addRow(translate("Custom", "&Height:"), self.rows)
        form.addRow(translate("Custom", "&Mines:"), self.mines)
        #: The percentage of the squares that hold a mine.
        form.addRow(translate("Custom", "&Share of mines:"), self.share)
        form.addRow(self.limit)
        form.addRow(translate("Custom", "&Rules:"), self.variant)
        form.addRow(translate("Custom", "Spare &lives:"), self.lives)
        self._choices = choices()
        self.options = {name: QComboBox() for name in self._choices}
        self._meanings = {name: plain(quiet=True, wrap=True) for name in self._choices}
        for name, choice in self._choices.items():
            box = self.options[name]
            box.addItems([option.name for option in choice.options])
            box.setCurrentIndex(choice.chosen(now))
            box.currentIndexChanged.connect(self._show_options)
            #: The label of a field. Use the language's own spacing and colon.
            form.addRow(translate("Custom", "{label}:").format(label=choice.title), box)
            form.addRow(self._meanings[name])

        # When the size changes, keep whichever the player last typed: a count (int) or a share.
        self._wanted: int | float = board.mines
        self.columns.valueChanged.connect(self._follow)
        self.rows.valueChanged.connect(self._follow)
        self.mines.valueChanged.connect(self._on_count)
        self.share.valueChanged.connect(self._on_share)
        self.share.editingFinished.connect(self._show_share)
        self.variant.currentIndexChanged.connect(self._show_options)
        self._follow()
        self._show_options()
        self.columns.setFocus()
        self.columns.selectAll()

    def rules(self) -> Rules:
        size = self.columns.value(), self.rows.value(), self.mines.value()
        return self._draft(Rules(*size)).rules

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

    def _draft(self, board: Rules) -> Preferences:
        """Return the preferences as the fields have them, for a board of this size."""
        board = replace(board, blackjack=bool(self.variant.currentIndex()))
        draft = self._now._replace(board=board, lives=self.lives.value())
        for name, choice in self._choices.items():
            draft = draft._replace(**choice.options[self.options[name].currentIndex()].preferences)
        return draft

    def _show_options(self) -> None:
        draft = self._draft(self._now.board)
        self._form.setRowVisible(self.lives, not draft.board.blackjack)
        for name, choice in self._choices.items():
            self._meanings[name].setText(choice.options[choice.chosen(draft)].meaning)
            for field in (self.options[name], self._meanings[name]):
                self._form.setRowVisible(field, choice.applies(draft))
        self.make_room()


def _spin_box(least: int, most: int, value: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most)
    box.setValue(value)
    box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    return box
