"""Choosing a table of best times: first the board, and then the rules."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from demine.engine import Logic, Rules
from demine.engine.rules import PRESETS, without_options
from demine.engine.stored_rules import table_of
from demine.ui.text import words
from demine.ui.text.words import translate


class TableChoice(QWidget):
    """Offers the presets and every board that was played, with the rules it was played under."""

    changed = Signal()

    def __init__(self, current: Rules) -> None:
        super().__init__()
        self.boards = _List(translate("Records", "Board"), words.board_name)
        self.variants = _List(translate("Records", "Rules"), _variant_name)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for box in (self.boards, self.variants):
            row.addWidget(box)
        self._chosen = table_of(current)
        self._played = {self._chosen}
        self._fill()
        self.boards.currentIndexChanged.connect(self._on_board_chosen)
        self.variants.currentIndexChanged.connect(lambda at: self.choose(self.variants.rules[at]))

    def rules(self) -> Rules:
        return self._chosen

    def add_tables(self, played: list[Rules]) -> None:
        self._played.update(played)
        self._fill()

    def choose(self, rules: Rules) -> None:
        self._chosen = table_of(rules)
        self._fill()
        self.changed.emit()

    def _on_board_chosen(self, at: int) -> None:
        """Keep the rules, if this board was played under them."""
        board, name = self.boards.rules[at], words.options_name(self._chosen)
        same = (rules for rules in self._variants_of(board) if words.options_name(rules) == name)
        self.choose(next(same, board))

    def _variants_of(self, board: Rules) -> list[Rules]:
        played = {
            rules for rules in (*self._played, self._chosen) if without_options(rules) == board
        }
        return sorted(played | {board}, key=_variant_order)

    def _fill(self) -> None:
        board, presets = without_options(self._chosen), list(PRESETS.values())
        others = sorted(
            {board, *map(without_options, self._played)}.difference(presets),
            key=lambda rules: (rules.blackjack, rules.squares, rules.width, rules.mines),
        )
        self.boards.offer([*presets, *others], board)
        self.variants.offer(self._variants_of(board), self._chosen)
        self.variants.setEnabled(self.variants.count() > 1)


class _List(QComboBox):
    def __init__(self, title: str, name_of: Callable[[Rules], str]) -> None:
        super().__init__()
        self.rules: list[Rules] = []
        self._name_of = name_of
        self.setAccessibleName(title)
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)

    def offer(self, rules: list[Rules], chosen: Rules) -> None:
        with QSignalBlocker(self):
            if rules != self.rules:
                self.rules = rules
                self.clear()
                self.addItems(list(map(self._name_of, rules)))
            self.setCurrentIndex(rules.index(chosen))


def _variant_name(rules: Rules) -> str:
    return words.options_name(rules) or translate("Custom", "Classic")


def _variant_order(rules: Rules) -> tuple[int, ...]:
    grade = list(Logic).index(rules.logic)
    return rules.auto_flag, rules.lives, rules.no_guess, grade, rules.fair, not rules.opening
