"""The filters that the three pages share."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from demine.engine import Logic, Rules
from demine.engine.rules import PRESETS, without_options
from demine.engine.stored_rules import table_of
from demine.storage.queries.filters import Filter, Source
from demine.ui.scores.choices import Choices, Period
from demine.ui.text import words
from demine.ui.text.measures import FIGURES
from demine.ui.text.words import translate


class ChoiceBox(QComboBox):
    """A list of values, each with a name."""

    chosen = Signal(object)

    def __init__(self, title: str) -> None:
        super().__init__()
        self._names: Mapping[Any, str] = {}
        self._offering = False
        self.setAccessibleName(title)
        self.setToolTip(title)
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.currentIndexChanged.connect(self._on_changed)

    def offer(self, names: Mapping[Any, str], chosen: object) -> None:
        self._offering = True
        if names != self._names:
            self._names = names
            self.clear()
            self.addItems(list(names.values()))
        self.setCurrentIndex(list(self._names).index(chosen))
        self._offering = False

    def _on_changed(self, at: int) -> None:
        if not self._offering:
            self.chosen.emit(list(self._names)[at])


class FilterBar(QObject):
    """Changes the `Choices`. A list with nothing to choose from is left out."""

    changed = Signal()

    def __init__(self, choices: Choices, parent: QObject) -> None:
        super().__init__(parent)
        self._choices = choices
        self._played = {choices.rules}
        self._has_imports = False
        self.boards = ChoiceBox(translate("Records", "Board"))
        self.variants = ChoiceBox(translate("Records", "Rules"))
        #: The name of a filter: which stretch of time to show.
        self.periods = ChoiceBox(translate("Records", "Period"))
        #: The name of a filter: games with flags, or without.
        self.flags = ChoiceBox(translate("Records", "Flags"))
        #: The name of a filter: games that were played in demine, or imported from files.
        self.sources = ChoiceBox(translate("Records", "Played here or imported"))
        self.boxes = [self.boards, self.variants, self.periods, self.flags, self.sources]
        self.boards.chosen.connect(self._on_board_chosen)
        self.variants.chosen.connect(self.choose)
        for box, name in (
            (self.periods, "period"),
            (self.flags, "flags"),
            (self.sources, "source"),
        ):
            box.chosen.connect(partial(self._set, name))

    def choose(self, rules: Rules) -> None:
        self._choices.rules = table_of(rules)
        self._set("all_boards", False)

    def add_tables(self, played: list[Rules], has_imports: bool) -> None:
        """Offer these beside the presets, from the next `show_filter` on."""
        self._played.update(played)
        self._has_imports = has_imports

    def show_filter(self, shown: Filter, mixes_boards: bool) -> None:
        rules = self._choices.rules
        board, presets = without_options(rules), list(PRESETS.values())
        others = sorted(
            {board, *map(without_options, self._played)}.difference(presets),
            key=lambda one: (one.blackjack, one.squares, one.width, one.mines),
        )
        every = {None: translate("Records", "All boards")} if mixes_boards else {}
        boards = {one: words.board_name(one) for one in (*presets, *others)}
        self.boards.offer({**every, **boards}, shown.rules and board)
        self.variants.offer({one: _variant_name(one) for one in self._variants_of(board)}, rules)
        self.variants.setVisible(shown.rules is not None and self.variants.count() > 1)
        self.periods.offer(_periods(), self._choices.period)
        self.flags.offer(_flags(), shown.flags)
        self.sources.offer(_sources(), shown.source)
        self.sources.setVisible(self._has_imports or self._choices.source is not None)

    def _set(self, name: str, value: object) -> None:
        setattr(self._choices, name, value)
        self.changed.emit()

    def _on_board_chosen(self, board: Rules | None) -> None:
        """Keep the rules, if this board was played under them."""
        if board is None:
            self._set("all_boards", True)
            return
        name = words.options_name(self._choices.rules)
        same = (rules for rules in self._variants_of(board) if words.options_name(rules) == name)
        self.choose(next(same, board))

    def _variants_of(self, board: Rules) -> list[Rules]:
        known = (*self._played, self._choices.rules)
        played = {rules for rules in known if without_options(rules) == board}
        return sorted(played | {board}, key=_variant_order)


def _periods() -> dict[Period, str]:
    names = {
        #: A filter: games of any date.
        Period(): translate("Records", "All time"),
        Period(days=1): translate("Records", "Today"),
    }
    for days in (7, 30, 365):
        names[Period(days=days)] = translate("Records", "Last %Ln day(s)", "", days)
    for games in (100, 1000):
        names[Period(games=games)] = translate("Records", "Last %Ln game(s)", "", games)
    return names


def _flags() -> dict[bool | None, str]:
    return {
        #: A filter, with little room: games in which flags were used, and those without.
        None: translate("Records", "Flags or no flags"),
        False: FIGURES["no_flag"].name,
        True: translate("Records", "With flags"),
    }


def _sources() -> dict[Source, str]:
    return {
        #: A filter, with little room: games that were played in demine.
        Source.HERE: translate("Records", "Played here"),
        #: A filter: games played in demine, and those imported under the player's own names.
        Source.OWN: translate("Records", "All my games"),
        #: A filter: games that were imported from other programs' files.
        Source.OWN_IMPORTS | Source.OTHERS: translate("Records", "Imported"),
        #: A filter: all games, other players' too.
        Source.ALL: translate("Records", "All players"),
    }


def _variant_name(rules: Rules) -> str:
    return words.options_name(rules) or translate("Custom", "Classic")


def _variant_order(rules: Rules) -> tuple[int, ...]:
    grade = list(Logic).index(rules.logic)
    return rules.auto_flag, rules.lives, rules.no_guess, grade, rules.fair, not rules.opening
