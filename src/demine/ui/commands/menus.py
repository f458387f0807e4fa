"""The menu bar."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from demine.engine import Hits
from demine.engine.rules import PRESETS, preset_of
from demine.languages import LANGUAGES
from demine.ui.commands.actions import Actions
from demine.ui.settings.preferences import Settings
from demine.ui.style.on_demand import StyleOnDemand
from demine.ui.style.themes import SYSTEM, THEMES
from demine.ui.text import words
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

LIVES = (0, 1, 2, 3, 5, 10)  # Custom… has the rest.
_TITLES = {
    "game": QT_TRANSLATE_NOOP("Menu", "&Game"),
    "assist": QT_TRANSLATE_NOOP("Menu", "&Assist"),
    "records": QT_TRANSLATE_NOOP("Menu", "&Records"),
    "view": QT_TRANSLATE_NOOP("Menu", "&View"),
    "help": QT_TRANSLATE_NOOP("Menu", "&Help"),
}


class Menus(QObject):
    """Arranges the actions, and keeps the ticks in step with the settings."""

    board_chosen = Signal(object)  # a preset's Rules
    custom_chosen = Signal()
    rules_changed = Signal()  # an option of the next game

    def __init__(self, bar: QMenuBar, actions: Actions, settings: Settings) -> None:
        super().__init__(bar)
        self._bar, self._actions, self._settings = bar, actions, settings
        self._menus = {name: bar.addMenu(translate("Menu", _TITLES[name])) for name in _TITLES}
        for menu in self._menus.values():
            StyleOnDemand(menu)
        self._choices = QObject(self)
        self._ticks: list[tuple[QAction, Callable[[], bool]]] = []
        self._for_classic: list[QAction] = []
        self._for_blackjack: list[QAction] = []
        settings.changed.connect(self._tick)
        # The items are made while the window manager is busy with the new window.
        QTimer.singleShot(0, self, self.retranslate)

    def retranslate(self) -> None:
        """Build the menus, anew if they exist."""
        for name, menu in self._menus.items():
            for submenu in menu.findChildren(QMenu):
                submenu.deleteLater()
            menu.clear()
            menu.setTitle(translate("Menu", _TITLES[name]))
        self._choices.deleteLater()
        self._choices = QObject(self)
        self._ticks = []
        self._fill_game(self._menus["game"])
        self._add(
            self._menus["assist"],
            "undo redo - hint odds peek autoplay - flag-mode clue-sums tracker",
        )
        self._add(
            self._menus["records"],
            "watch review - leaderboard statistics history - save load - save-as open paste",
        )
        self._fill_view(self._menus["view"])
        self._add(self._menus["help"], "help welcome - about")
        self._tick()

    def width(self) -> int:
        """Return what the bar needs to show every menu."""
        return 0 if self._bar.isNativeMenuBar() else self._bar.sizeHint().width() + 8

    def _fill_game(self, menu: QMenu) -> None:
        self._add(menu, "new restart back pause -")
        cards = QMenu(translate("Menu", "&Blackjack"), menu)
        boards = QActionGroup(self._choices)
        for name, rules in PRESETS.items():
            action = self._choice(
                cards if rules.blackjack else menu, boards, words.board_name(rules)
            )
            action.setObjectName(name)
            action.triggered.connect(partial(self._choose_board, name))
            self._ticks.append((action, partial(self._is_board, name)))
        menu.addMenu(cards)
        custom = self._choice(menu, boards, translate("Menu", "&Custom…"))
        custom.setObjectName("custom")
        custom.triggered.connect(self._choose_custom)
        self._ticks.append((custom, partial(self._is_board, None)))
        menu.addSeparator()

        group = QActionGroup(self._choices)
        group.setExclusive(False)
        no_guess = self._choice(menu, group, translate("Menu", "No &Guessing"))
        no_guess.setObjectName("no-guess")
        no_guess.triggered.connect(self._choose_no_guess)
        self._ticks.append((no_guess, partial(self._is_chosen, "no_guess", True)))
        lives = menu.addMenu(translate("Menu", "&Lives"))
        none = translate("Menu", "No spare lives")
        self._options(lives, "lives", [(n, words.lives_name(n) if n else none) for n in LIVES])
        hits = menu.addMenu(translate("Menu", "&Hits"))
        self._options(hits, "hits", [(policy, words.hits_name(policy)) for policy in Hits])
        self._for_classic = [no_guess, lives.menuAction(), *lives.actions()]
        self._for_blackjack = [hits.menuAction(), *hits.actions()]
        self._add(menu, "seed - preferences quit")

    def _fill_view(self, menu: QMenu) -> None:
        self._add(menu, "zoom-in zoom-out zoom-reset zoom-fit - full-screen -")
        system = (SYSTEM, translate("Menu", "Follow the System"))
        themes = [(name, translate("Theme", theme.name)) for name, theme in THEMES.items()]
        self._options(menu.addMenu(translate("Menu", "&Theme")), "theme", [system, *themes])
        languages = menu.addMenu(translate("Menu", "&Language"))
        self._options(languages, "language", [system, *LANGUAGES.items()])

    def _add(self, menu: QMenu, names: str) -> None:
        for name in names.split():
            if name == "-":
                menu.addSeparator()
            else:
                menu.addAction(self._actions[name])

    def _options(self, menu: QMenu, preference: str, options: Iterable[tuple[object, str]]) -> None:
        group = QActionGroup(self._choices)
        for value, text in options:
            action = self._choice(menu, group, text)
            action.setObjectName(f"{preference}-{value}")
            action.triggered.connect(partial(self._choose, preference, value))
            self._ticks.append((action, partial(self._is_chosen, preference, value)))

    def _choice(self, menu: QMenu, group: QActionGroup, text: str) -> QAction:
        action = QAction(text, group)
        action.setCheckable(True)
        action.setMenuRole(QAction.MenuRole.NoRole)
        menu.addAction(action)
        return action

    def _choose_board(self, name: str, _checked: bool = False) -> None:
        self.board_chosen.emit(PRESETS[name])

    def _choose_custom(self) -> None:
        self._tick()  # The click has ticked it, but the dialog may yet be cancelled.
        self.custom_chosen.emit()

    def _choose_no_guess(self, on: bool) -> None:
        self._choose("no_guess", on)

    def _choose(self, preference: str, value: object, _checked: bool = False) -> None:
        self._settings.change(**{preference: value})
        if preference in ("lives", "hits", "no_guess"):
            self.rules_changed.emit()

    def _is_board(self, name: str | None) -> bool:
        return preset_of(self._settings.now.board) == name

    def _is_chosen(self, preference: str, value: object) -> bool:
        return bool(getattr(self._settings.now, preference) == value)

    def _tick(self) -> None:
        for action, is_chosen in self._ticks:
            action.setChecked(is_chosen())
        blackjack = self._settings.now.board.blackjack
        for action in self._for_classic:
            action.setEnabled(not blackjack)
        for action in self._for_blackjack:
            action.setEnabled(blackjack)
